package mojitab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/parts"
)

// firstGoals gives each kind of goal its values when it is chosen.
var firstGoals = []mojipittan.Goal{
	{Kind: mojipittan.GoalNone},
	{Kind: mojipittan.GoalPlace, Count: 5},
	{Kind: mojipittan.GoalWords, Count: 10},
	{Kind: mojipittan.GoalLetter, Count: 3, Letter: 'ん'},
	{Kind: mojipittan.GoalWord, Count: 1, Words: []string{"ねこ", "いぬ"}},
	{Kind: mojipittan.GoalChain, Count: 1, Chain: 3},
	{Kind: mojipittan.GoalFill},
	{Kind: mojipittan.GoalMarked},
}

// The editor is the widgets that set a stage.
type editor struct {
	form, shape, tools  *fyne.Container
	text, count, detail *parts.Entry
	rackSize            *widget.Label
	detailName          *widget.Label
	counted, detailed   *fyne.Container
	rows, cols          *parts.Select[int]
	goal                *parts.Select[mojipittan.GoalKind]
	pad                 *parts.KanaPad
	showPad             *parts.Check
	queue               *parts.Select[int]
	brushes             *parts.Modes[brush]
}

// bind keeps an entry in step with a field.
func (t *Tab) bind(f field, newEntry func(placeholder string, changed func(string)) *parts.Entry) *parts.Entry {
	entry := newEntry(t.s.T("moji-hint."+f.name), func(text string) {
		t.s.Type(f.name, func() { t.state.write(f, text) })
	})
	entry.OnFocus = func() { t.typing = entry }
	t.entries[entry] = f
	return entry
}

func (t *Tab) buildEditor() {
	label := func(name string) *widget.Label { return widget.NewLabel(t.s.T("moji-field." + name)) }
	e := &t.editor
	*e = editor{
		text:       t.bind(wholeText, parts.NewTextArea),
		count:      t.bind(goalCount, parts.NewEntry),
		detail:     t.bind(goalDetail, parts.NewKanaEntry),
		rackSize:   widget.NewLabel(""),
		detailName: widget.NewLabel(""),
	}
	e.counted = parts.Row(label(goalCount.name), parts.Wide(50, e.count), nil)
	e.detailed = parts.Row(e.detailName, parts.Wide(120, e.detail), nil)
	e.shape = t.buildShapeTools()
	e.queue = parts.NewSelect([]int{0, 1, 3}, t.queueName, func(n int) { t.edit(func(w *work) { w.Queue = n }) })
	var kinds []mojipittan.GoalKind
	for _, goal := range firstGoals {
		kinds = append(kinds, goal.Kind)
	}
	kindName := func(k mojipittan.GoalKind) string { return t.s.T("moji-kind." + k.String()) }
	e.goal = parts.NewSelect(kinds, kindName, func(mojipittan.GoalKind) {
		t.s.Edit(func() {
			delete(t.state.Typed, goalCount.name)
			delete(t.state.Typed, goalDetail.name)
			t.state.change(func(w *work) { w.Goal = firstGoals[e.goal.SelectedIndex()] })
		})
	})
	house := parts.NewButton(t.s.T("action.house-rules"), nil, t.askHouseRules)
	name, letters := t.bind(stageName, parts.NewEntry), t.bind(rackLetters, parts.NewKanaEntry)
	e.form = parts.Form(
		label(stageName.name), parts.Wrap(parts.Wide(100, name), house),
		label("goal"), parts.Wrap(e.goal, e.counted, e.detailed),
		label(rackLetters.name), parts.Wrap(parts.Wide(100, letters), e.rackSize),
		label("queue"), e.queue,
	)

	e.brushes = parts.NewModes(brushes, func(b brush) string { return t.s.T("moji-brush." + b.name) }, func(b brush) {
		t.input.brush = b
		e.brushes.Put(b)
		parts.Focus(t.board)
	})
	e.pad = parts.NewKanaPad("", t.padTarget)
	e.showPad = parts.NewCheck(t.s.T("moji.pad"), false, func(on bool) {
		t.input.padChosen, t.input.padOn = true, on
		t.s.Changed(t.s, true)
	})
	e.tools = container.NewVBox(parts.Wrap(e.brushes.Container, e.showPad), e.pad)
}

func (t *Tab) queueName(reach int) string {
	if reach == 0 {
		return t.s.T("moji.no-queue")
	}
	return t.s.T("moji.queue", reach)
}

// padTarget is the field that last had the keyboard, if it is in view.
func (t *Tab) padTarget() parts.Typable {
	if t.typing == t.editor.text || !t.typing.Visible() {
		return t.board
	}
	return t.typing
}

func (t *Tab) showEditor() {
	e, goal := &t.editor, t.view.Goal
	rows, cols := t.size()
	e.rows.Put(rows)
	e.cols.Put(cols)
	// Until the user says otherwise, the kana pad leaves its room to a tall board.
	const tall = 6
	if !t.input.padChosen {
		t.input.padOn = rows < tall
	}
	e.showPad.Put(t.input.padOn)
	parts.Reveal(t.input.padOn, e.pad)
	e.queue.Put(t.view.Queue)
	e.goal.Put(goal.Kind)
	e.brushes.Put(t.input.brush)
	e.rackSize.Text = t.s.T("moji.letters", len([]rune(t.view.Rack)))
	parts.Reveal(goal.Count > 0, e.counted, e.count)
	detailed := goal.Count > 0 && goal.Kind != mojipittan.GoalPlace
	parts.Reveal(detailed, e.detailed, e.detail)
	if detailed {
		e.detailName.Text = t.s.T("moji-detail." + goal.Kind.String())
		e.detail.Kana = goal.Kind == mojipittan.GoalLetter || goal.Kind == mojipittan.GoalWord
	}
	parts.Reveal(t.state.Mode == drawMode, e.form, e.shape, e.tools)
	parts.Reveal(t.state.Mode == textMode, e.text)
}

func (t *Tab) askHouseRules() {
	toggle := func(key string, of func(*mojipittan.Rules) *bool) *parts.Check {
		return parts.NewCheck(t.s.T(key), *of(&t.view.Rules), func(on bool) {
			t.edit(func(w *work) { *of(&w.Rules) = on })
		})
	}
	unlimited := t.bind(unlimitedLetters, parts.NewKanaEntry)
	unlimited.OnFocus = nil
	unlimited.Put(t.state.shown(unlimitedLetters, t.view.work))
	t.s.Dialog(t.s.T("action.house-rules"), container.NewVBox(
		toggle("moji.play-on", func(r *mojipittan.Rules) *bool { return &r.PlayOn }),
		toggle("moji.once-per-move", func(r *mojipittan.Rules) *bool { return &r.OncePerMove }),
		toggle("moji.once-per-stage", func(r *mojipittan.Rules) *bool { return &r.OncePerStage }),
		parts.Form(widget.NewLabel(t.s.T("moji-field.unlimited")), unlimited),
		parts.NewKanaPad("", func() parts.Typable { return unlimited }),
	)).SetOnClosed(func() { delete(t.entries, unlimited) })
}
