package parts

import (
	"sort"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// OnCaretMoved is told the caret's place in the window, so that an input method can show its
// unfinished text there. It may be nil.
var OnCaretMoved func(caret Box)

// CreateRenderer implements fyne.Widget.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer { return &penRenderer{widget: e} }

func (e *Entry) leastSize() fyne.Size {
	letter, pad := plainType().measure("M"), theme.InnerPadding()
	return fyne.NewSize(letter.Width+3*pad, float32(e.minRows)*letter.Height+2*pad)
}

func (e *Entry) textWidth() float32 { return e.Size().Width - 2*theme.InnerPadding() }

// rows are all those of a text area, and otherwise the one part of the line that is in view.
func (e *Entry) rows() []row {
	style := plainType()
	if e.MultiLine {
		return e.breaker.rowsOf(e.Text, style, e.textWidth())
	}
	letters, caret := e.letters()
	// firstBefore is the first character in view when a place is at the right edge.
	firstBefore := func(place int) int {
		for room := e.textWidth(); place > 0 && room >= style.advance(letters[place-1]); place-- {
			room -= style.advance(letters[place-1])
		}
		return place
	}
	e.firstInView = min(max(e.firstInView, firstBefore(caret)), max(caret-1, 0), firstBefore(len(letters)))
	rest := string(letters[e.firstInView:])
	return []row{{e.firstInView, rest[:style.fit(rest, e.textWidth())]}}
}

// rowBox is relative to the scrolled content of a text area.
func (e *Entry) rowBox(index int) Box {
	box := rowBox(index, e.Size().Width, plainType().lineHeight())
	if !e.MultiLine {
		box.Y = (e.Size().Height - box.H) / 2
	}
	return box
}

// widthTo is the width of a row up to a place in the text, which may lie outside it.
func (r row) widthTo(place int) float32 {
	letters := []rune(r.text)
	return plainType().measure(string(letters[:min(max(place-r.start, 0), len(letters))])).Width
}

// inView cuts a row at the entry's edge. Spaces may pass it, and so may a row that is not yet wrapped.
func (e *Entry) inView(r row) row {
	r.text = r.text[:plainType().fit(r.text, e.Size().Width)]
	return r
}

func (e *Entry) caretBox() Box {
	rows := e.rows()
	index := max(sort.Search(len(rows), func(i int) bool { return rows[i].start > e.Caret })-1, 0)
	box := e.rowBox(index)
	box.X += min(e.inView(rows[index]).widthTo(e.Caret), box.W)
	box.W = 1.5 * theme.InputBorderSize()
	return box
}

// placeAt is the place in the text that is nearest to a point.
func (e *Entry) placeAt(at fyne.Position) int {
	rows, top := e.rows(), e.rowBox(0)
	index := min(max(int((at.Y-top.Y)/top.H), 0), len(rows)-1)
	r := e.inView(rows[index])
	switch { // a drag past either end scrolls a line
	case !e.MultiLine && at.X < 0:
		return r.start - 1
	case !e.MultiLine && at.X > e.Size().Width:
		return r.end() + 1
	}
	last := r.end()
	if index+1 < len(rows) && rows[index+1].start == last {
		last-- // that place is the start of the next row
	}
	return r.start + sort.Search(last-r.start, func(i int) bool {
		return top.X+(r.widthTo(r.start+i)+r.widthTo(r.start+i+1))/2 > at.X
	})
}

// showCaret draws the entry, scrolled to its caret.
func (e *Entry) showCaret() {
	e.Refresh()
	caret := e.caretBox()
	if e.MultiLine {
		e.scroller.reveal(caret)
		caret.Y -= e.scroller.scroll.Offset.Y
	}
	if OnCaretMoved != nil && e.focused {
		corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(e)
		OnCaretMoved(caret.Moved(corner.X, corner.Y))
	}
}

func (e *Entry) paint(pen *Pen) {
	edge, style := theme.ColorNameInputBorder, plainType()
	switch {
	case e.Disabled():
		edge, style.Color = theme.ColorNameDisabled, theme.Color(theme.ColorNameDisabled)
	case e.focused:
		edge = theme.ColorNamePrimary
	}
	border := theme.InputBorderSize()
	pen.Fill(pen.Whole().Inset(border), theme.InputRadiusSize(), theme.Color(theme.ColorNameInputBackground))
	pen.Outline(pen.Whole().Inset(border/2), theme.InputRadiusSize(), border, theme.Color(edge))
	if e.Text == "" {
		hint := Type{Size: style.Size, Color: theme.Color(theme.ColorNamePlaceHolder)}
		pen.write(e.rowBox(0), hint.ellipsize(e.PlaceHolder, e.textWidth()), hint)
	}

	rows, caret := e.rows(), e.caretBox()
	from, to := e.selected()
	drawRow := func(pen *Pen, index int, box Box) {
		r := e.inView(rows[index])
		if e.focused && from < to {
			left, right := r.widthTo(from), r.widthTo(to)
			pen.Fill(Box{box.X + left, box.Y, right - left, box.H}, 0, theme.Color(theme.ColorNameSelection))
		}
		pen.write(box, r.text, style)
		if e.focused && box.Y == caret.Y {
			pen.Fill(caret, 0, theme.Color(theme.ColorNamePrimary))
		}
	}
	if e.MultiLine {
		e.scroller.show(pen, len(rows), style.lineHeight(), drawRow)
	} else {
		drawRow(pen, 0, e.rowBox(0))
		e.markHiddenText(pen, rows[0])
	}
}

// markHiddenText puts an arrowhead at each end past which a line goes on.
func (e *Entry) markHiddenText(pen *Pen, inView row) {
	arrow := func(tip, back float32) {
		middle, colour := pen.Size.Height/2, theme.Color(theme.ColorNamePlaceHolder)
		pen.Stroke(fyne.NewPos(back, middle-4), fyne.NewPos(tip, middle), 1, colour)
		pen.Stroke(fyne.NewPos(back, middle+4), fyne.NewPos(tip, middle), 1, colour)
	}
	if inView.start > 0 {
		arrow(3, 6)
	}
	if inView.end() < utf8.RuneCountInString(e.Text) {
		arrow(pen.Size.Width-3, pen.Size.Width-6)
	}
}
