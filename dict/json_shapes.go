package dict

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"kaiseki/internal/textfile"
)

// listKeys name the member of an object that holds its words.
var listKeys = []string{
	"words", "wordlist", "word_list", "entries", "items", "data", "list", "dictionary", "dict", "records", "results", "rows",
	"単語", "単語リスト", "単語一覧", "ことば", "言葉", "辞書", "一覧", "リスト", "データ",
}

// A jsonReader walks values that are known to be valid.
type jsonReader struct {
	*builder
	lines lineCounter
	roles map[string]role // by key, since folding each one again would be slow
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
		if (listed || !r.columns(v)) && !r.entry(v, "", depth) {
			r.wrapper(v, depth, listed)
		}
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
	for item := range items {
		if cells, isRow := scalars(item); isRow {
			table = append(table, textfile.Row{Line: r.lines.line(item.Index), Text: item.Raw, Cells: cells})
		} else {
			r.value(item, depth+1, true)
		}
		if len(table) > maxEntries {
			r.err = &Error{Cause: TooMany, Limit: maxEntries}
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
			ok = item.Type != gjson.JSON
			return ok
		})
	}
	return cells, ok && len(cells) > 0
}

func (r *jsonReader) role(key string) role {
	found, ok := r.roles[key]
	if !ok {
		if found = roleOf(key); len(r.roles) < 1000 {
			r.roles[key] = found
		}
	}
	return found
}

// entry adds an object that has a word, and reports whether it has. The key that
// it is stored under may stand for its reading.
func (r *jsonReader) entry(v gjson.Result, key string, depth int) bool {
	var parts [roles][]string
	var lists []gjson.Result
	v.ForEach(func(name, member gjson.Result) bool {
		switch role := r.role(name.Str); {
		case (role == unknownRole || strings.EqualFold(name.Str, "words")) && isList(name, member),
			role == unknownRole && depth == 0 && member.IsArray():
			lists = append(lists, member)
		case role != unknownRole && role != otherRole && parts[role] == nil:
			parts[role] = texts(nil, member, 0)
		}
		return true
	})
	readings, spellings, meanings := parts[readingRole], parts[spellingRole], parts[meaningRole]
	if meanings == nil {
		meanings = parts[remarkRole]
	}
	if readings == nil && key != "" && (spellings != nil || meanings != nil || len(parts[wordRole]) == 1) {
		readings = []string{key}
	}
	switch {
	case readings == nil && len(parts[wordRole]) > 0 && !hasList(v):
		readings = parts[wordRole]
	case readings == nil && len(spellings) == 1 && isKana(spellings[0]):
		readings = spellings
	case readings == nil:
		return false
	case spellings == nil:
		spellings = parts[wordRole]
	}
	for _, reading := range readings {
		r.add(reading, first(spellings), strings.Join(meanings, "; "))
	}
	for _, list := range lists { // a group with a reading of its own
		r.value(list, depth+1, false)
	}
	return true
}

func first(texts []string) string {
	if len(texts) == 0 {
		return ""
	}
	return texts[0]
}

// columns reads a table stored a column at a time, such as {"reading": [...],
// "meaning": [...]}, and reports whether v is one.
func (r *jsonReader) columns(v gjson.Result) bool {
	var named []gjson.Result
	var names []string
	v.ForEach(func(name, member gjson.Result) bool {
		if role := r.role(name.Str); role != unknownRole && role != otherRole && member.Type == gjson.JSON {
			named, names = append(named, member), append(names, name.Str)
		}
		return len(named) < int(roles)
	})
	h := newHeader(textfile.Row{Cells: names})
	if len(named) < 2 || h.first(readingRole) < 0 && h.first(wordRole) < 0 {
		return false
	}
	var table []textfile.Row
	for i, column := range named {
		n, flat := 0, true
		column.ForEach(func(_, item gjson.Result) bool {
			if i == 0 {
				table = append(table, textfile.Row{Line: r.lines.line(item.Index), Cells: make([]string, len(named))})
			}
			if flat = n < min(len(table), maxEntries) && item.Type != gjson.JSON; flat {
				table[n].Cells[i] = strings.TrimSpace(item.String())
			}
			n++
			return flat
		})
		if !flat || n != len(table) {
			return false
		}
	}
	t := tableReader{builder: r.builder, columns: h.columns(table[:min(len(table), sampleLines)])}
	for _, row := range table {
		r.line, row.Text = row.Line, strings.Join(row.Cells, " ")
		t.addEntry(row)
	}
	return true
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
		return true
	})
	return found
}

func isList(name, member gjson.Result) bool {
	return member.Type == gjson.JSON && slices.Contains(listKeys, strings.ToLower(name.Str))
}

func hasList(v gjson.Result) (found bool) {
	v.ForEach(func(name, member gjson.Result) bool {
		found = isList(name, member)
		return !found
	})
	return found
}

// wrapper reads an object that is not itself an entry: it holds lists, or has
// words for its keys.
func (r *jsonReader) wrapper(v gjson.Result, depth int, listed bool) {
	notes, named, keyed := r.report.Len(), hasList(v), !listed && keyedByWords(v)
	v.ForEach(func(name, member gjson.Result) bool {
		r.moveTo(member)
		switch {
		case keyed:
			r.keyedEntry(name.Str, member, depth)
		case member.Type != gjson.JSON:
		case !named || isList(name, member):
			r.value(member, depth+1, false)
		case member.IsArray():
			r.skip(Unused, name.Str)
		}
		return r.err == nil
	})
	if r.report.Len() == notes && !named && (listed || depth == 0) && v.Get("*").Exists() {
		r.moveTo(v)
		r.skip(NoReading, strings.Join(strings.Fields(v.Raw[:min(len(v.Raw), 1000)]), " "))
	}
}

// keyedByWords reports whether an object is like {"ねこ": "猫"} or {"猫": "ねこ"}.
func keyedByWords(v gjson.Result) bool {
	members, words := 0, 0
	v.ForEach(func(name, member gjson.Result) bool {
		members++
		if !isList(name, member) && roleOf(name.Str) == unknownRole &&
			(isKana(name.Str) || strings.ContainsFunc(name.Str, isKanji) && isKana(member.Str)) {
			words++
		}
		return members < sampleLines
	})
	return words*2 > members
}

func (r *jsonReader) keyedEntry(key string, v gjson.Result, depth int) {
	if v.IsObject() && depth < maxDepth {
		if !r.entry(v, key, depth) {
			notes := r.report.Len()
			if r.wrapper(v, depth+1, false); r.report.Len() == notes {
				r.add(key, "", "")
			}
		}
		return
	}
	values := texts(nil, v, 0)
	value := first(values)
	switch {
	case v.IsArray() && (value == "" || most(values, isKana)): // the key names a group
		r.value(v, depth+1, false)
	case !isKana(key):
		r.add(cmp.Or(value, key), key, "")
	case len(value) <= len(key)+letterSize && strings.ContainsFunc(value, isKanji) || Fold(value) == Fold(key):
		r.add(key, value, "")
	default:
		r.add(key, "", strings.Join(values, "; "))
	}
}
