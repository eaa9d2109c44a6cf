package tab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// maxTitle is the most characters in the title of a dialog.
const maxTitle = 48

// Dialog shows content over the window until it is closed, or Esc is pressed.
// Each of the actions closes it too.
func (e *Env) Dialog(title string, content fyne.CanvasObject, actions ...*parts.Button) dialog.Dialog {
	return e.show(title, content, "action.close", actions)
}

// Ask is a Dialog whose actions answer a question, and which may be cancelled.
func (e *Env) Ask(title, question string, answers ...*parts.Button) {
	note := parts.NewNote(widget.MediumImportance).Put(question)
	e.show(title, parts.Wide(460, note), "action.cancel", answers)
}

func (e *Env) show(title string, content fyne.CanvasObject, leaveKey string, actions []*parts.Button) dialog.Dialog {
	// Large text can make a dialog larger than the window.
	room := e.Window.Canvas().Size().SubtractWidthHeight(60, 60+100*look.Scale())
	content.Resize(content.MinSize().Min(room)) // the height of wrapped text follows from its width
	scroll := container.NewScroll(content)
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

// CloseDialog closes the dialog, if one is open. Call it before a change that the user did
// not make, since a dialog shows the work as it was.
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

// LargeDialog is a Dialog as large as the window allows, for content that scrolls.
func (e *Env) LargeDialog(title string, content fyne.CanvasObject, actions ...*parts.Button) dialog.Dialog {
	size := e.Window.Canvas().Size()
	d := e.Dialog(title, content, actions...)
	d.Resize(fyne.NewSize(min(size.Width-40, 860*look.Scale()), size.Height-40))
	return d
}

// Page shows a long text over the window, unless a dialog is open already.
func (e *Env) Page(title string, text fyne.CanvasObject) {
	if e.Window.Canvas().Overlays().Top() == nil {
		// Wrapping is slow, so the text comes in once the dialog has its last size.
		page := container.NewStack()
		scroll := container.NewVScroll(page)
		e.LargeDialog(title, scroll)
		page.Add(text)
		scroll.Refresh()
	}
}
