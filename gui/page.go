package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
)

// A page is a tab in the frame that all tabs share: a toolbar above, input on the
// left, answers on the right, status below.
type page struct {
	tab.Tab
	// shares is what the tab has in common with others, or nil. Such tabs are built together,
	// since each keeps a part of it up to date.
	shares any

	panes    tab.Panes
	built    bool        // in the current language and look
	seen     bool        // since the start
	lastRead readRequest // of the last file that the tab was given

	undo, redo, stop, encoding *parts.Button
	status                     *parts.Label
	progress                   *parts.Picture
	fault                      *parts.Note
	faultRow                   *fyne.Container
	input                      *fyne.Container
}

func (w *window) buildPage(p *page) fyne.CanvasObject {
	s := p.Session()
	p.panes = p.Build()

	p.undo = parts.NewButton("", theme.ContentUndoIcon(), s.Undo).Flat()
	p.redo = parts.NewButton("", theme.ContentRedoIcon(), s.Redo).Flat()

	p.fault = parts.NewNote(widget.DangerImportance)
	dismiss := parts.NewButton("", theme.CancelIcon(), func() { s.Fail(nil) }).Flat()
	p.encoding = parts.NewButton(w.T("encoding.choose"), nil, w.reopenWithEncoding)
	icon := widget.NewIcon(theme.NewErrorThemedResource(theme.ErrorIcon()))
	p.faultRow = parts.Row(icon, p.fault, container.NewCenter(container.NewHBox(p.encoding, dismiss)))
	p.input = container.NewBorder(p.faultRow, nil, nil, nil, p.panes.Input)

	p.status = parts.NewLabel("")
	p.stop = parts.NewButton(w.T("action.stop"), theme.MediaStopIcon(), s.Stop)
	p.progress = parts.NewPicture(fyne.NewSize(160, 8), func(pen *parts.Pen) {
		track := parts.Box{Y: pen.Size.Height/2 - 4, W: pen.Size.Width, H: 8}
		pen.Fill(track, 4, theme.Color(theme.ColorNameButton))
		track.W *= float32(s.Status.Done)
		pen.Fill(track, 4, theme.Color(theme.ColorNamePrimary))
	})
	// The line is always as high as its button, so that the panes do not jump.
	height := canvas.NewRectangle(nil)
	height.SetMinSize(fyne.NewSize(0, p.stop.MinSize().Height))
	statusLine := parts.Row(nil, p.status, container.NewHBox(height, p.progress, p.stop))
	below := container.NewVBox(widget.NewSeparator(), statusLine)

	// The panes scroll, so that large text never forces the window off the screen.
	input := parts.Pane(p.input)
	if p.panes.Answers == nil {
		return container.NewBorder(nil, below, nil, nil, input)
	}
	split := container.NewHSplit(input, parts.Pane(p.panes.Answers))
	split.Offset = 0.59
	return container.NewBorder(container.NewHScroll(w.buildToolbar(p)), below, nil, nil, split)
}

func (w *window) buildToolbar(p *page) fyne.CanvasObject {
	tool := func(key string, icon fyne.Resource, tapped func()) *parts.Button {
		return parts.NewButton(w.T(key), icon, tapped).Flat().Brief()
	}
	return container.NewHBox(
		p.panes.Modes, layout.NewSpacer(), p.undo, p.redo,
		tool("action.open", theme.FolderOpenIcon(), func() { w.askToOpen(nil) }),
		tool("action.save", theme.DocumentSaveIcon(), w.save),
		tool("action.copy", theme.ContentCopyIcon(), w.copyText),
		tool("action.clear", theme.DeleteIcon(), p.Clear),
		tool("action.rules", theme.HelpIcon(), w.showRules),
	)
}

func (w *window) showStatus(p *page) {
	s := p.Session()
	parts.Enable(s.CanUndo(), p.undo)
	parts.Enable(s.CanRedo(), p.redo)
	parts.Reveal(s.Busy() || s.Status.Done > 0, p.stop)
	parts.Reveal(s.Status.Done > 0, p.progress)
	p.progress.Refresh()

	message := s.Status.Message
	if message == "" {
		message = p.Help()
	}
	if message != p.status.Text {
		p.status.SetText(message)
	}

	parts.Reveal(w.encodingMayHelp(p), p.encoding)
	if fault := s.Describe(s.Status.Fault); fault != p.fault.Text || p.faultRow.Visible() != (fault != "") {
		p.fault.Put(fault)
		parts.Reveal(fault != "", p.faultRow)
		p.input.Refresh()
	}
}
