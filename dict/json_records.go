package dict

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"kaiseki/internal/base/textfile"
)

// The first columns of an object whose keys are data.
const keyColumn, valueColumn = 0, 1

// records are the objects of a list, or the members of an object whose keys are data, seen
// as a table with a column for each key.
type records struct {
	tableSample
	columns
	keyed  bool
	index  map[string]int // of the columns
	fields []item         // of the record being read, by column
}

func (r *jsonReader) records(all items, keyed bool) {
	if keyed {
		all = spread(all)
	}
	if !r.areSmallDictionaries(all) {
		r.readRecords(all, r.newRecords(all, keyed))
		return
	}
	for i := range all {
		if i.IsObject() && r.err == nil {
			r.records(itemsOf(i.Result), true)
		} else {
			r.value(i.Result)
		}
	}
}

// spread gives each object of "猫": [{...}, {...}] the key of its array.
func spread(members items) items {
	return func(yield func(item) bool) {
		for m := range members {
			inner := only(m.Result)
			if m.IsArray() && m.holdsObjects() {
				inner = itemsOf(m.Result)
			}
			for i := range inner {
				if !yield(item{i.Result, m.key}) {
					return
				}
			}
		}
	}
}

// areSmallDictionaries tells [{"猫": "ねこ"}, {"犬": "いぬ"}] from records, whose keys repeat.
func (r *jsonReader) areSmallDictionaries(all items) bool {
	var keys []string
	first := firstItems(all, 20)
	dictionaries := count(first, func(i item) bool {
		if !i.IsObject() {
			return false
		}
		members := firstItems(itemsOf(i.Result), sampleLines)
		for _, m := range members {
			keys = append(keys, m.key)
		}
		return most(members, func(m item) bool { return hasJapanese(m.key) }) && r.keysAreData(members)
	})
	return dictionaries*2 > len(first) && countDistinct(keys)*2 > len(keys)
}

// newRecords samples the items, and chooses their columns.
func (r *jsonReader) newRecords(all items, keyed bool) *records {
	t := &records{keyed: keyed, index: map[string]int{}}
	if keyed {
		t.addColumn("key", nameRole)
		t.addColumn("value", unknownRole)
	}
	var sample sampler[item]
	for i := range all {
		if (keyed || i.IsObject()) && sample.wants() {
			sample.take(i)
		}
	}
	if sample.items == nil {
		return t
	}
	hasLists := false
	for _, i := range sample.items {
		r.split(t, i, true)
		hasLists = hasLists || slices.ContainsFunc(t.fields, item.isListOfKana)
		t.body = append(t.body, textfile.Row{Line: r.lines.line(i.Index), Text: i.text(), Cells: t.sampleCells()})
	}
	for i, role := range t.roles {
		if hasLists && role != readingRole && role < meaningRole { // other kana is a title
			t.roles[i] = besideListRole
		}
	}
	if keyed && most(sample.items, item.isGroup) {
		t.roles[keyColumn] = otherRole
	}
	var err error
	t.columns, err = t.choose(r.builder)
	if err != nil && r.err == nil {
		r.err = err
	}
	return t
}

func (i item) text() string {
	if i.key == "" {
		return oneLine(i.Raw)
	}
	return `"` + i.key + `": ` + oneLine(i.Raw)
}

// isGroup tells "なぎょう": ["ねこ", ...] from a word with its glosses, where that is plain.
func (i item) isGroup() bool {
	const fewest = 5
	words := firstItems(itemsOf(i.Result), fewest)
	startsWithKey := func(word item) bool { return word.Str != i.key && strings.HasPrefix(word.Str, i.key) }
	return i.IsArray() && most(words, func(word item) bool { return isKana(word.Str) }) &&
		(len(words) == fewest || strings.HasSuffix(i.key, "ぎょう") || most(words, startsWithKey))
}

// split puts the parts of a record in their columns. With grow, a new key gets a column.
func (r *jsonReader) split(t *records, record item, grow bool) {
	t.fields = append(t.fields[:0], make([]item, len(t.names))...)
	if t.keyed {
		t.fields[keyColumn].Result = gjson.Result{Type: gjson.String, Str: record.key, Index: record.Index}
	}
	if record.IsObject() {
		r.splitMembers(t, record.Result, "", unknownRole, grow)
	} else {
		t.fields[valueColumn].Result = record.Result
	}
}

// splitMembers gives an inner object's members columns of their own, such as "name.ja".
func (r *jsonReader) splitMembers(t *records, object gjson.Result, prefix string, outer role, grow bool) {
	for m := range itemsOf(object) {
		if m.IsObject() && !m.isList() && len(m.Raw) < 1<<10 {
			r.splitMembers(t, m.Result, prefix+m.key+".", innerRole(outer, r.roleOf(m.key), prefix), grow)
			continue
		}
		column, known := t.index[prefix+m.key]
		if !known {
			column = len(t.fields)
			t.fields = append(t.fields, item{})
		}
		if !known && grow && column < widestTable {
			t.index[prefix+m.key] = column
			t.addColumn(prefix+m.key, innerRole(outer, r.roleOf(m.key), prefix))
		}
		t.fields[column] = m
	}
}

