package mahjongtab

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/mahjongapp"
)

// largestFormula is a size of type that stays below that of the points on the sheet.
const largestFormula = 46

// A mathBox is a typeset part of a formula. It is measured from its axis, the height at
// which a fraction's bar or a minus sign lies.
type mathBox struct {
	width, above, below float32
	draw                func(x, axis float32)
}

// A typesetter lays out formulas in one size of type.
type typesetter struct {
	pen  *parts.Pen
	size float32
	ink  color.Color
	flat bool // inside a fraction or a power, where another bar would be hard to read
}

func (s typesetter) smaller(share float32) typesetter {
	s.size = max(float32(int(s.size*share)), 7)
	return s
}

func (s typesetter) inner(share float32) typesetter {
	s.flat = true
	return s.smaller(share)
}

func (s typesetter) stroke(x1, y1, x2, y2 float32) {
	s.pen.Stroke(fyne.NewPos(x1, y1), fyne.NewPos(x2, y2), max(s.size/18, 1), s.ink)
}

func (s typesetter) text(text string) mathBox {
	width := fyne.MeasureText(text, s.size, fyne.TextStyle{}).Width
	return mathBox{width, s.size * 0.5, s.size * 0.5, func(x, axis float32) {
		box := parts.Box{X: x, Y: axis - s.size, W: width + 1, H: 2 * s.size}
		s.pen.Text(box, text, parts.Type{Size: s.size, Color: s.ink})
	}}
}

func row(boxes ...mathBox) (all mathBox) {
	for _, f := range boxes {
		all.width += f.width
		all.above, all.below = max(all.above, f.above), max(all.below, f.below)
	}
	all.draw = func(x, axis float32) {
		for _, f := range boxes {
			f.draw(x, axis)
			x += f.width
		}
	}
	return all
}

// number underlines each digit that an n stands for.
func (s typesetter) number(digits []mahjong.Digit) mathBox {
	var boxes []mathBox
	for _, digit := range digits {
		if digit.Tile != mahjong.N {
			boxes = append(boxes, s.text(digit.Text))
			continue
		}
		wild := s
		wild.ink = theme.Color(theme.ColorNameSuccess)
		f := wild.text(digit.Text)
		boxes = append(boxes, mathBox{f.width, f.above, f.below + s.size*0.1, func(x, axis float32) {
			f.draw(x, axis)
			wild.stroke(x+1, axis+f.below, x+f.width-1, axis+f.below)
		}})
	}
	return row(boxes...)
}

// bracketed draws its own brackets, which are as tall as what they hold.
func (s typesetter) bracketed(inner mathBox) mathBox {
	const segments = 8
	wide := s.size * 0.36
	return mathBox{inner.width + 2*wide, inner.above + 1, inner.below + 1, func(x, axis float32) {
		inner.draw(x+wide, axis)
		point := func(i int) (in, y float32) {
			along := float32(i) / segments
			in = wide * (0.25 + 0.55*(2*along-1)*(2*along-1))
			return in, axis - inner.above + along*(inner.above+inner.below)
		}
		for i := range segments {
			in1, y1 := point(i)
			in2, y2 := point(i + 1)
			s.stroke(x+in1, y1, x+in2, y2)
			s.stroke(x+inner.width+2*wide-in1, y1, x+inner.width+2*wide-in2, y2)
		}
	}}
}

func (s typesetter) fraction(top, bottom mathBox) mathBox {
	gap := s.size * 0.12
	width := max(top.width, bottom.width) + 4*gap
	return mathBox{width, top.above + top.below + gap, bottom.above + bottom.below + gap, func(x, axis float32) {
		top.draw(x+(width-top.width)/2, axis-gap-top.below)
		bottom.draw(x+(width-bottom.width)/2, axis+gap+bottom.above)
		s.stroke(x+gap, axis, x+width-gap, axis)
	}}
}

