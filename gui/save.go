package gui

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/atomicfile"
	"kaiseki/internal/base/textfile"
)

const byteOrderMark = "\uFEFF"

// A precaution is what Save looks for in the file that it is about to replace.
type precaution int

const (
	noPrecaution  precaution = iota
	othersChanges            // since the tab last read or wrote it
	otherGames               // beside the one in view, which the system's question does not mention
)

// A replaceWarning stops a save until the user agrees.
type replaceWarning struct{ titleKey, questionKey string }

func (w replaceWarning) Error() string { return w.questionKey }

func (w *window) save() {
	if s := w.session(); s.Path() == "" || s.Detached {
		w.saveAs()
	} else {
		w.saveText(w.page(), s.Path(), othersChanges)
	}
}

func (w *window) saveAs() {
	p := w.page()
	_, _, extension := w.proposeName(p)
	extensions := append([]string{extension}, textExtensions...)
	w.askWhereToSave(p, "menu.save-as", extensions, func(path string) { w.saveText(p, path, otherGames) })
}

func (w *window) saveText(p *page, path string, check precaution) {
	s, text := p.Session(), p.Text()
	if converter, ok := p.Tab.(tab.Converter); ok {
		text = converter.TextFor(path)
	}
	data := markForExcel(path, []byte(textfile.Stamp+strings.TrimPrefix(text, byteOrderMark)))
	sum, oldPath, format := tab.Sum(data), s.Path(), p.Format()
	ownSums := s.RecordPendingSum(path, sum)
	if !s.Detached {
		s.SetPath(path) // at once, since other work may be in view when the write ends
	}
	w.write(p, path, func() ([]byte, error) {
		if check == othersChanges && changedOnDisk(path, ownSums) {
			return nil, replaceWarning{"store.changed-title", "store.changed"}
		}
		if check == otherGames && holdsSeveralGames(path, format) {
			return nil, replaceWarning{"store.several-title", "store.several"}
		}
		w.store.Flush() // the pending sum must reach the disk before the file does
		return data, nil
	}, func(err error) {
		if err == nil {
			s.RecordFileSum(path, sum)
			w.rememberEncoding(path, "") // it is UTF-8 now
			w.addRecent(path)
		} else if s.Path() == path {
			s.SetPath(oldPath)
		}
	})
}

func changedOnDisk(path string, ownSums []string) bool {
	file, err := open.ReadFile(path, open.MaxSize, open.Options{})
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	return !slices.Contains(ownSums, tab.Sum(file.Data))
}

func holdsSeveralGames(path string, format open.Format) bool {
	const largestRecord = 8 << 20
	file, err := open.ReadFile(path, largestRecord, open.Options{})
	if err != nil || format.Inspect == nil {
		return false
	}
	summary, _ := format.Inspect(file) // a file that cannot be read holds no games
	return summary.Records > 1
}

func (w *window) askToReplace(p *page, path string, warning replaceWarning) {
	w.CloseDialog()
	w.turnTo(p)
	replace := parts.NewButton(w.T("store.replace"), nil, func() { w.saveText(p, path, noPrecaution) })
	saveAs := parts.NewButton(w.T("menu.save-as"), nil, w.saveAs).Stress(true)
	w.Ask(w.T(warning.titleKey), w.T(warning.questionKey, filepath.Base(path)), replace, saveAs)
}

// markForExcel starts a table with a byte order mark. Japanese Excel reads one without it as CP932.
func markForExcel(path string, data []byte) []byte {
	if !hasExtension(path, ".csv", ".tsv") || bytes.HasPrefix(data, []byte(byteOrderMark)) {
		return data
	}
	return append([]byte(byteOrderMark), data...)
}

func (w *window) exportPicture() { w.export("menu.export", ".png", w.page().Picture().PNG()) }

func (w *window) export(titleKey, extension string, content func() ([]byte, error)) {
	p := w.page()
	w.askWhereToSave(p, titleKey, []string{extension}, func(path string) {
		w.write(p, path, func() ([]byte, error) {
			data, err := content()
			return markForExcel(path, data), err
		}, func(error) {})
	})
}

// write makes a file's content and writes it in the background, and tells the user how that
// ended. Of several writes to one path, only the last is sure to run, and calls done.
func (w *window) write(p *page, path string, content func() ([]byte, error), done func(error)) {
	w.lastWrite++
	this := w.lastWrite
	w.unfinishedWrites[path] = this
	w.writing.Add(path, func() {
		data, err := job.Guarded(content)
		if err == nil {
			err = atomicfile.Write(path, data)
		}
		w.Post(func() {
			if w.unfinishedWrites[path] == this {
				delete(w.unfinishedWrites, path)
				done(err)
				w.reportWrite(p, path, err)
			}
		})
	})
}

func (w *window) reportWrite(p *page, path string, err error) {
	switch warning, warned := errors.AsType[replaceWarning](err); {
	case warned:
		w.askToReplace(p, path, warning)
	case err != nil:
		p.Session().Fail(err)
		p.Session().Say("") // an earlier "Saved" would now mislead
	default:
		p.Session().Fail(nil)
		p.Session().Say(w.T("status.saved", path))
	}
	if w.quitAfterWrites {
		w.quitAfterWrites = false
		if err == nil {
			w.quit()
		}
	}
}
