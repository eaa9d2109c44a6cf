package board

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
)

// Widths are at a text scale of 1.
const (
	numberWidth = 30
	indent      = 14
	stoneWidth  = 15
	marksWidth  = 42 // for the stone and the signs
	maxDepth    = 4  // deeper variations are set in no further
)

// recordPane is the record, with its variations set in below the actions that they replace.
type recordPane struct {
	box, tools      *fyne.Container
	rows            *cellRows
	comment         *parts.Entry
	promote, remove *parts.Button
	correct         *parts.Button

	layout      []recordRow
	layoutNodes []*boardgame.Node // the tree's, when layout was made
	layoutWidth float32
}

type recordRow struct {
	depth int
	opens bool // a variation starts with it
	nodes []*boardgame.Node
}

func (t *Tab) buildRecord() fyne.CanvasObject {
	r := recordPane{
		rows:    t.newCellRows(t.recordCells),
		comment: parts.NewEntry(t.s.T("board.comment"), t.setComment),
		promote: t.newButton(t.s.T("board.promote"), theme.MoveUpIcon(), t.promoteVariation).Brief(),
		remove:  t.newButton(t.s.T("board.remove"), theme.DeleteIcon(), t.removeMove).Brief(),
		correct: t.newButton(t.s.T("board.correct"), theme.DocumentCreateIcon(), t.askCorrection),
	}
	r.comment.OnSubmitted = func(string) { parts.Focus(t.board) }
	r.tools = parts.Row(nil, r.comment, container.NewHBox(r.promote, r.remove))
	r.box = container.NewBorder(widget.NewSeparator(), container.NewVBox(r.correct, r.tools), nil, nil, r.rows.framed(2))
	t.record = r
	return r.box
}

// lineBreak stands for the end of a line in the comment's field, which has only one.
const lineBreak = " ¶ "

func storedComment(typed string) string {
	return strings.TrimSpace(strings.ReplaceAll(typed, lineBreak, "\n"))
}

func (t *Tab) setComment(text string) {
	t.s.Type("comment", func() {
		if accept, waits := t.view.accepting(); waits {
			t.settle(accept.Action)
		}
		t.editTree(func(_ *boardgame.Tree, at *boardgame.Node) *boardgame.Node {
			at.Comment = storedComment(text)
			return at
		})
	})
}

func (t *Tab) promoteVariation() {
	t.s.Edit(func() {
		t.editTree(func(tree *boardgame.Tree, at *boardgame.Node) *boardgame.Node {
			tree.Promote(at)
			t.review.followed = nil
			return at
		})
	})
}

func (t *Tab) removeMove() {
	before := len(t.view.Nodes)
	t.s.Edit(func() {
		t.editTree(func(tree *boardgame.Tree, at *boardgame.Node) *boardgame.Node {
			tree.Remove(at)
			return at.Parent
		})
	})
	t.refuse(t.s.T("board.removed", before-len(t.view.Nodes)))
}

func (t *Tab) showRecord() {
	r, v := &t.record, &t.view
	parts.Reveal(t.state.mode() != editMode, r.box)
	parts.Reveal(t.state.mode() == analyseMode, r.tools)
	_, byChance := t.lastChanceMove()
	parts.Reveal(t.info.Chance && !t.deals(), r.correct)
	parts.Enable(byChance, r.correct)
	parts.Enable(v.offer == nil && v.at.InVariation(), r.promote)
	parts.Enable(v.offer == nil && v.at.Parent != nil, r.remove)
	if v.offer != nil {
		r.comment.Put("")
	} else if storedComment(r.comment.Value()) != v.at.Comment { // a space that has just been typed stays
		r.comment.Put(strings.ReplaceAll(v.at.Comment, "\n", lineBreak))
	}
	t.layOutRecord(r.rows.picture.Size().Width / look.Scale())
	current := slices.IndexFunc(r.layout, func(row recordRow) bool { return slices.Contains(row.nodes, v.at) })
	r.rows.put(len(r.layout), max(current, 0))
}

// moveWidth is the room for any action with its number and its marks.
func (t *Tab) moveWidth() float32 {
	action := fyne.MeasureText(t.config.WideAction, theme.TextSize(), fyne.TextStyle{Bold: true}).Width
	return numberWidth + action/look.Scale() + marksWidth
}

func (t *Tab) layOutRecord(width float32) {
	r, nodes := &t.record, t.view.Nodes
	// A tree lists its nodes afresh whenever its shape changes.
	if len(r.layoutNodes) > 0 && &r.layoutNodes[0] == &nodes[0] && r.layoutWidth == width {
		return
	}
	r.layoutNodes, r.layoutWidth, r.layout = nodes, width, nil
	if first := nodes[0].Next; len(first) > 0 {
		r.layOutLine(first[0], 0, t.moveWidth())
	}
	r.rows.count, r.rows.picture.Least.Height = len(r.layout), float32(len(r.layout))*rowHeight
}