func power(base, exponent mathBox) mathBox {
	lift := base.above*0.2 + exponent.below
	above := max(base.above, lift+exponent.above)
	return mathBox{base.width + exponent.width, above, base.below, func(x, axis float32) {
		base.draw(x, axis)
		exponent.draw(x+base.width, axis-lift)
	}}
}

func (s typesetter) root(inner mathBox) mathBox {
	wide, gap := s.size*0.6, s.size*0.14
	return mathBox{inner.width + wide + gap, inner.above + gap, inner.below, func(x, axis float32) {
		top, bottom := axis-inner.above-gap/2, axis+inner.below*0.9
		hook := bottom - s.size*0.4
		s.stroke(x+wide*0.05, hook+gap/2, x+wide*0.22, hook)
		s.stroke(x+wide*0.22, hook, x+wide*0.5, bottom)
		s.stroke(x+wide*0.5, bottom, x+wide*0.92, top)
		s.stroke(x+wide*0.92, top, x+wide+inner.width+gap/2, top)
		inner.draw(x+wide, axis)
	}}
}

func (s typesetter) layout(f *mahjong.Formula) mathBox {
	operand := func(i int, bracketed bool) mathBox {
		if bracketed {
			return s.bracketed(s.layout(f.Children[i]))
		}
		return s.layout(f.Children[i])
	}
	// A fraction's bar holds it together, as brackets would.
	inLine := func(i int) mathBox {
		return operand(i, f.NeedsBrackets(i) && (s.flat || f.Children[i].Op != mahjong.Divide))
	}
	switch f.Op {
	case 0:
		return s.number(f.Digits)
	case mahjong.Divide:
		if !s.flat {
			return s.fraction(s.inner(0.85).layout(f.Children[0]), s.inner(0.85).layout(f.Children[1]))
		}
	case mahjong.Power:
		return power(operand(0, f.Children[0].Op != 0), s.inner(0.68).layout(f.Children[1]))
	case mahjong.Root:
		return s.root(s.layout(f.Children[0]))
	case mahjong.Log:
		return row(s.text("log"), operand(0, true))
	case mahjong.Factorial:
		return row(operand(0, f.Children[0].Op != 0), s.text("!"))
	}
	if len(f.Children) == 1 {
		return row(s.text(f.Op.Face()), inLine(0))
	}
	boxes := []mathBox{inLine(0)}
	for i := 1; i < len(f.Children); i++ {
		boxes = append(boxes, s.text(f.Op.Face()), inLine(i))
	}
	return row(boxes...)
}

// imbalance lays out the sides of an equation that fails.
func (s typesetter) imbalance(sides []*mahjong.Formula) mathBox {
	boxes := []mathBox{s.layout(sides[0])}
	for i, side := range sides[1:] {
		relation, sign := s, "="
		if side.Value.Compare(sides[i].Value) != 0 {
			relation.ink, sign = theme.Color(theme.ColorNameError), "≠"
		}
		boxes = append(boxes, relation.text(sign), s.layout(side))
	}
	return row(boxes...)
}

// drawFormula draws on a card, as large as fits, a hand's formula or the sides of its failed equation.
func drawFormula(pen *parts.Pen, box parts.Box, v mahjong.Verdict) {
	pen.Fill(box, 8, cardColor())
	layout := func(s typesetter) mathBox { return s.layout(v.Score.Formula) }
	if mahjongapp.Imbalance(v.Score, v.Sides) != "" {
		layout = func(s typesetter) mathBox { return s.imbalance(v.Sides) }
	} else if v.Score.Formula == nil {
		return
	}
	room := box.Inset(6)
	s := typesetter{pen: pen, size: float32(int(min(room.H*0.5, largestFormula*look.Scale()))), ink: foreground()}
	formula := layout(s)
	for s.size > 7 && (formula.width > room.W || formula.above+formula.below > room.H) {
		s = s.smaller(0.9)
		formula = layout(s)
	}
	formula.draw(room.Middle().X-formula.width/2, room.Middle().Y+(formula.above-formula.below)/2)
}
