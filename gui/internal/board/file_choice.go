package board

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
)

// askWhichGame lists the games of a file, and opens the one that is clicked or entered.
func (t *Tab) askWhichGame(file open.File, games []game.Reading) {
	list := parts.NewList(46, func() int { return len(games) }, func(pen *parts.Pen, row int) {
		title, moves := boardgame.Outline(t.s.Lang, games[row])
		ink, margin := theme.Color(theme.ColorNameForeground), 44*look.Scale()
		number := parts.Type{Size: theme.TextSize(), Color: ink, Bold: true, Align: fyne.TextAlignCenter}
		pen.Text(parts.Box{W: margin, H: pen.Size.Height}, strconv.Itoa(row+1), number)
		line := parts.Box{X: margin, W: pen.Size.Width - margin - 8, H: pen.Size.Height / 2}
		pen.Line(line, title, parts.Type{Size: theme.TextSize(), Color: ink, Bold: true})
		pen.Line(line.Moved(0, line.H), moves, parts.Type{Size: theme.TextSize(), Color: ink})
	})
	list.OnSelected = func(row widget.ListItemID) {
		t.s.CloseDialog()
		file.Record = row + 1
		if err := t.Open(file); err != nil {
			t.s.Fail(&i18n.InputError{File: t.s.NameOf(file), Err: err})
		}
	}
	about := parts.NewNote(widget.MediumImportance).Put(t.s.T("board.choose-game", len(games)))
	t.s.LargeDialog(t.s.NameOf(file), container.NewBorder(about, nil, nil, nil, list))
	parts.Focus(list)
}
