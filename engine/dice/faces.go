package dice

import (
	"cmp"
	"math/rand/v2"
	"strings"
)

// MaxFaces is the most faces that a die may have.
const MaxFaces = 12

// Faces are the faces of a set of dice. The zero Faces are what we assume of the published
// set: each digit die shows 0 to 9, and each operator die the four operators.
type Faces struct {
	digits, operators string // the faces of each kind of die, with spaces between kinds
}

// ParseFaces reads the faces of each kind of die as a word, such as "012345 456789 ++--*/".
// A player's digit dice are of the digit kinds in turn, and so with the operators. If either
// has no kind, it keeps the assumed one.
func ParseFaces(text string) (Faces, error) {
	typed := []rune(text + " ")
	if len(typed) > maxText {
		return Faces{}, &Error{Cause: TooLong, Column: maxText + 1, Want: maxText}
	}
	var digitKinds, operatorKinds []string
	die := ""
	for i, r := range typed {
		switch c := toASCII(r); {
		case c == ' ' || c == ',':
			if die != "" && isDigit(die[0]) {
				digitKinds = append(digitKinds, die)
			} else if die != "" {
				operatorKinds = append(operatorKinds, die)
			}
			die = ""
		case !isDigit(c) && !isOperator(c):
			return Faces{}, &Error{Cause: UnknownPiece, Column: i + 1, Text: string(r)}
		case len(die) == MaxFaces || die != "" && isDigit(c) != isDigit(die[0]):
			return Faces{}, &Error{Cause: BadFaces, Column: i + 1, Want: MaxFaces}
		default:
			die += string(c)
		}
	}
	return Faces{strings.Join(digitKinds, " "), strings.Join(operatorKinds, " ")}, nil
}

// String is the text that ParseFaces reads.
func (f Faces) String() string { return strings.TrimSpace(f.digits + " " + f.operators) }

// Dice lists the faces of each of a player's dice, the digit dice first.
func (f Faces) Dice(rules Rules) (dice []string) {
	add := func(kinds []string, count int) {
		for i := range count {
			dice = append(dice, kinds[i%len(kinds)])
		}
	}
	add(strings.Fields(cmp.Or(f.digits, "0123456789")), rules.Digits)
	add(strings.Fields(cmp.Or(f.operators, operators)), rules.Operators)
	return dice
}

// Throw rolls the dice. Equal seeds give equal rolls.
func (f Faces) Throw(rules Rules, seed uint64) (Roll, error) {
	if err := rules.Validate(); err != nil {
		return Roll{}, err
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	var shown []byte
	for _, die := range f.Dice(rules) {
		shown = append(shown, die[rng.IntN(len(die))])
	}
	return newRoll(shown, rules), nil
}

// Throw rolls dice with the assumed faces.
func Throw(rules Rules, seed uint64) (Roll, error) { return Faces{}.Throw(rules, seed) }
