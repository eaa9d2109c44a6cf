package recordtext

import (
	"strconv"
	"strings"
)

const (
	sideMarks = "▲△▼▽☗☖●○◯〇■□⚫⚪🔴🟢"
	sideNames = `[黒白赤緑]番?|[先後][手攻]番?|[先後]|(?:black|white|red|green|first|second|sente|gote)\b(?: player)?` +
		`|(?:player ?[12]|player [ab]|p[12]|[12]p|1st|2nd|you|cpu)\b|プレイヤー? ?[12ab]|自分|相手`
	movesLabels = `moves|record|棋譜|手順|指し手|初手|本譜`
	sideLetter  = `[abwrgfs]`
	kanjiDigits = "一二三四五六七八九十"
)

var (
	// moveNumber is a number that no move looks like.
	moveNumber = keyed("第手NMT.…:"+kanjiDigits, `(?:第 ?\d+ ?手目?|\d+ ?手目|\d+手|[`+kanjiDigits+`]+手目`+
		`|No\.? ?\d+|(?:Move|Turn) \d+)[.:]?|\d+(?:\.+|…+|:)`)
	// bracketNumber, where moves are numbers, is also how a variation is written or ends.
	bracketNumber = keyed("()[]【】", `[(\[【]?\d+[)\]】]`)
	sideLabel     = keyed(sideMarks+"([【黒白赤緑先後自相プ棋手指初本abcwrgfspmnyABCWRGFSPMNY", `(?i)(?:[`+sideMarks+`]`+
		`|[(\[【](?:`+sideNames+`)[)\]】]|`+sideNames+`|初手|(?:`+sideLetter+`|`+movesLabels+`) ?:)`+
		`(?: play(?:s|ed)\b| ?[:=]?)`)
)

// numbering is what the move numbers of a game have shown so far.
type numbering struct {
	count     int32 // the last number outside brackets
	pending   int32 // the number of the next move, or 0
	bracketed bool  // they are written "1)" or "(1)"
	nextBare  int32 // in a column of bare numbers before numeric moves, the next one; otherwise 0
}

func isCircled(r rune) bool {
	return r >= '①' && r <= '⑳' || r >= '㉑' && r <= '㉟' || r >= '㊱' && r <= '㊿' || r >= '❶' && r <= '❿'
}

// firstNumber returns the number in a label, or 0.
func firstNumber(label string) int32 {
	if first := firstRune(label); first >= '①' && first <= '⑳' {
		return first - '①' + 1
	}
	label = strings.TrimLeftFunc(label, func(r rune) bool { return r < '0' || r > '9' })
	n, _ := strconv.ParseInt(label[:digitsLength(label)], 10, 32)
	return int32(n)
}

// numberLength measures what is shaped like a move number at the start of text.
func (s *scanner) numberLength(text string) int {
	if text == "" || dateOrTime.starts(text) || result.starts(text) {
		return 0
	}
	if isCircled(firstRune(text)) {
		return len("①")
	}
	if n := moveNumber.length(text); n > 0 {
		return n
	}
	if n := bracketNumber.length(text); n > 0 && s.isBracketNumber(text, n) {
		return n
	}
	n := digitsLength(text)
	if s.numeric || isFigure(text) || n < len(text) && isLetter(text[n]) {
		return 0
	}
	return n
}

func (s *scanner) isBracketNumber(text string, n int) bool {
	if !s.numeric {
		return s.moveLength(strings.TrimLeft(text[n:], separators)) > 0 || len(s.open) == 0 && isDigit(text[0])
	}
	number := firstNumber(text[:n])
	counted := number == s.count+1 || number == 1 && s.gap > 0
	return counted && len(s.open) == 0 && (s.bracketed || !s.begun || s.count > 0 && s.lineMoves == 0)
}

