package recordtext

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"kaiseki/internal/base/textfile"
)

var (
	linePrefix = prefix(`(?:[ >|"]|[・•]|[*+] )*`)
	tagKey     = prefix(`(?:- )?(\pL[\pL\pM -]*?) *: *`)
	// quotedTag is a tag as chess's PGN writes it.
	quotedTag  = regexp.MustCompile(`^\[(\pL[^"\]\n]*?) +("(?:[^"\\\n]|\\.)*")\]`)
	movesKey   = regexp.MustCompile(`^(?:` + movesLabels + `)$`)
	labelKey   = regexp.MustCompile(`^(?:` + sideNames + `|` + sideLetter + `|` + phases + `)$`)
	sideKey    = regexp.MustCompile(`^(?:` + sideNames + `)$`)
	startKeys  = []string{"start", "position", "start position", "setup", "局面", "開始", "開始局面", "初期局面", "初期配置", "盤面"}
	resultKeys = []string{"result", "winner", "結果", "勝者", "勝敗"}
	noteKeys   = []string{"note", "notes", "memo", "comment", "メモ", "備考", "コメント"}
	shortDate  = prefix(`\d\d?/\d\d?(?:$|[^/\d])`)

	slashedRows = prefix(`(?:[A-Za-z.。…‥]+|-+)(?: ?[/・] ?(?:[A-Za-z.。…‥]+|-+))+`)
	// valueEnd is where a comment starts, after a value that Kaiseki has to read.
	valueEnd = regexp.MustCompile(`\n|[#{※←]|//| [(【]|。? [\p{Hiragana}\p{Katakana}]|。? [^\P{Han}赤緑手]\pL`)
)

// startLine reads what only the start of a line can have.
func (s *scanner) startLine() {
	if !ruler.starts(s.rest) { // "* * *" is no list
		s.take(linePrefix.length(s.rest))
	}
	s.take(s.branchMarksLength())
	s.hasColumns = s.hasColumns || !s.begun && hashHeading.starts(s.rest)
	switch {
	case codeFence.starts(s.rest):
		s.take(len(firstLine(s.rest)))
		return
	case strings.HasPrefix(s.rest, strings.TrimSpace(textfile.Stamp)):
		s.startGameIf(s.begun)
		s.take(len(firstLine(s.rest)))
		return
	case ruler.starts(s.rest):
		s.markRuler()
	case gameHeading.starts(s.rest) || s.gap > 0 && gameTitle.starts(s.rest):
		s.startGameIf(s.begun)
	case s.headsUnplacedVariation(variationHeading):
		s.fail(UnplacedVariation)
		return
	case s.readQuotedTag() || s.readTag():
		return
	}
	mayStartGame := !s.begun || s.over || s.nextBare > 0 && s.gap > 0
	if s.numeric && mayStartGame && strings.HasPrefix(s.rest, "1") && !s.findNumberColumn() {
		s.fail(BareNumbers)
		return
	}
	s.readBareNumber()
}

const headingMarks = "#■◆●★※ "

var variationHeading = prefix(`(?i)[` + headingMarks + `\[【(<《]*(?:感想戦|検討|` + variationNames + `)` +
	`(?:図|手順| line)?[ :(]*(?:第?` + numeral + `(?:手目?)?|[A-Z①-⑳])?[\]】)>》: ]*\n\s*`)

// branchMarksLength measures the marks of a heading such as "## 変化：2手" that stands above moves.
func (s *scanner) branchMarksLength() int {
	heading := strings.TrimLeft(s.rest, headingMarks)
	parts := s.branchAt(heading)
	if parts == nil {
		return 0
	}
	below, endsLine := strings.CutPrefix(strings.TrimLeft(heading[len(parts[0]):], " "), "\n")
	if !endsLine || !s.moveFollows(strings.TrimLeft(window(below), "\n")) {
		return 0
	}
	return len(s.rest) - len(heading)
}

// headsUnplacedVariation reports whether a line such as "変化" stands above moves that would
// otherwise be taken for more of the main line.
func (s *scanner) headsUnplacedVariation(heading pattern) bool {
	n := heading.length(s.rest)
	return n > 0 && s.lastMove != "" && len(s.open) == 0 && s.branchAt(s.rest) == nil && s.moveFollows(s.rest[n:])
}