// innerRole is that of a key inside another. Whatever is inside a meaning is a meaning, and
// a reading there yields to one of the record itself.
func innerRole(outer, own role, prefix string) role {
	switch {
	case outer >= meaningRole || own == unknownRole:
		return outer
	case own == readingRole && prefix != "":
		return soundRole
	}
	return own
}

// sampleCells has for a list the first kana in it, or else its first text.
func (t *records) sampleCells() []string {
	cells := make([]string, len(t.names))
	for i := range cells {
		if !t.fields[i].isContainer() {
			cells[i] = cellText(t.fields[i].Result)
			continue
		}
		eachString(t.fields[i].Result, func(_ string, leaf gjson.Result) bool {
			if cells[i] == "" || isKana(leaf.Str) {
				cells[i] = leaf.Str
			}
			return !isKana(leaf.Str)
		})
	}
	return cells
}

func (r *jsonReader) readRecords(all items, t *records) {
	failed := r.err != nil
	showing := t.body != nil && r.startLayout(&t.tableSample, t.columns, failed)
	for i := range all {
		if r.err != nil && (!failed || !showing) {
			return
		}
		if !t.keyed && !i.IsObject() {
			r.value(i.Result)
			continue
		}
		r.split(t, i, false)
		words, rows := len(r.words), len(r.layout.Rows)
		if !failed {
			r.addRecord(t, i)
		}
		// A list inside the record may have taken the layout for itself.
		showing = showing && slices.Equal(r.layout.Names, t.names) && len(r.layout.Rows) == rows &&
			r.addLayoutRow(r.lines.line(i.Index), t.sampleCells(), !failed && len(r.words) == words)
	}
}

func (r *jsonReader) addRecord(t *records, record item) {
	notes := r.report.Len()
	var used []int
	for _, b := range t.blocks {
		used = append(used, r.addBlock(t, b, record))
	}
	isEntry := r.report.Len() > notes
	for column, field := range t.fields {
		role := unknownRole
		if column < len(t.roles) {
			role = t.roles[column]
		}
		switch {
		case slices.Contains(used, column):
		case t.allWords && (field.isContainer() || hasJapanese(field.Str)), field.isListOfKana() && !t.chosen:
			r.value(field.Result)
		case !field.isContainer() || t.keyed && column == valueColumn:
		case role == unknownRole && !isEntry:
			r.value(field.Result)
		case (role == unknownRole || role == besideListRole) && !t.chosen:
			r.noteUnused(field.Result)
		}
	}
	if r.report.Len() == notes && !slices.ContainsFunc(t.fields, item.isList) {
		r.moveTo(record.Result)
		r.skip(NoReading, record.text())
	}
}

// addBlock adds the entries of a record, and returns the column of their readings, or -1.
func (r *jsonReader) addBlock(t *records, b block, record item) int {
	filled := func(columns []int) (column int, field gjson.Result) {
		for _, i := range columns {
			if i < len(t.fields) && (t.fields[i].isContainer() || textfile.Trim(t.fields[i].Str) != "") {
				return i, t.fields[i].Result
			}
		}
		return -1, field
	}
	column, reading := filled(b.reading)
	_, spelling := filled(b.spelling)
	_, meaning := filled(b.meaning)
	e := Entry{reading.Str, before(cellText(spelling), ";"), cellText(meaning)}
	if t.keyed && column == keyColumn {
		e = withValue(e, cellText(t.fields[valueColumn].Result))
	}
	r.moveTo(record.Result)
	switch {
	case reading.Type != gjson.JSON || reading.Raw == "[]":
		r.addEntry(e)
	case t.roles[column] == readingRole && reading.IsArray() || len(firstItems(itemsOf(reading), 2)) == 1:
		r.addReadings(reading, e)
	default:
		r.value(reading)
	}
	return column
}

// withValue takes the value under a reading for its spelling, or else for its meaning.
func withValue(e Entry, value string) Entry {
	switch first := before(value, ";"); {
	case maySpell(first, e.Word):
		e.Spelling = first
	case value != "true" && hasLetters(value):
		e.Spelling, e.Meaning = "", value
	case value != "":
		e.Spelling = ""
	}
	return e
}

// addReadings adds an entry under each of its readings, which may be wrapped as in
// [{"text": "ねこ", "tags": []}].
func (r *jsonReader) addReadings(readings gjson.Result, e Entry) {
	if !readings.IsArray() {
		r.value(readings)
		return
	}
	for reading := range itemsOf(readings) {
		e.Word = reading.Str
		if reading.IsObject() {
			e.Word = reading.Get("text").Str
		}
		switch {
		case e.Word == "":
			r.value(reading.Result)
		case reading.IsObject() && reading.Get(`tags.#(=="sk")`).Exists():
			r.skip(SearchOnly, e.Word)
		default:
			r.addTyped(e)
		}
	}
}
