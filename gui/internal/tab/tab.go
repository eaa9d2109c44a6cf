// Package tab is what the window and a tab know of each other. A tab brings its
// state, its widgets and its text form; a Session gives it undo, autosave,
// background work and a status line.
package tab

import (
	"path/filepath"
	"regexp"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/app/progress"
	"kaiseki/internal/app/store"
)

// A Tab is one page of the window. All its methods run on the UI thread.
type Tab interface {
	Session() *Session

	// Build makes new widgets, in the current language. Show then makes them match
	// the state; the window calls it after every change.
	Build() Panes
	Show()
	// Help is the status line while there is nothing else to say.
	Help() string

	// Format tells the files that are meant for this tab.
	Format() open.Format
	// Open takes a file or a pasted text, or returns an error and changes nothing.
	Open(open.File) error

	// Text is the work as Save and Copy give it, and Picture as a PNG does.
	Text() string
	Picture() *parts.Picture

	Clear()
	Solve()
	// Close ends any background work that is not the Session's.
	Close()
}

// A PasteTarget is a tab whose text form can look like another's. While it is in view, it gets
// what it accepts before any tab that recognises it.
type PasteTarget interface{ AcceptsPaste(text string) bool }

// A Namer is a tab that proposes a name for its file. An empty name stands for the game's and
// the date, and an empty extension for ".txt". The window cleans and shortens the name.
type Namer interface {
	FileName() (name, extension string)
}

// A Converter is a tab whose text depends on the kind of file that it is saved as.
type Converter interface{ TextFor(path string) string }

// A Copier is a tab that gives Copy another text than Save.
type Copier interface{ CopyText() string }

// Panes are a tab's widgets.
type Panes struct {
	Modes          fyne.CanvasObject    // at the left of the toolbar
	Input, Answers fyne.CanvasObject    // with no Answers, Input fills the page and there is no toolbar
	Keys           func() parts.Typable // gets the keys when nothing has the focus
}

// Env is what the window lends to every tab.
type Env struct {
	i18n.Lang
	Window fyne.Window
	Store  *store.Store
	Post   job.Post
	Now    func() time.Time

	// Progress is the results of the puzzles. RecordProgress adds to it.
	Progress *progress.Log
	// GoHome turns to the home page.
	GoHome func()

	// Changed is called when a session's state or status has changed.
	Changed func(s *Session, stateToo bool)
	// InView reports whether the named tab is the one in view.
	InView func(tab string) bool
	// AskFile asks for a file, and gives it to the named tab whatever it holds.
	AskFile func(tab string)
	// AskData asks for a file that the tab has a use of its own for.
	AskData func(take func(open.File))
	// Export asks where to save the tab in view in another form than its text. It
	// calls content in the background.
	Export func(titleKey, extension string, content func() ([]byte, error))

	dialog dialog.Dialog // the last one shown
}

// Describe puts an error into words for the window.
func (e *Env) Describe(err error) string { return WithoutFlags(e.Lang.Describe(err)) }

var flagInBrackets = regexp.MustCompile(`( \(--[a-z]+\)|（--[a-z]+）)`)

// WithoutFlags takes from a message the command line's flags, which it has in brackets.
func WithoutFlags(message string) string { return flagInBrackets.ReplaceAllString(message, "") }

// NameOf is what a message calls a file, or a pasted text.
func (e *Env) NameOf(file open.File) string {
	if file.Path == "" {
		return e.T("window.pasted")
	}
	return filepath.Base(file.Path)
}
