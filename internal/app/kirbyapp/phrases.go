package kirbyapp

import (
	"slices"
	"strings"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/i18n"
)

func init() { i18n.RegisterError(explain) }

// settingNames are the settings that an error calls by a word, and not by a symbol.
var settingNames = []string{"offset", "heading", "frames", "tolerance", "aim", "side", "top", "press", "cells"}

func explain(l i18n.Lang, e *kirby.Error) i18n.Explanation {
	text := e.Text
	if e.Cause == kirby.OutOfRange && slices.Contains(settingNames, text) {
		text = l.T("kirby-setting." + text)
	}
	cause := l.T("kirby-error."+string(e.Cause), text, e.Least, e.Limit, e.Limit>>20)
	return i18n.Explanation{Line: e.Line, Column: e.Column, Cause: cause}
}

// Span writes a range, or its one number.
func Span(l i18n.Lang, s kirby.Span) string {
	switch {
	case s.Min == s.Max:
		return l.Number(s.Min)
	case s.Min < 0:
		return l.T("kirby.signed-span", s.Min, s.Max)
	}
	return l.T("kirby.span", s.Min, s.Max)
}

// Speeds writes a range of V0, and says if it has gaps.
func Speeds(l i18n.Lang, s kirby.Speeds) string {
	if s.Count <= s.Max-s.Min {
		return l.T("kirby.some-of", Span(l, s.Span), s.Count)
	}
	return Span(l, s.Span)
}

// list joins items, and cuts a long list short.
func list(l i18n.Lang, items []string) string {
	const most = 6
	if len(items) > most {
		items = append(items[:most-2:most-2], "…", items[len(items)-1])
	}
	return strings.Join(items, l.T("word.comma"))
}

// Runs writes ascending numbers as runs.
func Runs(l i18n.Lang, numbers []int) string {
	var runs []string
	for i := 0; i < len(numbers); i++ {
		first := numbers[i]
		for i+1 < len(numbers) && numbers[i+1] == numbers[i]+1 {
			i++
		}
		runs = append(runs, Span(l, kirby.Span{Min: first, Max: numbers[i]}))
	}
	return list(l, runs)
}

// RowName names a row of the table.
func RowName(l i18n.Lang, s kirby.Shot) string {
	if power, ok := s.Power(); ok {
		return l.T("kirby.row-power", s.Row+1, power)
	}
	return l.T("kirby.row", s.Row+1)
}

// Sign is + or −.
func Sign(d kirby.Direction) string { return [...]string{"+", "−"}[d] }

func rowNames(l i18n.Lang, r kirby.Result, shots []int) string {
	var names []string
	for _, i := range shots {
		names = append(names, RowName(l, r.Shots[i]))
	}
	return list(l, names)
}

// Verdict is the result in a few words, and in a sentence.
func (a Analysis) Verdict(l i18n.Lang) (headline, sentence string) {
	r := a.Result
	losses, none := r.Losses(), l.T("kirby.nothing-fits")
	switch {
	case len(losses) == 1:
		return "r = " + Runs(l, losses), l.T("kirby.one-loss", len(r.Shots), losses[0])
	case len(losses) > 1:
		return "r = " + Runs(l, losses), l.T("kirby.many-losses", len(losses))
	case len(a.Unassumed.Fits) > 0:
		return none, l.T("kirby.law-refuted", l.T("kirby-law."+string(a.Law)))
	case r.Swapped && r.IfSwapped == 0:
		return none, l.T("kirby.swapped")
	case r.Swapped:
		return none, l.T("kirby.mostly-swapped", r.IfSwapped)
	case len(r.Recounts) == 0 || len(r.Recounts[0].Losses) == 0:
		return none, l.T("kirby.no-row-fits")
	}
	first := r.Recounts[0]
	headline = l.T("kirby.all-but", len(first.Shots), Runs(l, first.Losses))
	return headline, l.T("kirby.recount", rowNames(l, r, first.Shots), Runs(l, first.Losses))
}

