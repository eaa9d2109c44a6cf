package plot

import (
	"bytes"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

func TestTicksAreRound(t *testing.T) {
	for want, axis := range map[string]Axis{
		"0 1,000 2,000 3,000 4,000": {Max: 4354},
		"-20 0 20 40":               {Min: -33, Max: 41},
		"2 3 4":                     Slots("", 2, 4),
		"0 0.1 0.2 0.3":             {Max: 0.3, Unit: 0.01},
		"7 8":                       {Min: 7, Max: 7},
		"":                          {Max: math.Inf(1)},
	} {
		var labels []string
		for _, tick := range axis.ticks(5) {
			labels = append(labels, axis.label(tick))
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("ticks %q, want %q", got, want)
		}
	}
}

func TestThePointerMapsBackToWhatWasDrawn(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{Shade: look.Light, Scale: 1})
	red := look.Fixed(0xff0000)
	bars := Series{"bars", Bar, red}
	p := Plot{X: Slots("x", 2, 9), Y: Axis{Name: "y", Min: -50, Max: 100}, Legend: []Series{bars}}
	box := parts.Box{X: 10, Y: 20, W: 280, H: 170}
	var area Area
	data, err := parts.NewPicture(fyne.NewSize(300, 200), func(pen *parts.Pen) {
		area = p.Draw(pen, box)
		area.Bar(bars, 4, 0, 60, area.UnitWidth()*0.8)
		area.Steps(Series{Color: red}, 2, func(i int) (x, y float64) { return float64(6 + i), float64(80 * i) })
	}).PNG()()
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	zoom := float32(picture.Bounds().Dx()) / 300
	for value, painted := range map[[2]float64]bool{
		{4, 30}: true, {4, 70}: false, {5, 30}: false, {7, 40}: true, {9.2, 80}: true, {6.5, 40}: false,
	} {
		at := area.At(value[0], value[1])
		if got := color.NRGBAModel.Convert(picture.At(int(at.X*zoom), int(at.Y*zoom))); (got == red) != painted {
			t.Errorf("%v is %v", value, got)
		}
		if x, y := p.ValueAt(box, at); math.Hypot(x-value[0], y-value[1]) > 0.001 {
			t.Errorf("%v maps back to %v, %v", value, x, y)
		}
	}
	if left, right := p.SlotAt(box, fyne.NewPos(0, 0)), p.SlotAt(box, fyne.NewPos(999, 0)); left != 2 || right != 9 {
		t.Errorf("the outer slots are %d and %d", left, right)
	}
}
