package gui

import (
	"cmp"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/hometab"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/library"
	"kaiseki/internal/app/open"
	"kaiseki/internal/app/progress"
	"kaiseki/internal/app/store"
	"kaiseki/internal/base/taskqueue"
)

// system is what the window needs from outside, and what tests replace.
type system struct {
	folder  string // for settings and autosaves
	cache   string // for solved tables
	lang    i18n.Lang
	post    job.Post
	now     func() time.Time
	askOpen func(title, folder string) (string, error)
	askSave func(title, folder, name string) (string, error)
}

type window struct {
	fyne.Window
	*tab.Env
	system   system
	app      fyne.App
	store    *store.Store
	settings settings

	pages   []*page
	formats []open.Format // of the pages
	tabs    *container.AppTabs
	dialogs *job.Thread

	home     *hometab.Tab
	recorder *library.Recorder

	reading, writing taskqueue.Queue
	unfinishedWrites map[string]int // by path, the number of the last write
	lastWrite        int
	quitAfterWrites  bool

	stopWatching func() // ends watchRestore
}

func newWindow(app fyne.App, sys system) *window {
	w := &window{
		Window: app.NewWindow("Kaiseki"), system: sys, app: app, dialogs: job.NewThread(sys.post),
		unfinishedWrites: map[string]int{}, stopWatching: func() {},
	}
	w.store = store.New(sys.folder, func(err error) {
		sys.post(func() { w.session().Fail(i18n.Errorf("store.not-saved", err)) })
	})
	w.store.Tidy()
	settingsFault := w.loadSettings()
	w.Env = &tab.Env{
		Window: w.Window, Store: w.store, Post: sys.post, Now: sys.now,
		Changed: w.changed, Export: w.export,
		AskFile:  func(name string) { w.askToOpen(w.pageNamed(name)) },
		AskData:  w.askForData,
		Progress: progress.New(sys.folder),
		InView:   func(name string) bool { return w.tabs != nil && w.session().Name == name },
	}
	w.store.Run("progress", w.Progress.Sync)
	games, sharedFault := w.newPages()
	w.pages = w.withHome(games)
	for _, p := range w.pages {
		w.formats = append(w.formats, p.Format())
	}
	w.build()
	if fault := cmp.Or(sharedFault, settingsFault); fault != nil {
		w.session().Fail(fault)
	}

	w.Canvas().SetOnTypedKey(w.typedKey)
	w.Canvas().SetOnTypedRune(w.typedRune)
	w.SetOnDropped(w.dropped)
	w.SetCloseIntercept(w.quit)
	w.SetOnClosed(w.closed)
	w.SetMaster()
	w.addShortcutAliases()
	w.Resize(fyne.NewSize(w.settings.Width, w.settings.Height))
	if i := slices.IndexFunc(w.pages, func(p *page) bool { return p.Session().SetAside != "" }); i >= 0 {
		w.turnTo(w.pages[i])
		w.offerSetAsideWork(w.pages[i])
	}
	return w
}

// build makes every widget anew, for the language and look in the settings.
func (w *window) build() {
	w.Lang = cmp.Or(w.settings.Language, w.system.lang)
	w.Canvas().Unfocus()
	w.tabs = nil // changes are not shown until the tabs are back
	w.applyTheme()
	var items []*container.TabItem // all at once, since Fyne draws every tab's button again at each Append
	for _, p := range w.pages {
		p.Session().Status.Message = "" // it may be in the other language
		p.built = false
		items = append(items, container.NewTabItem(w.tabName(p), container.NewStack()))
	}
	items[0].Icon = theme.HomeIcon()
	tabs := container.NewAppTabs(items...)
	w.tabs = tabs
	for i, p := range w.pages {
		if p.Session().Name == w.settings.Tab {
			tabs.SelectIndex(i)
		}
	}
	tabs.OnSelected = func(*container.TabItem) {
		w.Canvas().Unfocus()
		if left := w.pageNamed(w.settings.Tab); left != nil && left.Session().OnLeave != nil {
			left.Session().OnLeave()
		}
		w.settings.Tab = w.session().Name
		w.saveSettings()
		w.showPage()
	}
	w.showPage()
	w.SetMainMenu(w.menus())
	w.SetContent(tabs)
}

