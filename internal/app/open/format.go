package open

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"kaiseki/internal/app/i18n"
	"kaiseki/internal/base/textfile"
)

// A Format is how one game's files are told from the others' and read. Its functions
// keep no state, so any goroutine may call them.
type Format struct {
	// Game is the name of the command and of the tab.
	Game string
	// Order says which format is asked first, lowest first. The strictest forms come
	// early: a line of digits is a record if it can be one, and almost any Japanese text
	// has some words in it.
	Order int
	// Recognises reports whether a file looks meant for the game, even if it is faulty.
	// head is its start as text, or "" if it is binary.
	Recognises func(head string, file File) bool
	// Unmistakable, if not nil, reports whether head is in the very form that the game saves.
	// Its names and comments may then look like another game's moves. A format needs none if
	// its files start with "game: " and its name.
	Unmistakable func(head string) bool
	// Inspect reads a file as the game's tab does, and fails where the tab would refuse it.
	Inspect func(File) (Summary, error)
}

// A Summary is what was understood of a file.
type Summary struct {
	// Records is how many games the file holds, and 1 for a file that is no game record.
	Records int
	// Position is what the file comes to, in the game's own text: the last position of a
	// record, a roll and its table, a stage and its play. Saving the file and opening it
	// again does not change it.
	Position string
	// Ignored is the text that was neither data nor known noise.
	Ignored []Ignored
	// Faults are the errors that the tab shows although it opens the file.
	Faults []error
}

// Ignored is some text that a reader passed over.
type Ignored struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// Detect returns the format that a file is unmistakably in, or else the first, in their
// Order, that recognises it.
func Detect(formats []Format, file File) (Format, bool) {
	head, err := file.Head()
	if fault, _ := errors.AsType[*textfile.Error](err); fault != nil && fault.Cause == textfile.Newer {
		return Format{}, false
	}
	for _, format := range formats {
		isTagged := strings.HasPrefix(strings.TrimLeft(head, "\n"), "game: "+format.Game+"\n")
		if isTagged && format.Inspect != nil || format.Unmistakable != nil && format.Unmistakable(head) {
			return format, true
		}
	}
	byOrder := func(a, b Format) int { return cmp.Compare(a.Order, b.Order) }
	for _, format := range slices.SortedFunc(slices.Values(formats), byOrder) {
		if format.Recognises(head, file) {
			return format, true
		}
	}
	return Format{}, false
}

// WhyUnrecognised is the error for a file that no format recognises.
func WhyUnrecognised(file File) error {
	if _, err := file.Text(MaxSize); err != nil {
		return err
	}
	return i18n.Errorf("error.unknown-file")
}
