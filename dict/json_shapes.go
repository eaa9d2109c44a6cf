package dict

import (
	"iter"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"kaiseki/internal/base/textfile"
)

// A jsonReader walks values that are known to be valid.
type jsonReader struct {
	*builder
	lines   lineCounter
	roles   map[string]role    // by key, since folding each one again would be slow
	buffers [maxDepth][]member // by depth, for the object being read
}

func (r *jsonReader) moveTo(v gjson.Result) { r.line = r.lines.line(v.Index) }

// value reads any value. One that is listed, in an array or on a line of its own,
// must give an entry or a note.
func (r *jsonReader) value(v gjson.Result, depth int, listed bool) {
	r.moveTo(v)
	switch {
	case depth >= maxDepth:
		r.skip(Malformed, v.Raw)
	case v.IsObject():
		r.object(v, depth, listed)
	case v.IsArray():
		r.list(itemsOf(v), depth)
	case v.Type == gjson.String:
		r.add(v.Str, "", "")
	default:
		r.skip(Malformed, v.Raw)
	}
}

// list reads the items of an array, or the lines of a file. Those that are arrays
// of plain values are the rows of one table.
func (r *jsonReader) list(items iter.Seq[gjson.Result], depth int) {
	var table []textfile.Row
	room := maxCells
	for item := range items {
		if cells, isRow := scalars(item); isRow {
			table = append(table, textfile.Row{Line: r.lines.line(item.Index), Text: item.Raw, Cells: cells})
			room -= len(cells)
		} else {
			r.value(item, depth+1, true)
		}
		if len(table) > maxEntries || room < 0 {
			r.err = tooMany()
		}
		if r.err != nil {
			return
		}
	}
	if len(table) > 0 {
		_, r.err = readTable(r.builder, slices.Values(table), "")
	}
}

func itemsOf(array gjson.Result) iter.Seq[gjson.Result] {
	return func(yield func(gjson.Result) bool) {
		array.ForEach(func(_, item gjson.Result) bool { return yield(item) })
	}
}

// scalars returns the items of an array that holds no array or object.
func scalars(v gjson.Result) (cells []string, ok bool) {
	if ok = v.Type == gjson.JSON && v.IsArray(); ok {
		v.ForEach(func(_, item gjson.Result) bool {
			cells = append(cells, strings.TrimSpace(item.String()))
			ok = item.Type != gjson.JSON && len(cells) <= maxEntries
			return ok
		})
	}
	return cells, ok && len(cells) > 0
}

// texts appends the strings of a member, which may be wrapped as in
// {"sense": [{"gloss": [{"text": "cat"}]}]}.
func texts(found []string, v gjson.Result, depth int) []string {
	if v.Type == gjson.String && strings.TrimSpace(v.Str) != "" {
		return append(found, v.Str)
	}
	if v.Type != gjson.JSON || depth == maxDepth {
		return found
	}
	v.ForEach(func(name, item gjson.Result) bool {
		if name.Type != gjson.String || name.Str == "text" || name.Str == "gloss" {
			found = texts(found, item, depth+1)
		}
		return len(found) <= maxEntries
	})
	return found
}
