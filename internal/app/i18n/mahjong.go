package i18n

import (
	"strings"

	"kaiseki/engine/mahjong"
)

func init() { RegisterError(Lang.mahjongError) }

func (l Lang) mahjongError(e *mahjong.Error) Explanation {
	return Explanation{0, e.Column, l.MahjongError(e)}
}

// MahjongError gives the cause of an error, and which hand it is about, but not its tile.
func (l Lang) MahjongError(e *mahjong.Error) string {
	cause := l.T("mahjong-error."+string(e.Cause), e.Tile.Face(), e.Text, e.Got, e.Want, e.Least)
	if e.Hand > 0 {
		return l.T("mahjong.in-hand", e.Hand, cause)
	}
	return cause
}

// MahjongClass names a class of hand.
func (l Lang) MahjongClass(c mahjong.Class) string { return l.T("mahjong-class." + c.String()) }

// MahjongScore gives a class and its value, such as "Equation, 220,626".
func (l Lang) MahjongScore(s mahjong.Score) string {
	if s.Class == mahjong.None {
		return l.MahjongClass(s.Class)
	}
	return l.T("mahjong.score", l.MahjongClass(s.Class), l.MahjongValue(s.Value))
}

// mahjongParts cuts a value at its point. The rest starts there, and ends in an
// ellipsis if digits are left out.
func mahjongParts(v mahjong.Value) (sign, whole, rest string) {
	text, negative := strings.CutPrefix(v.String(), "-")
	if negative {
		sign = "−"
	}
	text, exponent, scientific := strings.Cut(text, "e")
	whole, _, _ = strings.Cut(text, ".")
	rest = text[len(whole):]
	if zeros := len(rest) - len(strings.TrimLeft(rest, ".0")); whole == "0" && zeros > 20 {
		whole, rest, exponent, scientific = rest[zeros:zeros+1], "."+rest[zeros+1:], "-"+English.Number(zeros), true
	}
	const longest = 41
	if v.Rounded() { // cut, and never rounded, so that the dots are true
		rest = rest[:min(len(rest), len(rest)-len(strings.TrimLeft(rest, ".0"))+max(13-len(whole), 4))] + "…"
	} else if len(rest) > longest {
		rest = rest[:longest] + "…"
	}
	if scientific {
		rest = strings.TrimSuffix(rest, ".") + "×10^" + Signs(exponent)
	}
	return sign, whole, rest
}

// MahjongValue writes a value with thousands separators.
func (l Lang) MahjongValue(v mahjong.Value) string {
	sign, whole, rest := mahjongParts(v)
	for i := len(whole) - 3; i > 0; i -= 3 {
		whole = whole[:i] + "," + whole[i:]
	}
	return sign + whole + rest
}

// MahjongMyriads writes a value in 万, 億, 兆 and 京, such as "57京6460兆7523億342万3488".
// It gives "" for one below 10,000 in size.
func (l Lang) MahjongMyriads(v mahjong.Value) string {
	sign, whole, text := mahjongParts(v)
	units := []string{"", "万", "億", "兆", "京"}
	if len(whole) <= 4 || len(whole) > 4*len(units) {
		return ""
	}
	for i := 0; whole != ""; i++ {
		cut := max(len(whole)-4, 0)
		if group := strings.TrimLeft(whole[cut:], "0"); group != "" {
			text = group + units[i] + text
		} else if i == 0 && text != "" {
			text = "0" + text
		}
		whole = whole[:cut]
	}
	return sign + text
}

var mahjongFaces = strings.NewReplacer("T", "[10]", "L", "log")

// MahjongSigns writes a hand or a formula with the signs printed on the tiles.
// ParseHand reads it back.
func MahjongSigns(text string) string { return mahjongFaces.Replace(Signs(text)) }

// MahjongReasons explains a score, one sentence for each of its Reasons.
func (l Lang) MahjongReasons(s mahjong.Score) []string {
	sentences := make([]string, len(s.Reasons))
	for i, r := range s.Reasons {
		var tile int
		var formula, value string
		if len(r.Indexes) > 0 {
			tile = r.Indexes[0] + 1
		}
		if r.Formula != nil {
			formula, value = MahjongSigns(r.Formula.String()), l.MahjongValue(r.Formula.Value)
		}
		switch r.Kind {
		case mahjong.NoReading:
			if r.Text = l.MahjongError(r.Fault); tile > 0 {
				r.Text = l.T("mahjong.at-tile", tile, r.Text)
			}
		case mahjong.LeftOut:
			r.Text = MahjongSigns(r.Text)
		}
		sentences[i] = l.T("mahjong-reason."+string(r.Kind), r.Text, tile, formula, value)
	}
	return sentences
}

// MahjongConditions names the three conditions for declaring, in the order of
// the fields of mahjong.Declaration.
func (l Lang) MahjongConditions() [3]string {
	return [3]string{l.T("mahjong.needs-discards"), l.T("mahjong.needs-symbol"), l.T("mahjong.needs-positive")}
}

// MahjongChange names a draw and a discard, with the odds of the draw.
func (l Lang) MahjongChange(c mahjong.Change) string {
	switch {
	case c.Draw == 0:
		return l.T("mahjong.discard", c.Discard.Face())
	case c.Discard == 0:
		return l.T("mahjong.draw", c.Draw.Face(), c.Unseen, 100*c.Odds)
	}
	return l.T("mahjong.exchange", c.Draw.Face(), c.Unseen, 100*c.Odds, c.Discard.Face())
}
