package kirbytab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/kirbyapp"
)

// planPane says how the stroke ends, and lists those that reach the target.
type planPane struct {
	pane                     *fyne.Container
	texts                    *container.Scroll
	banner                   banner
	details, outcome, source *parts.Note
	target                   *parts.Entry
	passing                  *parts.Modes[bool]
	useTable                 *parts.Check
	candidates               *parts.List

	chosen   int  // the candidate that is set up, or −1
	takeBest bool // set up the best candidate once the plan is there
}

// replan changes the goal, and asks for its best stroke.
func (t *Tab) replan(field string, change func()) {
	t.plan.takeBest = true
	t.s.Type(field, change)
}

func (t *Tab) candidates() []kirby.Candidate {
	a := t.answers[shotMode]
	switch {
	case a == nil:
		return nil
	case t.state.Shot.Passing:
		return a.plan.Passing
	}
	return a.plan.Stopping
}

func (t *Tab) buildPlan() {
	p, s := &t.plan, &t.state.Shot
	p.details, p.outcome, p.source = newNote(), newNote(), newNote()
	p.source.SizeName = theme.SizeNameCaptionText
	p.banner = t.newBanner(p.details)
	p.banner.headline.SizeName = theme.SizeNameSubHeadingText
	p.target = parts.NewEntry(t.s.T("kirby-shot.target-example"), func(text string) {
		t.shot.level = minLevel // a typed target is under no pointer, so the view may close in on it
		t.replan("target", func() { s.Target = text })
	})
	goalName := func(passing bool) string {
		if passing {
			return t.s.T("kirby-shot.pass")
		}
		return t.s.T("kirby-shot.stop")
	}
	p.passing = parts.NewModes([]bool{false, true}, goalName, func(on bool) { t.replan("", func() { s.Passing = on }) })
	p.useTable = parts.NewCheck(t.s.T("kirby-shot.use-table"), false, func(on bool) {
		t.replan("", func() { s.UseTable = on })
	})
	var headings []string
	for _, name := range []string{"power", "aim", "side", "top", "miss", "power-slack", "aim-slack"} {
		headings = append(headings, t.s.T("kirby-plan."+name))
	}
	var table fyne.CanvasObject
	p.candidates, table = columnList{
		headings: headings, length: func() int { return len(t.candidates()) }, cells: t.candidateCells,
		cursor: &p.chosen,
		moved: func() {
			if chosen := t.candidates(); p.chosen < len(chosen) {
				t.adjust("candidate", func(s *kirbyapp.Setup) { s.Take(chosen[p.chosen].Stroke) })
			}
		},
	}.build()
	chart := parts.NewButton(t.s.T("kirby-shot.chart"), theme.DocumentPrintIcon(), t.showChart)
	goal := parts.Wrap(t.labelled("kirby-shot.target", parts.Wide(80, p.target)), p.passing.Container)
	// The texts scroll, so that no control moves while the stroke is dragged.
	p.texts = container.NewVScroll(container.NewVBox(p.banner.Container, p.source))
	split := container.NewVSplit(table, p.texts)
	split.Offset = 0.42
	p.pane = container.NewBorder(container.NewVBox(goal, p.outcome), parts.Wrap(p.useTable, chart), nil, nil, split)
}

func (t *Tab) candidateCells(row int) []string {
	c := t.candidates()[row]
	power, top, miss := strconv.Itoa(c.Power), "–", c.Miss
	if step, ok := t.shot.meter.StepOf(c.Power); ok {
		power = t.s.T("kirby-shot.step", step.Number)
	}
	if c.Fly {
		top = kirbyapp.TopText(t.s.Lang, c.Top)
	}
	if t.state.Shot.Passing {
		miss = c.Nearest
	}
	return []string{
		power, fmt.Sprint(c.Aim, "°"), kirbyapp.SideText(t.s.Lang, c.Side), top, fmt.Sprintf("%.2f", miss),
		kirbyapp.SlackText(c.PowerSlack, kirby.MaxPowerSlack, ""), kirbyapp.SlackText(c.AimSlack, kirby.MaxAimSlack, "°"),
	}
}

// takeBestCandidate reports whether it changed the stroke, which has then been shown.
func (t *Tab) takeBestCandidate() bool {
	if !t.plan.takeBest || t.answer().question == "" {
		return false
	}
	t.plan.takeBest = false
	all := t.candidates()
	if len(all) > 0 {
		t.s.Update(func() { t.state.Shot.Take(all[0].Stroke) })
	}
	return len(all) > 0
}

func (t *Tab) planOutcome() (string, widget.Importance) {
	a, s := t.answer(), t.state.Shot
	switch {
	case strings.TrimSpace(s.Target) == "":
		return t.s.T("kirby-shot.how-to-plan"), widget.HighImportance
	case a.err != nil:
		return t.s.Describe(a.err), widget.DangerImportance
	case !a.ready:
		v := t.pendingVerdict()
		return v.headline + " " + v.sentence, widget.MediumImportance
	case s.Passing && len(a.plan.Passing) > 0:
		return t.s.T("kirby.plan-passing"), widget.SuccessImportance
	case s.Passing || len(a.plan.Stopping) == 0:
		return t.s.T("kirby.plan-none"), widget.WarningImportance
	case a.plan.Uphill || a.plan.Stopping[0].Miss > kirby.OnTarget:
		return kirbyapp.PlanVerdict(t.s.Lang, a.plan), widget.WarningImportance
	}
	return kirbyapp.PlanVerdict(t.s.Lang, a.plan), widget.SuccessImportance
}

func (t *Tab) showPlan() {
	p, s, stroke := &t.plan, t.state.Shot, t.shot.stroke
	v, details := t.shotVerdict()
	p.banner.put(v, s.UseTable && t.state.synthetic())
	p.details.Put(details)
	p.target.Put(s.Target)
	p.passing.Put(s.Passing)
	p.useTable.Put(s.UseTable)
	outcome, importance := t.planOutcome()
	putNote(p.outcome, importance, outcome)
	if t.shot.meterFault != nil {
		putNote(p.source, widget.DangerImportance, t.s.Describe(t.shot.meterFault))
	} else {
		putNote(p.source, widget.MediumImportance, strings.Join(t.shot.meter.Notes(t.s.Lang, s.Fly), " "))
	}
	p.chosen = slices.IndexFunc(t.candidates(), func(c kirby.Candidate) bool {
		return c.Power == stroke.Power && c.Aim == stroke.Aim && c.Side == stroke.Side && c.Top == stroke.Top
	})
	p.candidates.Refresh()
	p.texts.Refresh()
}
