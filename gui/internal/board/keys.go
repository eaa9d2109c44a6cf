package board

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"golang.org/x/text/width"

	"kaiseki/engine/game"
)

var signs = strings.NewReplacer("-", "", "+", "", "*", "", "=", "")

// spellings are the ways to type a move's name: in either case, with or without its signs.
func spellings(name string) []string {
	name = strings.ToLower(name)
	return []string{name, signs.Replace(name)}
}

// startingWith is the playable moves that a typed text could become.
func (t *Tab) startingWith(text string) []Move {
	return slices.DeleteFunc(slices.Clone(t.playable()), func(m Move) bool {
		return !slices.ContainsFunc(spellings(m.Name), func(s string) bool { return strings.HasPrefix(s, strings.ToLower(text)) })
	})
}

func (m Move) isSpelled(text string) bool {
	return slices.Contains(spellings(m.Name), strings.ToLower(text))
}

// brokenRule is nil unless a text is a whole action, and illegal.
func (t *Tab) brokenRule(text string) error {
	if written, _, err := t.game.Apply(t.view.rules, t.view.position, text); (Move{Name: written}).isSpelled(text) {
		return err
	}
	return nil
}

// refuseText names the rule that a typed move breaks, once enough of it has been typed.
func (t *Tab) refuseText(text string) {
	if err := t.brokenRule(text); err != nil {
		t.refuse(t.s.Describe(err))
	} else {
		t.refuse(t.s.T("board.no-such-move", text))
		if len(text) < len(t.info.Longest) {
			t.hand.stray = text
		}
	}
}

// confirm makes the move that is typed in full, but could go on to be another.
func (t *Tab) confirm() {
	for _, m := range t.playable() {
		if m.isSpelled(t.hand.typed) {
			t.makeMove(m)
			return
		}
	}
	_, _, err := t.game.Apply(t.view.rules, t.view.position, t.hand.typed)
	t.refuse(t.s.Describe(err))
}

// typed makes a move as soon as the keys name it, or a reply by the sign that it adds.
func (t *Tab) typed(r rune) {
	key := strings.TrimSpace(width.Fold.String(string(r)))
	switch offer := t.view.offer; {
	case key == "":
		return
	case offer != nil && offer.byChance():
		t.tell(offer.Name + strings.ToUpper(key))
		return
	case offer != nil && offer.replyIndex(offer.Name+key) >= 0:
		t.makeReply(offer.replyIndex(offer.Name + key))
		return
	case len(t.playable()) == 0:
		return
	}
	text := t.hand.typed + key
	switch moves := t.startingWith(text); {
	case len(moves) == 0 || t.hand.stray != "" && t.brokenRule(t.hand.stray+text) != nil:
		t.refuseText(t.hand.stray + text)
	case len(moves) == 1 && moves[0].isSpelled(text):
		t.makeMove(moves[0])
	case slices.ContainsFunc(moves, func(m Move) bool { return m.From != moves[0].From }):
		t.pick(NoSpot, text)
	default:
		t.pick(moves[0].From, text)
	}
}

func (t *Tab) key(name fyne.KeyName) {
	v := &t.view
	switch {
	case t.state.Mode == editMode:
	case name == fyne.KeyBackspace && (t.hand.selected != NoSpot || t.hand.typed != ""):
		t.refuse("")
	case t.hand.typed != "" && (name == fyne.KeyReturn || name == fyne.KeyEnter):
		t.confirm()
	case name == fyne.KeyBackspace && v.offer != nil && !t.engineHas(v.at.side):
		t.s.Edit(func() { t.state.sheet().Offer = "" })
	case name == fyne.KeySpace && t.showsValues() && v.ending == nil:
		t.choose(perfect, t.s.Edit)
	case v.offer != nil && (name == fyne.KeyReturn || name == fyne.KeyEnter || name == fyne.KeyRight):
		if !v.offer.byChance() {
			t.makeReply(0)
		}
	case name == fyne.KeyLeft && v.offer != nil && !t.engineHas(v.at.side):
		t.goTo(v.at)
	case name == fyne.KeyLeft, name == fyne.KeyBackspace:
		t.goTo(v.at.parent)
	case name == fyne.KeyRight && len(v.at.next) > 0:
		t.goTo(v.at.next[0])
	case name == fyne.KeyHome:
		t.goTo(v.nodes[0])
	case name == fyne.KeyEnd:
		line := v.at.line()
		t.goTo(line[len(line)-1])
	case name == fyne.KeyDown:
		t.goTo(v.at.sibling(1))
	case name == fyne.KeyUp:
		t.goTo(v.at.sibling(-1))
	}
}

// sibling is another action at the nearest fork at or before n, or nil.
func (n *node) sibling(by int) *node {
	for ; n.parent != nil; n = n.parent {
		if all := n.parent.next; len(all) > 1 {
			return all[(slices.Index(all, n)+by+len(all))%len(all)]
		}
	}
	return nil
}

// goTo shows a node, unless it is nil. In analysis a move that waits is kept, as one
// that stands; in a game it is taken back.
func (t *Tab) goTo(n *node) {
	if n == nil {
		return
	}
	t.s.Cancel()
	t.hand.movedTo = sheet{}
	t.s.Update(func() {
		s := t.state.sheet()
		s.At, s.Offer = n.index, ""
		if accept, waits := t.view.accepting(); waits && t.state.Mode == analyseMode {
			t.rewrite(func(*node) *game.Node {
				follow(t.view.at.Node, accept.Action)
				return n.Node
			})
		}
	})
}
