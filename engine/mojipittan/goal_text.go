package mojipittan

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kaiseki/internal/base/textfile"
)

// goalForms gives the text of each kind of goal; its first word is the keyword.
var goalForms = [...]string{
	GoalNone:   "none",
	GoalPlace:  "place X",
	GoalWords:  "words X [length A-B]",
	GoalLetter: "letter あ X",
	GoalWord:   "word ねこ,いぬ X",
	GoalChain:  "chain C X",
	GoalFill:   "fill",
	GoalMarked: "marked",
}

// String returns the keyword that starts a goal of this kind.
func (k GoalKind) String() string {
	if k < 0 || int(k) >= len(goalForms) {
		return strconv.Itoa(int(k))
	}
	keyword, _, _ := strings.Cut(goalForms[k], " ")
	return keyword
}

func (k GoalKind) formError() *Error { return &Error{Cause: BadGoal, Text: goalForms[k]} }

// String returns the text that ParseGoal reads.
func (g Goal) String() string {
	switch g.Kind {
	case GoalPlace:
		return fmt.Sprintf("place %d", g.Count)
	case GoalWords:
		if g.hasLengths() {
			return fmt.Sprintf("words %d length %s", g.Count, g.lengths())
		}
		return fmt.Sprintf("words %d", g.Count)
	case GoalLetter:
		return fmt.Sprintf("letter %c %d", g.Letter, g.Count)
	case GoalWord:
		return fmt.Sprintf("word %s %d", strings.Join(g.Words, ","), g.Count)
	case GoalChain:
		return fmt.Sprintf("chain %d %d", g.Chain, g.Count)
	default:
		return g.Kind.String()
	}
}

func (g Goal) lengths() string { return fmt.Sprintf("%d-%d", g.MinLength, g.MaxLength) }

// ParseGoal reads one of these, or returns an *Error:
//
//	place X            words X            words X length A-B
//	letter あ X        word ねこ,いぬ X   chain C X
//	fill               marked             none
func ParseGoal(text string) (Goal, error) {
	g, err := parseGoal(text)
	if err != nil {
		return Goal{}, err
	}
	return g, nil
}

var thousands = regexp.MustCompile(`\b(\d),(\d{3})\b`)

func parseGoal(text string) (Goal, *Error) {
	if len(text) > maxFileSize {
		return Goal{}, &Error{Cause: TooLarge, Limit: maxFileSize}
	}
	body, _ := cutRemark(text)
	folded := fold(body)
	g, err := goalOf(splitFields(folded), text)
	if err != nil && thousands.MatchString(folded) { // only now, since "chain 3,100" has two numbers
		return goalOf(splitFields(thousands.ReplaceAllString(folded, "$1$2")), text)
	}
	return g, err
}

func goalOf(fields []string, text string) (Goal, *Error) {
	if len(fields) > 0 {
		for kind := range GoalKind(len(goalForms)) {
			if fields[0] == kind.String() {
				g := Goal{Kind: kind}
				if err := g.parseArguments(fields[1:]); err != nil {
					return g, err
				}
				return g, g.check()
			}
		}
	}
	return Goal{}, &Error{Cause: UnknownGoal, Text: textfile.Excerpt(text)}
}

func (g *Goal) parseArguments(args []string) (err *Error) {
	var count string
	switch n := len(args); {
	case n == 0 && (g.Kind == GoalNone || g.Kind == GoalFill || g.Kind == GoalMarked):
		return nil
	case n == 1 && (g.Kind == GoalPlace || g.Kind == GoalWords):
		count = args[0]
	case n >= 3 && g.Kind == GoalWords && args[1] == "length":
		count = args[0]
		err = g.parseLengths(strings.Join(args[2:], " "))
	case n == 2 && g.Kind == GoalLetter && len([]rune(args[0])) == 1:
		g.Letter, count = []rune(args[0])[0], args[1]
	case n >= 2 && g.Kind == GoalWord:
		g.Words, count = slices.Clone(args[:n-1]), args[n-1]
	case n == 2 && g.Kind == GoalChain:
		count = args[1]
		g.Chain, err = parseNumber(args[0])
	default:
		return g.Kind.formError()
	}
	if err == nil {
		g.Count, err = parseNumber(count)
	}
	return err
}

// parseLengths reads "5-9", with any dash, or "5".
func (g *Goal) parseLengths(text string) *Error {
	shortest, longest := text, text
	if i := strings.IndexAny(text, "~〜ー"); i >= 0 {
		shortest, longest = text[:i], string([]rune(text[i:])[1:])
	}
	// What is not a number reads as 0, which is no length.
	g.MinLength, _ = strconv.Atoi(strings.TrimSpace(shortest))
	g.MaxLength, _ = strconv.Atoi(strings.TrimSpace(longest))
	if !validLengths(g.MinLength, g.MaxLength) {
		return &Error{Cause: BadLength, Text: strings.ReplaceAll(text, "ー", "-")}
	}
	return nil
}

func parseNumber(text string) (int, *Error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > maxNumber {
		return 0, &Error{Cause: BadNumber, Text: textfile.Excerpt(strings.ReplaceAll(text, "ー", "-")), Limit: maxNumber}
	}
	return n, nil
}

// splitFields folds text, and splits it at spaces, commas and quotation marks.
func splitFields(text string) []string {
	return strings.FieldsFunc(strings.ToLower(fold(text)), isSeparator)
}

func isSeparator(r rune) bool {
	return textfile.IsBlank(r) || textfile.IsQuote(r) || strings.ContainsRune(",;、・", r)
}
