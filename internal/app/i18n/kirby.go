package i18n

import (
	"slices"
	"strings"

	"kaiseki/engine/kirby"
)

func init() { RegisterError(Lang.kirbyError) }

func (l Lang) kirbyError(e *kirby.Error) Explanation {
	return Explanation{e.Line, e.Column, l.T("kirby-error."+string(e.Cause), e.Text, e.Least, e.Limit, e.Limit>>20)}
}

// KirbySpan writes a range, or its one number.
func (l Lang) KirbySpan(s kirby.Span) string {
	switch {
	case s.Min == s.Max:
		return l.Number(s.Min)
	case s.Min < 0:
		return l.T("kirby.signed-span", s.Min, s.Max)
	}
	return l.T("kirby.span", s.Min, s.Max)
}

// KirbySpeeds writes a range of V0, and says if it has gaps.
func (l Lang) KirbySpeeds(s kirby.Speeds) string {
	if s.Count <= s.Max-s.Min {
		return l.T("kirby.some-of", l.KirbySpan(s.Span), s.Count)
	}
	return l.KirbySpan(s.Span)
}

// kirbyList joins items, and cuts a long list short.
func (l Lang) kirbyList(items []string) string {
	const most = 6
	if len(items) > most {
		items = append(items[:most-2:most-2], "…", items[len(items)-1])
	}
	return strings.Join(items, l.T("word.comma"))
}

// KirbySet writes ascending numbers as runs.
func (l Lang) KirbySet(numbers []int) string {
	var runs []string
	for i := 0; i < len(numbers); i++ {
		first := numbers[i]
		for i+1 < len(numbers) && numbers[i+1] == numbers[i]+1 {
			i++
		}
		runs = append(runs, l.KirbySpan(kirby.Span{Min: first, Max: numbers[i]}))
	}
	return l.kirbyList(runs)
}

// KirbyShot names a row of the table.
func (l Lang) KirbyShot(s kirby.Shot) string {
	if power, ok := s.Power(); ok {
		return l.T("kirby.row-power", s.Row+1, power)
	}
	return l.T("kirby.row", s.Row+1)
}

// KirbySign is + or −.
func KirbySign(d kirby.Direction) string { return [...]string{"+", "−"}[d] }

func (l Lang) kirbyShots(r kirby.Result, shots []int) string {
	var names []string
	for _, i := range shots {
		names = append(names, l.KirbyShot(r.Shots[i]))
	}
	return l.kirbyList(names)
}

// KirbyVerdict is a result in a few words, and in a sentence.
func (l Lang) KirbyVerdict(r kirby.Result) (headline, sentence string) {
	losses, none := r.Losses(), l.T("kirby.nothing-fits")
	switch {
	case len(losses) == 1:
		return "r = " + l.KirbySet(losses), l.T("kirby.one-loss", len(r.Shots), losses[0])
	case len(losses) > 1:
		return "r = " + l.KirbySet(losses), l.T("kirby.many-losses", len(losses))
	case r.Swapped && r.IfSwapped == 0:
		return none, l.T("kirby.swapped")
	case r.Swapped:
		return none, l.T("kirby.mostly-swapped", r.IfSwapped)
	case len(r.Recounts) == 0 || len(r.Recounts[0].Losses) == 0:
		return none, l.T("kirby.no-row-fits")
	}
	first := r.Recounts[0]
	return none, l.T("kirby.recount", l.kirbyShots(r, first.Shots), l.KirbySet(first.Losses))
}

// KirbyNotes is what else a reader of the verdict must know.
func (l Lang) KirbyNotes(r kirby.Result) (notes []string) {
	if len(r.Recounts) > 0 && !r.Swapped {
		if len(r.IfOffset) > 0 {
			notes = []string{l.T("kirby.if-offset", l.KirbySet(r.IfOffset))}
		}
		notes = append(notes, l.kirbyDoubts(r)...)
		return notes[:min(len(notes), 3)]
	}
	if tried := r.Options.Offset; tried.Min < tried.Max && len(r.Fits) > 0 {
		var offsets []int
		for _, fit := range r.Fits {
			offsets = append(offsets, fit.Offset)
		}
		slices.Sort(offsets)
		notes = append(notes, l.T("kirby.offsets", l.KirbySet(slices.Compact(offsets))))
	}
	loss, speed, offset := r.Limits()
	if loss {
		notes = append(notes, l.T("kirby.loss-limit", r.Options.MaxLoss))
	}
	if speed {
		notes = append(notes, l.T("kirby.speed-limit", r.Options.MaxSpeed))
	}
	if offset {
		notes = append(notes, l.T("kirby.offset-limit", l.KirbySpan(r.Options.Offset)))
	}
	return notes
}

