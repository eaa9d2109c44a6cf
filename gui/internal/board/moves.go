package board

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

const (
	numberWidth = 30
	indent      = 14
	maxDepth    = 4 // deeper variations are set in no further
)

// movesPane is the record, with its variations set in below the actions that they replace.
type movesPane struct {
	box, tools      *fyne.Container
	rows            *cellRows
	comment         *parts.Entry
	promote, remove *parts.Button

	laid  []moveRow
	tree  *tree
	width float32
}

type moveRow struct {
	depth int
	opens bool // a variation starts with it
	nodes []*node
}

func (t *Tab) buildMoves() fyne.CanvasObject {
	edit := func(change func(*node) *node) func() {
		return func() {
			t.s.Edit(func() { t.rewrite(func(n *node) *game.Node { return change(n).Node }) })
		}
	}
	m := movesPane{
		rows: t.newCellRows(t.moveCells),
		comment: parts.NewEntry(t.s.T("board.comment"), func(text string) {
			t.s.Type("comment", func() {
				if accept, waits := t.view.accepting(); waits {
					t.settle(accept)
				}
				t.rewrite(func(n *node) *game.Node {
					n.Comment = text
					return n.Node
				})
			})
		}),
		promote: parts.NewButton(t.s.T("board.promote"), theme.MoveUpIcon(), edit(func(n *node) *node {
			n.promote()
			return n
		})).Brief(),
		remove: parts.NewButton(t.s.T("board.remove"), theme.DeleteIcon(), func() {
			before := len(t.view.nodes)
			edit(func(n *node) *node {
				n.remove()
				return n.parent
			})()
			t.refuse(t.s.T("board.removed", before-len(t.view.nodes)))
		}).Brief(),
	}
	m.comment.OnSubmitted = func(string) { parts.Focus(t.board) }
	m.tools = parts.Row(nil, m.comment, container.NewHBox(m.promote, m.remove))
	m.box = container.NewBorder(widget.NewSeparator(), m.tools, nil, nil, m.rows.framed(2))
	t.moves = m
	return m.box
}

func (t *Tab) showMoves() {
	m, v := &t.moves, &t.view
	parts.Reveal(t.state.Mode != editMode, m.box)
	parts.Reveal(t.state.Mode == analyseMode, m.tools)
	parts.Enable(v.offer == nil && v.at.inVariation(), m.promote)
	parts.Enable(v.offer == nil && v.at.parent != nil, m.remove)
	if v.offer == nil {
		m.comment.Put(strings.ReplaceAll(v.at.Comment, "\n", " "))
	} else {
		m.comment.Put("")
	}
	t.layMoves(m.rows.sheet.Size().Width / look.Scale())
	m.rows.put(len(m.laid), max(slices.IndexFunc(m.laid, func(r moveRow) bool { return slices.Contains(r.nodes, v.at) }), 0))
}

// actionWidth is the room for any action, at a text scale of 1.
func (t *Tab) actionWidth() float32 {
	return fyne.MeasureText(t.info.Longest, theme.TextSize(), fyne.TextStyle{Bold: true}).Width / look.Scale()
}

// moveWidth adds room for a number and for marks.
func (t *Tab) moveWidth() float32 { return numberWidth + t.actionWidth() + 28 }

func (t *Tab) layMoves(width float32) {
	m := &t.moves
	if m.tree == t.view.tree && m.width == width {
		return
	}
	m.tree, m.width, m.laid = t.view.tree, width, nil
	moveWidth := t.moveWidth()
	var lay func(first *node, depth int)
	lay = func(n *node, depth int) {
		perRow := max(int((width-10-float32(min(depth, maxDepth))*indent)/moveWidth), 1)
		for opens, breaks := depth > 0, true; ; n, opens = n.next[0], false {
			if breaks || len(m.laid[len(m.laid)-1].nodes) == perRow {
				m.laid = append(m.laid, moveRow{depth: min(depth, maxDepth), opens: opens})
			}
			row := &m.laid[len(m.laid)-1]
			row.nodes = append(row.nodes, n)
			if breaks = n.parent.next[0] == n && len(n.parent.next) > 1; breaks {
				for _, other := range n.parent.next[1:] {
					lay(other, depth+1)
				}
			}
			if len(n.next) == 0 {
				return
			}
		}
	}
	if first := m.tree.nodes[0].next; len(first) > 0 {
		lay(first[0], 0)
	}
	m.rows.count, m.rows.sheet.Least.Height = len(m.laid), float32(len(m.laid))*rowHeight
}

func (t *Tab) moveCells(row int, width float32) (cells []cell) {
	if t.layMoves(width); row >= len(t.moves.laid) {
		return nil
	}
	r := t.moves.laid[row]
	left := float32(r.depth) * indent
	if r.opens {
		cells = append(cells, cell{left - indent, indent, func(pen *parts.Pen, box parts.Box) {
			pen.Text(box, "└", parts.Glyph(theme.TextSize()*0.8, theme.Color(theme.ColorNameDisabled)))
		}, nil})
	}
	for i, n := range r.nodes {
		cells = append(cells, cell{left + float32(i)*t.moveWidth(), t.moveWidth(), func(pen *parts.Pen, box parts.Box) {
			t.drawNode(pen, box, n, r.depth == 0)
		}, func() { t.goTo(n) }})
	}
	return cells
}

func (t *Tab) drawNode(pen *parts.Pen, box parts.Box, n *node, main bool) {
	if n == t.view.at {
		pen.Fill(box.Inset(1), 4, look.Faded(look.Marker, 0.35))
	}
	number, action := box.Split(numberWidth / t.moveWidth())
	pen.Text(number, strconv.Itoa(n.number)+".", parts.Type{Size: theme.CaptionTextSize(), Color: look.ByShade(0x62626a, 0xbcbcc4), Align: fyne.TextAlignTrailing})
	action.X, action.W = action.X+5, action.W-6
	text, style := n.Action, parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground), Bold: main}
	if m, ok := t.review.mistakes[n]; ok {
		text, style.Color = text+m.sign(), theme.Color(theme.ColorNameWarning)
		if m.side != n.parent.side { // it is the reply that was wrong
			text = n.Action + "(" + m.sign() + ")"
		}
		if m.grave() {
			style.Color = theme.Color(theme.ColorNameError)
		}
	}
	if luck := t.review.luck[n]; luck != 0 {
		text += luckSign(luck)
	}
	if n.Comment != "" {
		text += "*"
	}
	pen.Text(action, text, style)
}
