package gui

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
)

// maxMenuPath is the most characters of a path that a menu shows.
const maxMenuPath = 100

func ctrl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func ctrlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// addShortcutAliases adds the other keys for a menu's shortcuts. Fyne names a key by what it
// types without Shift: + is on the = key of a US keyboard, but on a JIS one it is on the ; key,
// and = is on the - key.
func (w *window) addShortcutAliases() {
	add := func(action func(), shortcuts ...fyne.Shortcut) {
		for _, shortcut := range shortcuts {
			w.Canvas().AddShortcut(shortcut, func(fyne.Shortcut) {
				if w.Canvas().Overlays().Top() == nil {
					action()
				}
			})
		}
	}
	add(func() { w.page().Solve() }, ctrl(fyne.KeyEnter))
	add(func() { w.stepTextScale(1) }, ctrl(fyne.KeyEqual), ctrlShift(fyne.KeyEqual),
		ctrl(fyne.KeySemicolon), ctrlShift(fyne.KeySemicolon), ctrlShift(fyne.KeyMinus))
}

// item does nothing while a dialog is open, which would not see the change. Undo and
// redo then belong to the dialog's entry.
func (w *window) item(key string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: w.T(key), Shortcut: shortcut, Action: func() {
		w.stopWatching() // a window that takes a command has restored its work, however busy it then gets
		if w.Canvas().Overlays().Top() == nil {
			action()
		} else if entry, typing := w.Canvas().Focused().(*parts.Entry); typing && shortcut != nil {
			entry.TypedShortcut(shortcut)
		}
	}}
}

func (w *window) submenu(key string, items []*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: w.T(key), ChildMenu: fyne.NewMenu("", items...), Disabled: len(items) == 0}
}

func (w *window) menus() *fyne.MainMenu {
	return fyne.NewMainMenu(w.fileMenu(), w.editMenu(), w.viewMenu(), fyne.NewMenu(w.T("menu.help"),
		w.item("menu.rules", ctrl(fyne.KeyR), w.showRules),
		w.item("menu.about", nil, w.showAbout),
	))
}

func (w *window) fileMenu() *fyne.Menu {
	var recent []*fyne.MenuItem
	for _, path := range w.settings.Recent {
		recent = append(recent, fyne.NewMenuItem(parts.Shorten(path, maxMenuPath), func() { w.openPath(path, nil) }))
	}
	quit := w.item("menu.quit", ctrl(fyne.KeyQ), w.quit)
	quit.IsQuit, quit.Action = true, w.quit
	return fyne.NewMenu(w.T("menu.file"),
		w.item("menu.open", ctrl(fyne.KeyO), func() { w.askToOpen(nil) }),
		w.submenu("menu.recent", recent),
		w.item("menu.reopen", nil, w.reopenWithEncoding),
		fyne.NewMenuItemSeparator(),
		w.item("action.save", ctrl(fyne.KeyS), w.onWork(w.save)),
		w.item("menu.save-as", ctrlShift(fyne.KeyS), w.onWork(w.saveAs)),
		w.item("menu.export", ctrl(fyne.KeyE), w.onWork(w.exportPicture)),
		fyne.NewMenuItemSeparator(),
		quit,
	)
}

func (w *window) editMenu() *fyne.Menu {
	return fyne.NewMenu(w.T("menu.edit"),
		w.item("menu.undo", &fyne.ShortcutUndo{}, func() { w.session().Undo() }),
		w.item("menu.redo", &fyne.ShortcutRedo{}, func() { w.session().Redo() }),
		fyne.NewMenuItemSeparator(),
		w.item("menu.copy", &fyne.ShortcutCopy{Clipboard: w.app.Clipboard()}, w.copy),
		w.item("menu.paste", &fyne.ShortcutPaste{Clipboard: w.app.Clipboard()}, w.paste),
		w.item("action.clear", ctrl(fyne.KeyN), func() { w.page().Clear() }),
		fyne.NewMenuItemSeparator(),
		w.item("menu.solve", ctrl(fyne.KeyReturn), func() { w.page().Solve() }),
		w.item("action.stop", nil, func() { w.session().Stop() }),
	)
}

func (w *window) viewMenu() *fyne.Menu {
	var items []*fyne.MenuItem
	for i, p := range w.pages {
		goTo := func() { w.turnTo(p) }
		if p.Tab == w.home {
			goTo = w.GoHome // to the games, even if it was left at the library
		}
		item := w.item("tab."+p.Session().Name, nil, goTo)
		if i <= 9 {
			item.Shortcut = ctrl(fyne.KeyName(strconv.Itoa(i)))
		}
		items = append(items, item)
	}
	languageName := func(l i18n.Lang) string { return w.T("language.is-" + string(l)) }
	shadeName := func(s look.Shade) string { return w.T("shade.is-" + string(s)) }
	percent := func(scale float32) string { return w.T("menu.percent", 100*scale) }
	return fyne.NewMenu(w.T("menu.view"), append(items,
		w.item("library.title", ctrl(fyne.KeyL), func() { w.goHome(true) }),
		fyne.NewMenuItemSeparator(),
		w.submenu("menu.language", choices(w, &w.settings.Language, languages, languageName)),
		w.submenu("menu.shade", choices(w, &w.settings.Shade, shades, shadeName)),
		w.submenu("menu.text-size", choices(w, &w.settings.TextScale, textScales, percent)),
		w.item("menu.larger", ctrl(fyne.KeyPlus), func() { w.stepTextScale(1) }),
		w.item("menu.smaller", ctrl(fyne.KeyMinus), func() { w.stepTextScale(-1) }),
	)...)
}

// choices is a menu item for each value of a setting.
func choices[T comparable](w *window, setting *T, values []T, label func(T) string) (items []*fyne.MenuItem) {
	for _, value := range values {
		items = append(items, &fyne.MenuItem{
			Label: label(value), Checked: value == *setting,
			Action: func() { w.restyle(func() { *setting = value }) },
		})
	}
	return items
}
