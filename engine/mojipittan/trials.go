package mojipittan

import (
	"context"
	"slices"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan/internal/search"
)

const (
	// strongTrials is how many words are tried for their chain value alone.
	strongTrials = 24
	// leadingTrials is how many words get the longest searches.
	leadingTrials = 4
)

// Advice says how to play with confirmed words, and which others to test.
type Advice struct {
	// Safe is the best play found with confirmed words alone.
	Safe Result
	// Hopeful is the best play found with all the words.
	Hopeful Result
	// Trials holds the words that led to a better play than Safe, best first.
	Trials []Trial
}

// A Trial is an unconfirmed word, with what confirming it alone would bring.
type Trial struct {
	Word string
	// Gain is Best.Score less Safe.Score, or all of it if only Best clears the
	// stage. Both plays are the best found, so it is exact only if both are proven.
	Gain int
	// Best makes Word, and otherwise confirmed words alone.
	Best Result
}

// WordsToTest plans with the confirmed words, and ranks the other words of all by
// what each would add. It tries the words of the best plans with the whole list,
// and those of the highest chain value, so a word that it leaves out may still
// gain. The words that o.Made made count as confirmed; those of o.Pins must be.
//
// It blocks until ctx ends, the work is spent or every play is proven, and its
// errors are those of Solve. Progress, if not nil, receives the advice so far,
// one call at a time. o.Progress receives each better Advice.Safe.
func WordsToTest(
	ctx context.Context, s Stage, all, confirmed *dict.Dictionary, o Options, progress func(Advice),
) (Advice, error) {
	a, err := newAdviser(ctx, s, all, confirmed, o)
	if err != nil {
		return Advice{}, err
	}
	for {
		if err := a.improve(ctx); err != nil {
			return Advice{}, err
		}
		if progress != nil {
			progress(a.advice())
		}
		a.report(a.safe.best)
		if a.over(ctx) || a.safe.best.Proven && a.hopeful.best.Proven && len(a.unproven()) == 0 {
			return a.advice(), nil
		}
	}
}

// An adviser is the state of WordsToTest.
type adviser struct {
	*scheduler
	safe, hopeful plan
	trials        []*Trial
}

// A plan is a search with one dictionary.
type plan struct {
	*task
	words *search.Index
	best  Result
}

func newAdviser(ctx context.Context, s Stage, all, confirmed *dict.Dictionary, o Options) (*adviser, error) {
	o.Strategy = Certain // each word is either confirmed or on trial
	all = withWords(all, missingFrom(all, confirmed))
	g, err := Replay(s, all, o.Made)
	if err != nil {
		return nil, err
	}
	a := &adviser{scheduler: newScheduler(o)}
	a.safe, err = newPlan(ctx, s, withWords(confirmed, wordsOf(g.turns)), o)
	if err != nil {
		return nil, err
	}
	a.hopeful, err = newPlan(ctx, s, all, o)
	if err != nil {
		return nil, err
	}
	a.addTrials(a.hopeful.words.Newcomers(a.safe.words, strongTrials))
	return a, nil
}

func newPlan(ctx context.Context, s Stage, d *dict.Dictionary, o Options) (plan, error) {
	t, err := newTask(s, d, o)
	if err != nil {
		return plan{}, err
	}
	p := plan{task: t, words: t.index(ctx)}
	p.best, err = t.verify(p.words.Follow(t.rest, t.searchMoves(o.From)))
	return p, err
}

func missingFrom(d, other *dict.Dictionary) (words []string) {
	for i := range other.Len() {
		if !d.Contains(other.Word(i)) {
			words = append(words, other.Word(i))
		}
	}
	return words
}

func withWords(d *dict.Dictionary, words []string) *dict.Dictionary {
	entries := make([]dict.Entry, len(words))
	for i, word := range words {
		entries[i].Word = word
	}
	return d.Layer(d.Name(), entries, nil)
}

func wordsOf(turns []Turn) (words []string) {
	for _, t := range turns {
		for _, w := range t.Words {
			words = append(words, w.Text)
		}
	}
	return words
}

// addTrials adds a trial for each unconfirmed word that has none.
func (a *adviser) addTrials(words []string) {
	for _, word := range words {
		hasTrial := slices.ContainsFunc(a.trials, func(t *Trial) bool { return t.Word == word })
		if !hasTrial && !a.safe.game.dict.Contains(word) {
			a.trials = append(a.trials, &Trial{Word: word})
		}
	}
}

