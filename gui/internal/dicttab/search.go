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

// A search picks the words in view.
type search struct {
	Query   string        `json:"query,omitempty"`
	Rack    string        `json:"rack,omitempty"`
	View    words.Verdict `json:"view,omitempty"` // Unmarked is every word
	ByChain bool          `json:"by_chain,omitempty"`
}

var views = append([]words.Verdict{words.Unmarked}, wordlists.Verdicts...)

func (t *Tab) viewName(v words.Verdict) string {
	if v == words.Unmarked {
		return t.s.T("dict-view.all")
	}
	return t.s.T("dict-view." + string(v))
}

// matches are the words of a list that a search finds.
type matches struct {
	search
	list  *dict.Dictionary
	words []int
	fault error
}

// find starts the search, if it or the list has changed.
func (t *Tab) find() {
	next, base, confirmed := matches{search: t.state.Search, list: t.words.All.Dictionary}, t.words.Base(), t.words.Confirmed
	if next.View == words.Banned {
		next.list = t.words.Banned
	}
	if next.search == t.asked.search && next.list == t.asked.list {
		return
	}
	if t.asked = next; next.list == nil {
		t.searching.Cancel()
		t.found = next
		return
	}
	job.Start(t.searching, func(context.Context, func(matches)) (matches, error) {
		next.words, next.fault = next.run(next.list, func(entry dict.Entry) bool {
			if next.View == words.Added { // which includes the words whose entry was changed
				i, listed := base.Index(entry.Word)
				return listed && base.Entry(i) == entry
			}
			return next.View == words.Confirmed && !confirmed.Contains(entry.Word)
		})
		return next, nil
	}, nil, func(found matches, _ error) {
		other := found.search != t.found.search
		if t.found = found; other {
			t.chosen, t.row = "", 0
			t.list.ScrollToTop()
		}
		t.s.Changed(t.s, true)
	})
}

// run takes a query with no wildcard for the start of a word.
func (s search) run(list *dict.Dictionary, hidden func(dict.Entry) bool) ([]int, error) {
	if !strings.ContainsAny(dict.Fold(s.Query), "?*") {
		s.Query = strings.TrimSpace(s.Query) + "*"
	}
	found, err := list.Search(s.Query)
	if err == nil && strings.TrimSpace(s.Rack) != "" {
		found, err = list.Spellable(found, s.Rack, "")
	}
	if err != nil {
		return nil, err
	}
	found = slices.DeleteFunc(found, func(i int) bool { return hidden(list.Entry(i)) })
	if s.ByChain {
		found = list.ByChain(found)
	}
	return found, nil
}

var signs = map[words.Verdict]string{words.Added: "＋", words.Confirmed: "✓", words.Banned: "×"}

func (t *Tab) drawWord(pen *parts.Pen, row int) {
	list, number := t.found.list, t.found.words[row]
	entry, side := list.Entry(number), 24*look.Scale()
	if entry.Word == t.chosen {
		pen.Fill(pen.Whole(), 4, look.Faded(look.Marker, 0.22))
	}
	style := parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground)}
	pen.Text(parts.Box{W: side, H: pen.Size.Height}, signs[t.words.Verdict(entry.Word)], parts.Glyph(style.Size, theme.Color(theme.ColorNamePrimary)))
	word, about := parts.Box{X: side, W: pen.Size.Width - side - 14, H: pen.Size.Height}.Split(0.42)
	pen.Text(word, entry.Word, parts.Type{Size: style.Size * 1.15, Color: style.Color, Bold: true})
	if t.found.ByChain {
		about.W -= side
		pen.Text(parts.Box{X: about.X + about.W, W: side, H: about.H}, strconv.Itoa(list.ChainValue(number)), parts.Type{Size: style.Size, Color: style.Color, Bold: true, Align: fyne.TextAlignTrailing})
	}
	if entry.Spelling == entry.Word {
		entry.Spelling = ""
	}
	pen.Line(about.Moved(4, 0), strings.TrimSpace(entry.Spelling+"  "+entry.Meaning), style)
}
