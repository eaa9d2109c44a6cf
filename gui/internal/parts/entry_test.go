package parts

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"kaiseki/dict"
	"kaiseki/gui/internal/look"
)

func TestRomajiBecomesKana(t *testing.T) {
	test.NewTempApp(t)
	for typed, want := range map[string]string{
		"mojipittan": "もじぴったん", "SHIsi": "しし", "kyouto": "きょうと", "kan'i": "かんい", "kanni": "かんい",
		"shimbun": "しんぶん", "matcha": "まっちゃ", "ra-men": "らーめん", "didu": "ぢづ", "ne?*": "ね?*",
		"nek": "ね", "ねko": "ねこ", "kanda": "かんだ",
	} {
		var got string
		entry := NewKanaEntry("", func(text string) { got = text })
		test.Type(entry, typed)
		if got != want {
			t.Errorf("%s gives %q while typing, want %q", typed, got, want)
		}
		entry.FocusLost()
		if entry.Text != want {
			t.Errorf("%s leaves %q, want %q", typed, entry.Text, want)
		}
	}
}

func TestEveryLetterCanBeTypedWithoutAnInputMethod(t *testing.T) {
	test.NewTempApp(t)
	entry := NewKanaEntry("", func(string) {})
	pad := NewKanaPad("", func() Typable { return entry })
	pad.Resize(pad.MinSize())
	for key, box := range pad.Keys {
		if key != '←' {
			test.TapAt(pad, fyne.NewPos(box.X+box.W/2, box.Y+box.H/2))
		}
	}
	byRomaji := map[string]bool{}
	for _, kana := range syllables {
		byRomaji[kana] = true
	}
	for _, letter := range dict.Letters {
		if !strings.ContainsRune(entry.Text, letter) || !byRomaji[string(letter)] {
			t.Errorf("%c is missing from the pad or from romaji", letter)
		}
	}
}

// inWindow shows a widget at a size, in the window's own font.
func inWindow(t *testing.T, w fyne.Widget, width, height float32) {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{Shade: look.Light, Scale: 1})
	window := test.NewTempWindow(t, w)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(width, height))
}

// press types a script of keys. "^" holds Ctrl and "+" Shift; what is no key is text.
func press(e *Entry, script string) {
	clipboard := fyne.CurrentApp().Clipboard()
	shortcuts := map[string]fyne.Shortcut{
		"^A": &fyne.ShortcutSelectAll{}, "^Z": &fyne.ShortcutUndo{}, "^Y": &fyne.ShortcutRedo{},
		"^X": &fyne.ShortcutCut{Clipboard: clipboard}, "^V": &fyne.ShortcutPaste{Clipboard: clipboard},
	}
	shift := &fyne.KeyEvent{Name: desktop.KeyShiftLeft}
	for word := range strings.FieldsSeq(script) {
		key := fyne.KeyName(strings.TrimLeft(word, "^+"))
		switch {
		case shortcuts[word] != nil:
			e.TypedShortcut(shortcuts[word])
		case word[0] == '^':
			e.TypedShortcut(&desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierControl})
		case word[0] == '+':
			e.KeyDown(shift)
			e.TypedKey(&fyne.KeyEvent{Name: key})
			e.KeyUp(shift)
		case word[0] >= 'A' && word[0] <= 'Z':
			e.TypedKey(&fyne.KeyEvent{Name: key})
		default:
			test.Type(e, word)
		}
	}
}

func TestEntryEditsAsAnyOther(t *testing.T) {
	for script, want := range map[string]string{
		"白の番 Left Left 組":                           "白組の番",
		"白の番 Home Delete End BackSpace":             "の",
		"白の番 Home BackSpace End Delete":             "白の番",
		"白の番 +Left +Left ^X Home ^V":                "の番白",
		"白の番 +Left +Left +Right 手":                  "白の手",
		"白の番 +Home Right 。":                         "白の番。",
		"白の番 ^A 黒":                                  "黒",
		"白の番 ^A 黒 ^Z ^Z ^Y":                         "白の番",
		"次のゲームは先手 ^BackSpace ^Left ^BackSpace":      "次のは",
		"あい Return うえお Up Home か Down End き":        "かあい\nうえおき",
		"あいうえおかきくけこさし Up Home 1 End 2":              "1あいうえおかき2くけこさし",
		"あ Return い ^Home +Down Delete ^End Left う": "うい",
	} {
		var got string
		entry := NewTextArea("", func(text string) { got = text })
		inWindow(t, entry, 134, 80)
		press(entry, script)
		if got != want {
			t.Errorf("%s gives %q, want %q", script, got, want)
		}
	}
}

func TestEntryOfOneLineKeepsALongTextAndClicksInIt(t *testing.T) {
	var got string
	entry := NewEntry("", func(text string) { got = text })
	inWindow(t, entry, 154, 40) // room for ten kanji
	long := strings.Repeat("漢字", 2500)
	fyne.CurrentApp().Clipboard().SetContent(long + "\r\n一二三四五六七八九十\r\n")
	press(entry, "^V")
	click := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
	click.Position = fyne.NewPos(7+2*14+3, 20)
	entry.MouseDown(click)
	entry.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: click.Position.AddXY(3*14, 0)}})
	if selected := entry.SelectedText(); selected != "三四五" {
		t.Errorf("selected %q", selected)
	}
	press(entry, "x Home y")
	if got != "y"+long+" 一二x六七八九十" {
		t.Errorf("got %d bytes, which end %q", len(got), got[len(got)-30:])
	}
}
