package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/look"
)

// padRows is the table of kana, a column for each consonant, and then the keys
// that are not kana.
var padRows = [][]rune{
	[]rune("あかさたなはまやらわがざだばぱ←"),
	[]rune("いきしちにひみ　りをぎじぢびぴ　"),
	[]rune("うくすつぬふむゆるんぐずづぶぷ　"),
	[]rune("えけせてねへめ　れーげぜでべぺ　"),
	[]rune("おこそとのほもよろ　ごぞどぼぽ　"),
}

// A KanaPad types the 72 letters into whichever widget its tab names, so that no
// field needs an input method. It is for the mouse, and never takes the keyboard.
type KanaPad struct {
	Picture
	target func() Typable
	extra  []rune
}

// NewKanaPad returns a pad, with up to four extra keys below Backspace.
func NewKanaPad(extra string, target func() Typable) *KanaPad {
	p := &KanaPad{target: target, extra: []rune(extra)}
	p.Least, p.draw = fyne.NewSize(368/look.Scale(), 130), p.drawKeys
	p.ExtendBaseWidget(p)
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *KanaPad) CreateRenderer() fyne.WidgetRenderer { return &penRenderer{widget: p} }

// Keys yields each key and its place.
func (p *KanaPad) Keys(yield func(rune, Box) bool) {
	w, h := p.Size().Width/float32(len(padRows[0])), p.Size().Height/float32(len(padRows))
	for y, row := range padRows {
		for x, key := range row {
			if x == len(row)-1 && y > 0 && y <= len(p.extra) {
				key = p.extra[y-1]
			}
			if key != '　' && !yield(key, Box{float32(x) * w, float32(y) * h, w, h}) {
				return
			}
		}
	}
}

func (p *KanaPad) drawKeys(pen *Pen) {
	style := plainType()
	style.Align = fyne.TextAlignCenter
	for key, box := range p.Keys {
		style.Size = box.H * 0.62
		pen.Fill(box.Inset(1), 4, theme.Color(theme.ColorNameButton))
		pen.Text(box, string(key), style)
	}
}

// Tapped implements fyne.Tappable.
func (p *KanaPad) Tapped(e *fyne.PointEvent) {
	target := p.target()
	Focus(target)
	for key, box := range p.Keys {
		switch {
		case !box.Holds(e.Position):
		case key == '←':
			target.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
		default:
			target.TypedRune(key)
		}
	}
}
