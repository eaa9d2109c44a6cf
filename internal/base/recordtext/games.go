package recordtext

import (
	"regexp"
	"slices"
	"strings"
)

const numeral = `[\d` + kanjiDigits + `]+`

var (
	gameHeading = keyed("#/■◆●★=*[【(<《-第局戦試回対棋ゲgGmM"+kanjiDigits, `(?i)[#/■◆●★=*\[【(<《 -]*`+
		`(?:第 ?`+numeral+` ?(?:局|戦|試合|ゲーム)|`+numeral+` ?(?:局目|戦目|試合目|回戦)`+
		`|(?:対局|ゲーム|game|match) ?#?\d+\b|棋譜\d+ *\n)(?:$|[^\p{Hiragana}])`)
	// gameTitle is a date or the players, which after a blank line start a game.
	gameTitle   = prefix(`[#■◆●★\[【 ]*(?:\d{4}[-/.年]\d|\d+月\d+日|[^\n{#/]+? (?:vs\.?|VS|対) )`)
	ruler       = keyed("-=_*", `(?:[-=_*] ?){3,} *(?:\n|$)`)
	gameTagLine = regexp.MustCompile(`(?i)\n[ >]*(?:game *:|\[game ")`)
	// onceKey is the key of a tag that a game has only once, unlike "note".
	onceKey = regexp.MustCompile(`^(?:event|date|round|日付|日時|対局日|開始日時|棋戦|` + sideNames + `)$`)
)

// gameState is what is known of the game being read.
type gameState struct {
	tokens []Token
	keys   map[string]bool // of its tags
	open   []variation

	begun     bool   // it has a move
	over      bool   // a further move is of the next game
	mayBeOver bool   // it is over if a blank line follows
	lastMove  string // in this variation, or ""
	gap       int    // the index of the token after the last blank line since a move, or 0

	manyToALine bool // some line has had several moves
	sided       bool // some move has had the name of its side
	labelled    bool // the first move came after a label, such as a player's name
	numbering

	side      string // the last to be named at the start of a line
	sideLine  int32
	sideMoves int // since any side was named, less those that were sent back
}

func (s *scanner) endLine() {
	if !s.started && s.begun {
		s.gap = len(s.tokens)
		s.over = s.over || s.mayBeOver
	}
	s.lineState = lineState{lineToken: len(s.tokens)}
}

// markEnd notes that the game is over, so that a further move is of the next.
func (s *scanner) markEnd() {
	if s.begun && len(s.open) == 0 {
		s.over, s.gap = true, len(s.tokens)
	}
}

// markPossibleEnd does the same once a blank line follows.
func (s *scanner) markPossibleEnd() {
	if s.begun && len(s.open) == 0 {
		s.mayBeOver, s.gap = true, len(s.tokens)
	}
}

// markRuler ends the game, unless the ruler is inside a list of one move to a line.
func (s *scanner) markRuler() {
	if s.gap > 0 || s.manyToALine {
		s.markEnd()
	} else {
		s.markPossibleEnd()
	}
}

func (s *scanner) startBranch(number int32) {
	s.over, s.mayBeOver, s.gap, s.lastMove = false, false, 0, ""
	s.count = number - 1
	if s.nextBare > 0 {
		s.nextBare = number
	}
}

func (s *scanner) setNumber(number int32) {
	if len(s.open) > 0 {
		return
	}
	countsAgain := number == 1 && s.lineMoves == 0 && (s.count > 1 || s.count == 1 && s.gap > 0)
	s.startGameIf(s.begun && (countsAgain || s.over && number == 1))
	if s.count > 0 && number == s.count+1 { // the numbers go on, so no result or ruler ended the game
		s.over = false
	}
	s.count, s.pending = number, number
}

func (s *scanner) addMove(token Token) {
	s.startGameIf(s.over && len(s.open) == 0)
	token.Number = s.pending
	s.tokens = append(s.tokens, token)
	s.moves++
	s.lineMoves++
	if len(s.open) == 0 && !strings.HasSuffix(token.Text, "!") {
		s.sideMoves++
	}
	s.manyToALine = s.manyToALine || s.lineMoves > 1
	s.begun, s.mayBeOver, s.lastMove = true, false, token.Text
	s.gap, s.pending = 0, 0
}

// startsGame reports whether a tag belongs to the next game.
func (s *scanner) startsGame(key string) bool {
	if !s.begun {
		return s.keys[key] && (key == "game" || key == "start") && !s.saved
	}
	return isReadKey(key) || s.keys[key] && (s.gap > 0 || onceKey.MatchString(key))
}

func (s *scanner) addTag(token Token) {
	s.startGameIf(s.startsGame(token.Key))
	if s.keys == nil {
		s.keys = map[string]bool{}
	}
	if !s.begun && token.Text != "" {
		s.keys[token.Key] = true
	}
	s.tokens = append(s.tokens, token)
}

// startGameIf ends the game. Any title since the last blank line goes to the next.
func (s *scanner) startGameIf(starts bool) {
	if !starts {
		return
	}
	cut := len(s.tokens)
	if s.gap > 0 && len(s.open) == 0 {
		cut = s.gap
	}
	next := gameState{tokens: slices.Clone(s.tokens[cut:])}
	if s.nextBare <= 2 { // its column of numbers has been found already
		next.nextBare = s.nextBare
	}
	s.tokens = s.tokens[:cut]
	s.endGame()
	s.gameState = next
}

func (s *scanner) endGame() {
	if len(s.open) > 0 {
		fault := s.open[len(s.open)-1].opening
		fault.Text = OpenVariation
		s.tokens = append(s.tokens, fault)
	}
	s.games = append(s.games, s.tokens)
	s.gameState = gameState{}
}

// fail ends the game at a fault, and goes on at the next game tag, if there is one.
func (s *scanner) fail(cause string) {
	fault := s.here(Fault)
	fault.Text = cause
	s.tokens, s.open = append(s.tokens, fault), nil
	s.endGame()
	if at := gameTagLine.FindStringIndex(s.rest); at != nil && cause != TooLong && cause != OpenComment {
		s.take(at[0])
	} else {
		s.rest = ""
	}
}

// endText ends the last game. What follows a game and has no moves or game tag, such as a
// diagram of the end, is no game of its own.
func (s *scanner) endText() {
	last := len(s.games) - 1
	isMove := func(t Token) bool { return t.Kind == Move }
	switch {
	case last >= 0 && len(s.tokens) == 0:
	case last >= 0 && !s.begun && !s.keys["game"] && slices.ContainsFunc(s.games[last], isMove):
		s.games[last] = append(s.games[last], s.tokens...)
	default:
		s.endGame()
	}
}
