package mojitab

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/words"
)

// pins leaves out any that does not parse, as none does in a valid state.
func (s *state) pins() (pins []mojipittan.Word) {
	for _, text := range s.Pins {
		if pin, err := mojipittan.ParsePin(text); err == nil {
			pins = append(pins, pin)
		}
	}
	return pins
}

func (s *state) setPins(pins []mojipittan.Word) {
	s.Pins = nil
	for _, pin := range pins {
		s.Pins = append(s.Pins, mojipittan.FormatPin(pin))
	}
}

// pinFault says why the pins, and any more, cannot stand.
func (t *Tab) pinFault(s scope, more ...mojipittan.Word) error {
	q := t.question(s)
	q.Pins = append(q.Pins, more...)
	if len(q.Pins) == 0 || t.view.own.game == nil {
		return nil
	}
	game, _ := mojipittan.Replay(q.Stage, q.Words, q.Made) // an illegal move is another fault
	return game.CheckPins(q.Pins)
}

// wordInView is the longest word of the move in view, or else an empty one at the cursor.
func (t *Tab) wordInView() mojipittan.Word {
	if row := t.moveInView(); row >= 0 {
		return slices.MaxFunc(t.shownPlay().turns[row].Words, func(a, b mojipittan.Word) int { return a.Value() - b.Value() })
	}
	return mojipittan.Word{Row: t.input.cursor.row, Col: t.input.cursor.col}
}

func (t *Tab) direction(down bool) string {
	if down {
		return t.s.T("moji.down")
	}
	return t.s.T("moji.across")
}

// askPins pins, unpins and bans words.
func (t *Tab) askPins() {
	pin, rows := t.wordInView(), container.NewVBox()
	outcome := parts.NewNote(widget.MediumImportance).Put(" ")
	say := func(text string, err error) {
		outcome.Importance = widget.MediumImportance
		if err != nil {
			text, outcome.Importance = t.s.Describe(err), widget.DangerImportance
		}
		outcome.Put(text + " ")
	}
	var showPins func()
	showPins = func() {
		rows.Objects = nil
		for i, p := range t.state.pins() {
			unpin := parts.NewButton(t.s.T("moji.unpin"), theme.CancelIcon(), func() {
				t.s.Edit(func() { t.state.setPins(slices.Delete(t.state.pins(), i, i+1)) })
				showPins()
			})
			pinned := parts.NewLabel(t.s.T("moji.pinned", p.Text, p.Row+1, p.Col+1, t.direction(p.Down)))
			rows.Add(parts.Row(nil, pinned, unpin))
		}
		if len(rows.Objects) == 0 {
			rows.Add(parts.NewNote(widget.MediumImportance).Put(t.s.T("moji.no-pins")))
		}
		rows.Refresh()
	}
	showPins()

	word := parts.NewKanaEntry(t.s.T("moji-hint.rack"), func(text string) { pin.Text = text })
	word.Put(pin.Text)
	word.Caret = len([]rune(pin.Text))
	add := parts.NewButton(t.s.T("moji.pin"), theme.ConfirmIcon(), func() {
		text, err := dict.ParseWord(pin.Text)
		p := pin
		p.Text = text
		if err == nil {
			err = t.pinFault(t.state.Scope, p)
		}
		say("", err)
		if err == nil && !slices.Contains(t.state.pins(), p) {
			t.s.Edit(func() { t.state.setPins(append(t.state.pins(), p)) })
			showPins()
		}
	}).Stress(true)
	ban := parts.NewButton(t.s.T("moji.ban"), theme.CancelIcon(), func() {
		text, err := dict.ParseWord(pin.Text)
		say(t.s.T("moji.banned", text), err)
		if err == nil {
			t.s.Edit(func() { t.mark(words.Mark{Word: text, Verdict: words.Banned}) })
			showPins()
		}
	})
	number := func(value *int, most int) *parts.Select[int] {
		return parts.NewSelect(parts.Between(1, most), strconv.Itoa, func(n int) { *value = n - 1 }).Put(*value + 1)
	}
	height, width := t.size()
	where := container.NewHBox(
		widget.NewLabel(t.s.T("moji.row")), number(&pin.Row, height),
		widget.NewLabel(t.s.T("moji.column")), number(&pin.Col, width),
		parts.NewSelect([]bool{false, true}, t.direction, func(down bool) { pin.Down = down }).Put(pin.Down),
	)
	list := container.NewVScroll(rows)
	list.SetMinSize(add.MinSize().AddWidthHeight(0, 2*add.MinSize().Height+10))
	t.s.Dialog(t.s.T("moji.pins-title"), container.NewVBox(
		parts.Form(
			widget.NewLabel(t.s.T("moji.word")), parts.Row(nil, word, ban),
			widget.NewLabel(t.s.T("moji.starts-at")), parts.Row(nil, where, add),
		),
		parts.NewKanaPad("", func() parts.Typable { return word }), outcome, widget.NewSeparator(), list,
	))
	t.s.Window.Canvas().Focus(word)
}

// drawPins shows the pinned letters on their open cells.
func (t *Tab) drawPins(pen *parts.Pen, g grid) {
	for _, pin := range t.state.pins() {
		letters := []rune(pin.Text)
		for i, area := range g.stage.AreasOf(pin) {
			if area.Row < len(t.view.Board) && area.Col < g.cols && t.view.Board[area.Row][area.Col].IsEmpty() {
				drawPendingLetter(pen, g.area(area), letters[i], "●", look.ByShade(0x7a3fb5, 0xd0a8ff))
			}
		}
	}
}
