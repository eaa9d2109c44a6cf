package dict

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"kaiseki/internal/base/textfile"
)

// listKeys name the member of an object that holds its words.
var listKeys = []string{
	"words", "wordlist", "word_list", "entries", "items", "data", "list", "dictionary", "dict", "records", "results", "rows",
	"単語", "単語リスト", "単語一覧", "ことば", "言葉", "辞書", "一覧", "リスト", "データ",
}

type member struct {
	gjson.Result
	name string
	role role
}

func (m member) isList() bool {
	return m.Type == gjson.JSON && slices.Contains(listKeys, strings.ToLower(m.name))
}

// members is valid until another object is read at the same depth.
func (r *jsonReader) members(object gjson.Result, depth int) []member {
	members := r.buffers[depth][:0]
	object.ForEach(func(name, value gjson.Result) bool {
		role, known := r.roles[name.Str]
		if !known {
			if role = roleOf(name.Str); len(r.roles) < 1000 {
				r.roles[name.Str] = role
			}
		}
		if members = append(members, member{value, name.Str, role}); len(members) > maxEntries {
			r.err = tooMany()
		}
		return r.err == nil
	})
	r.buffers[depth] = members
	return members
}

func (r *jsonReader) object(v gjson.Result, depth int, listed bool) {
	members := r.members(v, depth)
	if !listed && most(members[:min(len(members), sampleLines)], member.isKeyedWord) {
		for _, m := range members {
			r.keyedEntry(m, depth+1)
		}
		return
	}
	if !listed && r.columns(members) || r.entry(members, "", depth) {
		return
	}
	found := r.lists(members, depth)
	if !found && len(members) > 0 && (listed || depth == 0) {
		r.moveTo(v)
		r.skip(NoReading, strings.Join(strings.Fields(v.Raw[:min(len(v.Raw), 1000)]), " "))
	}
}

// entry adds an object that has a word, and reports whether it has. The key that
// it is stored under may stand for its reading.
func (r *jsonReader) entry(members []member, key string, depth int) bool {
	var parts [roles][]string
	var lists []member
	for _, m := range members {
		switch {
		case (m.role == unknownRole || strings.EqualFold(m.name, "words")) && m.isList(),
			m.role == unknownRole && depth == 0 && m.IsArray():
			lists = append(lists, m)
		case m.role != unknownRole && m.role != otherRole && parts[m.role] == nil:
			parts[m.role] = texts(nil, m.Result, 0)
		}
	}
	readings, spellings, meanings := parts[readingRole], parts[spellingRole], parts[meaningRole]
	if meanings == nil {
		meanings = parts[remarkRole]
	}
	if readings == nil && key != "" && (spellings != nil || meanings != nil || len(parts[wordRole]) == 1) {
		readings = []string{key}
	}
	if len(readings) == 1 && isRomaji(readings[0]) && isKana(first(parts[wordRole])) {
		readings = nil
	}
	switch {
	case readings == nil && len(parts[wordRole]) > 0 && !slices.ContainsFunc(members, member.isList):
		readings = parts[wordRole]
	case readings == nil && len(spellings) == 1 && isKana(spellings[0]):
		readings = spellings
	case readings == nil:
		return false
	case spellings == nil:
		spellings = parts[wordRole]
	}
	meaning := strings.Join(meanings, "; ")
	for _, reading := range readings {
		r.add(reading, first(spellings), meaning)
	}
	for _, list := range lists { // a group with a reading of its own
		r.value(list.Result, depth+1, false)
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
// "meaning": [...]}, and reports whether the members are one.
func (r *jsonReader) columns(members []member) bool {
	var named []member
	var names []string
	for _, m := range members {
		if m.role != unknownRole && m.role != otherRole && m.Type == gjson.JSON && len(named) < int(roles) {
			named, names = append(named, m), append(names, m.name)
		}
	}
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

// lists reads the lists that an object wraps, and reports whether it has any.
func (r *jsonReader) lists(members []member, depth int) bool {
	notes, named := r.report.Len(), slices.ContainsFunc(members, member.isList)
	for _, m := range members {
		switch {
		case m.Type != gjson.JSON:
		case !named || m.isList():
			r.value(m.Result, depth+1, false)
		case m.IsArray():
			r.moveTo(m.Result)
			r.skip(Unused, m.name)
		}
	}
	return named || r.report.Len() > notes
}

// isKeyedWord reports whether m is like "ねこ": "猫" or "猫": "ねこ".
func (m member) isKeyedWord() bool {
	return m.role == unknownRole && !m.isList() && (isKana(m.name) || strings.ContainsFunc(m.name, isKanji) && isKana(m.Str))
}

func (r *jsonReader) keyedEntry(m member, depth int) {
	r.moveTo(m.Result)
	if m.IsObject() && depth < maxDepth {
		if members := r.members(m.Result, depth); !r.entry(members, m.name, depth) && !r.lists(members, depth) {
			r.moveTo(m.Result)
			r.add(m.name, "", "")
		}
		return
	}
	values := texts(nil, m.Result, 0)
	value := first(values)
	switch _, flat := scalars(m.Result); {
	case m.IsArray() && (!flat || most(values, isKana)): // the key names a group
		r.value(m.Result, depth, false)
	case !isKana(m.name):
		r.add(cmp.Or(value, m.name), m.name, "")
	case len(value) <= len(m.name)+letterSize && strings.ContainsFunc(value, isKanji) || Fold(value) == Fold(m.name):
		r.add(m.name, value, "")
	default:
		r.add(m.name, "", strings.Join(values, "; "))
	}
}
