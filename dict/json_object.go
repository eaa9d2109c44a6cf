package dict

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"kaiseki/internal/base/textfile"
)

// listKeys name the member of an object that holds its words.
var listKeys = strings.Fields("words wordlist word_list entries items data list dictionary dict records results rows " +
	"単語 単語リスト 単語一覧 ことば 言葉 辞書 一覧 リスト データ")

func (i item) isContainer() bool { return i.Type == gjson.JSON }
func (i item) isList() bool {
	return i.isContainer() && slices.Contains(listKeys, strings.ToLower(i.key))
}

// isListOfKana is isList for a member of an entry, whose "data" may be anything.
func (i item) isListOfKana() bool {
	return i.isList() && !eachString(i.Result, func(_ string, leaf gjson.Result) bool { return kanaIn(leaf.Str) == "" })
}

// holdsObjects reports whether an item is an object, or an array of them.
func (i item) holdsObjects() bool {
	return i.isContainer() && strings.HasPrefix(strings.TrimLeft(i.Raw, "[ \t\n"), "{")
}

// object reads an object that is not one of many in a list.
func (r *jsonReader) object(v gjson.Result) {
	members := firstItems(itemsOf(v), sampleLines)
	isEntry := func(m item) bool {
		role := r.roleOf(m.key)
		isWord := (role == wordRole || role == spellingRole) && !slices.ContainsFunc(members, item.isList)
		return (role == readingRole || isWord) && !m.isList() && !m.holdsObjects()
	}
	switch {
	case len(members) == 0:
	case r.keysAreData(members):
		r.records(itemsOf(v), true)
	case r.readColumnWise(members):
	case slices.ContainsFunc(members, isEntry) || !slices.ContainsFunc(members, item.isContainer):
		r.readRecords(only(v), r.newRecords(only(v), false))
	default:
		r.unwrap(v, members)
	}
}

// keysAreData tells {"猫": "ねこ", "単語": "たんご"} from an object whose keys name its parts.
// It goes by all the keys, so that a word is not taken for a name that it looks like.
func (r *jsonReader) keysAreData(members []item) bool {
	if slices.ContainsFunc(members, item.isList) && count(members, item.isContainer) == 1 {
		return false
	}
	unknown := count(members, func(m item) bool { return r.roleOf(m.key) == unknownRole && !m.isList() })
	if !most(members, func(m item) bool { return hasJapanese(m.key) }) {
		hasKana := func(m item) bool { return kanaIn(m.Str) != "" }
		return unknown*10 >= len(members)*9 && most(members, item.IsObject) ||
			unknown*2 > len(members) && most(members, hasKana)
	}
	words := count(members, func(m item) bool { return r.roleOf(m.key) == wordRole || m.isList() })
	spellsItsKey := func(m item) bool { return isEntryOfAName([]string{m.key, m.Str}) }
	return unknown*2 >= len(members) || words > 1 || slices.ContainsFunc(members, spellsItsKey) ||
		len(members) > 1 && count(members, item.holdsObjects) == len(members)
}

// unwrap reads the lists inside an object: the one that the user chose, else those that are
// named as lists, else all that are not named as something else.
func (r *jsonReader) unwrap(v gjson.Result, members []item) {
	isChosen := func(m item) bool { return m.isContainer() && sameName(m.key, r.options.Reading) }
	wanted := func(m item) bool { return m.isContainer() && r.roleOf(m.key) < meaningRole }
	if slices.ContainsFunc(members, isChosen) {
		wanted, r.foundColumn = isChosen, true
	} else if slices.ContainsFunc(members, item.isList) {
		wanted = item.isList
	}
	for m := range itemsOf(v) {
		switch {
		case wanted(m):
			r.value(m.Result)
		case m.IsArray() || r.roleOf(m.key) == unknownRole:
			r.noteUnused(m.Result)
		}
	}
}

// readColumnWise reads a table stored a column at a time, such as {"reading": [...],
// "meaning": [...]}, and reports whether the members are one.
func (r *jsonReader) readColumnWise(members []item) bool {
	columns := slices.DeleteFunc(slices.Clone(members), func(m item) bool {
		role := r.roleOf(m.key)
		return !m.isContainer() || role == unknownRole || role == otherRole
	})
	names := textfile.Row{}
	for _, column := range columns {
		names.Cells = append(names.Cells, column.key)
	}
	if len(columns) < 2 || len(columns) > widestTable || !newHeader(names).namesWords() {
		return false
	}
	var table []textfile.Row
	for i, column := range columns {
		n := 0
		for field := range itemsOf(column.Result) {
			if i == 0 {
				table = append(table, textfile.Row{Line: r.lines.line(field.Index), Cells: make([]string, len(columns))})
			}
			if n == len(table) || field.isContainer() {
				return false
			}
			table[n].Cells[i] = cellText(field.Result)
			table[n].Text += " " + table[n].Cells[i]
			n++
		}
		if n != len(table) {
			return false
		}
	}
	r.err = readNamedTable(r.builder, names.Cells, table)
	return true
}
