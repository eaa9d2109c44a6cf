package words

import "kaiseki/dict"

// A Layer is a file whose every word has one verdict.
type Layer struct {
	Verdict Verdict
	List    *dict.Dictionary
}

// Files is a base list with its layers worked in.
type Files struct{ base, all, confirmed, banned *dict.Dictionary }

// Stack puts layers on a base. Among them a ban wins. Large layers take a while,
// so any goroutine may call it.
func Stack(base *dict.Dictionary, layers []Layer) *Files {
	name, entries := base.Name(), map[Verdict][]dict.Entry{}
	var banned []string
	for _, layer := range layers {
		sign := " + "
		for i := range layer.List.Len() {
			entry := layer.List.Entry(i)
			if base.Contains(entry.Word) && dict.Fold(entry.Spelling) == entry.Word {
				entry.Spelling = "" // a bare reading does not replace the kanji
			}
			entries[layer.Verdict] = append(entries[layer.Verdict], entry)
			if layer.Verdict == Banned {
				sign, banned = " − ", append(banned, entry.Word)
			}
		}
		name += sign + layer.List.Name()
	}
	return &Files{
		base:      base,
		all:       base.Layer(name, append(entries[Added], entries[Confirmed]...), banned),
		confirmed: dict.New("", entries[Confirmed]).Layer("", nil, banned),
		banned:    dict.New("", entries[Banned]),
	}
}
