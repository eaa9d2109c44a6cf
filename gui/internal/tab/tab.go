// Package tab is what the window and a tab know of each other. A tab brings its
// state, its widgets and its text form; a Session gives it undo, autosave,
// background work and a status line.
package tab

import (
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/app/progress"
	"kaiseki/internal/app/store"
)

// maxTitle is the most characters in the title of a dialog.
const maxTitle = 48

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

// NameOf is what a message calls a file, or a pasted text.
func (e *Env) NameOf(file open.File) string {
	if file.Path == "" {
		return e.T("window.pasted")
	}
	return filepath.Base(file.Path)
}

// Dialog shows content over the window until it is closed, or Esc is pressed.
// Each of the actions closes it too.
func (e *Env) Dialog(title string, content fyne.CanvasObject, actions ...*parts.Button) dialog.Dialog {
	return e.show(title, content, "action.close", actions)
}

// Ask is a Dialog whose actions answer a question, and which may be cancelled.
func (e *Env) Ask(title, question string, answers ...*parts.Button) {
	note := parts.NewNote(widget.MediumImportance).Put(question)
	note.Resize(fyne.NewSize(460*look.Scale(), 0)) // its height follows from its width
	e.show(title, parts.Wide(460, note), "action.cancel", answers)
}

func (e *Env) show(title string, content fyne.CanvasObject, leaveKey string, actions []*parts.Button) dialog.Dialog {
	// Large text can make a dialog larger than the window.
	room, scroll := e.Window.Canvas().Size().SubtractWidthHeight(60, 60+100*look.Scale()), container.NewScroll(content)
	scroll.SetMinSize(content.MinSize().Min(room))
	d := dialog.NewCustomWithoutButtons(parts.Shorten(strings.TrimSuffix(title, "…"), maxTitle), scroll, e.Window)
	done := parts.NewButton(e.T(leaveKey), nil, d.Hide)
	buttons := []fyne.CanvasObject{done}
	for _, action := range actions {
		buttons = append(buttons, e.Closing(action))
	}
	d.SetButtons(buttons)
	d.Show()
	e.dialog = d
	e.Window.Canvas().Focus(done)
	return d
}

// CloseDialog closes the dialog, if one is open. Whatever changes the work without
// the user's hand calls it, since a dialog shows the work as it was.
func (e *Env) CloseDialog() {
	if e.dialog != nil {
		e.dialog.Hide()
		e.dialog = nil
	}
}

// Closing makes a button close the dialog that it is in before it acts.
func (e *Env) Closing(b *parts.Button) *parts.Button {
	act := b.OnTapped
	b.OnTapped = func() {
		e.CloseDialog()
		act()
	}
	return b
}

// Sheet is a Dialog as large as the window allows, for content that scrolls.
func (e *Env) Sheet(title string, content fyne.CanvasObject, actions ...*parts.Button) dialog.Dialog {
	size := e.Window.Canvas().Size()
	d := e.Dialog(title, content, actions...)
	d.Resize(fyne.NewSize(min(size.Width-40, 860*look.Scale()), size.Height-40))
	return d
}

// Page shows a long text over the window, unless a dialog is open already.
func (e *Env) Page(title string, text fyne.CanvasObject) {
	if e.Window.Canvas().Overlays().Top() == nil {
		// Wrapping is slow, so the text comes in once the sheet has its last size.
		page := container.NewStack()
		scroll := container.NewVScroll(page)
		e.Sheet(title, scroll)
		page.Add(text)
		scroll.Refresh()
	}
}
