package mahjongtab

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/mahjongapp"
)

// playState is the game against the computer, and the settings for it.
type playState struct {
	Players  int              `json:"players"`
	Strength mahjong.Strength `json:"strength"`
	Offers   offerFilter      `json:"offers"`
	Game     *mahjongapp.Game `json:"game,omitempty"`
}

// withDefaults fills in the settings that have not been chosen.
func (p playState) withDefaults() playState {
	if !within(p.Players, mahjong.MinPlayers, mahjong.MaxPlayers) {
		p.Players = mahjong.MaxPlayers
	}
	if !slices.Contains(mahjong.Strengths(), p.Strength) {
		p.Strength = mahjong.Casual
	}
	if !slices.Contains(offerFilters, p.Offers) {
		p.Offers = offerAll
	}
	return p
}

// An offerFilter says which discards the user is asked about. They pass on the others.
type offerFilter string

const (
	offerAll   offerFilter = "all"
	offerSigns offerFilter = "signs"
	offerNone  offerFilter = "none"
)

var offerFilters = []offerFilter{offerAll, offerSigns, offerNone}

func (f offerFilter) skips(tile mahjong.Tile) bool {
	return f == offerNone || f == offerSigns && '0' <= tile && tile <= '9'
}

// gameOnSheet reports whether the score sheet is that of the game. It stops being so when the
// user changes its hands, and the game then leaves it alone.
func (s *state) gameOnSheet() bool {
	g := s.Play.Game
	return g != nil && g.Rules == s.Rules && g.Sheet.Players == s.Sheet.Players && g.Sheet.Rounds == s.Sheet.Rounds
}

func (t *Tab) askNewGame() {
	s, question := &t.state, ""
	switch g := s.Play.Game; {
	case slices.ContainsFunc(s.Sheet.Rounds[:], mahjong.Round.HasHands) && !s.gameOnSheet():
		question = t.s.T("mahjong-play.replace-sheet")
	case g != nil && len(g.Actions[0]) > 0 && g.Sheet.FreeRound() >= 0:
		question = t.s.T("mahjong-play.abandon")
	default:
		t.newGame()
		return
	}
	start := parts.NewButton(t.s.T("mahjong-play.replace"), nil, t.newGame).Stress(true)
	t.s.Ask(t.s.T("mahjong-play.start"), question, start)
}

func (t *Tab) newGame() {
	s, settings := &t.state, t.state.Play.withDefaults()
	sheet := mahjong.Sheet{Players: settings.Players}
	for seat := range sheet.Players {
		sheet.Names[seat] = t.s.T("mahjong-play.computer", seat)
	}
	sheet.Names[mahjongapp.UserSeat] = t.s.T("mahjong-play.you")
	g, err := mahjongapp.NewGame(s.Rules, sheet, settings.Strength, rand.Uint64())
	if err != nil {
		t.s.Fail(err)
		return
	}
	t.s.Replace("", func() { s.Play.Game, s.Sheet, s.Comments = g, sheetState{Sheet: sheet}, nil })
	parts.Focus(t.rack)
}

// apply carries out actions inside update, which is the session's Edit or Update.
func (t *Tab) apply(update func(func()), actions ...mahjong.Action) {
	s := &t.state
	var err error
	update(func() {
		onSheet := s.gameOnSheet()
		for _, action := range actions {
			err = cmp.Or(err, s.Play.Game.Apply(action))
		}
		if onSheet && s.Sheet.Rounds != s.Play.Game.Sheet.Rounds {
			s.Sheet.Rounds, s.Sheet.Round = s.Play.Game.Sheet.Rounds, s.Play.Game.Round
		}
	})
	if err != nil {
		t.s.Fail(err)
	}
}

// act carries out an action of the user's, with the tiles as they stand in the rack.
func (t *Tab) act(kind mahjong.ActionKind) {
	action, hand := mahjong.Action{Kind: kind}, t.view.rack
	switch {
	case kind == mahjong.Discard || kind == mahjong.Declare:
		action.Tile, action.Hand = hand[len(hand)-1], hand[:len(hand)-1]
	case kind == mahjong.Show:
		action.Hand = hand
	case kind == mahjong.Call && t.view.table.Offer().ShownWhenCalled() && t.view.table.Partners() != nil:
		t.askPartner()
		return
	}
	t.apply(t.s.Edit, action)
	parts.Focus(t.rack)
}

