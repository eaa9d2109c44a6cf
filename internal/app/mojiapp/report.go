package mojiapp

import (
	"slices"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
)

// A Report is about one move, which the real game may have judged otherwise than the list.
type Report struct {
	Listed   []string // the words that the list gives the move, each once
	Unlisted []string // the other runs of letters that it completes, each once

	before *mojipittan.Game
	move   mojipittan.Move
}

// NewReport starts a report on the move that follows a legal play.
func NewReport(s mojipittan.Stage, d *dict.Dictionary, before []mojipittan.Move, move mojipittan.Move) (Report, error) {
	game, err := mojipittan.Replay(s, d, before)
	if err != nil {
		return Report{}, err
	}
	turn, _ := game.Try(move) // if it fails, it makes no word
	return Report{distinctTexts(turn.Words), distinctTexts(game.Unlisted(move)), game, move}, nil
}

func distinctTexts(words []mojipittan.Word) (texts []string) {
	for _, word := range words {
		if !slices.Contains(texts, word.Text) {
			texts = append(texts, word.Text)
		}
	}
	return texts
}

// A Correction is what follows from a report.
type Correction struct {
	Confirmed, Banned []string
	// Made is the play so far. It ends with the move, unless the game counted none of its words.
	Made   []mojipittan.Move
	Stands bool // the move is among Made
}

// Correct takes in the words that the game counted for the move. Under confirmRest, those
// that the list had already are confirmed too, with all the words of the moves before.
func (r Report) Correct(counted []string, confirmRest bool) Correction {
	c := Correction{Made: r.before.Moves(), Stands: len(counted) > 0}
	if c.Stands {
		c.Made = append(c.Made, r.move)
	}
	c.Banned = without(r.Listed, counted)
	c.Confirmed = without(counted, r.Listed)
	if confirmRest {
		c.Confirmed = without(append(WordsOf(r.before.Turns()...), counted...), c.Banned)
	}
	return c
}

func without(words, others []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(others, word) })
}
