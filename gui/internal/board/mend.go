package board

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/open"
)

// mendPane names the faults of a record, and asks what to do about the first.
type mendPane struct {
	box                  *fyne.Container
	first, remedy, later *parts.Note
	mend, force          *parts.Button

	about  string // the record that faults are of
	faults []Fault
}

// faultsOf also returns the record that the faults' repairs change.
func (t *Tab) faultsOf(text string) (*game.Record, []Fault) {
	mending, ok := t.game.(Mending)
	record, err := game.ReadRecord(strings.NewReader(text))
	if !ok || err != nil {
		return nil, nil
	}
	return record, mending.Faults(record)
}

// mendable returns the legal part and the whole text of a record whose main line has a
// fault that the user can be asked about, and otherwise nil.
func mendable(g Game, record *game.Record) (legal *tree, whole string) {
	mending, ok := g.(Mending)
	if !ok {
		return nil, ""
	}
	faults := mending.Faults(record)
	if len(faults) == 0 {
		return nil, ""
	}
	whole = record.String()
	if legal, _ = readTree(g, whole); legal == nil || len(legal.nodes) == 1 && faults[0].Mend == nil && faults[0].Force == nil {
		return nil, ""
	}
	return legal, whole
}

// repair changes the faulty record, and goes on to its next fault or its end.
func (t *Tab) repair(way func(Fault) func()) {
	record, faults := t.faultsOf(t.state.Faulty)
	way(faults[0])()
	if o := referee(t.game, record, nil); o.tree != nil {
		t.take(o, open.File{})
	} else {
		t.s.Fail(o.fault)
	}
}

func (t *Tab) buildMend() fyne.CanvasObject {
	m := mendPane{
		first: parts.NewNote(widget.DangerImportance), remedy: parts.NewNote(widget.MediumImportance), later: parts.NewNote(widget.WarningImportance),
		mend:  parts.NewButton(t.s.T("board.mend"), theme.ConfirmIcon(), func() { t.repair(func(f Fault) func() { return f.Mend }) }).Stress(true),
		force: parts.NewButton(t.s.T("board.force"), nil, func() { t.repair(func(f Fault) func() { return f.Force }) }),
	}
	m.first.TextStyle.Bold = true
	stop := parts.NewButton(t.s.T("board.stop-here"), nil, func() { t.s.Edit(func() { t.state.Faulty = "" }) })
	m.box = container.NewVBox(container.New(parts.Tight(), m.first, m.remedy), parts.Wrap(m.mend, m.force, stop), m.later, widget.NewSeparator())
	t.mend = m
	return m.box
}

func (t *Tab) showMend() {
	const mostLater = 3
	m := &t.mend
	if m.about != t.state.Faulty {
		m.about = t.state.Faulty
		_, m.faults = t.faultsOf(m.about)
	}
	if parts.Reveal(len(m.faults) > 0 && t.state.Mode == analyseMode, m.box); len(m.faults) == 0 {
		return
	}
	first := m.faults[0]
	m.first.Put(t.s.Describe(first.Err))
	if m.remedy.Put(""); first.Mend != nil {
		m.remedy.Put(t.s.T("board.remedy", first.Remedy(t.s.Lang)))
	}
	parts.Enable(first.Mend != nil, m.mend)
	parts.Enable(first.Force != nil, m.force)
	var later []string
	for _, f := range m.faults[1:min(len(m.faults), mostLater+1)] {
		later = append(later, t.s.T("board.later-fault", t.s.Describe(f.Err)))
	}
	if more := len(m.faults) - 1 - mostLater; more > 0 {
		later = append(later, t.s.T("board.more-faults", more))
	}
	m.later.Put(strings.Join(later, "\n"))
}
