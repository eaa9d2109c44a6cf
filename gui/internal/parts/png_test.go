package parts

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"kaiseki/gui/internal/look"
)

func TestPNGPaintsWhatThePenDrew(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{Shade: look.Light, Scale: 1})
	red, blue, white := look.Fixed(0xff0000), look.Fixed(0x0000ff), look.White
	fill := red
	dot := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	dot.Set(0, 0, blue)
	encode := NewPicture(fyne.NewSize(100, 50), func(pen *Pen) {
		pen.Fill(Box{-10, 0, 30, 20}, 10, fill)
		pen.Outline(Box{30, 0, 20, 20}, 4, 2, blue)
		pen.Stroke(fyne.NewPos(60, 0), fyne.NewPos(120, 60), 4, blue)
		pen.Text(Box{0, 25, 24, 25}, "■", Glyph(20, red))
		pen.Image(Box{40, 30, 10, 10}, dot)
	}).PNG()
	fill = blue // too late
	data, err := encode()
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for at, want := range map[image.Point]color.NRGBA{
		{0, 10}: red, {18, 10}: red, {19, 1}: white, // cut off at the left, and rounded
		{31, 10}: blue, {40, 10}: white, {29, 10}: white,
		{80, 20}: blue, {80, 10}: white,
		{12, 38}: red, {12, 48}: white,
		{45, 35}: blue, {52, 35}: white,
	} {
		if got := color.NRGBAModel.Convert(picture.At(zoom*at.X, zoom*at.Y)); got != want {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
}