// Notes is what else a reader of the verdict must know.
func Notes(l i18n.Lang, r kirby.Result) (notes []string) {
	if len(r.Recounts) > 0 && !r.Swapped {
		if len(r.IfOffset) > 0 {
			notes = []string{l.T("kirby.if-offset", Runs(l, r.IfOffset))}
		}
		notes = append(notes, doubts(l, r)...)
		return notes[:min(len(notes), 3)]
	}
	if tried := r.Options.Offset; tried.Min < tried.Max && len(r.Fits) > 0 {
		var offsets []int
		for _, fit := range r.Fits {
			offsets = append(offsets, fit.Offset)
		}
		slices.Sort(offsets)
		notes = append(notes, l.T("kirby.offsets", Runs(l, slices.Compact(offsets))))
	}
	loss, speed, offset := r.Limits()
	if loss {
		notes = append(notes, l.T("kirby.loss-limit", r.Options.MaxLoss))
	}
	if speed {
		notes = append(notes, l.T("kirby.speed-limit", r.Options.MaxSpeed))
	}
	if offset {
		notes = append(notes, l.T("kirby.offset-limit", Span(l, r.Options.Offset)))
	}
	return notes
}

func doubts(l i18n.Lang, r kirby.Result) (notes []string) {
	const most = 2
	first := r.Recounts[0]
	for i, doubt := range first.Doubts[:min(len(first.Doubts), most)] {
		var counts []string
		for d, frames := range doubt.Frames {
			if frames != nil {
				counts = append(counts, l.T("kirby.count-toward", Span(l, *frames), Sign(kirby.Direction(d))))
			}
		}
		if name := RowName(l, r.Shots[first.Shots[i]]); doubt.Swapped {
			notes = append(notes, l.T("kirby.row-swapped", name))
		} else if counts != nil {
			notes = append(notes, l.T("kirby.would-fit", first.Losses[0], name, strings.Join(counts, l.T("kirby.or"))))
		}
	}
	for _, other := range r.Recounts[1:min(len(r.Recounts), 1+most)] {
		notes = append(notes, l.T("kirby.or-recount", rowNames(l, r, other.Shots), Runs(l, other.Losses)))
	}
	return notes
}

// AdviceText says what to measure next, and why.
func (a Analysis) AdviceText(l i18n.Lang) string {
	r, next := a.Result, a.Advice
	if next == nil {
		return ""
	}
	gain := "kirby.leaves-speeds"
	if len(r.Losses()) > 1 {
		gain = "kirby.leaves-losses"
	}
	row := RowName(l, r.Shots[next.Shot])
	step := l.T("kirby-measure."+string(next.Measure), row, Sign(next.Direction), Span(l, next.Frames))
	return l.T(gain, step, next.Before, next.After)
}

// LawText says what becomes of the result under a law.
func (a Analysis) LawText(l i18n.Lang, test LawTest) string {
	before, after := a.Unassumed, test.Under
	name := l.T("kirby-law." + string(test.Law))
	values := func(r kirby.Result) (n int) {
		for _, fit := range r.Fits {
			for _, row := range fit.Rows {
				n += row.Count
			}
		}
		return n
	}
	switch {
	case !test.Tested:
		return l.T("kirby.law-untested", name)
	case len(after.Fits) == 0:
		return l.T("kirby.law-refuted", name)
	case len(after.Losses()) < len(before.Losses()):
		return l.T("kirby.law-narrows-loss", name, Runs(l, after.Losses()))
	case values(after) < values(before):
		return l.T("kirby.law-narrows", name, values(before), values(after))
	}
	return l.T("kirby.law-holds", name)
}

// ModelVerdict says whether the shots rule a model out, and why.
func ModelVerdict(l i18n.Lang, r kirby.Result) (verdict, reason string) {
	model := r.Options.Model
	if len(r.Fits) > 0 {
		if model.Kind == kirby.Symmetric && len(r.Losses()) > 1 {
			reason = l.T("kirby.symmetric-open")
		}
		return l.T("kirby.model-fits", Runs(l, r.Losses())), reason
	}
	verdict = l.T("kirby.model-out")
	for _, s := range r.Shots {
		plus, minus := s.Frames[kirby.Positive], s.Frames[kirby.Negative]
		differ := plus != nil && minus != nil && (plus.Min > minus.Max || minus.Min > plus.Max)
		if model.Kind == kirby.Symmetric && differ {
			return verdict, l.T("kirby.symmetric-out", RowName(l, s), Span(l, *plus), Span(l, *minus))
		} else if model.Kind == kirby.Multiply && model.Threshold <= 1 && minus != nil {
			return verdict, l.T("kirby.multiply-out")
		}
	}
	return verdict, l.T("kirby.model-misses", len(r.Shots), len(r.Recounts[0].Shots))
}

// SurfaceName names a surface.
func SurfaceName(l i18n.Lang, s kirby.Surface) string {
	if slices.Contains(kirby.Surfaces(), s) {
		return l.T("kirby-surface." + s.Name())
	}
	return "μ = " + s.Name()
}
