package dict

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Layer returns the list with words added and banned, under a new name. A ban
// wins over an addition, and an addition's spelling or meaning, unless empty,
// wins over the one before it. Words are folded, and what is no word is ignored.
// A word of d keeps its chance, and a new one is certain. The format, encoding and
// report are those of d, which does not change.
func (d *Dictionary) Layer(name string, added []Entry, banned []string) *Dictionary {
	changes := d.changes(added, banned)
	layer := &Dictionary{
		name: name, encoding: d.encoding, format: d.format, report: d.report, homophones: d.homophones,
		base: d.base, added: slices.Clone(d.added), byLength: d.byLength,
		keys: make([]key, 0, d.Len()+len(added)), places: make([]int32, 0, d.Len()+len(added)),
	}
	next := 0
	copyUpTo := func(end int) {
		layer.keys = append(layer.keys, d.keys[next:end]...)
		layer.places = append(layer.places, d.places[next:end]...)
		if d.percents != nil {
			layer.percents = append(layer.percents, d.percents[next:end]...)
		}
		next = end
	}
	for _, k := range slices.Sorted(maps.Keys(changes)) {
		at, listed := slices.BinarySearch(d.keys, k)
		copyUpTo(at)
		percent := uint8(certain)
		if listed {
			percent = d.percent(at)
			next++
			layer.byLength[k.length()]--
		}
		if changes[k] == (Entry{}) {
			continue
		}
		layer.keys = append(layer.keys, k)
		layer.places = append(layer.places, int32(len(layer.base)+len(layer.added)))
		layer.added = append(layer.added, changes[k])
		layer.byLength[k.length()]++
		if d.percents != nil {
			layer.percents = append(layer.percents, percent)
		}
	}
	copyUpTo(d.Len())
	return layer
}

// changes gives the new entry of each word that changes, or a zero one for a ban.
func (d *Dictionary) changes(added []Entry, banned []string) map[key]Entry {
	changes := make(map[key]Entry, len(added)+len(banned))
	for _, e := range added {
		reading := strings.TrimSpace(e.Word)
		k, word, cause := foldAndPack(reading)
		if cause != "" {
			continue
		}
		old, changed := changes[k]
		if i, listed := slices.BinarySearch(d.keys, k); listed && !changed {
			old = d.Entry(i)
		}
		changes[k] = Entry{word, cmp.Or(e.Spelling, old.Spelling, reading), cmp.Or(e.Meaning, old.Meaning)}
	}
	for _, word := range banned {
		if k, _, cause := foldAndPack(strings.TrimSpace(word)); cause == "" {
			changes[k] = Entry{}
		}
	}
	return changes
}
