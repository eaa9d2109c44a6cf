package board

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/textfile"
)

// faultsPane names the faults of a record, and asks what to do about the first. It also shows the
// text that was not read as moves.
type faultsPane struct {
	box, ignoredRow               *fyne.Container
	first, remedy, later, ignored *parts.Note
	mend, force                   *parts.Button

	about string // the record that list is of
	list  []boardgame.Fault

	ignoredIn   string // the record that ignoredText is of
	ignoredText []open.Ignored
}

func (t *Tab) refereeFaulty() (boardgame.Opened, error) {
	record, err := t.info.Notation.Parse(t.state.Faulty)
	if err != nil {
		return boardgame.Opened{}, err
	}
	return boardgame.Referee(t.game, record)
}

// repair changes the faulty record, and goes on to its next fault or its end.
func (t *Tab) repair(how boardgame.Repair) {
	o, err := t.refereeFaulty()
	if err == nil {
		o, _, err = o.Repaired(how, false)
	}
	if err != nil {
		t.s.Fail(err)
		return
	}
	t.load(newLoaded(o), open.File{})
}

func (t *Tab) buildFaults() fyne.CanvasObject {
	f := &t.faults
	f.first, f.remedy = parts.NewNote(widget.DangerImportance), parts.NewNote(widget.MediumImportance)
	f.later, f.ignored = parts.NewNote(widget.WarningImportance), parts.NewNote(widget.WarningImportance)
	f.first.TextStyle.Bold = true
	f.mend = parts.NewButton(t.s.T("board.mend"), theme.ConfirmIcon(), func() { t.repair(boardgame.Mend) }).Stress(true)
	f.force = parts.NewButton(t.s.T("board.force"), nil, func() { t.repair(boardgame.Force) })
	stop := parts.NewButton(t.s.T("board.stop-here"), nil, func() { t.s.Edit(func() { t.state.Faulty = "" }) })
	f.box = container.NewVBox(
		container.New(parts.Tight(), f.first, f.remedy), parts.Wrap(f.mend, f.force, stop), f.later,
		widget.NewSeparator(),
	)
	dismiss := parts.NewButton("", theme.CancelIcon(), func() { t.showIgnored(nil) }).Flat()
	f.ignoredRow = parts.Row(nil, f.ignored, container.NewVBox(dismiss))
	return container.NewVBox(f.ignoredRow, f.box)
}

// showIgnored lists text of the game as it stands. The first change to the game takes the list away.
func (t *Tab) showIgnored(ignored []open.Ignored) {
	t.faults.ignoredIn, t.faults.ignoredText = t.state.Game.Record, ignored
	t.s.Changed(t.s, true)
}

func (t *Tab) describeIgnored() string {
	const most = 3
	f := &t.faults
	if len(f.ignoredText) == 0 || f.ignoredIn != t.state.Game.Record || t.state.mode() != analyseMode {
		return ""
	}
	lines := []string{t.s.T("board.ignored")}
	for _, passed := range f.ignoredText[:min(len(f.ignoredText), most)] {
		lines = append(lines, t.s.T("error.at-line", passed.Line, textfile.Excerpt(passed.Text)))
	}
	if more := len(f.ignoredText) - most; more > 0 {
		lines = append(lines, t.s.T("board.more-ignored", more))
	}
	return strings.Join(lines, "\n")
}

func (t *Tab) showFaults() {
	const mostLater = 3
	f := &t.faults
	f.ignored.Put(t.describeIgnored())
	parts.Reveal(f.ignored.Text != "", f.ignoredRow)
	if t.state.Faulty != "" && f.about != t.state.Faulty {
		o, _ := t.refereeFaulty() // one that cannot be read has nothing to ask about
		f.about, f.list = t.state.Faulty, o.Faults
	}
	asking := t.state.Faulty != "" && len(f.list) > 0 && t.state.mode() == analyseMode
	parts.Reveal(asking, f.box)
	if !asking {
		return
	}
	describe := func(fault boardgame.Fault) string {
		return t.s.Describe(&i18n.MoveError{Number: fault.Number, Err: fault.Err})
	}
	first, remedy := f.list[0], ""
	if first.Remedy != nil {
		remedy = t.s.T("board.remedy", first.Remedy(t.s.Lang))
	}
	f.first.Put(describe(first))
	f.remedy.Put(remedy)
	parts.Enable(first.Remedy != nil, f.mend)
	parts.Enable(first.Forceable, f.force)
	var later []string
	for _, fault := range f.list[1:min(len(f.list), mostLater+1)] {
		later = append(later, t.s.T("board.later-fault", describe(fault)))
	}
	if more := len(f.list) - 1 - mostLater; more > 0 {
		later = append(later, t.s.T("board.more-faults", more))
	}
	f.later.Put(strings.Join(later, "\n"))
}