// layOutLine adds the rows of a line from n on, and those of its variations.
func (r *recordPane) layOutLine(n *boardgame.Node, depth int, moveWidth float32) {
	row := recordRow{depth: min(depth, maxDepth), opens: depth > 0}
	perRow := max(int((r.layoutWidth-10-float32(row.depth)*indent)/moveWidth), 1)
	for {
		row.nodes = append(row.nodes, n)
		var variations []*boardgame.Node
		if n.Parent.Next[0] == n {
			variations = n.Parent.Next[1:]
		}
		if len(row.nodes) == perRow || len(variations) > 0 || len(n.Next) == 0 {
			r.layout = append(r.layout, row)
			row = recordRow{depth: row.depth}
		}
		for _, other := range variations {
			r.layOutLine(other, depth+1, moveWidth)
		}
		if len(n.Next) == 0 {
			return
		}
		n = n.Next[0]
	}
}

func (t *Tab) recordCells(index int, width float32) (cells []cell) {
	t.layOutRecord(width)
	if index >= len(t.record.layout) {
		return nil
	}
	row := t.record.layout[index]
	left, moveWidth := float32(row.depth)*indent, t.moveWidth()
	if row.opens {
		cells = append(cells, cell{x: left - indent, width: indent, draw: func(pen *parts.Pen, box parts.Box) {
			pen.Text(box, "└", parts.Glyph(theme.TextSize()*0.8, theme.Color(theme.ColorNameDisabled)))
		}})
	}
	for i, n := range row.nodes {
		cells = append(cells, cell{
			x: left + float32(i)*moveWidth, width: moveWidth,
			draw: func(pen *parts.Pen, box parts.Box) { t.drawNode(pen, box, n, row.depth == 0) },
			tap:  func() { t.goTo(n) },
		})
	}
	return cells
}

func (t *Tab) drawNode(pen *parts.Pen, box parts.Box, n *boardgame.Node, mainLine bool) {
	if n == t.view.at {
		pen.Fill(box.Inset(1), 4, look.Faded(look.Marker, 0.35))
	}
	number, action := box.Split(numberWidth / t.moveWidth())
	small := parts.Type{Size: theme.CaptionTextSize(), Color: dimInk(), Align: fyne.TextAlignTrailing}
	pen.Text(number, strconv.Itoa(n.Number)+".", small)
	room := stoneWidth * look.Scale()
	stone := parts.Box{X: action.X + 2 + room/2, Y: action.Middle().Y}.Inset(-0.33 * room)
	pen.Fill(stone.Inset(-0.2*room), 3, woodColour) // on a dark ground alone, a black stone would read as ○
	pen.Fill(stone, room, look.Fixed(t.config.Colours[n.Parent.Turn()]))
	action.X, action.W = action.X+room+4, action.W-room-5
	style := parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground), Bold: mainLine}
	marks, colour := t.marksOf(n)
	if colour != "" {
		style.Color = theme.Color(colour)
	}
	pen.Text(action, n.Action+marks, style)
	if t.info.Retakes && n.Turn() == n.Parent.Turn() { // it was sent back
		measure := func(s string) float32 { return fyne.MeasureText(s, style.Size, fyne.TextStyle{Bold: mainLine}).Width }
		width := measure(n.Action) * min(action.W/measure(n.Action+marks), 1) // the pen shrinks what is too wide
		strikeOut(pen, action.X, action.Middle().Y, width)
	}
}

// strikeOut is slanted and red, since a level stroke in the text's colour makes "1!" an H.
func strikeOut(pen *parts.Pen, x, y, width float32) {
	rise, ink := 4*look.Scale(), look.Faded(look.ByShade(0xc4261d, 0xff7b72), 0.85)
	pen.Stroke(fyne.NewPos(x-2, y+rise), fyne.NewPos(x+width+2, y-rise), 1.3*look.Scale(), ink)
}

func dimInk() color.NRGBA { return look.ByShade(0x62626a, 0xbcbcc4) }

// marksOf is the signs after an action, and their colour if it is a mistake. A mistaken reply's
// sign is in brackets.
func (t *Tab) marksOf(n *boardgame.Node) (marks string, colour fyne.ThemeColorName) {
	for _, m := range t.review.At(n) {
		if m.Played.Reply != nil {
			marks += "(" + m.Sign() + ")"
		} else {
			marks += m.Sign()
		}
		if m.Grave() {
			colour = theme.ColorNameError
		} else if colour == "" {
			colour = theme.ColorNameWarning
		}
	}
	if luck := t.review.Luck[n]; luck > 0 {
		marks += "↑"
	} else if luck < 0 {
		marks += "↓"
	}
	if n.Comment != "" {
		marks += "*"
	}
	return marks, colour
}