// skipLabels returns text from after any separators, move numbers and names of sides, with
// the last of those numbers.
func (s *scanner) skipLabels(text string) (rest string, number int32) {
	const mostLabels = 4
	for range mostLabels {
		text = trimSeparators(text)
		if n := s.numberLength(text); n > 0 {
			number, text = firstNumber(text[:n]), text[n:]
			continue
		}
		n := sideLabel.length(text)
		if n == 0 {
			break
		}
		text = text[n:]
	}
	return trimSeparators(text), number
}

var separatorRun = keyed(`,;|、→⇒"「/-`, `(?:[ ,;|、→⇒"「]|/ ?|- )+`)

func trimSeparators(text string) string {
	text = strings.TrimLeft(text, " ")
	if strings.HasPrefix(text, "//") {
		return text
	}
	return text[separatorRun.length(text):]
}

// moveFollows reports whether text has only labels before a move, even a mistyped one.
func (s *scanner) moveFollows(text string) bool {
	text, _ = s.skipLabels(text)
	return s.moveLength(text) > 0 || s.typoLength(text) > 0
}

// labelEnd is what, other than a move, shows that a label is no part of a sentence.
var labelEnd = prefix(`[ ,;|.…]*(?:$|[\n{#(]|//)`)

// readLabel passes over a move number or the name of a side.
func (s *scanner) readLabel() bool {
	if n := sideLabel.length(s.rest); n > 0 && s.isSide(s.rest[:n], s.rest[n:]) {
		if s.skipsTurn(s.rest[:n], s.rest[n:]) {
			s.fail(SkippedTurn)
			return true
		}
		s.sided, s.sideMoves = true, 0
		s.take(n)
		return true
	}
	n := s.numberLength(s.rest)
	if n == 0 {
		return false
	}
	label, after := s.rest[:n], s.rest[n:]
	if !s.isNumber(label, after) {
		return false
	}
	if s.countsBack(firstNumber(label)) && s.moveFollows(after) {
		s.fail(UnplacedVariation)
		return true
	}
	s.setNumber(firstNumber(label))
	s.bracketed = s.bracketed || bracketNumber.starts(label)
	s.take(n)
	return true
}

// isSide tells the side of a move from a word of a remark, and from "black: A", which names a player.
func (s *scanner) isSide(label, after string) bool {
	if s.begun && !s.sided && strings.HasSuffix(label, ":") {
		run, _ := s.runLength(after)
		return run > 0 || labelEnd.starts(after)
	}
	return s.moveFollows(after) || labelEnd.starts(after)
}

// skipsTurn notes the side that starts a line, and reports whether the line above gave the other
// side two moves in a row, as a list of each player's moves does.
func (s *scanner) skipsTurn(label, after string) bool {
	side := strings.ToLower(strings.TrimRight(label, " :="))
	if s.lineMoves > 0 || len(s.open) > 0 || !sideKey.MatchString(side) || !s.moveFollows(after) {
		return false
	}
	skips := s.line == s.sideLine+1 && s.side != "" && side != s.side && s.sideMoves > 0 && s.sideMoves%2 == 0
	s.side, s.sideLine = side, s.line
	return skips
}

// countsBack reports whether a paragraph starts at a number that the game has passed. Its moves
// are no more of the main line, and the number may count moves or pairs of them.
func (s *scanner) countsBack(number int32) bool {
	startsParagraph := s.gap > 0 || s.manyToALine && s.lineMoves == 0
	return startsParagraph && s.lastMove != "" && len(s.open) == 0 && number > 1 && number < s.count
}

// isNumber tells a move's number from the "3" of "3 points" and the move in "5 2 3.".
func (s *scanner) isNumber(label, after string) bool {
	number := firstNumber(label)
	next := number == s.count+1
	if !s.numeric || s.moveLength(label) == 0 || strings.HasSuffix(label, ")") {
		return s.moveFollows(after) || labelEnd.starts(after) || next && after[0] == ' '
	}
	switch {
	case !s.begun || s.count > 0 && (next || s.lineMoves == 0):
		return true
	case s.count == 0 && s.lineMoves > 0 && len(s.open) == 0 && number != 2:
		return false
	}
	return s.moveFollows(after)
}
