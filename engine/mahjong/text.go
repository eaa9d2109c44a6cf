package mahjong

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"kaiseki/internal/base/textfile"
)

// maxText is far more characters than four hands need, however they are spaced.
const maxText = 1000

// spellings holds the other ways to write a tile, once narrowed and in lower case.
var spellings = map[Tile]string{
	Ten: "t", Log: "l", Root: "r✓", Plus: "➕", Power: "ˆ", Point: "｡",
	Times: "×x✕✖⨯∗", Divide: "÷∕⁄➗",
}

var words = []struct {
	text string
	tile Tile
}{{"[10]", Ten}, {"【10】", Ten}, {"log", Log}, {"sqrt", Root}, {"ﾙｰﾄ", Root}}

const (
	commas      = ",､"
	remarkMarks = "#※￩" // the arrow, narrowed
)

func narrow(typed rune) rune {
	if n := width.LookupRune(typed).Narrow(); n != 0 {
		typed = n
	}
	return unicode.ToLower(typed)
}

func narrowAll(typed []rune) []rune { return []rune(strings.Map(narrow, string(typed))) }

func isRemarkMark(narrowed rune) bool { return strings.ContainsRune(remarkMarks, narrowed) }

// TileOf returns the tile, or the bracket, that one typed character stands for.
func TileOf(typed rune) (Tile, bool) {
	if textfile.IsDash(typed) {
		return Minus, true
	}
	c := narrow(typed)
	for tile, others := range spellings {
		if strings.ContainsRune(others, c) {
			return tile, true
		}
	}
	return Tile(c), Tile(c) == Close || slices.Contains(allTiles, Tile(c))
}

// ParseHand reads tiles, however many. It skips spaces, commas, quotation marks, a
// label such as "East:" or "①", and a remark after #, ※ or ←. With an *Error it
// returns the tiles before the fault.
func ParseHand(text string) (Hand, error) {
	hands, _, err := scan(text, false)
	return hands[0], err
}

// ParseHands reads hands joined by semicolons or line ends.
func ParseHands(text string) ([]Hand, error) {
	hands, _, err := scan(text, true)
	return hands, err
}

// Locate fills in the column of an *Error about the hand or hands read from text.
// It returns err.
func Locate(err error, text string) error {
	if e, ok := errors.AsType[*Error](err); ok && e != nil && e.Index >= 0 && e.Column == 0 {
		_, columns, _ := scan(text, e.Hand > 0)
		if h := max(e.Hand-1, 0); h < len(columns) && e.Index < len(columns[h]) {
			e.Column = columns[h][e.Index]
		}
	}
	return err
}

// scan also gives the column of each tile, and last the one after the hand.
func scan(text string, several bool) (hands []Hand, columns [][]int, err error) {
	if utf8.RuneCountInString(text) > maxText {
		return []Hand{nil}, nil, &Error{Cause: TooLong, Index: -1, Want: maxText}
	}
	typed := []rune(text)
	for start := 0; start <= len(typed); {
		end := start
		for end < len(typed) && (!several || !strings.ContainsRune(";\n\r", narrow(typed[end]))) {
			end++
		}
		hand, places, fault := scanHand(typed[:end], start)
		if len(hand) > 0 || fault != nil || !several {
			hands, columns = append(hands, hand), append(columns, places)
		}
		if fault != nil {
			if several {
				fault.Hand = len(hands)
			}
			return hands, columns, fault
		}
		start = end + 1
	}
	return hands, columns, nil
}

func scanHand(typed []rune, at int) (hand Hand, columns []int, fault *Error) {
	text := narrowAll(typed)
	if remark := slices.IndexFunc(text[at:], isRemarkMark); remark >= 0 {
		text = text[:at+remark]
	}
	for len(text) > at && (blank(text[len(text)-1]) || text[len(text)-1] == '｡') {
		text = text[:len(text)-1]
	}
	for at += labelLength(text[at:]); at < len(text); {
		tile, length := tileAt(text[at:])
		if length > 0 {
			hand, columns = append(hand, tile), append(columns, at+1)
		} else if !blank(text[at]) {
			return hand, columns, &Error{Cause: UnknownTile, Index: len(hand), Column: at + 1, Text: string(typed[at])}
		}
		at += max(length, 1)
	}
	return hand, append(columns, at+1), nil
}

func blank(c rune) bool {
	return textfile.IsBlank(c) || textfile.IsQuote(c) || strings.ContainsRune(commas, c)
}

func tileAt(text []rune) (tile Tile, length int) {
	for _, word := range words {
		length = utf8.RuneCountInString(word.text)
		if string(text[:min(length, len(text))]) == word.text {
			return word.tile, length
		}
	}
	if tile, ok := TileOf(text[0]); ok {
		return tile, 1
	}
	return 0, 0
}

// labelLength measures a bullet, or a name and its colon. What could be tiles is
// never taken for a name, since "6:3" may mean a division.
func labelLength(text []rune) int {
	first := slices.IndexFunc(text, func(c rune) bool { return !blank(c) })
	if first >= 0 && (text[first] >= '①' && text[first] <= '⑨' || strings.ContainsRune("･•●>", text[first])) {
		if rest := text[first+1:]; !slices.ContainsFunc(rest, func(c rune) bool { return c >= '①' && c <= '⑩' }) {
			return first + 1 + labelLength(rest)
		}
	}
	colon := slices.Index(text, ':')
	for at := 0; at < colon; {
		_, length := tileAt(text[at:])
		if length == 0 && unicode.IsLetter(text[at]) {
			return colon + 1
		}
		at += max(length, 1)
	}
	return 0
}
