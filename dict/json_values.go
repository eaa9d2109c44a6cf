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
	lines lineCounter
	roles map[string]role // by key, since folding each one again would be slow
}

// An item is an element of an array, a line of JSON Lines, or a member of an object.
type item struct {
	gjson.Result
	key string // of a member
}

type items = iter.Seq[item]

func itemsOf(container gjson.Result) items {
	return func(yield func(item) bool) {
		container.ForEach(func(key, value gjson.Result) bool { return yield(item{value, key.Str}) })
	}
}

func only(v gjson.Result) items { return slices.Values([]item{{Result: v}}) }

func (r *jsonReader) moveTo(v gjson.Result) { r.line = r.lines.line(v.Index) }

func (r *jsonReader) roleOf(key string) role {
	const mostKeys = 1000
	found, known := r.roles[key]
	if !known {
		found = roleOf(key)
		if len(r.roles) < mostKeys {
			r.roles[key] = found
		}
	}
	return found
}

// value reads any value, which gives an entry or a note unless it is empty.
func (r *jsonReader) value(v gjson.Result) {
	r.moveTo(v)
	switch {
	case r.err != nil:
	case v.Type == gjson.String:
		r.addTyped(Entry{Word: v.Str})
	case v.Type != gjson.JSON:
		r.skip(Malformed, v.Raw)
	case v.IsArray():
		r.list(itemsOf(v))
	default:
		r.object(v)
	}
}

// list reads the items of an array, or the lines of a file: a Yomitan bank, the rows of a
// table, or records.
func (r *jsonReader) list(all items) {
	first := firstItems(all, 5)
	switch {
	case most(first, func(i item) bool { return isYomitanTerm(i.Result) }):
		r.layout.Format = Yomitan
		for term := range all {
			if r.err == nil {
				r.addYomitanTerm(term.Result)
			}
		}
	case most(first, item.isRow):
		r.table(all)
	default:
		r.records(all, false)
	}
}

func firstItems(all items, n int) (first []item) {
	for i := range all {
		first = append(first, i)
		if len(first) == n {
			break
		}
	}
	return first
}

// isRow reports whether an item is an array that starts with a plain value.
func (i item) isRow() bool {
	return i.Type == gjson.JSON && i.IsArray() && !strings.ContainsAny(strings.TrimSpace(i.Raw[1:])[:1], "[]{")
}

func (r *jsonReader) table(all items) {
	var table []textfile.Row
	room := maxCells
	for row := range all {
		if !row.isRow() {
			r.value(row.Result)
			continue
		}
		var cells []string
		for field := range itemsOf(row.Result) {
			cells = append(cells, cellText(field.Result))
		}
		table = append(table, textfile.Row{Line: r.lines.line(row.Index), Text: oneLine(row.Raw), Cells: cells})
		room -= len(cells)
		if len(table) > maxEntries || room < 0 {
			r.err = tooMany()
			return
		}
	}
	if r.err == nil {
		_, r.err = readTable(r.builder, slices.Values(table), "")
	}
}

func oneLine(raw string) string {
	const longest = 300
	if len(raw) > longest {
		raw = strings.ToValidUTF8(raw[:longest], "")
	}
	if !strings.Contains(raw, "\n") {
		return raw
	}
	return strings.Join(strings.Fields(raw), " ")
}

// cellText is a value as the cell of a table.
func cellText(v gjson.Result) string {
	if v.Type != gjson.JSON {
		return textfile.Trim(v.String())
	}
	var texts []string
	eachString(v, func(key string, leaf gjson.Result) bool {
		if key == "" || key == "text" || key == "gloss" || roleNames[key] == readingRole {
			texts = append(texts, leaf.Str)
		}
		return len(texts) <= maxEntries
	})
	return strings.Join(texts, "; ")
}

// eachString visits the strings inside a value that are not blank, each with the key that
// is nearest above it. It returns false once visit has.
func eachString(v gjson.Result, visit func(key string, leaf gjson.Result) bool) bool {
	var walk func(key string, v gjson.Result) bool
	walk = func(key string, v gjson.Result) bool {
		if v.Type != gjson.JSON {
			return v.Type != gjson.String || textfile.Trim(v.Str) == "" || visit(key, v)
		}
		for inner := range itemsOf(v) {
			if inner.key == "" {
				inner.key = key
			}
			if !walk(inner.key, inner.Result) {
				return false
			}
		}
		return true
	}
	return walk("", v)
}

// noteUnused reports the words inside a value that is not read.
func (r *jsonReader) noteUnused(v gjson.Result) {
	eachString(v, func(_ string, leaf gjson.Result) bool {
		if isWord(leaf.Str) {
			r.moveTo(leaf)
			r.skip(Unused, leaf.Str)
		}
		return r.err == nil
	})
}
