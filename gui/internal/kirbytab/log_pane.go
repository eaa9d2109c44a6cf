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
	"kaiseki/internal/app/kirbyapp"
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
		data, err = kept.Kept(f.Copy)
		if err != nil {
			return r, err
		}
	}
	r.text, _, _ = textfile.DecodeAs(data, "") // ReadLog reports its faults
	r.Log, err = kirby.ReadLog(bytes.NewReader(data), f.Base)
	r.rolls = r.Rolls()
	return r, err
}

type logPane struct {
	input, answers *fyne.Container

	name       *parts.Note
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
	p.name, p.fault = newNote(), newFaultNote()
	baseNames := map[int]string{0: "kirby-tab.base-auto", 10: "kirby-tab.base-ten", 16: "kirby-tab.base-hex"}
	p.base = parts.NewSelect(bases, func(base int) string { return t.s.T(baseNames[base]) }, func(base int) {
		t.s.Edit(func() { t.state.Log.Base = base })
	})
	sample := t.editButton("kirby-tab.sample", theme.ListIcon(), func() { t.state.Log = logFile{Copy: sampleLog} })
	var table fyne.CanvasObject
	p.list, table = columnList{
		headings: []string{
			t.s.T("kirby-tab.line"), t.s.T("kirby-tab.frame"), "vx", "vy",
			t.s.T("kirby-tab.change", "vx"), t.s.T("kirby-tab.change", "vy"),
		},
		length: func() int { return len(t.logged().Samples) },
		cells: func(row int) []string {
			samples := t.logged().Samples
			s, before := samples[row], samples[max(row-1, 0)]
			return numerals(s.Line, s.Frame, s.VX, s.VY, s.VX-before.VX, s.VY-before.VY)
		},
		cursor: &p.sample, moved: t.showLog,
	}.build()
	open := parts.NewButton(t.s.T("kirby-tab.open-log"), theme.FolderOpenIcon(), func() { t.s.AskFile(t.s.Name) })
	top := container.NewVBox(parts.Wrap(t.labelled("kirby-tab.base", p.base), open, sample), p.name, p.fault)
	p.input = container.NewBorder(top, nil, nil, nil, table)

	p.details, p.count = newNote(), &widget.Label{Alignment: middle}
	p.banner = t.newBanner(p.details)
	step := func(icon fyne.Resource, by int) *parts.Button {
		return parts.NewButton("", icon, func() { p.list.OnStep(t.logged().rolls[t.roll()+by].First - p.sample) })
	}
	p.back, p.next = step(theme.NavigateBackIcon(), -1), step(theme.NavigateNextIcon(), 1)
	p.steps = parts.Row(p.back, p.count, p.next)
	p.picture = parts.NewPicture(fyne.NewSize(170, 170), func(pen *parts.Pen) { t.drawLog(pen, pen.Whole()) })
	p.answers = container.NewBorder(container.NewVBox(p.banner.Container, p.steps), nil, nil, nil, p.picture)
}

func numerals(numbers ...int) (texts []string) {
	for _, n := range numbers {
		texts = append(texts, strconv.Itoa(n))
	}
	return texts
}

func (t *Tab) logVerdict() (v verdict, details []string) {
	log := t.logged()
	switch {
	case !t.answer().ready:
		return t.pendingVerdict(), nil
	case len(log.Samples) == 0:
		return verdict{headline: t.s.T("kirby-tab.no-log"), sentence: t.s.T("kirby-tab.how-to-log")}, nil
	case len(log.rolls) == 0:
		return verdict{headline: t.s.T("kirby-tab.no-answer"), sentence: t.s.T("kirby.no-rolls")}, nil
	}
	headline, lines := kirbyapp.RollSummary(t.s.Lang, log.Log, log.rolls[t.roll()])
	return verdict{headline: headline, sentence: lines[0]}, lines[1:]
}

func (t *Tab) logIsSynthetic() bool {
	text := t.logged().text
	return kirbyapp.SaysSynthetic(text[:min(len(text), 400)])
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
	p.name.Put(name)
	p.base.Put(t.state.Log.Base)
	if a.err == nil && len(log.PassedOver) > 0 {
		p.fault.Put(t.s.Describe(log.PassedOver[0]))
	} else {
		p.fault.Put(t.s.Describe(a.err))
	}
	v, details := t.logVerdict()
	p.banner.put(v, t.logIsSynthetic())
	p.details.Put(strings.Join(details, "\n"))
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
		t.drawVelocity(pen, box, nil, 0)
		return
	}
	roll := log.rolls[t.roll()]
	t.drawVelocity(pen, box, log.Samples[roll.First:roll.Last+1], t.log.sample-roll.First)
}
