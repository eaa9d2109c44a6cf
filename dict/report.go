package dict

import (
	"slices"
	"sort"
)

// A Note says what became of one entry. A line may hold several entries.
type Note struct {
	Cause    Cause  // Kept, Merged, or why it was skipped
	Sheet    string // in a workbook, or the file in a zip
	Line     int    // or row of the sheet, counted from 1
	Text     string // the reading as written, or the start of what was skipped
	Spelling string // if the entry has one besides its reading
	Word     string // folded; empty if skipped
	Earlier  int    // if Merged, the number of the note that was Kept
}

// A Report has a Note for each entry of a file, in the file's order. Blank lines
// and comments have none. It never changes.
type Report struct {
	notes  []note
	text   string // the Text and Spelling of every note, end to end
	sheets []sheet
	counts [len(noteCauses)]int
}

// A note is a Note in 20 bytes, with no pointer for the collector to follow.
type note struct {
	line, earlier        int32
	textEnd, spellingEnd uint32
	cause                uint8 // its place in noteCauses
}

type sheet struct {
	name  string
	first int // note
}

var noteCauses = [...]Cause{
	Kept, Merged, BadLetter, TooShort, TooLong, Inflected, Symbol,
	Heading, NoReading, Comment, Quoted, OtherColumn, Unused, Malformed, Damaged,
	SearchOnly, Suppressed, Shortcut, Hidden,
}

// NoteCauses returns every cause that a Note can have: Kept and Merged, then the
// reasons for skipping.
func NoteCauses() []Cause { return slices.Clone(noteCauses[:]) }

const keptCode, mergedCode = 0, 1

// Len returns the number of notes.
func (r *Report) Len() int { return len(r.notes) }

// Note returns note number i, counted from 0.
func (r *Report) Note(i int) Note {
	stored := r.notes[i]
	n := Note{Cause: noteCauses[stored.cause], Line: int(stored.line), Earlier: int(stored.earlier)}
	n.Text, n.Spelling = r.texts(i)
	if !n.Cause.Skips() {
		_, n.Word, _ = foldAndPack(n.Text)
	}
	if after := sort.Search(len(r.sheets), func(s int) bool { return r.sheets[s].first > i }); after > 0 {
		n.Sheet = r.sheets[after-1].name
	}
	return n
}

func (r *Report) texts(i int) (text, spelling string) {
	var start uint32
	if i > 0 {
		start = r.notes[i-1].spellingEnd
	}
	n := r.notes[i]
	return r.text[start:n.textEnd], r.text[n.textEnd:n.spellingEnd]
}

// Count returns the number of notes with a cause.
func (r *Report) Count(cause Cause) int {
	if code := slices.Index(noteCauses[:], cause); code >= 0 {
		return r.counts[code]
	}
	return 0
}

// Skipped returns the number of notes that are neither Kept nor Merged.
func (r *Report) Skipped() int { return r.Len() - r.counts[keptCode] - r.counts[mergedCode] }

// Select returns, in order, the numbers of the notes whose cause keep accepts.
func (r *Report) Select(keep func(Cause) bool) []int {
	var wanted [len(noteCauses)]bool
	for code, cause := range noteCauses {
		wanted[code] = keep(cause)
	}
	var found []int
	for i, n := range r.notes {
		if wanted[n.cause] {
			found = append(found, i)
		}
	}
	return found
}

// merge turns a Kept note into one that is Merged with an earlier one.
func (r *Report) merge(note, earlier int32) {
	r.notes[note].cause, r.notes[note].earlier = mergedCode, earlier
	r.counts[keptCode]--
	r.counts[mergedCode]++
}

// allKept is the report on a list that is known to be clean.
func allKept(entries []Entry) *Report {
	var b builder
	for i, e := range entries {
		b.line = i + 1
		b.note(Kept, e.Word, e.Spelling)
	}
	b.report.text = b.text.String()
	return &b.report
}
