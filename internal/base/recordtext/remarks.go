package recordtext

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

const (
	judgements = `(?:大?[悪好]手|[良妙緩奇鬼]手|疑問手?|勝負手|最善手?|次善手?|絶[妙好]手|[敗勝正失]着|(?:いい|良い|うまい|悪い)手?|ミス|王手` +
		`|(?:an? |very )?(?:nice|good|great|best|strong|brilliant|excellent|interesting|forced|only|bad|weak|poor` +
		`|dubious|mistake|blunder|inaccuracy|oops|check)(?: move)?\b)`
	counters  = "年月日回局戦分秒時人個段列連枚択つ位級卓図譜問%"
	phases    = `序盤|中盤|終盤|続き|opening|middle ?game|endgame|continued`
	dateForms = `\d{4}[-/.]\d\d?(?:[-/.]\d\d?)?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?:\d\d(?::\d\d)?\b|\d+ ?月 ?\d+ ?日` +
		`|\d\d? [JFMASOND][a-z]{2,8},? \d{4}`
	// numberedTitles are such as "第 3 局", "Round 2" and "March 5".
	numberedTitles = `第 ?\d+ ?[局戦回問譜図]|\pL*(?:その|レベル) ?\d+|\pL*[例図問題]\d+` +
		`|(?:game|round|match|table|board|player|problem|puzzle|part|week|day|vol|level` +
		`|practice|test|example|figure|diagram|lesson|study` +
		`|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|january|february|march|april|june|july|august|september` +
		`|october|november|december)\.? ?#?\d+\b`
)

var (
	judgement  = prefix(`(?i)` + judgements)
	dateOrTime = keyed("-/.:月JFMASOND", `(?:`+dateForms+`)`)
	counted    = keyed(counters+"手試勝snrtm", `\d+(?:[`+counters+`]|手(?:[目詰先前後]|\P{Han}|$)|試合|勝\d+敗|(?:st|nd|rd|th)\b`+
		`| ?(?:moves|min|mins|minutes|sec|secs|seconds)\b)`)
	link = keyed("h", `https?://[!-~]*`)
	// titleWord is a part of a title whose number is no move, such as "Round 2", "例会 1/5" or "その 2".
	titleWord = prefix(`(?i)(?:` + numberedTitles + `|\d\d?/\d\d?\b(?:$|[^/\d])` +
		`|\pL*(?:[局戦譜題問例図会]|ゲーム) ?\d+ *(?:$|[\n)\]】]))`)
	word = prefix(`(?: +|\w+(?:['’-][A-Za-z]+\b)*|[\p{Han}\p{Hiragana}\p{Katakana}ー]+|(?s:.))`)

	// A remark is complete if it ends in a judgement or a full stop, or has no letters and opens no "<".
	complete = regexp.MustCompile(`(?i)(?:` + judgements + `|[。.!?]|(?:` + phases + `) ?:|^[^\pL<]*)$`)
	// wholePhrase is Japanese that ends as a noun, a verb or an adjective does.
	wholePhrase = regexp.MustCompile(`[\p{Han}\p{Katakana}ーいうくすつむるただてずん][:)]?$`)
	// sentenceGoesOn matches words after a move that may well be about it.
	sentenceGoesOn = prefix(` ?(?:\p{Hiragana}|[a-z]{2,}\b)`)
	// loneKana after a move, as in "5 が良い", can hardly start a remark of its own.
	loneKana = prefix(` ?\p{Hiragana}(?:\p{Han}|\p{Katakana}|、)`)
	// particle makes what looks like a result part of a sentence: "1-0 の場面".
	particle = prefix(` ?\p{Hiragana}`)
	// endOfGame is a result in words.
	endOfGame = regexp.MustCompile(`(?i)^(?:まで.*|.{0,12}(?:の勝ち|の?勝利|勝ち)|(?:` + sideNames + `)?の?投了|引き?分け?|千日手` +
		`|(?:\w+ ){0,2}(?:wins|won|resigns|resigned)|drawn?)[。.!]*$`)
	columnHeading = prefix(`(?i)(?:手数|手目|番号|no\.?|ply|turn|move)[-\s,;|]`)
)

// isFigure reports whether text starts with a date, a time or a quantity.
func isFigure(text string) bool {
	if len(text) < 2 || !isDigit(text[0]) {
		return false
	}
	return dateOrTime.starts(text) || counted.starts(text)
}

