package gui

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
)

// maxProposedName keeps a name of Japanese within the 255 bytes that file systems allow.
const maxProposedName = 48

var (
	// textExtensions are those that Save leaves as the user typed them.
	textExtensions = []string{".txt", ".csv", ".tsv", ".md"}
	// anyExtension does not match the end of "12.25 test".
	anyExtension = regexp.MustCompile(`\.[A-Za-z]\w{0,4}$`)
	// fullWidth replaces the signs that Windows forbids in a name.
	fullWidth = strings.NewReplacer(
		`\`, "＼", "/", "／", ":", "：", "*", "＊", "?", "？", `"`, "”", "<", "＜", ">", "＞", "|", "｜")
)

// proposeName is where a tab's work might be saved. The name has no extension.
func (w *window) proposeName(p *page) (folder, name, extension string) {
	if namer, ok := p.Tab.(tab.Namer); ok {
		name, extension = namer.FileName()
	}
	extension = cmp.Or(extension, ".txt")
	s := p.Session()
	if path := s.Path(); path != "" && !s.Detached {
		if hasExtension(path, textExtensions...) {
			extension = strings.ToLower(filepath.Ext(path))
		}
		return filepath.Dir(path), anyExtension.ReplaceAllString(filepath.Base(path), ""), extension
	}
	name = strings.Trim(fullWidth.Replace(parts.Shorten(name, maxProposedName)), " 　.")
	return w.lastFolder(), cmp.Or(name, w.T("tab."+s.Name)+" "+w.Now().Format(time.DateOnly)), extension
}

func hasExtension(path string, extensions ...string) bool {
	return slices.ContainsFunc(extensions, func(e string) bool { return strings.EqualFold(filepath.Ext(path), e) })
}

// askWhereToSave asks for a path. A new file's name gets the first of the extensions, unless it has one of them.
func (w *window) askWhereToSave(p *page, titleKey string, extensions []string, save func(path string)) {
	title := strings.TrimSuffix(w.T(titleKey), "…")
	folder, name, _ := w.proposeName(p)
	if titleKey != "menu.save-as" && strings.EqualFold(filepath.Join(folder, name+extensions[0]), p.Session().Path()) {
		name = w.T("window.export-name", name) // an export must not offer to replace the work's own file
	}
	ask := func() (string, error) {
		path, err := w.system.askSave(title, folder, name+extensions[0])
		if err != nil || path == "" || hasExtension(path, extensions...) || exists(path) {
			return path, err
		}
		path = strings.TrimSuffix(path, ".") + extensions[0]
		if exists(path) { // the dialog asked about replacing the name as typed, not this one
			return "", i18n.Errorf("error.exists", path)
		}
		return path, nil
	}
	w.dialogs.Ask(ask, func(path string, err error) {
		if err != nil {
			p.Session().Fail(err)
		} else if path != "" {
			save(path)
		}
	})
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
