package gui

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/base/textfile"
)

// patience bounds a wait that only a broken window exhausts.
const patience = 30 * time.Second

// cache is shared by the tests, so that a game is solved only once.
var cache string

// inPlaceOfTests, if not nil, is run on the main goroutine.
var inPlaceOfTests func()

func TestMain(m *testing.M) {
	if inPlaceOfTests != nil {
		inPlaceOfTests()
		return
	}
	var err error
	cache, err = os.MkdirTemp("", "kaiseki")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(cache) }()
	m.Run()
}

// A user works the window by what it shows. Background results wait in a queue,
// as they do in the real window, until the user waits for something.
type user struct {
	t      testing.TB
	w      *window
	folder string
	posted chan func()
	now    time.Time
	chosen string // what the next file dialog answers
}

func newUser(t testing.TB) *user { return userOf(t, t.TempDir()) }

func userOf(t testing.TB, folder string) *user {
	u := &user{t: t, folder: folder, now: time.Date(2026, 3, 4, 10, 0, 0, 0, time.UTC)}
	u.start()
	if u.w.settings.Tab == "" {
		u.w.turnTo(u.w.pageNamed("dice")) // from the home page, which has tests of its own
	}
	t.Cleanup(u.close)
	return u
}

func (u *user) start() {
	posted := make(chan func(), 1000)
	u.posted = posted
	u.w = newWindow(test.NewApp(), system{
		folder: u.folder, cache: cache, lang: i18n.English,
		post: func(f func()) { posted <- f }, now: func() time.Time { return u.now },
		askOpen: func(string, string) (string, error) { return u.chosen, nil },
		askSave: func(string, string, string) (string, error) { return u.chosen, nil },
	})
}

func (u *user) close() {
	if u.w != nil {
		u.w.Close()
		u.w = nil
	}
}

func (u *user) restart() {
	u.close()
	u.start()
}

// walk visits what is in view: the topmost dialog or, with none, the window.
func (u *user) walk(visit func(fyne.CanvasObject)) {
	var enter func(fyne.CanvasObject)
	enter = func(o fyne.CanvasObject) {
		if !o.Visible() {
			return
		}
		visit(o)
		var children []fyne.CanvasObject
		if box, ok := o.(*fyne.Container); ok {
			children = box.Objects
		} else if w, ok := o.(fyne.Widget); ok && textOf(o) == "" {
			children = test.WidgetRenderer(w).Objects()
		}
		for _, child := range children {
			enter(child)
		}
	}
	if dialog := u.w.Canvas().Overlays().Top(); dialog != nil {
		enter(dialog)
	} else {
		enter(u.w.Content())
	}
}

func textOf(o fyne.CanvasObject) string {
	switch o := o.(type) {
	case *canvas.Text:
		return o.Text
	case *widget.Label:
		return o.Text
	case *parts.Label:
		return o.Text
	case *parts.Note:
		return o.Text
	case *parts.Button:
		return o.Text
	case *parts.Check:
		return o.Text
	case *parts.Entry:
		return o.Text
	}
	return ""
}

// modes lists what the mode buttons in view do.
func (u *user) modes() (show []func()) {
	u.walk(func(o fyne.CanvasObject) {
		if b, ok := o.(*parts.Button); ok && b.Icon != nil && strings.Contains(b.Icon.Name(), "radio") {
			show = append(show, b.OnTapped)
		}
	})
	return show
}

func (u *user) screen() string {
	var texts []string
	u.walk(func(o fyne.CanvasObject) {
		if text := textOf(o); text != "" {
			texts = append(texts, text)
		}
	})
	return strings.Join(texts, " | ")
}

func (u *user) until(what string, done func() bool) {
	u.t.Helper()
	for timeout := time.After(patience); !done(); {
		select {
		case f := <-u.posted:
			f()
		case <-timeout:
			u.t.Fatalf("waited in vain for %q. The window shows: %s", what, u.screen())
		}
	}
}

// sees waits for each text to be in view.
func (u *user) sees(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		u.until(text, func() bool { return strings.Contains(u.screen(), text) })
	}
}

func (u *user) idle() {
	u.t.Helper()
	u.until("the search to end", func() bool { return !u.w.session().Busy() })
}

// stopSearch stops a search that would go on for long, and keeps what it has found.
func (u *user) stopSearch() {
	u.t.Helper()
	u.w.session().Stop()
	u.idle()
}

func (u *user) seesNo(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if strings.Contains(u.screen(), text) {
			u.t.Fatalf("%q is in view: %s", text, u.screen())
		}
	}
}

