package recordtext

import (
	"strings"
	"unicode/utf8"

	"kaiseki/internal/base/textfile"
)

const (
	separators = " ,;|/\\、。"
	// noise is passed over wherever no token starts with it.
	noise          = separators + ".:…‥・•→⇒>=~〜_*+-†‡¹²³⁴⁵⁶⁷⁸⁹"
	openers        = "([【〔〖《〈"
	closers        = ")]】〕〗》〉"
	variationNames = `変化|分岐|別案|別解|参考|または|あるいは|(?:variations?|var|alternative|alt|or)\b`
	markSign       = "!?‼⁇⁈⁉"
)

var (
	result    = keyed("-/.½", `(?:(?:1 ?- ?0|0 ?- ?[01]|1/2 ?- ?1/2|0\.5-0\.5)\b|½ ?- ?½)`)
	footnote  = keyed("*※†注([【", `(?:[*※†注]\d+|[(\[【][*※^注]?\d+[)\]】]|\(\*\))`)
	codeFence = keyed("`~", "(?:```+|~~~+)\\w* *(?:\n|$)")
	branch    = keyed("([【変分手vV", `(?i)[(\[【]?(?:(?:変化(?:図|手順)?|分岐)\d*[ :]*\(?第?(\d+) ?手目?(?:から|より)?`+
		`|(\d+)手目(?:から)?の変化[)\]】]?(?: *:| *(?m:$))`+
		`|variation(?: at| from| on)?[ :]+\(?move (\d+))(?:[)\]】]|:)?`)
	// blockComment needs its space, since "/*c3" is a slash and a move.
	blockComment     = keyed("/", `/\* [^\n]*?\*/`)
	bracketedHeading = prefix(`[(\[【](?:変化|別案|分岐)[)\]】]`)
	// variationLabel may stand first inside the brackets of a variation.
	variationLabel = prefix(`(?i) *(?:` + variationNames + `)[ :.]*`)
)

// A scanner is one pass over a text.
type scanner struct {
	*Syntax
	cursor
	saved   bool
	numeric bool // a bare number can be a move
	games   [][]Token
	moves   int // in all games
	// hasColumns is set once a heading or a game has shown that lines start with bare numbers.
	hasColumns bool

	lineState
	gameState
}

type lineState struct {
	started   bool // what only the start of a line can have has been read
	lineMoves int
	lineToken int // the index of the line's first token
}

// A variation is one that is open.
type variation struct {
	opening  Token
	closer   rune
	replaced string // the last move before it
}

func (s *scanner) here(kind Kind) Token { return Token{Kind: kind, Line: s.line, Column: s.column} }

// emit makes a token of the next n bytes, less the first skip of them.
func (s *scanner) emit(kind Kind, skip, n int) {
	token := s.here(kind)
	s.take(skip)
	token.Text = strings.TrimSpace(s.take(n - skip))
	if token.Text != "" {
		s.tokens = append(s.tokens, token)
	}
}

// next reads one token, or some noise.
func (s *scanner) next() {
	first := firstRune(s.rest)
	switch {
	case first == '\n':
		s.take(1)
		s.endLine()
	case first == ' ':
		s.take(1)
	case len(s.games) == MaxMoves:
		s.fail(TooLong)
	case !s.started:
		s.started = true
		s.startLine()
	case first == '{':
		s.braces()
	case first == '#' || strings.HasPrefix(s.rest, "//"):
		s.emit(Comment, len(s.rest)-len(strings.TrimLeft(s.rest, "#/")), len(firstLine(s.rest)))
	case blockComment.starts(s.rest):
		s.emit(Comment, len("/*"), blockComment.length(s.rest)-len("*/"))
		s.take(len("*/"))
	case strings.ContainsRune(closers+"}", first):
		s.closeVariation(first)
	case strings.HasPrefix(s.rest, "------"): // a ruler, which is wider than a row of a diagram
		s.take(len(s.rest) - len(strings.TrimLeft(s.rest, "-")))
	case s.readMark() || s.readLabel():
	case strings.ContainsRune(openers, first):
		s.openBracket(first)
	case s.readPosition() || s.readMove():
	case first == '※' || first == '←' || first == '*' && s.column == 1 && textfile.IsJapanese(firstRune(s.rest[1:])):
		s.pointedRemark()
	case strings.ContainsRune(noise, first) || textfile.IsQuote(first):
		s.take(utf8.RuneLen(first))
	default:
		s.remark()
	}
}

