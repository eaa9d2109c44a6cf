package board

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
)

// A resignation ends a game in Play. Its JSON is a released format.
type resignation struct {
	Side int `json:"side"`
	Ply  int `json:"ply"` // how many actions had been played
}

type playPane struct {
	box, question, during  *fyne.Container
	opponent               *parts.Select[boardgame.Strength]
	side                   *parts.Select[int]
	hint, takeBack, resign *parts.Button
	review, newGame        *parts.Button
}

func (t *Tab) buildPlay() fyne.CanvasObject {
	set := func(change func()) {
		t.input.movedTo = *t.state.cursor()
		t.s.Update(func() {
			change()
			t.reviewOwnSide()
		})
		parts.Focus(t.board)
	}
	name := func(s boardgame.Strength) string { return t.s.T("board-strength." + string(s)) }
	p := playPane{
		opponent: parts.NewSelect(boardgame.Strengths, name, func(s boardgame.Strength) {
			set(func() { t.state.Opponent = s })
		}),
		side:     parts.NewSelect([]int{0, 1}, t.sideName, func(side int) { set(func() { t.state.Side = side }) }),
		hint:     t.newButton(t.s.T("board.hint"), theme.InfoIcon(), t.nextHint),
		takeBack: t.newButton(t.s.T("board.take-back"), theme.ContentUndoIcon(), t.takeBack),
		resign:   t.newButton(t.s.T("board.resign"), theme.CancelIcon(), t.resign),
		newGame:  t.newButton(t.s.T("board.new-game"), theme.ViewRefreshIcon(), t.Clear),
		review:   t.newButton(t.s.T("board.review-game"), theme.SearchIcon(), func() { t.setReview(true) }),
	}
	goOn := t.newButton(t.s.T("board.play-on"), theme.MediaPlayIcon(), func() { set(t.beginPlay) })
	p.question = container.NewVBox(parts.NewNote(widget.MediumImportance).Put(t.s.T("board.play-question")), goOn)
	p.during = parts.WrapEvenly(p.hint, p.takeBack, p.resign)
	p.box = container.NewVBox(
		parts.Wrap(p.opponent, parts.Row(widget.NewLabel(t.s.T("board.my-side")), p.side, nil)),
		p.question, p.during, parts.WrapEvenly(p.newGame, p.review),
	)
	t.play = p
	return p.box
}

func (t *Tab) showPlay() {
	p, v, playing := t.play, &t.view, t.state.Playing
	parts.Reveal(t.state.mode() == playMode, p.box)
	if t.state.mode() != playMode {
		return
	}
	p.opponent.Put(t.state.Opponent)
	p.side.Put(t.state.Side)
	parts.Enable(t.state.Opponent != boardgame.Person, p.side)
	parts.Reveal(!playing, p.question)
	parts.Reveal(playing, p.during, p.review)
	parts.Enable(v.ending == nil && !v.awaitsChance() && !t.enginesTurn(), p.hint)
	_, chosen := t.lastOwnChoice()
	parts.Enable(chosen && t.state.Resigned == nil, p.takeBack)
	parts.Enable(v.ending == nil && len(v.at.Next) == 0, p.resign)
	p.newGame.Stress(!playing)
	p.review.Stress(v.ending != nil)
}

// enterPlay starts a new game in place of the sample. The user's own record waits for their word.
func (t *Tab) enterPlay() {
	switch tree := t.treeOf(t.state.Game.Record); {
	case t.state.Playing:
	case len(tree.Nodes) == 1:
		t.s.Update(t.beginPlay)
	case t.state.Game.Record == t.config.Sample && t.s.Path() == "":
		t.Clear()
	}
}

// beginPlay makes the record a game that is under way. It is for use inside an edit.
func (t *Tab) beginPlay() {
	t.state.Playing, t.state.Resigned = true, nil
	t.reviewOwnSide()
}

// reviewOwnSide leaves the engine's mistakes out of those that a review of the game will visit.
func (t *Tab) reviewOwnSide() {
	t.state.Whose = bothSides
	if t.state.Playing && t.state.Opponent != boardgame.Person {
		t.state.Whose = only(t.state.Side)
	}
}

// lastOwnChoice is where the player last had to choose a move, or with Offer a reply.
func (t *Tab) lastOwnChoice() (cursor, bool) {
	v, c := &t.view, t.state.Game
	if v.offer != nil && !t.engineHas(v.at.Turn()) {
		return cursor{Record: c.Record, At: c.At}, true
	}
	for n := v.at; n.Parent != nil; n = n.Parent {
		if !t.engineHas(n.Parent.Turn()) {
			return cursor{Record: c.Record, At: n.Parent.Index}, true
		}
		// A move that was let stand is taken back with the player's own before it. A call is a choice of its own.
		if m, _ := boardgame.FindMove(n.Parent.Position, n.Action); n.Turn() == n.Parent.Turn() {
			return cursor{Record: c.Record, At: n.Parent.Index, Offer: m.Name}, true
		}
	}
	return cursor{}, false
}

// takeBack returns to the player's last choice. It deletes the moves since, unless more hangs on them.
func (t *Tab) takeBack() {
	back, _ := t.lastOwnChoice()
	t.input.movedTo = cursor{}
	t.s.Edit(func() {
		t.editTree(func(tree *boardgame.Tree, at *boardgame.Node) *boardgame.Node {
			target := tree.Nodes[back.At]
			for n := at; n != target && len(n.Next) == 0 && n.Comment == ""; n = n.Parent {
				tree.Remove(n)
			}
			return target
		})
		t.state.Game.Offer = back.Offer
	})
}

// resign gives the game up for the player or, between two people, for the one who is to choose.
func (t *Tab) resign() {
	side := t.state.Side
	if t.state.Opponent == boardgame.Person {
		side = t.view.position.Turn()
	}
	t.s.Edit(func() {
		t.editTree(func(_ *boardgame.Tree, at *boardgame.Node) *boardgame.Node {
			at.Comment = strings.TrimSpace(at.Comment + "\n" + t.s.T("board.resigns", t.sideName(side)))
			t.state.Resigned = &resignation{side, at.Ply}
			return at
		})
	})
}

// resignation is the game's ending at a node, if a side has resigned by then.
func (t *Tab) resignation(n *boardgame.Node) *boardgame.Ending {
	r := t.state.Resigned
	if r == nil || n.Ply < r.Ply {
		return nil
	}
	return &boardgame.Ending{Winner: 1 - r.Side, Reason: boardgame.Named{Key: "board.by-resignation"}}
}
