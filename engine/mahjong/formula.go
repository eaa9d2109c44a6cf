package mahjong

import "strings"

// A Formula is one reading of a hand, as a tree.
type Formula struct {
	// Op is the tile at this node, or 0 for a number. Root, Log, Factorial and a
	// leading Minus have one child, Equals has one for each side, and the rest two.
	Op       Tile
	Children []*Formula
	Indexes  []int   // of the node's own tiles in the hand: its sign, each =, or a number's
	Digits   []Digit // of a number
	Value    Value
	Clamped  bool // the value was cut down to the cap
}

// A Digit is what one tile of a number writes.
type Digit struct {
	Tile Tile   // a digit, Point, Ten or N
	Text string // such as "7", ".", "10", or the value chosen for an n
}

// How tightly each operation binds.
const (
	bindsEquals = iota
	bindsSum
	bindsSign
	bindsProduct
	bindsPower
	bindsFactorial
	bindsRoot
	bindsNumber
)

func binding(op Tile, operands int) int {
	switch {
	case op == Equals:
		return bindsEquals
	case op == Minus && operands == 1:
		return bindsSign
	case op == Plus || op == Minus:
		return bindsSum
	case op == Times || op == Divide || op == Remainder:
		return bindsProduct
	case op == Power:
		return bindsPower
	case op == Factorial:
		return bindsFactorial
	case op == Root || op == Log:
		return bindsRoot
	}
	return bindsNumber
}

// NeedsBrackets reports whether child i must be bracketed in a line of text.
func (f *Formula) NeedsBrackets(i int) bool {
	outer, inner := binding(f.Op, len(f.Children)), binding(f.Children[i].Op, len(f.Children[i].Children))
	switch {
	case outer == bindsEquals:
		return false
	case inner == bindsSign && (i == 1 || outer == bindsSign):
		return true
	case inner == outer && len(f.Children) == 2:
		return (i == 0) == (f.Op == Power)
	}
	return inner < outer
}

// String writes the formula with only the brackets that the usual precedence
// needs, each n as its value and the 10 tile as T.
func (f *Formula) String() string { return f.write(false) }

// Bracketed is String with brackets around every operation.
func (f *Formula) Bracketed() string { return f.write(true) }

func (f *Formula) write(fully bool) string {
	if f == nil {
		return ""
	}
	var parts []string
	for _, d := range f.Digits {
		if d.Tile == Ten {
			d.Text = Ten.String()
		}
		parts = append(parts, d.Text)
	}
	if f.Op == 0 {
		return strings.Join(parts, "")
	}
	for i, child := range f.Children {
		part := child.write(fully)
		if !fully && f.NeedsBrackets(i) {
			part = "(" + part + ")"
		}
		parts = append(parts, part)
	}
	text := strings.Join(parts, f.Op.String())
	if f.Op == Factorial {
		text += f.Op.String()
	} else if len(parts) == 1 {
		text = f.Op.String() + text
	}
	if fully && f.Op != Equals {
		return "(" + text + ")"
	}
	return text
}

// walk visits the children before their parent.
func (f *Formula) walk(visit func(*Formula)) {
	for _, child := range f.Children {
		child.walk(visit)
	}
	visit(f)
}
