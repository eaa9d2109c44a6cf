package dicttab

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/dict"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/words"
	"kaiseki/internal/app/wordlists"
)

var views = append([]words.Verdict{words.Unmarked}, wordlists.Verdicts...)

func (t *Tab) viewName(v words.Verdict) string {
	if v == words.Unmarked {
		return t.s.T("dict-view.all")
	}
	return t.s.T("dict-view." + string(v))
}

// query takes kana with no wildcard for the start of a word.
func (s search) query() wordlists.Query {
	pattern := strings.TrimSpace(s.Query)
	if !strings.ContainsAny(dict.Fold(pattern), "?*") && !wordlists.HasKanji(pattern) {
		pattern += "*"
	}
	useRack := strings.TrimSpace(s.Rack) != ""
	return wordlists.Query{Pattern: pattern, Text: s.Text, UseRack: useRack, Rack: s.Rack, Order: s.order()}
}

// matches are the words of a list that a search finds.
type matches struct {
	search
	list       *dict.Dictionary
	words      []int
	hasChances bool
	fault      error
}

// find starts the search, if it or the list has changed.
func (t *Tab) find() {
	next := matches{search: t.state.Search, list: t.words.All.Dictionary}
	if next.View == words.Banned {
		next.list = t.words.Banned
	}
	if next.search == t.asked.search && next.list == t.asked.list {
		return
	}
	t.asked = next
	if next.list == nil {
		t.searching.Cancel()
		t.found = next
		return
	}
	base, confirmed := t.words.Base(), t.words.Confirmed
	isHidden := func(word int) bool {
		entry := next.list.Entry(word)
		if next.View == words.Added { // which includes the words whose entry was changed
			i, listed := base.Index(entry.Word)
			return listed && base.Entry(i) == entry
		}
		return next.View == words.Confirmed && !confirmed.Contains(entry.Word)
	}
	job.Start(t.searching, func(context.Context, func(matches)) (matches, error) {
		next.words, next.fault = next.query().Find(next.list)
		next.words, next.hasChances = slices.DeleteFunc(next.words, isHidden), next.list.HasChances()
		if next.list.Len() > 0 {
			next.list.Entries(0) // a built-in list unpacks its other spellings now, and not while it is drawn
		}
		return next, nil
	}, nil, func(found matches, _ error) {
		if found.search != t.found.search {
			t.chosen, t.row = "", 0
			t.list.ScrollToTop()
		}
		t.found = found
		t.s.Changed(t.s, true)
	})
}

var signs = map[words.Verdict]string{words.Added: "＋", words.Confirmed: "✓", words.Banned: "×"}

// drawWord draws a row: a sign for its verdict, the word, its spellings, its meaning, and
// its chain value or its chance.
func (t *Tab) drawWord(pen *parts.Pen, row int) {
	list, number := t.found.list, t.found.words[row]
	entries := t.found.query().Entries(list, number)
	word := entries[0].Word
	if word == t.chosen {
		pen.Fill(pen.Whole(), 4, look.Faded(look.Marker, 0.22))
	}
	plain := parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground)}
	signWidth, figureWidth := 24*look.Scale(), 40*look.Scale()
	sign := parts.Glyph(plain.Size, theme.Color(theme.ColorNamePrimary))
	pen.Text(parts.Box{W: signWidth, H: pen.Size.Height}, signs[t.words.Verdict(word)], sign)

	columns := parts.Box{X: signWidth, W: pen.Size.Width - signWidth - figureWidth - 14, H: pen.Size.Height}
	reading, about := columns.Split(0.3)
	pen.Text(reading, word, parts.Type{Size: plain.Size * 1.15, Color: plain.Color, Bold: true})
	spellings, meaning := about.Moved(4, 0), parts.Box{}
	if entries[0].Meaning != "" {
		spellings, meaning = spellings.Split(0.42)
		spellings.W -= 6
		meaning.W -= 6
		pen.Line(meaning, entries[0].Meaning, plain)
	}
	pen.Line(spellings, wordlists.JoinSpellings(entries), plain)

	figure := parts.Box{X: columns.X + columns.W, W: figureWidth, H: columns.H}
	plain.Align, plain.Bold = fyne.TextAlignTrailing, t.found.ByChain
	if t.found.ByChain {
		pen.Text(figure, strconv.Itoa(list.ChainValue(number)), plain)
	} else if t.found.hasChances {
		pen.Text(figure, strconv.Itoa(percent(list, number))+"%", plain)
	}
}

func percent(list *dict.Dictionary, word int) int { return int(100*list.Chance(word) + 0.5) }