func (l Lang) kirbyDoubts(r kirby.Result) (notes []string) {
	const most = 2
	first := r.Recounts[0]
	for i, doubt := range first.Doubts[:min(len(first.Doubts), most)] {
		var counts []string
		for d, frames := range doubt.Frames {
			if frames != nil {
				counts = append(counts, l.T("kirby.count-toward", l.KirbySpan(*frames), KirbySign(kirby.Direction(d))))
			}
		}
		if name := l.KirbyShot(r.Shots[first.Shots[i]]); doubt.Swapped {
			notes = append(notes, l.T("kirby.row-swapped", name))
		} else if counts != nil {
			notes = append(notes, l.T("kirby.would-fit", first.Losses[0], name, strings.Join(counts, l.T("kirby.or"))))
		}
	}
	for _, other := range r.Recounts[1:min(len(r.Recounts), 1+most)] {
		notes = append(notes, l.T("kirby.or-recount", l.kirbyShots(r, other.Shots), l.KirbySet(other.Losses)))
	}
	return notes
}

// KirbyAdvice says what to measure next, and why.
func (l Lang) KirbyAdvice(r kirby.Result, a *kirby.Advice) string {
	if a == nil {
		return ""
	}
	gain := "kirby.leaves-speeds"
	if len(r.Losses()) > 1 {
		gain = "kirby.leaves-losses"
	}
	step := l.T("kirby-measure."+string(a.Measure), l.KirbyShot(r.Shots[a.Shot]), KirbySign(a.Direction), l.KirbySpan(a.Frames))
	return l.T(gain, step, a.Before, a.After)
}

// KirbyLaw says what becomes of a result under a law, given what Under returned.
func (l Lang) KirbyLaw(law kirby.Law, before, after kirby.Result, tested bool) string {
	name := l.T("kirby-law." + string(law))
	values := func(r kirby.Result) (n int) {
		for _, fit := range r.Fits {
			for _, row := range fit.Rows {
				n += row.Count
			}
		}
		return n
	}
	switch {
	case !tested:
		return l.T("kirby.law-untested", name)
	case len(after.Fits) == 0:
		return l.T("kirby.law-refuted", name)
	case len(after.Losses()) < len(before.Losses()):
		return l.T("kirby.law-narrows-loss", name, l.KirbySet(after.Losses()))
	case values(after) < values(before):
		return l.T("kirby.law-narrows", name, values(before), values(after))
	}
	return l.T("kirby.law-holds", name)
}

// KirbyModel says whether the shots rule a model out, and why.
func (l Lang) KirbyModel(r kirby.Result) (verdict, reason string) {
	model := r.Options.Model
	if len(r.Fits) > 0 {
		if model.Kind == kirby.Symmetric && len(r.Losses()) > 1 {
			reason = l.T("kirby.symmetric-open")
		}
		return l.T("kirby.model-fits", l.KirbySet(r.Losses())), reason
	}
	verdict = l.T("kirby.model-out")
	for _, s := range r.Shots {
		plus, minus := s.Frames[kirby.Positive], s.Frames[kirby.Negative]
		if model.Kind == kirby.Symmetric && plus != nil && minus != nil && (plus.Min > minus.Max || minus.Min > plus.Max) {
			return verdict, l.T("kirby.symmetric-out", l.KirbyShot(s), l.KirbySpan(*plus), l.KirbySpan(*minus))
		} else if model.Kind == kirby.Multiply && model.Threshold <= 1 && minus != nil {
			return verdict, l.T("kirby.multiply-out")
		}
	}
	return verdict, l.T("kirby.model-misses", len(r.Shots), len(r.Recounts[0].Shots))
}

// KirbySurface names a surface.
func (l Lang) KirbySurface(s kirby.Surface) string {
	if slices.Contains(kirby.Surfaces(), s) {
		return l.T("kirby-surface." + s.Name())
	}
	return "μ = " + s.Name()
}