func (s *scanner) readQuotedTag() bool {
	if !strings.HasPrefix(s.written, "[") {
		return false
	}
	parts := quotedTag.FindStringSubmatch(firstLine(s.written))
	if parts == nil {
		return false
	}
	token := s.here(Tag)
	token.Key = strings.ToLower(parts[1])
	value, err := strconv.Unquote(parts[2])
	if err != nil {
		value = strings.Trim(parts[2], `"`)
	}
	token.Text = value
	s.addTag(token)
	s.take(len(fold(parts[0])))
	return true
}

// readTag reads a "key: value" line, unless the key is a label of moves.
func (s *scanner) readTag() bool {
	if !strings.Contains(firstLine(window(s.rest)), ":") || link.starts(s.rest) {
		return false
	}
	parts := tagKey.groups(s.rest)
	if parts == nil || s.branchAt(s.rest) != nil || len(s.open) > 0 && !strings.EqualFold(parts[1], "game") {
		return false
	}
	token := s.here(Tag)
	token.Key = strings.ToLower(norm.NFC.String(parts[1]))
	value := s.rest[len(parts[0]):]
	line := firstLine(value)
	n := len(line)
	switch {
	case s.saved && !s.begun && s.keys["game"]:
	case slices.Contains(startKeys, token.Key) && s.positionLength(value) > 0:
		token.Key, n = "start", s.positionLength(value)
	case isReadKey(token.Key):
		n = valueLength(line)
	case s.labelsMoves(token.Key, line):
		return false
	default:
		token.HoldsMove = s.nextMove(window(line)) >= 0
	}
	if s.begun && !s.startsGame(token.Key) {
		if token.HoldsMove && !s.isLoneNumber(line) {
			return false
		}
		token.HoldsMove = token.HoldsMove || s.typoLength(line) > 0
	}
	s.take(len(parts[0]))
	token.Text = strings.TrimSpace(s.take(n))
	s.addTag(token)
	if slices.Contains(resultKeys, token.Key) {
		s.markPossibleEnd()
	}
	return true
}

// isReadKey reports whether a tag changes how the moves are played.
func isReadKey(key string) bool { return key == "game" || key == "rules" || key == "start" }

func valueLength(text string) int {
	if at := valueEnd.FindStringIndex(window(text)); at != nil {
		return at[0]
	}
	return len(firstLine(text))
}

// labelsMoves tells "Opening: b2=O f3=W" from "event: T1" and "round: 3".
func (s *scanner) labelsMoves(key, value string) bool {
	run, rest := s.runLength(value)
	switch {
	case movesKey.MatchString(key):
		return true
	case run == 0: // a mistyped move, unless it is a player called "A" in a game that names no sides
		return s.sided && labelKey.MatchString(key) && s.moveFollows(value)
	case labelKey.MatchString(key):
		return true
	case s.isLoneNumber(value) || slices.Contains(noteKeys, key):
		return false
	}
	return run > 1 && !shortDate.starts(value) || labelEnd.starts(rest) && !shortDate.starts(value)
}

// isLoneNumber reports whether a value is one numeric move, which is likelier a number.
func (s *scanner) isLoneNumber(value string) bool {
	n := s.moveLength(value)
	return n > 0 && isDigit(value[0]) && labelEnd.starts(value[n:])
}

// positionLength measures a position, possible or not, at the start of text.
func (s *scanner) positionLength(text string) int {
	if s.lineMoves > 0 || text == "" || isDigit(text[0]) || textfile.IsJapanese(firstRune(text)) {
		return 0
	}
	if s.Diagram != nil {
		if n := len(s.Diagram.FindString(window(text))); n > 0 {
			return n + valueLength(text[n:])
		}
	}
	rows := text[:slashedRows.length(text)]
	slashes := strings.Count(rows, "/") + strings.Count(rows, "・")
	hasEmptyCells := strings.Contains(rows, "..") || strings.Contains(rows, "-/") && slashes > 1
	if slashes >= 3 || hasEmptyCells {
		return valueLength(text)
	}
	return 0
}

func (s *scanner) readPosition() bool {
	n := s.positionLength(s.rest)
	if n == 0 {
		return false
	}
	token := s.here(Tag)
	token.Key, token.Text = "start", strings.TrimSpace(s.take(n))
	s.addTag(token)
	return true
}
