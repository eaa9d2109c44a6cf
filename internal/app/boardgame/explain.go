package boardgame

import (
	"context"
	"slices"
	"strings"

	"kaiseki/engine/game"
	"kaiseki/internal/app/i18n"
)

// Facts are what the rules say of a move. A game puts them into words.
type Facts struct {
	Before Position
	Move   Move
	Action string   // what the move became, or "" while chance has yet to decide
	After  Position // nil while Action is ""
	// Threats are the mover's next moves that would win if the opponent stood still, and Allowed are
	// the opponent's replies that win.
	Threats, Allowed []Win
	// If a proven line goes on from After to the end of the game, LastAction is played in
	// LastPosition and ends it.
	LastPosition Position
	LastAction   string
}

// Mover is the side that made the move.
func (f Facts) Mover() int { return f.Before.Turn() }

// SentBack reports whether the opponent's reply made the mover choose again.
func (f Facts) SentBack() bool { return f.After != nil && f.After.Turn() == f.Mover() }

// An Explanation says what a move is worth, and why.
type Explanation struct {
	Facts
	// Offer compares the move with the best. Rated is false for a move that has no analysis yet.
	Offer Comparison
	Rated bool
	// Value is for the mover: of Action or, while there is none, of the move.
	Value Rating
	// Line is best play from the move on, the move included. It reaches the end of the game if Value is
	// a win or a loss and Unfinished is false.
	Line []string

	// Accepted, if the caller sets it, has Remarks judge the opponent for letting the move stand.
	Accepted bool

	game     Game
	option   Option
	mistakes []Mistake
}

// Explain takes a legal move, by its name or as an action, and what is known of its position. It does
// not search.
func Explain(g Game, p Position, a Analysis, text string) (Explanation, bool) {
	m, legal := FindMove(p, text)
	if !legal {
		return Explanation{}, false
	}
	e := Explanation{Facts: Facts{Before: p, Move: m}, game: g, Line: []string{text}}
	reply := m.ReplyIndex(text)
	if reply >= 0 {
		e.Action, e.After = text, After(p, text)
	}
	if e.After != nil && !e.SentBack() {
		e.Threats, e.Allowed = e.After.Threats(), Wins(e.After)
	}
	e.Offer, e.Rated = Compare(a, nil, m.Name)
	if !e.Rated {
		return e, true
	}
	e.option, _ = a.Option(text)
	e.mistakes = Mistakes(g, a, p.Turn(), text)
	e.Value = e.option.Rating
	if reply >= 0 {
		e.Value = e.option.Ratings[reply]
	}
	if reply == 0 && !m.ByChance() {
		e.setLine(e.option.Line(LongestLine))
	}
	return e, true
}

func (e *Explanation) setLine(line []string) {
	if len(line) == 0 {
		return
	}
	e.Line = line
	if positions := Walk(e.Before, line); e.Value.Decisive() && len(line) > 1 && !e.Unfinished() {
		e.LastPosition, e.LastAction = positions[len(positions)-2], line[len(line)-1]
	}
}

// Walk returns p and the position after each action of a line, up to a move whose reply is not known.
func Walk(p Position, line []string) []Position {
	positions := []Position{p}
	for _, action := range line {
		_, next, err := positions[len(positions)-1].Play(action)
		if err != nil {
			break
		}
		positions = append(positions, next)
	}
	return positions
}

// Unfinished reports whether the value is a proven win or loss whose line stops short of the end, as it
// does at a move of chance.
func (e Explanation) Unfinished() bool {
	positions := Walk(e.Before, e.Line)
	_, over := positions[len(positions)-1].Ending()
	return e.Value.Decisive() && !over
}

// Finished searches on to the end of an unfinished line. history leads up to and includes Before.
func (e Explanation) Finished(ctx context.Context, engine Engine, history []Position) Explanation {
	if !e.Unfinished() {
		return e
	}
	line := slices.Clone(e.Line)
	if e.Action == "" {
		line[0] = bestReply(e.option).Action
	}
	positions := Walk(e.Before, line)
	line = line[:len(positions)-1]
	e.setLine(append(line, PlayOut(ctx, engine, slices.Concat(history, positions[1:]))...))
	return e
}

// PlayOut returns best play from a won or lost position to the end of the game, or as far as it gets
// before ctx ends.
func PlayOut(ctx context.Context, engine Engine, history []Position) (line []string) {
	for history = slices.Clone(history); len(line) < LongestLine; {
		q := Query{History: history, Limits: game.Limits{Threads: 1}}
		if _, over := q.Position().Ending(); over {
			break
		}
		a := AnalyseUntil(ctx, engine, q, Analysis.decided)
		if !a.decided() {
			break
		}
		action := bestReply(a.Options[0]).Action
		line = append(line, action)
		history = append(history, After(q.Position(), action))
	}
	return line
}

// bestReply is the opponent's best reply to a decided move. Of chance's, it is the one that ends the game last.
func bestReply(o Option) Reply {
	best := o.Worth()
	if o.ByChance() {
		best = slices.MaxFunc(o.Ratings, func(a, b Rating) int { return a.Distance - b.Distance })
	}
	return o.Replies[slices.Index(o.Ratings, best)]
}

// Better is a choice that is clearly better than the move, if one is known.
func (e Explanation) Better() (Choice, bool) {
	c := e.Offer
	slower := c.KeepsResult() && c.Played.Rating.Compare(c.Before) < 0
	return c.Best, e.Rated && (slower || c.IsMistake(e.game))
}

// Refutation is the actions after a move that is proven to lose.
func (e Explanation) Refutation() []string {
	if e.Value.Result != game.Loss {
		return nil
	}
	return e.Line[1:]
}

// Remarks are the move's value, and then the game's reasons. Their marks are for the board after the move.
func (e Explanation) Remarks() (remarks []Remark) {
	info := e.game.Info()
	for _, m := range e.mistakes {
		if m.Played.Reply == nil || e.Accepted || e.SentBack() {
			text := func(l i18n.Lang) string { return m.Sentence(l, info.SideName(l, m.Side)) }
			remarks = append(remarks, Remark{Text: text})
		}
	}
	if e.Rated && remarks == nil {
		remarks = append(remarks, Remark{Text: e.verdict()})
	}
	return append(remarks, e.game.Reasons(e.Facts)...)
}

// verdict is the value of a move that is no mistake.
func (e Explanation) verdict() Phrase {
	c, key := e.Offer, "board-why.playable"
	worth, other := c.Played.Rating, c.Before
	_, improvable := e.Better()
	switch {
	case e.option.Rating != worth:
		key, other = "board-why.if-it-stands", e.option.Rating
	case improvable:
		key = "board-why.slower"
	case c.KeepsResult():
		key = "board-why.best"
	case e.Move.ByChance():
		key = "board-why.by-chance"
	}
	mover := e.game.Info().Side(e.Mover())
	return Say(key, mover, e.Move.Name, Phrase(worth.noun), c.Best.Move.Name, Phrase(other.noun))
}

// Paragraph puts remarks together.
func Paragraph(remarks []Remark) Phrase {
	return func(l i18n.Lang) string {
		var sentences []string
		for _, r := range remarks {
			sentences = append(sentences, r.Text(l))
		}
		if l == i18n.Japanese {
			return strings.Join(sentences, "")
		}
		return strings.Join(sentences, " ")
	}
}

// LineKey is the key of what to call Line.
func (e Explanation) LineKey() string {
	switch {
	case e.Value.Result == game.Loss && len(e.mistakes) > 0:
		return "board-why.refutation"
	case e.Value.Proven():
		return "board-why.best-line"
	}
	return "board-why.likely-line"
}