// wordLength measures the next piece of a remark, inside which no move is looked for.
func (s *scanner) wordLength(text string) int {
	n := max(word.length(text), link.length(text), result.length(text))
	if isFigure(text) {
		n = max(dateOrTime.length(text), digitsLength(text))
	}
	return max(n, s.titleLength(text))
}

// titleLength measures a numbered part of a title. In "Our game 5 3 8" there is none.
func (s *scanner) titleLength(text string) int {
	const longest = 48 // bytes before its number
	if s.lineMoves > 0 || !strings.ContainsAny(firstLine(text[:min(len(text), longest)]), "0123456789") {
		return 0
	}
	n := len(strings.TrimRight(text[:titleWord.length(text)], " \n{}#"+openers+closers))
	mayBeMove := s.numeric && len(text) < len(s.rest) && text[0] < utf8.RuneSelf
	if mayBeMove && s.moveLength(strings.TrimLeft(text[n:], " /")) > 0 {
		return 0
	}
	return n
}

// nextMove returns where the first move in a line starts, with its labels, or -1.
func (s *scanner) nextMove(line string) int {
	for at := 0; at < len(line); at += s.wordLength(line[at:]) {
		if s.startsMove(line[at:]) {
			return at
		}
	}
	return -1
}

// startsMove reports whether a move, or its labels, interrupt a remark at the start of text.
func (s *scanner) startsMove(text string) bool {
	if text[0] == ' ' || !s.begun && s.titleLength(text) > 0 {
		return false
	}
	rest, _ := s.skipLabels(text)
	return s.moveLength(rest) > 0 && !strings.ContainsRune(separators, firstRune(text))
}

// remark reads unmarked words, up to the next token or the end of the line.
func (s *scanner) remark() {
	n := s.wordLength(s.rest)
	if line := firstLine(window(s.rest)); len(line) < lookAhead && !strings.ContainsFunc(line, mayEndRemark) {
		n = len(line)
	}
	atMove := false
	for n < len(s.rest) && s.rest[n] != '\n' {
		text := s.rest[n:]
		atMove = s.startsMove(text)
		if aside := s.asideLength(text); aside > 0 && !atMove {
			n += aside
			continue
		}
		if atMove || s.endsRemark(text) {
			break
		}
		n += s.wordLength(text)
	}
	words := strings.TrimRight(s.rest[:n], ` ,;|/\、"「→`)
	if atMove && len(s.open) == 0 && variationLabel.length(words) == len(words) && s.lineMoves == 0 {
		s.fail(UnplacedVariation)
		return
	}
	if atMove && !s.resumes(words, s.rest[n:]) {
		s.fail(LooseRemark)
		return
	}
	s.labelled = s.labelled || !s.begun && atMove && strings.HasSuffix(words, ":")
	s.hasColumns = s.hasColumns || !s.begun && columnHeading.starts(words)
	s.emit(Remark, 0, len(words))
	if !atMove && s.begun && len(words) < lookAhead && endOfGame.MatchString(words) {
		s.markPossibleEnd()
		s.over = s.over || s.mayBeOver && strings.HasPrefix(words, "まで") // as shogi ends a record
	}
}

// mayEndRemark reports whether a character can be part of a token, which plain Japanese cannot.
func mayEndRemark(r rune) bool {
	return r < utf8.RuneSelf && r != ' ' && r != ',' || strings.ContainsRune("※←½"+openers+closers, r)
}

func (s *scanner) endsRemark(text string) bool {
	first := firstRune(text)
	return strings.ContainsRune("{}#※←"+openers, first) || strings.HasPrefix(text, "//") ||
		len(s.open) > 0 && strings.ContainsRune(closers, first) ||
		result.starts(text) || s.branchAt(text) != nil || s.positionLength(text) > 0
}

