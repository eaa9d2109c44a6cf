package mahjongtab

import (
	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

func boxOf(object fyne.CanvasObject) parts.Box {
	return parts.Box{W: object.Size().Width, H: object.Size().Height}
}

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

// A fillLayout stacks objects. It stretches each in turn up to its greatest height, at a text
// scale of 1, and shares what is left among those that have none.
type fillLayout []float32

const unlimited = -1

func (fillLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return stretchLayout{}.MinSize(objects)
}

func (l fillLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare, heights := max(size.Height-l.MinSize(objects).Height, 0), make([]float32, len(objects))
	var sharers float32
	for i, object := range objects {
		if object.Visible() {
			heights[i] = object.MinSize().Height
			extra := min(max(l[i]*look.Scale()-heights[i], 0), spare/2)
			heights[i] += extra
			spare -= extra
		}
		if object.Visible() && l[i] == unlimited {
			sharers++
		}
	}
	var y float32
	for i, object := range objects {
		if object.Visible() && l[i] == unlimited {
			heights[i] += spare / sharers
		}
		object.Move(fyne.NewPos(0, y))
		object.Resize(fyne.NewSize(size.Width, heights[i]))
		y += heights[i]
	}
}
