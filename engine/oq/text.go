package oq

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"kaiseki/internal/base/textfile"
)

// maxText is the most bytes in a position, an action or a list of rules.
const maxText = 4096

var (
	numbering = regexp.MustCompile(`^\d+(?:[.):] +|\) *)`)
	remark    = regexp.MustCompile(`(?:#.*| \(.*\)| // .*)$`)

	flipForm = regexp.MustCompile(`^([a-z]\d) *= *([okqrbgsw]?)$`)
	moveForm = regexp.MustCompile(`^([a-z]\d) *(?:-?>|[-x×→])? *([a-z]\d)$`)
	dropForm = regexp.MustCompile(`^a? *[*∗] *([a-z]\d)$`)
)

// fold undoes what an IME or a word processor does to typed text, and drops the
// numbering, quotation marks and remark around it.
func fold(text string) (string, error) {
	if len(text) > maxText {
		return "", &Error{Cause: TooLong, Want: maxText}
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case textfile.IsDash(r), r == '~', r == '〜':
			return '-'
		case r == '。':
			return '.'
		case unicode.IsSpace(r):
			return ' '
		case textfile.IsInvisible(r), textfile.IsQuote(r):
			return -1
		}
		return r
	}, norm.NFKC.String(text))
	text = numbering.ReplaceAllString(strings.TrimSpace(text), "")
	return strings.TrimSpace(remark.ReplaceAllString(text, "")), nil
}

// String returns "f" or "s".
func (s Side) String() string {
	if s == First {
		return "f"
	}
	return "s"
}

// String returns a name such as "d2", or "??" off the board.
func (s Square) String() string {
	if !s.onBoard() {
		return "??"
	}
	return string([]byte{'a' + byte(s.File), '1' + byte(s.Rank)})
}

// String returns "d2=", "a2-a1" or "*c3".
func (c Choice) String() string {
	switch c.Kind {
	case Flip:
		return c.To.String() + "="
	case Drop:
		return "*" + c.To.String()
	}
	return c.From.String() + "-" + c.To.String()
}

// String returns the choice, and after a flip its face: "d2=Q".
func (a Action) String() string {
	if a.Face == A {
		return a.Choice.String()
	}
	return a.Choice.String() + a.Face.Letter()
}

// ParseAction reads "d2=Q", "a2-a1" or "*c3", and checks the form alone. It reads "d2="
// as a flip whose Face is A, which Play refuses. It also takes "a2xa3", "a2a1", either
// case, full-width forms and any dash.
func ParseAction(text string) (Action, error) {
	folded, err := fold(text)
	if err != nil {
		return Action{}, err
	}
	folded = strings.TrimRight(strings.ToLower(folded), "!?+. ")
	square := func(name string) Square { return Square{int(name[0]) - 'a', int(name[1]) - '1'} }
	var a Action
	if m := flipForm.FindStringSubmatch(folded); m != nil {
		// No letter is found at index 0, which is A.
		a.Face = Face(strings.Index(faceLetters, strings.ToUpper(m[2])))
		a.Choice = Choice{Flip, square(m[1]), square(m[1])}
	} else if m := moveForm.FindStringSubmatch(folded); m != nil {
		a.Choice = Choice{Move, square(m[1]), square(m[2])}
	} else if m := dropForm.FindStringSubmatch(folded); m != nil {
		a.Choice = Choice{Drop, square(m[1]), square(m[1])}
	} else {
		return Action{}, &Error{Cause: BadAction, Text: textfile.Excerpt(text)}
	}
	if !a.From.onBoard() || !a.To.onBoard() {
		return Action{}, &Error{Cause: NoSuchSquare, Text: textfile.Excerpt(text)}
	}
	return a, nil
}

type ruleSwitch struct {
	id string
	on *bool
}

func (r *Rules) switches() []ruleSwitch {
	return []ruleSwitch{
		{"rock-ignores-flips", &r.RockIgnoresFlips},
		{"no-repetition", &r.NoRepetition},
		{"no-ply-limit", &r.NoPlyLimit},
	}
}

// String returns the IDs of the switches that are on, with spaces between:
// rock-ignores-flips, no-repetition and no-ply-limit.
func (r Rules) String() string {
	var ids []string
	for _, s := range r.switches() {
		if *s.on {
			ids = append(ids, s.id)
		}
	}
	return strings.Join(ids, " ")
}

// ParseRules reads the IDs of switches, with spaces or commas between.
func ParseRules(text string) (Rules, error) {
	folded, err := fold(text)
	if err != nil {
		return Rules{}, err
	}
	var r Rules
	separates := func(c rune) bool { return strings.ContainsRune(" ,、", c) }
	for id := range strings.FieldsFuncSeq(strings.ToLower(folded), separates) {
		known := false
		for _, s := range r.switches() {
			if s.id == id {
				*s.on, known = true, true
			}
		}
		if !known {
			return Rules{}, &Error{Cause: UnknownRule, Text: textfile.Excerpt(id)}
		}
	}
	return r, nil
}
