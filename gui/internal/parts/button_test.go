package parts

import (
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
)

func TestButtonThatWasHiddenKeepsItsIcon(t *testing.T) {
	test.NewTempApp(t)
	b := NewButton("More", theme.ContentAddIcon(), nil)
	want := b.MinSize()
	b.Hide()
	b.Refresh()
	b.Show()
	if got := b.MinSize(); got != want {
		t.Errorf("its size went from %v to %v", want, got)
	}
}