func (t *Tab) askPartner() {
	var choices []*parts.Button
	for _, tile := range t.view.table.Partners() {
		choices = append(choices, parts.NewButton(tile.Face(), nil, func() {
			t.apply(t.s.Edit, mahjong.Action{Kind: mahjong.Call, Tile: tile})
			parts.Focus(t.rack)
		}))
	}
	t.s.Ask(t.s.T("mahjong-play.call"), t.s.T("mahjong-play.partner", t.view.table.Offer().Face()), choices...)
}

// press presses the first of some buttons that is in view.
func press(buttons ...*parts.Button) {
	at := slices.IndexFunc(buttons, func(b *parts.Button) bool { return b.Visible() && !b.Disabled() })
	if at >= 0 {
		buttons[at].OnTapped()
	}
}

// playRune takes the keys that the buttons name.
func (t *Tab) playRune(r rune) {
	switch p := &t.play; r {
	case ' ', '　':
		press(p.pass)
	case 'c', 'C', 'ｃ':
		press(p.call)
	case 'd', 'D', 'ｄ':
		press(p.declare)
	}
}

// chooseDiscard exchanges a tile with the one at the right end. That one is discarded.
func (t *Tab) chooseDiscard(at int) {
	hand, last := slices.Clone(t.view.rack), len(t.view.rack)-1
	if at >= last {
		t.act(mahjong.Discard)
		return
	}
	hand[at], hand[last] = hand[last], hand[at]
	t.setHand(hand, len(hand))
}

// revisitRound shows a round that is over, unless one is being played.
func (t *Tab) revisitRound(round int) {
	if t.view.roundOver() && t.state.Play.Game.Sheet.Rounds[round].HasHands() {
		t.goToGameRound(t.s.Update, round)
	}
}

func (t *Tab) goToGameRound(update func(func()), round int) {
	var err error
	update(func() { err = t.state.Play.Game.GoToRound(round) })
	if err != nil {
		t.s.Fail(err)
	}
	parts.Focus(t.rack)
}

// A gamePoint is a moment of a game, which background work belongs to.
type gamePoint struct {
	game           *mahjongapp.Game
	round, actions int
	offers         offerFilter
}

// continueGame starts the computer's next decision, or the review of a round that is over.
func (t *Tab) continueGame() {
	p, g, now := &t.play, t.state.Play.Game, gamePoint{}
	if t.view.table != nil {
		now = gamePoint{g, g.Round, len(g.Actions[g.Round]), t.state.Play.Offers}
	}
	if now == p.working {
		return
	}
	p.job.Cancel()
	p.working, p.review = now, nil
	switch {
	case t.view.table == nil:
	case t.view.roundOver():
		t.startReview()
	case t.view.table.Actor != mahjongapp.UserSeat:
		t.decide(g.ComputerTurn())
	case t.view.table.Phase == mahjong.Calling && now.offers.skips(t.view.table.Offer()):
		t.decide(func(context.Context) ([]mahjong.Action, error) { return []mahjong.Action{{Kind: mahjong.Pass}}, nil })
	}
}

// decide makes actions that are not the user's, and so no step of undo.
func (t *Tab) decide(choose func(context.Context) ([]mahjong.Action, error)) {
	work := func(ctx context.Context, _ func([]mahjong.Action)) ([]mahjong.Action, error) { return choose(ctx) }
	job.Start(t.play.job, work, nil, func(actions []mahjong.Action, err error) {
		switch {
		case err != nil:
			t.s.Fail(err)
		case t.play.working.game == t.state.Play.Game:
			t.apply(t.s.Update, actions...)
		}
	})
}

func (t *Tab) startReview() {
	show := func(review mahjongapp.Review) {
		t.play.review = &review
		t.s.Changed(t.s, true)
	}
	job.Start(t.play.job, t.state.Play.Game.Reviewer(), show, func(review mahjongapp.Review, err error) {
		if err != nil {
			t.s.Fail(err)
			return
		}
		show(review)
	})
}

// stopReview is for Esc. The computer's decisions are too short to need stopping.
func (t *Tab) stopReview() {
	if t.view.roundOver() {
		t.play.job.Stop()
	}
}
