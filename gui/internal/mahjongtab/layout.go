package mahjongtab

import "fyne.io/fyne/v2"

// A stretchLayout stacks objects, and gives each a share of the height that is to spare.
type stretchLayout []float32

func (stretchLayout) MinSize(objects []fyne.CanvasObject) (least fyne.Size) {
	for _, o := range objects {
		if o.Visible() {
			least = fyne.NewSize(max(least.Width, o.MinSize().Width), least.Height+o.MinSize().Height)
		}
	}
	return least
}

func (l stretchLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare, y := max(size.Height-l.MinSize(objects).Height, 0), float32(0)
	for i, share := range l {
		height := objects[i].MinSize().Height + share*spare
		objects[i].Move(fyne.NewPos(0, y))
		objects[i].Resize(fyne.NewSize(size.Width, height))
		y += height
	}
}
