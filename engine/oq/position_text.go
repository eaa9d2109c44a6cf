package oq

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"kaiseki/internal/base/textfile"
)

const kingOutMark = "K.out"

var (
	slash     = regexp.MustCompile(` */ *`)
	label     = regexp.MustCompile(`^\pL+ *: *`)
	handsForm = regexp.MustCompile(`^(\d\d?) *- *(\d\d?)(?: +|$)`)
)

// String returns the text that ParsePosition reads. It leaves out the rules.
func (p Position) String() string {
	var text strings.Builder
	for rank := Ranks - 1; rank >= 0; rank-- {
		for _, c := range p.cells[rank] {
			text.WriteString(c.letter())
		}
		if rank > 0 {
			text.WriteString("/")
		}
	}
	faces := ""
	for f := O; f <= W; f++ {
		faces += strings.Repeat(f.Letter(), p.Hidden(f))
	}
	fmt.Fprintf(&text, " %v %d-%d %s", p.turn, p.hands[First], p.hands[Second], cmp.Or(faces, "-"))
	if p.kingTaken {
		text.WriteString(" " + kingOutMark)
	}
	return text.String()
}

func (c cell) letter() string {
	switch {
	case !c.full:
		return "."
	case c.Side == Second:
		return strings.ToLower(c.Face.Letter())
	}
	return c.Face.Letter()
}

// ParsePosition reads the rows from 4 to 1 with First's tiles in capitals, the side to
// move, both hands, and the unrevealed faces or "-":
//
//	.a.a.a./aaaaaaa/AAAAAAA/.A.A.A. f 0-0 OOOOOOOOOOKKQRBGSWWW
//
// "K.out" follows if the side to move has just lost a king. Without it a position may
// lack any tile, so that a study needs only those that matter.
func (r Rules) ParsePosition(text string) (Position, error) {
	folded, err := fold(text)
	if err != nil {
		return Position{}, err
	}
	// The middle dot is the slash key in kana mode, and otherwise an empty square.
	dot := "."
	if !strings.Contains(folded, "/") {
		dot = "/"
	}
	folded = strings.NewReplacer("・", dot, "·", ".").Replace(label.ReplaceAllString(folded, ""))
	rows, rest := cutField(slash.ReplaceAllString(folded, "/"))
	if !strings.Contains(rows, "/") {
		return Position{}, &Error{Cause: BadPosition, Text: textfile.Excerpt(text)}
	}
	p := Position{rules: r}
	if err := p.readRows(strings.Split(rows, "/")); err != nil {
		return Position{}, err
	}
	if err := p.readState(rest); err != nil {
		return Position{}, err
	}
	return p, nil
}

func cutField(text string) (field, rest string) {
	field, rest, _ = strings.Cut(text, " ")
	return field, strings.TrimSpace(rest)
}

func (p *Position) readRows(rows []string) error {
	if len(rows) != Ranks {
		return &Error{Cause: RowCount, Got: len(rows)}
	}
	for i, row := range rows {
		rank, letters := Ranks-1-i, []rune(row)
		if len(letters) != Files {
			return &Error{Cause: RowLength, Text: textfile.Excerpt(row), Square: Square{Rank: rank}, Got: len(letters)}
		}
		for file, letter := range letters {
			s := Square{file, rank}
			switch at := strings.IndexRune(faceLetters+strings.ToLower(faceLetters), letter); {
			case letter == '.':
			case at < 0:
				return &Error{Cause: BadTile, Text: string(letter), Square: s}
			case Face(at%len(faceLetters)) == O:
				return &Error{Cause: OOnBoard, Square: s}
			default:
				*p.cell(s) = cell{Tile{Side(at / len(faceLetters)), Face(at % len(faceLetters))}, true}
			}
		}
	}
	return nil
}

// readState reads all that follows the rows.
func (p *Position) readState(text string) error {
	side, text := cutField(text)
	switch strings.ToLower(side) {
	case "f":
	case "s":
		p.turn = Second
	default:
		return &Error{Cause: BadSide, Text: textfile.Excerpt(side)}
	}
	hands := handsForm.FindStringSubmatch(text)
	if hands == nil {
		return &Error{Cause: BadHands, Text: textfile.Excerpt(text)}
	}
	for s := range p.hands {
		n, _ := strconv.ParseUint(hands[s+1], 10, 8) // two digits at most
		p.hands[s] = uint8(n)
	}
	faces, text := cutField(text[len(hands[0]):])
	if faces != "-" && (faces == "" || strings.Trim(faces, "OKQRBGSWokqrbgsw") != "") {
		return &Error{Cause: BadFaces, Text: textfile.Excerpt(faces)}
	}
	p.kingTaken = strings.EqualFold(text, kingOutMark)
	if text != "" && !p.kingTaken {
		return &Error{Cause: ExtraText, Text: textfile.Excerpt(text)}
	}
	return p.hide(strings.ToUpper(faces))
}

// hide sets the unrevealed faces, if the set has enough tiles for them.
func (p *Position) hide(faces string) error {
	shown := [W + 1]int{A: p.Hand(First) + p.Hand(Second)}
	for s := range squares {
		if c := p.cell(s); c.full {
			shown[c.Face]++
		}
	}
	for f := O; f <= W; f++ {
		n := strings.Count(faces, f.Letter())
		if shown[f]+n > f.Total() {
			return &Error{Cause: TooManyFaces, Face: f, Got: shown[f] + n, Want: f.Total()}
		}
		p.hidden[f] = uint8(n)
	}
	switch {
	case shown[A] != p.Hidden(A):
		return &Error{Cause: HiddenCount, Got: p.Hidden(A), Want: shown[A]}
	case p.isOut(First) && p.isOut(Second):
		return &Error{Cause: BothOut}
	case p.kingTaken && shown[K]+p.Hidden(K) == K.Total():
		return &Error{Cause: KingsRemain}
	}
	return nil
}