// readMark reads a result, the heading of a branch, a footnote mark, or a mark such as "?!".
func (s *scanner) readMark() bool {
	if n := result.length(s.rest); n > 0 {
		s.emit(Comment, 0, n)
		if !particle.starts(s.rest) {
			s.markEnd()
		}
		return true
	}
	if parts := s.branchAt(s.rest); parts != nil {
		token := s.here(Branch)
		token.Number = firstNumber(parts[1] + parts[2] + parts[3])
		s.tokens = append(s.tokens, token)
		s.take(len(parts[0]))
		s.startBranch(token.Number)
		return true
	}
	if n := s.footnoteLength(); n > 0 {
		s.take(n)
		return true
	}
	n := len(s.rest) - len(strings.TrimLeft(s.rest, markSign))
	if s.rest[0] == '$' && digitsLength(s.rest[1:]) > 0 { // a mark as chess's PGN numbers them
		n = 1 + digitsLength(s.rest[1:])
	}
	if n == 0 || s.moveLength(s.rest) > 0 {
		return false
	}
	kind := Comment
	if s.numeric && strings.HasPrefix(s.rest, "!?") { // it may have been meant for a call
		kind = Remark
	}
	s.emit(kind, 0, n)
	return true
}

func (s *scanner) branchAt(text string) []string {
	if len(s.open) > 0 {
		return nil
	}
	return branch.groups(text)
}

func (s *scanner) footnoteLength() int {
	if strings.HasPrefix(s.rest, "**") { // bold type in Markdown
		return len("**")
	}
	if s.numeric || s.numberLength(s.rest) > 0 {
		return 0
	}
	return footnote.length(s.rest)
}

func (s *scanner) braces() {
	// Only "}" closes "{", since a comment may have a full-width one in it.
	closing := "}"
	if s.written[0] != '{' {
		closing = "}｝"
	}
	if !strings.ContainsAny(s.written, closing) {
		s.fail(OpenComment)
		return
	}
	token := s.here(Comment)
	s.take(1)
	body := s.take(len(fold(s.written[:strings.IndexAny(s.written, closing)])))
	s.take(1)
	token.Text = unquoteComment(body)
	if token.Text != "" {
		s.tokens = append(s.tokens, token)
	}
}

func (s *scanner) openBracket(opener rune) {
	size := utf8.RuneLen(opener)
	switch aside := s.asideLength(s.rest); {
	case aside > 0 && s.headsUnplacedVariation(bracketedHeading):
		s.fail(UnplacedVariation)
	case aside > 0:
		s.aside(aside)
	case s.lastMove == "":
		s.fail(EarlyVariation)
	case len(s.open) == MaxDepth:
		s.fail(TooDeep)
	default:
		closer := firstRune(closers[strings.IndexRune(openers, opener):])
		s.open = append(s.open, variation{s.here(Fault), closer, s.lastMove})
		s.tokens = append(s.tokens, s.here(Open))
		s.lastMove = ""
		s.take(size)
		s.emit(Comment, 0, variationLabel.length(s.rest))
	}
}

func (s *scanner) closeVariation(closer rune) {
	top := len(s.open) - 1
	if top < 0 || s.open[top].closer != closer {
		s.fail(StrayBracket)
		return
	}
	s.lastMove = s.open[top].replaced
	s.open = s.open[:top]
	s.tokens = append(s.tokens, s.here(Close))
	s.take(utf8.RuneLen(closer))
}
