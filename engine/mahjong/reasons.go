package mahjong

import (
	"slices"
	"strings"
)

// A ReasonKind is one sort of item in the explanation of a score.
type ReasonKind string

// The kinds, and the fields of Reason that each fills besides Indexes.
const (
	IsBeautiful  ReasonKind = "beautiful"   // Formula, and Text: π, e or φ
	IsEquation   ReasonKind = "equation"    // Formula
	IsPlain      ReasonKind = "plain"       // Formula
	NoReading    ReasonKind = "none"        // Fault
	Misprint     ReasonKind = "misprint"    // π as the source misprints it
	ChosenN      ReasonKind = "chosen-n"    // Text: its value
	TenWritten   ReasonKind = "ten"         // a 10 tile within a longer number
	Rebracketed  ReasonKind = "rebracketed" // Formula: better than the usual precedence
	AsWritten    ReasonKind = "as-written"  // brackets were not free
	Step         ReasonKind = "step"        // Formula: one operation, with its value
	ClampedValue ReasonKind = "clamped"     // Formula
	OnlyNumeric  ReasonKind = "numerical"   // the sides agree to 60 digits
	LeftOut      ReasonKind = "left-out"    // Text: the spare tiles
)

// A Reason is one item in the explanation of a score. The first gives the class.
type Reason struct {
	Kind    ReasonKind
	Indexes []int // the tiles that it is about, if any
	Text    string
	Formula *Formula
	Fault   *Error
}

func (r *referee) reasons(s Score, sides [][]token) []Reason {
	f := s.Formula
	kinds := [...]ReasonKind{Plain: IsPlain, Equation: IsEquation, Beautiful: IsBeautiful}
	all := []Reason{{Kind: kinds[s.Class], Formula: f}}
	for _, known := range beautifulNumbers {
		if s.Class == Beautiful && known.digits == f.String() {
			all[0].Text = known.name
		}
	}
	if slices.Contains(misprints, f.String()) {
		all = append(all, Reason{Kind: Misprint, Indexes: []int{f.Indexes[min(8, len(f.Indexes)-1)]}})
	}
	last := sides[len(sides)-1]
	if spare := r.leftOut(sides[0][0].from, last[len(last)-1].to); spare.Text != "" {
		all = append(all, spare)
	}
	var steps []Reason
	f.walk(func(node *Formula) {
		for i, d := range node.Digits {
			if d.Tile == N {
				all = append(all, Reason{Kind: ChosenN, Indexes: node.Indexes[i : i+1], Text: d.Text})
			} else if d.Tile == Ten && len(node.Digits) > 1 {
				all = append(all, Reason{Kind: TenWritten, Indexes: node.Indexes[i : i+1]})
			}
		}
		if node.Clamped {
			steps = append(steps, Reason{Kind: ClampedValue, Indexes: node.Indexes, Formula: node})
		} else if node.Op != 0 && node.Op != Equals {
			steps = append(steps, Reason{Kind: Step, Indexes: node.Indexes, Formula: node})
		}
	})
	if r.asWritten && len(steps) > 1 {
		all = append(all, Reason{Kind: AsWritten})
	} else if !r.asWritten && strings.Contains(f.String(), "(") {
		all = append(all, Reason{Kind: Rebracketed, Formula: f})
	}
	all = append(all, steps...)
	if s.Numerical {
		all = append(all, Reason{Kind: OnlyNumeric, Indexes: f.Indexes})
	}
	return all
}

func (r *referee) leftOut(from, to int) Reason {
	spare := Reason{Kind: LeftOut}
	for i, t := range r.hand {
		if (i < from || i >= to) && r.rules.isTile(t) {
			spare.Indexes = append(spare.Indexes, i)
			spare.Text += t.String()
		}
	}
	return spare
}
