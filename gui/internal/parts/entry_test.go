package parts

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"kaiseki/dict"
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
		if entry.FocusLost(); entry.Text != want {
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