// find waits for the first object in view that is a T and matches.
func find[T any](u *user, what string, matches func(T) bool) (found T) {
	u.t.Helper()
	u.until(what, func() (ok bool) {
		u.walk(func(o fyne.CanvasObject) {
			if candidate, is := o.(T); is && !ok && matches(candidate) {
				found, ok = candidate, true
			}
		})
		return ok
	})
	return found
}

func (u *user) press(label string) {
	u.t.Helper()
	test.Tap(find(u, label, func(b *parts.Button) bool { return b.Text == label && !b.Disabled() }))
	u.w.writing.Wait()
}

func (u *user) tick(label string) {
	u.t.Helper()
	box := find(u, label, func(c *parts.Check) bool { return c.Text == label })
	box.SetChecked(!box.Checked)
}

// choose picks an option from the first list that has it.
func (u *user) choose(option string) {
	u.t.Helper()
	find(u, option, func(list interface{ SetSelected(string) }) bool {
		options := reflect.ValueOf(list).Elem().FieldByName("Options") // each kind of value has a type of its own
		return slices.Contains(options.Interface().([]string), option)
	}).SetSelected(option)
}

func (u *user) menu(label string) {
	u.t.Helper()
	var search func([]*fyne.MenuItem) bool
	search = func(items []*fyne.MenuItem) bool {
		return slices.ContainsFunc(items, func(item *fyne.MenuItem) bool {
			if item.ChildMenu != nil {
				return search(item.ChildMenu.Items)
			}
			if item.Label == parts.Shorten(label, maxMenuPath) {
				item.Action()
			}
			return item.Label == parts.Shorten(label, maxMenuPath)
		})
	}
	if !slices.ContainsFunc(u.w.MainMenu().Items, func(m *fyne.Menu) bool { return search(m.Items) }) {
		u.t.Fatalf("no menu has %q", label)
	}
	u.w.writing.Wait()
}

// fill types over the text of the entry with that placeholder.
func (u *user) fill(placeholder, text string) {
	u.t.Helper()
	entry := find(u, placeholder, func(e *parts.Entry) bool { return strings.HasPrefix(e.PlaceHolder, placeholder) })
	u.w.Canvas().Focus(entry)
	entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	u.types(text)
}

func (u *user) types(text string) {
	for _, r := range text {
		if focused := u.w.Canvas().Focused(); focused != nil {
			focused.TypedRune(r)
		} else {
			u.w.Canvas().OnTypedRune()(r)
		}
	}
}

func (u *user) keys(names ...fyne.KeyName) {
	for _, name := range names {
		if focused := u.w.Canvas().Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: name})
		} else {
			u.w.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: name})
		}
	}
}

func (u *user) board() *parts.Board {
	u.t.Helper()
	return find(u, "a board", func(*parts.Board) bool { return true })
}

// spot is the middle of the first text on the board that reads so.
func (u *user) spot(text string) fyne.Position {
	u.t.Helper()
	for _, o := range test.WidgetRenderer(u.board()).Objects() {
		if textOf(o) == text {
			return o.Position().AddXY(o.Size().Width/2, o.Size().Height/2)
		}
	}
	u.t.Fatalf("the board has no %q: %s", text, u.screen())
	return fyne.Position{}
}

func (u *user) click(at fyne.Position) { u.board().Tapped(&fyne.PointEvent{Position: at}) }

func dragEvent(from, to fyne.Position) *fyne.DragEvent {
	return &fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)}
}

func (u *user) drag(from, to fyne.Position) {
	u.board().Dragged(dragEvent(from, to))
	u.board().DragEnd()
}

func (u *user) paste(text string) {
	u.w.app.Clipboard().SetContent(text)
	u.menu("Paste")
}

func (u *user) write(name, content string) (path string) {
	u.t.Helper()
	path = filepath.Join(u.t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		u.t.Fatal(err)
	}
	return path
}

// open writes a file and opens it through the dialog.
func (u *user) open(name, content string) (path string) {
	u.t.Helper()
	u.chosen = u.write(name, content)
	u.menu("Open…")
	return u.chosen
}

// saveBy saves a file through a menu item that asks for its name, and returns its content.
func (u *user) saveBy(item, name string) string {
	u.t.Helper()
	u.chosen = filepath.Join(u.t.TempDir(), name)
	u.menu(item)
	u.sees("Saved " + u.chosen)
	return u.read(u.chosen)
}

func (u *user) read(path string) string {
	u.t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		u.t.Fatal(err)
	}
	return strings.TrimPrefix(strings.TrimPrefix(string(data), byteOrderMark), textfile.Stamp)
}

// has checks the text that Copy gives.
func (u *user) has(want string) {
	u.t.Helper()
	if got := u.w.page().Text(); got != want {
		u.t.Fatalf("the tab holds %q, want %q", got, want)
	}
}
