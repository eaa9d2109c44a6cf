package parts

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

func TestPaneScrollsBackWhenItsContentShrinks(t *testing.T) {
	content := canvas.NewRectangle(nil)
	content.SetMinSize(fyne.NewSize(10, 1000))
	pane := Pane(content)
	inWindow(t, pane, 100, 100)
	pane.ScrollToBottom()
	content.SetMinSize(fyne.NewSize(10, 10))
	test.WidgetRenderer(pane).Layout(pane.Size()) // as the driver does for a new least size
	if top := pane.Content.Position().Y; top != 0 {
		t.Errorf("the content is at %v", top)
	}
}
