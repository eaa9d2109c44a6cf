package gui

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/textfile"
)

// maxFileEncodings is how many files have their encoding remembered.
const maxFileEncodings = 200

// A fileEncoding is the encoding that the user named for a file.
type fileEncoding struct {
	Path     string `json:"path"`
	Encoding string `json:"encoding"`
}

// encodingOf is "" for a file whose encoding the user has not named.
func (w *window) encodingOf(path string) string {
	for _, known := range w.settings.Encodings {
		if known.Path == path {
			return known.Encoding
		}
	}
	return ""
}

// rememberEncoding forgets it if it is "".
func (w *window) rememberEncoding(path, encoding string) {
	all := slices.DeleteFunc(w.settings.Encodings, func(known fileEncoding) bool { return known.Path == path })
	if encoding != "" {
		all = append(all, fileEncoding{path, encoding})
	}
	w.settings.Encodings = all[max(len(all)-maxFileEncodings, 0):]
	w.saveSettings()
}

// encodingMayHelp reports whether a page's fault is one that another encoding could mend.
func (w *window) encodingMayHelp(p *page) bool {
	fault, path := p.Session().Status.Fault, p.lastRead.path
	input, ok := errors.AsType[*i18n.InputError](fault)
	if !ok || path == "" || input.File != filepath.Base(path) {
		return false
	}
	if text, ok := errors.AsType[*textfile.Error](fault); ok {
		return text.Cause == textfile.Damaged || text.Cause == textfile.Binary
	}
	return w.encodingOf(path) != ""
}

// reopenWithEncoding offers the encodings for the file that the tab last read. With none, it
// asks for a file.
func (w *window) reopenWithEncoding() {
	switch p := w.page(); {
	case p.lastRead.path != "":
		w.askEncoding(p.lastRead)
	case p.Session().Path() != "":
		w.askEncoding(w.opening(p.Session().Path(), nil))
	default:
		w.askForPath(func(path string) { w.askEncoding(w.opening(path, nil)) })
	}
}

// askEncoding shows the start of a file in whichever encoding is chosen, and then reads it so.
func (w *window) askEncoding(request readRequest) {
	w.readInBackground(request.path, func(file open.File) func() {
		return func() {
			w.showEncodings(file, func(encoding string) {
				w.rememberEncoding(file.Path, encoding)
				w.read(request)
			})
		}
	})
}

func (w *window) showEncodings(file open.File, accept func(encoding string)) {
	sample := parts.NewNote(widget.MediumImportance)
	showSample := func(encoding string) {
		file.Encoding = encoding
		head, err := file.Head()
		sample.Put(firstLines(head) + w.Describe(err))
	}
	name := func(encoding string) string { return w.T("encoding-name." + cmp.Or(encoding, "auto")) }
	choice := parts.NewSelect(append([]string{""}, textfile.Encodings...), name, showSample).Put(file.Encoding)
	showSample(file.Encoding)
	reopen := parts.NewButton(w.T("action.open"), nil, func() { accept(choice.Value) }).Stress(true)

	question := parts.NewNote(widget.MediumImportance).Put(w.T("encoding.question", w.NameOf(file)))
	top := container.NewVBox(question, choice, widget.NewSeparator())
	content := container.NewBorder(top, nil, nil, nil, parts.Tall(200, container.NewVScroll(sample)))
	w.CloseDialog()
	w.Dialog(w.T("encoding.title"), parts.Wide(520, content), reopen)
	w.Canvas().Focus(choice)
}

// firstLines starts at the first line that is not ASCII, since ASCII reads alike in most encodings.
func firstLines(text string) string {
	const count, width = 8, 70
	start := max(strings.IndexFunc(text, func(r rune) bool { return r > '~' }), 0)
	start = strings.LastIndexByte(text[:start], '\n') + 1
	lines := strings.SplitN(text[start:], "\n", count+1)
	lines = lines[:min(len(lines), count)]
	for i, line := range lines {
		lines[i] = parts.Shorten(line, width)
	}
	return strings.Join(lines, "\n")
}