// improve is one pass: both plans, then the words one by one.
func (a *adviser) improve(ctx context.Context) error {
	starts := [][]Move{a.safe.best.Moves(), a.hopeful.best.Moves()}
	for _, t := range a.trials {
		starts = append(starts, t.Best.Moves())
	}
	for _, p := range []*plan{&a.safe, &a.hopeful} {
		if p.best.Proven {
			continue
		}
		found, err := a.count(p.solve(ctx, p.words, a.allotPlan(), append(starts, a.safe.best.Moves())...))
		if err != nil {
			return err
		}
		p.best = merge(p.best, found)
	}
	// The safe play may make unconfirmed words as it stands.
	if g, _ := Replay(a.hopeful.stage, a.hopeful.game.dict, a.safe.best.Moves()); g != nil {
		a.addTrials(wordsOf(g.turns))
	}
	a.addTrials(wordsOf(a.hopeful.best.Turns))
	return a.tryWords(ctx)
}

func (a *adviser) unproven() []*Trial {
	return slices.DeleteFunc(slices.Clone(a.trials), func(t *Trial) bool { return t.Best.Proven })
}

// tryWords searches with one index, in which each trial bars the others' words.
func (a *adviser) tryWords(ctx context.Context) error {
	open := a.unproven()
	words := make([]string, len(open))
	for i, t := range open {
		words[i] = t.Word
	}
	confirmed := a.safe.game.dict
	index := search.NewIndex(ctx, a.safe.rest, withWords(confirmed, words))
	try := func(trial *Trial, solve func(*task) (Result, error)) error {
		d := confirmed.Layer(confirmed.Name()+" + "+trial.Word, []dict.Entry{{Word: trial.Word}}, nil)
		t, err := newTask(a.safe.stage, d, a.options)
		if err != nil {
			return err
		}
		others := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return w == trial.Word })
		t.rest.Barred = append(t.rest.Barred, others...)
		t.rest.Favourite = trial.Word
		found, err := solve(t)
		if trial.Best.Dictionary == "" {
			trial.Best = found
		}
		trial.Best = merge(trial.Best, found)
		return err
	}
	safe, hopeful := a.safe.searchMoves(a.safe.best.Moves()), a.safe.searchMoves(a.hopeful.best.Moves())
	err := a.each(ctx, len(open), func(_ context.Context, i int) error {
		return try(open[i], func(t *task) (Result, error) { return t.verify(index.Follow(t.rest, safe, hopeful)) })
	})
	if err != nil {
		return err
	}
	slices.SortStableFunc(open, func(a, b *Trial) int { return a.Best.compare(b.Best) })
	err = a.pass(ctx, len(open), leadingTrials, func(ctx context.Context, rank int, o Options) error {
		start := open[rank].Best.Moves()
		return try(open[rank], func(t *task) (Result, error) { return a.count(t.solve(ctx, index, o, start)) })
	})
	if err != nil {
		return err
	}
	return a.shareGains()
}

// shareGains gives the safe plan what the trials found that needs no new word,
// so that no word is credited with the luck of its search.
func (a *adviser) shareGains() error {
	var plays [][]search.Cell
	for _, t := range a.trials {
		plays = append(plays, a.safe.searchMoves(t.Best.Moves()))
	}
	for _, p := range []*plan{&a.safe, &a.hopeful} {
		found, err := p.verify(p.words.Follow(p.rest, plays...))
		if err != nil {
			return err
		}
		p.best = merge(p.best, found)
	}
	return nil
}

func (a *adviser) advice() Advice {
	advice := Advice{Safe: a.safe.best, Hopeful: a.hopeful.best}
	for _, t := range a.trials {
		if !t.Best.Succeeds() || t.Best.compare(advice.Safe) >= 0 || !slices.Contains(wordsOf(t.Best.Turns), t.Word) {
			continue
		}
		trial := Trial{Word: t.Word, Gain: t.Best.Score, Best: t.Best}
		if advice.Safe.Succeeds() {
			trial.Gain -= advice.Safe.Score
		}
		advice.Trials = append(advice.Trials, trial)
	}
	slices.SortStableFunc(advice.Trials, func(a, b Trial) int { return b.Gain - a.Gain })
	return advice
}