// resumes reports whether the move that follows some words is plainly the next of the game,
// and not one that they speak of.
func (s *scanner) resumes(words, text string) bool {
	sided := sideLabel.starts(text)
	text, number := s.skipLabels(text)
	n := s.moveLength(text)
	move, after := text[:n], text[n:]
	run, afterRun := s.runLength(text)
	spokenOf := sentenceGoesOn.starts(after) && !judgement.starts(strings.TrimPrefix(after, " ")) ||
		loneKana.starts(afterRun)
	label := strings.HasSuffix(words, ":")
	ending := words[max(len(words)-lookAhead, 0):]
	// Where a move names its side, that the sides alternate is evidence too.
	alternates := s.SameSide != nil && (s.lastMove == "" || !s.SameSide(s.lastMove, move))
	switch {
	case variationLabel.starts(words) && len(s.open) == 0: // "別案 6 7"
		return false
	case number > 0 && len(s.open) == 0 && (s.count > 0 || !s.begun && number == 1): // "1. 3 as usual 2. 5"
		return number == s.count+1 || number == s.count && !spokenOf
	case !s.begun && (run >= 3 || !s.numeric && (run == 2 || label)): // "今日の棋譜 3 5 6"
		return true
	case s.SameSide != nil && !alternates: // another choice for the same side
		return false
	case alternates && s.lineMoves > 0 && wholePhrase.MatchString(ending): // "+AE1 様子見 +hN2"
		return !loneKana.starts(afterRun)
	case spokenOf: // "blunder 6 was better"
		return false
	case alternates && (run > 1 || wholePhrase.MatchString(ending)):
		return true
	}
	labelledAsBefore := sided && s.sided || label && s.labelled && s.lineMoves == 0
	return labelledAsBefore || complete.MatchString(ending)
}

// runLength counts up to three moves in a row at the start of text, and returns what follows them.
func (s *scanner) runLength(text string) (run int, rest string) {
	for ; run < 3; run++ {
		move, _ := s.skipLabels(text)
		n := s.moveLength(move)
		if n == 0 {
			break
		}
		text = strings.TrimLeft(move[n:], markSign)
	}
	return run, text
}

// opensSentence reports whether a move is the subject of a line such as "6 が良かった", in a
// game whose moves do not each have a line or a number.
func (s *scanner) opensSentence(after string) bool {
	alone := s.lineMoves == 0 && s.count == 0 && s.manyToALine
	return alone && s.SameSide == nil && loneKana.starts(after)
}

var datedTitle = keyed("/", `\d/\d ?\(?\pL`)

// mayBeDated reports whether a game would start with what may be a title's date: "1/5 例会".
func (s *scanner) mayBeDated() bool { return !s.begun && s.count == 0 && datedTitle.starts(s.rest) }

// pointedRemark reads what follows ※, ← or KIF's *, to the end of the line or until the game
// plainly goes on.
func (s *scanner) pointedRemark() {
	size := utf8.RuneLen(firstRune(s.rest))
	line := firstLine(window(s.rest))
	at := s.nextMove(line[size:])
	if at < 0 {
		s.emit(Comment, size, len(firstLine(s.rest)))
		return
	}
	words := strings.TrimSpace(line[size : size+at])
	if words != "" && s.begun && (s.lineMoves > 0 || s.SameSide != nil) && s.resumes(words, s.rest[size+at:]) {
		s.emit(Comment, size, size+at)
		return
	}
	s.emit(Remark, size, len(firstLine(s.rest)))
}

// asideLength measures words in brackets. It is 0 if text starts with a variation, or no bracket.
func (s *scanner) asideLength(text string) int {
	opener := firstRune(text)
	if !strings.ContainsRune(openers, opener) {
		return 0
	}
	inside := strings.TrimLeft(window(text[utf8.RuneLen(opener):]), " \n")
	inside, _ = s.skipLabels(inside[variationLabel.length(inside):])
	n := s.moveLength(inside)
	spokenOf := s.SameSide != nil && loneKana.starts(inside[n:])
	if n > 0 && !spokenOf || n == 0 && (s.typoLength(inside) > 0 || strings.HasPrefix(inside, "{")) {
		return 0
	}
	depth := 0
	for at, r := range window(text) {
		switch {
		case strings.ContainsRune(openers, r):
			depth++
		case strings.ContainsRune(closers, r) && depth == 1:
			return at + utf8.RuneLen(r)
		case strings.ContainsRune(closers, r):
			depth--
		}
	}
	return 0
}

// aside reads words in brackets. A title keeps its brackets.
func (s *scanner) aside(n int) {
	if !s.begun {
		s.emit(Remark, 0, n)
		return
	}
	size := utf8.RuneLen(firstRune(s.rest))
	_, last := utf8.DecodeLastRuneInString(s.rest[:n])
	s.emit(Remark, size, n-last)
	s.take(last)
}
