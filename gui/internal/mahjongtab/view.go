package mahjongtab

import (
	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/mahjongapp"
)

// noSeat is the selected seat of a sheet that is not being edited.
const noSeat = -1

// A view is what follows from the state. Pictures draw from it alone, since Fyne may lay one
// out between a change of the state and Show.
type view struct {
	rules           mahjong.Rules
	rack            mahjong.Hand // the hand, and in a game any tile that is set apart to be discarded
	mahjong.Verdict              // of the hand

	sheet  sheetState     // in the modes that show one
	result mahjong.Result // of the sheet
	table  *mahjong.View  // of the game against the computer, while that is in view
}

func (t *Tab) updateView() {
	s, game := &t.state, t.state.Play.Game
	v, text := view{rules: s.Rules}, *s.hand()
	switch {
	case s.Mode == sheetMode:
		v.sheet = s.Sheet
	case s.Mode == puzzleMode:
		v.rules = mahjongapp.PuzzleRules(s.Training.Puzzle)
	case s.Mode == playMode && game != nil:
		v.rules, v.table = game.Rules, new(game.View())
		v.sheet = sheetState{s.gameDocument().Sheet, game.Round, noSeat}
		v.rack = mahjong.Hand(text)
		text = v.rack[:v.rules.HandSize()].String()
	}
	score := t.scores.scorer(v.rules)
	if v.sheet.Valid() {
		v.result = v.sheet.Judge(v.rules, score)
	}
	if s.Mode == sheetMode {
		v.Verdict = v.round().Verdicts[v.sheet.Seat]
	} else {
		v.Verdict = mahjong.Judge(text, v.rules, score)
	}
	if v.table == nil {
		v.rack = v.Hand
	}
	t.view = v
	t.scoreInBackground()
}

// marked is the fault that a tile of the rack is marked for, or nil.
func (v *view) marked() *mahjong.Error {
	if v.Fault != nil {
		return v.Fault
	}
	return v.Score.Fault
}

func (v *view) round() mahjong.RoundResult { return v.result.Rounds[v.sheet.Round] }

// totalsOrder lists the seats in their own order, and in rank order once the game is finished.
func (v *view) totalsOrder() []int {
	if v.result.Finished() {
		return mahjongapp.GameOrder(&v.result)
	}
	return parts.Between(0, len(v.result.Totals)-1)
}

func (v *view) roundOver() bool { return v.table != nil && v.table.Phase == mahjong.Over }

func (v *view) gameOver() bool { return v.roundOver() && v.result.Finished() }

// readable is false for a hand that is known to have no legal reading.
func (v *view) readable() bool { return !v.Scored || v.Score.Class != mahjong.None }

// discarding reports whether the user is to discard, in a game against the computer.
func (v *view) discarding() bool { return len(v.rack) > len(v.Hand) }
