package kirbytab

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/store"
	"kaiseki/internal/base/textfile"
)

type logReading struct {
	kirby.Log
	text  string
	rolls []kirby.Roll
}

func (f logFile) read(kept *store.Store) (r logReading, err error) {
	var data []byte
	switch f.Copy {
	case "":
		return r, nil
	case sampleLog:
		data = look.Resource("samples/kirby/log.txt").Content()
	default:
		if data, err = kept.Kept(f.Copy); err != nil {
			return r, err
		}
	}
	r.text, _, _ = textfile.Decode(data) // ReadLog reports its faults
	r.Log, err = kirby.ReadLog(bytes.NewReader(data), f.Base)
	r.rolls = r.Rolls()
	return r, err
}

type logPane struct {
	input, answers *fyne.Container

	name       *widget.Label
	base       *parts.Select[int]
	fault      *parts.Note
	list       *parts.List
	banner     banner
	details    *parts.Note
	count      *widget.Label
	back, next *parts.Button
	steps      *fyne.Container
	picture    *parts.Picture

	shown  *answer
	sample int // the cursor
}

func (t *Tab) logged() logReading {
	if a := t.answers[logMode]; a != nil {
		return a.log
	}
	return logReading{}
}

// roll is the one that the cursor is in, or before; −1 if there are none.
func (t *Tab) roll() int {
	rolls := t.logged().rolls
	i, _ := slices.BinarySearchFunc(rolls, t.log.sample, func(r kirby.Roll, sample int) int { return r.Last - sample })
	return min(i, len(rolls)-1)
}

func (t *Tab) buildLog() {
	p := &t.log
	p.name, p.fault = &widget.Label{Truncation: fyne.TextTruncateEllipsis}, parts.NewNote(widget.DangerImportance)
	p.base = parts.NewSelect(bases, func(base int) string {
		return t.s.T(map[int]string{0: "kirby-tab.base-auto", 10: "kirby-tab.base-ten", 16: "kirby-tab.base-hex"}[base])
	}, func(base int) { t.s.Edit(func() { t.state.Log.Base = base }) })
	sample := parts.NewButton(t.s.T("kirby-tab.sample"), theme.ListIcon(), func() { t.s.Edit(func() { t.state.Log = logFile{Copy: sampleLog} }) })
	headings := []string{t.s.T("kirby-tab.line"), t.s.T("kirby-tab.frame"), "vx", "vy", t.s.T("kirby-tab.change", "vx"), t.s.T("kirby-tab.change", "vy")}
	var table fyne.CanvasObject
	p.list, table = ledger(headings, func() int { return len(t.logged().Samples) }, &p.sample, func(row int) (cells []string) {
		samples := t.logged().Samples
		s, before := samples[row], samples[max(row-1, 0)]
		for _, n := range []int{s.Line, s.Frame, s.VX, s.VY, s.VX - before.VX, s.VY - before.VY} {
			cells = append(cells, strconv.Itoa(n))
		}
		return cells
	}, t.showLog)
	open := parts.NewButton(t.s.T("kirby-tab.open-log"), theme.FolderOpenIcon(), func() { t.s.AskFile(t.s.Name) })
	top := container.NewVBox(parts.Wrap(t.labelled("kirby-tab.base", p.base), open, sample), p.name, p.fault)
	p.input = container.NewBorder(top, nil, nil, nil, table)

	p.details, p.count = parts.NewNote(widget.MediumImportance), &widget.Label{Alignment: fyne.TextAlignCenter}
	p.banner = t.newBanner(p.details)
	step := func(icon fyne.Resource, by int) *parts.Button {
		return parts.NewButton("", icon, func() { p.list.OnStep(t.logged().rolls[t.roll()+by].First - p.sample) })
	}
	p.back, p.next = step(theme.NavigateBackIcon(), -1), step(theme.NavigateNextIcon(), 1)
	p.steps = parts.Row(p.back, p.count, p.next)
	p.picture = parts.NewPicture(fyne.NewSize(170, 170), func(pen *parts.Pen) { t.drawLog(pen, pen.Whole()) })
	p.answers = container.NewBorder(container.NewVBox(p.banner.Container, p.steps), nil, nil, nil, p.picture)
}

func (t *Tab) logVerdict() (headline string, lines []string) {
	log := t.logged()
	switch {
	case !t.answer().ready:
		headline, sentence := t.pending()
		return headline, []string{sentence}
	case len(log.Samples) == 0:
		return t.s.T("kirby-tab.no-log"), []string{t.s.T("kirby-tab.how-to-log")}
	case len(log.rolls) == 0:
		return t.s.T("kirby-tab.no-answer"), []string{t.s.T("kirby.no-rolls")}
	}
	return t.s.KirbyRoll(log.Log, log.rolls[t.roll()])
}

func (t *Tab) logIsSynthetic() bool {
	text := t.logged().text
	return syntheticWords.MatchString(text[:min(len(text), 400)])
}

func (t *Tab) showLog() {
	p, a, log := &t.log, t.answer(), t.logged()
	if p.shown != a {
		p.shown, p.sample = a, 0
		p.list.Refresh()
		p.list.ScrollToTop()
	}
	name := t.state.Log.Name
	if t.state.Log.Copy == sampleLog {
		name = t.s.T("kirby-tab.sample")
	}
	if len(log.Samples) > 0 {
		name = t.s.T("kirby-tab.plot-of", name, t.s.T("kirby.read-as", len(log.Samples), log.Base))
	}
	p.name.SetText(name)
	p.base.Put(t.state.Log.Base)
	p.fault.Put(t.s.Describe(a.err))
	headline, lines := t.logVerdict()
	p.banner.put(headline, lines[0], widget.MediumImportance, t.logIsSynthetic())
	say(p.details, widget.MediumImportance, strings.Join(lines[1:], "\n"))
	parts.Reveal(len(log.rolls) > 1, p.steps)
	p.count.SetText(t.s.T("kirby-tab.shot-of", t.roll()+1, len(log.rolls)))
	parts.Enable(t.roll() > 0, p.back)
	parts.Enable(t.roll() < len(log.rolls)-1, p.next)
	p.list.Refresh()
	p.picture.Refresh()
}

func (t *Tab) drawLog(pen *parts.Pen, box parts.Box) {
	log := t.logged()
	if len(log.rolls) == 0 {
		card(pen, box, t.s.T("kirby-tab.velocity"))
		return
	}
	roll := log.rolls[t.roll()]
	t.drawVelocity(pen, box, roll.Last-roll.First+1, func(i int) kirby.Sample { return log.Samples[roll.First+i] }, t.log.sample-roll.First)
}
