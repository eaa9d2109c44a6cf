package mahjongapp

import (
	"strings"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/i18n"
)

// splitValue cuts a value at its point. The rest starts there, and ends in an
// ellipsis if digits are left out.
func splitValue(v mahjong.Value) (sign, whole, rest string) {
	text, negative := strings.CutPrefix(v.String(), "-")
	if negative {
		sign = "−"
	}
	text, exponent, scientific := strings.Cut(text, "e")
	whole, _, _ = strings.Cut(text, ".")
	rest = text[len(whole):]
	if zeros := len(rest) - len(strings.TrimLeft(rest, ".0")); whole == "0" && zeros > 20 {
		whole, rest = rest[zeros:zeros+1], "."+rest[zeros+1:]
		exponent, scientific = "-"+i18n.English.Number(zeros), true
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

// Value writes a value with thousands separators.
func Value(v mahjong.Value) string {
	sign, whole, rest := splitValue(v)
	for i := len(whole) - 3; i > 0; i -= 3 {
		whole = whole[:i] + "," + whole[i:]
	}
	return sign + whole + rest
}

// Myriads writes a value in 万, 億, 兆 and 京, such as "57京6460兆7523億342万3488".
// It gives "" for one below 10,000 in size.
func Myriads(v mahjong.Value) string {
	sign, whole, text := splitValue(v)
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
