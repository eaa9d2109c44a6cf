package board

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"golang.org/x/text/width"

	"kaiseki/internal/app/boardgame"
)

// No move of any game has these characters.
const threatKey, turnKey, hintKey = "x", "v", "?"

var withoutSigns = strings.NewReplacer("-", "", "+", "", "*", "", "=", "")

// spellings are the ways to type a move's name: in either case, with or without its signs.
func spellings(name string) []string {
	name = strings.ToLower(name)
	return []string{name, withoutSigns.Replace(name)}
}

func spells(text, name string) bool { return slices.Contains(spellings(name), strings.ToLower(text)) }

// startingWith is the playable moves that a typed text could become.
func (t *Tab) startingWith(text string) (moves []boardgame.Move) {
	starts := func(spelling string) bool { return strings.HasPrefix(spelling, strings.ToLower(text)) }
	for _, m := range t.playable() {
		if slices.ContainsFunc(spellings(m.Name), starts) {
			moves = append(moves, m)
		}
	}
	return moves
}

// brokenRule is nil unless a text is a whole action, and illegal.
func (t *Tab) brokenRule(text string) error {
	if written, _, err := t.view.position.Play(text); spells(text, written) {
		return err
	}
	return nil
}

// refuseText names the rule that a typed move breaks, once enough of it has been typed.
func (t *Tab) refuseText(text string) {
	if err := t.brokenRule(text); err != nil {
		t.refuse(t.s.Describe(err))
		return
	}
	t.refuse(t.s.T("board.no-such-move", text))
	if len(text) < len(t.config.WideAction) {
		t.input.mistyped = text
	}
}

// typedMove is the move that is typed in full, but could go on to be another.
func (t *Tab) typedMove() (boardgame.Move, bool) {
	for _, m := range t.playable() {
		if spells(t.input.typed, m.Name) {
			return m, true
		}
	}
	return boardgame.Move{}, false
}

func (t *Tab) confirmTyped() {
	if m, whole := t.typedMove(); whole {
		t.makeMove(m)
		return
	}
	_, _, err := t.view.position.Play(t.input.typed)
	t.refuse(t.s.Describe(err))
}

// onRune takes a command, makes a reply by the sign that it adds, or goes on typing a move.
func (t *Tab) onRune(r rune) {
	key := strings.TrimSpace(width.Fold.String(string(r)))
	if key != "" && t.previews.pinned != nil {
		t.pin(nil)
	}
	switch offer := t.view.offer; {
	case key == "":
	case t.state.mode() == puzzleMode && t.trainer.TypedRune(r):
	case strings.EqualFold(key, threatKey):
		t.toggleThreat()
	case strings.EqualFold(key, turnKey):
		t.turnBoard()
	case key == hintKey && (t.state.mode() == playMode || t.state.mode() == retryMode && !t.exerciseOver()):
		t.nextHint()
	case t.view.awaitsChance() && strings.HasSuffix(offer.Name, key): // "d2" was enough to name "d2="
	case t.view.awaitsChance():
		t.enterChanceResult(offer.Name + strings.ToUpper(key))
	case offer != nil && offer.ReplyIndex(offer.Name+key) >= 0:
		t.makeReply(offer.ReplyIndex(offer.Name + key))
	case len(t.playable()) > 0:
		t.typeMove(t.input.typed + key)
	}
}

// typeMove makes a move as soon as the keys name it, and selects its piece as soon as they name that.
func (t *Tab) typeMove(text string) {
	moves, mistyped := t.startingWith(text), t.input.mistyped
	switch {
	case len(moves) == 0 || mistyped != "" && t.brokenRule(mistyped+text) != nil:
		t.refuseText(mistyped + text)
	case len(moves) == 1 && spells(text, moves[0].Name):
		t.makeMove(moves[0])
	case slices.ContainsFunc(moves, func(m boardgame.Move) bool { return m.From != moves[0].From }):
		t.selectSpot(boardgame.NoSpot, text)
	default:
		t.selectSpot(moves[0].From, text)
	}
}

func (t *Tab) onKey(name fyne.KeyName) {
	v, enter := &t.view, name == fyne.KeyReturn || name == fyne.KeyEnter
	ownOffer := v.offer != nil && !t.engineHas(v.at.Turn()) && !t.singleChoice()
	switch {
	case t.state.mode() == editMode:
	case t.previews.pinned != nil:
		t.onPreviewKey(name)
	case enter && t.state.mode() == retryMode && t.exerciseOver():
		t.nextRetry()
	case name == fyne.KeyBackspace && (t.input.selected != boardgame.NoSpot || t.input.typed != ""):
		t.refuse("")
	case enter && t.input.typed != "":
		t.confirmTyped()
	case name == fyne.KeyBackspace && ownOffer:
		t.s.Edit(func() { t.state.cursor().Offer = "" })
	case name == fyne.KeySpace && t.showsValues() && v.ending == nil:
		t.makeEngineChoice(boardgame.Full, t.s.Edit)
	case v.offer != nil && (enter || name == fyne.KeyRight):
		if !v.offer.ByChance() {
			t.makeReply(0)
		}
	case name == fyne.KeyLeft && ownOffer:
		t.goTo(v.at)
	default:
		t.goTo(t.nodeForKey(name))
	}
}

// nodeForKey is where a key steps to in the record, or nil.
func (t *Tab) nodeForKey(name fyne.KeyName) *boardgame.Node {
	at := t.view.at
	switch name {
	case fyne.KeyLeft, fyne.KeyBackspace:
		return at.Parent
	case fyne.KeyRight:
		if len(at.Next) > 0 {
			return at.Next[0]
		}
	case fyne.KeyHome:
		return t.view.Root()
	case fyne.KeyEnd:
		return at.Leaf()
	case fyne.KeyDown:
		return at.Sibling(1)
	case fyne.KeyUp:
		return at.Sibling(-1)
	}
	return nil
}