// applyTheme spares Fyne what it can: at each new theme it parses the fonts again, and refreshes
// every widget once for each of its ancestors.
func (w *window) applyTheme() {
	wanted := look.Theme{Shade: w.settings.Shade, Scale: w.settings.TextScale}
	if w.app.Settings().Theme() != wanted {
		w.SetContent(container.NewStack())
		w.app.Settings().SetTheme(wanted)
		loadFonts()
	}
}

// loadFonts has Fyne parse both weights at once, which is much of the time to start.
func loadFonts() {
	var bold taskqueue.Queue
	bold.Add("", func() { fyne.MeasureText("a", 14, fyne.TextStyle{Bold: true}) })
	fyne.MeasureText("a", 14, fyne.TextStyle{})
	bold.Wait()
}

// showPage builds a page when it first comes into view, so that the window opens soon
// and small.
func (w *window) showPage() {
	inView := w.page()
	for i, p := range w.pages {
		needed := p == inView || p.shares != nil && p.shares == inView.shares
		if needed && !p.built {
			w.store.MarkRestoring(p.Session().Name, true)
			content := w.buildPage(p)
			p.built = true
			w.changed(p.Session(), true) // before it is laid out, which would make room for every mode at once
			w.tabs.Items[i].Content.(*fyne.Container).Add(content)
			w.store.MarkRestoring(p.Session().Name, false)
		} else if p == inView {
			w.changed(p.Session(), true)
		}
	}
	if !inView.seen {
		inView.seen = true
		w.watchRestore(inView)
	}
}

// tabName is short in large text, so that every tab stays in view.
func (w *window) tabName(p *page) string {
	if p.Tab == w.home {
		return "" // its icon says it
	}
	if w.settings.TextScale > 1 {
		return w.T("tab-short." + p.Session().Name)
	}
	return w.T("tab." + p.Session().Name)
}

func (w *window) page() *page           { return w.pages[w.tabs.SelectedIndex()] }
func (w *window) session() *tab.Session { return w.page().Session() }

func (w *window) pageNamed(name string) *page {
	for _, p := range w.pages {
		if p.Session().Name == name {
			return p
		}
	}
	return nil
}

func (w *window) turnTo(p *page) { w.tabs.SelectIndex(slices.Index(w.pages, p)) }

func (w *window) changed(s *tab.Session, stateToo bool) {
	if w.tabs == nil {
		return
	}
	p := w.pageNamed(s.Name)
	if !p.built {
		return
	}
	if stateToo {
		p.Show()
		w.keepInLibrary(p)
	}
	w.showStatus(p)
	title := w.T("window.title")
	if path := w.session().Path(); path != "" {
		title = filepath.Base(path) + " - " + title
	}
	if title != w.Title() {
		w.SetTitle(title)
	}
}

// typedRune gets the characters that no widget wants.
func (w *window) typedRune(r rune) {
	if w.Canvas().Overlays().Top() == nil {
		w.page().panes.Keys().TypedRune(r)
	}
}

// typedKey gets the keys that no widget wants, and Esc from all of them.
func (w *window) typedKey(e *fyne.KeyEvent) {
	switch overlay := w.Canvas().Overlays().Top(); {
	case overlay != nil && e.Name == fyne.KeyEscape:
		overlay.Hide()
		w.Canvas().Overlays().Remove(overlay)
	case overlay != nil:
	case e.Name == fyne.KeyEscape:
		w.session().Stop()
	default:
		w.page().panes.Keys().TypedKey(e)
	}
}
