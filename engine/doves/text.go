package doves

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"kaiseki/internal/base/textfile"
)

const (
	letters = "BAYMHTbaymht"
	maxText = 4096 // bytes in a position, an action or a list of rules
	quotes  = "\"'`“”‘’「」『』"
)

var (
	actionForm = regexp.MustCompile(`^(!?)([+-]?)([BAYMHTbaymht])((?i:[NS]\d(?:[EW]\d)?|[EW]\d(?:[NS]\d)?)?)$`)
	tieNames   = [...]string{MoverWins: "mover-wins", BothDraw: "both-draw"}
)

const noRemove = "no-remove"

// foldRune undoes what an IME or a word processor does to a typed character.
func foldRune(r rune) rune {
	switch {
	case textfile.IsBlank(r):
		return ' '
	case r < utf8.RuneSelf:
		return r
	case textfile.IsDash(r):
		return '-'
	case unicode.Is(unicode.No, r): // a footnote's ² or a move's ② is no distance
		return r
	}
	if folded := []rune(norm.NFKC.String(string(r))); len(folded) == 1 {
		return folded[0]
	}
	return r
}

func fold(text string) string { return strings.Trim(strings.Map(foldRune, text), " "+quotes) }

// String returns "red" or "green".
func (c Colour) String() string {
	if c == Green {
		return "green"
	}
	return "red"
}

// Letter returns the dove's letter: a capital for red, and a small one for green.
func (d Dove) Letter(c Colour) string {
	if d >= Doves || c > Green {
		return "?"
	}
	return string(letters[Dove(c)*Doves+d])
}

func doveOf(letter byte) (Colour, Dove) {
	i := Dove(strings.IndexByte(letters, letter))
	return Colour(i / Doves), i % Doves
}

// String lists the house rules that are on, with spaces between.
func (r Rules) String() string {
	var names []string
	if r.NoRemoving {
		names = append(names, noRemove)
	}
	if r.Tie == MoverWins || r.Tie == BothDraw {
		names = append(names, tieNames[r.Tie])
	}
	return strings.Join(names, " ")
}

// ParseRules reads any of "no-remove", and "mover-wins" or "both-draw".
func ParseRules(text string) (Rules, error) {
	if len(text) > maxText {
		return Rules{}, &Error{Cause: TooLong, Got: maxText}
	}
	var r Rules
	separates := func(c rune) bool { return strings.ContainsRune(" ,、", c) }
	for name := range strings.FieldsFuncSeq(strings.ToLower(fold(text)), separates) {
		switch tie := slices.Index(tieNames[:], name); {
		case name == noRemove:
			r.NoRemoving = true
		case tie < 0:
			return Rules{}, &Error{Cause: BadRule, Text: textfile.Excerpt(name)}
		case r.Tie != MoverLoses && r.Tie != Tie(tie):
			return Rules{}, &Error{Cause: RulesClash}
		default:
			r.Tie = Tie(tie)
		}
	}
	return r, nil
}

// String returns "+HN1E2" for a put, "mS2W1" for a move and "-a" for a removal, after
// a "!" if the action is forced.
func (a Action) String() string {
	text := a.Dove.Letter(a.Colour)
	switch a.Kind {
	case Put:
		text = "+" + text + a.destination()
	case Move:
		text += a.destination()
	default:
		text = "-" + text
	}
	if a.Forced {
		return "!" + text
	}
	return text
}

func (a Action) destination() string {
	text := ""
	if a.South > 0 {
		text = "S" + strconv.Itoa(a.South)
	} else if a.South < 0 || a.East == 0 {
		text = "N" + strconv.Itoa(-a.South)
	}
	if a.East > 0 {
		text += "E" + strconv.Itoa(a.East)
	} else if a.East < 0 {
		text += "W" + strconv.Itoa(-a.East)
	}
	return text
}

// ParseAction reads an action, legal or not. Without a sign, a dove with no destination
// is removed, one in the hand is put, and one on the field moves.
func (p Position) ParseAction(text string) (Action, error) {
	if len(text) > maxText {
		return Action{}, &Error{Cause: TooLong, Got: maxText}
	}
	a, ok := scanAction(text)
	if !ok {
		return Action{}, &Error{Cause: BadAction, Text: textfile.Excerpt(text)}
	}
	return p.resolve(a), nil
}

// scanAction reads an action apart from any position. Its Kind is Move if it has a
// destination and no sign.
func scanAction(text string) (Action, bool) {
	parts := actionForm.FindStringSubmatch(strings.ReplaceAll(fold(text), " ", ""))
	if parts == nil {
		return Action{}, false
	}
	a := Action{Kind: Move, Forced: parts[1] != ""}
	a.Colour, a.Dove = doveOf(parts[3][0])
	sign, way := parts[2], strings.ToUpper(parts[4])
	if way == "" {
		a.Kind = Remove
		return a, sign != "+"
	}
	if sign == "+" {
		a.Kind = Put
	}
	for ; way != ""; way = way[2:] {
		switch distance := int(way[1] - '0'); way[0] {
		case 'N':
			a.South = -distance
		case 'S':
			a.South = distance
		case 'E':
			a.East = distance
		default:
			a.East = -distance
		}
	}
	return a, sign != "-"
}

// resolve supplies the sign that scanAction did not see.
func (p *Position) resolve(a Action) Action {
	if a.Kind == Move {
		a.Kind = p.kindFor(a.Colour, a.Dove)
	}
	return a
}
