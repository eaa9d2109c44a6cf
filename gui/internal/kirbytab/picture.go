package kirbytab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// Picture implements tab.Tab. It is a report: the verdict, and the plots of the mode.
func (t *Tab) Picture() *parts.Picture {
	return parts.NewPicture(fyne.NewSize(880, 640), func(pen *parts.Pen) {
		line := 30 * look.Scale()
		pen.Fill(pen.Whole(), 0, theme.Color(theme.ColorNameBackground))
		page := pen.Whole().Inset(10)
		body := parts.Box{X: page.X, Y: page.Y + 2*line, W: page.W, H: page.H - 2*line}
		quarter := func(i int) parts.Box {
			return parts.Box{X: body.X + float32(i%2)*body.W/2, Y: body.Y + float32(i/2)*body.H/2, W: body.W / 2, H: body.H / 2}.Inset(3)
		}
		var headline, sentence string
		synthetic := t.state.synthetic()
		switch t.state.Mode {
		case fitMode:
			headline, sentence, _ = t.fitVerdict()
			for i, p := range plots {
				t.drawPlot(pen, quarter(i), p)
			}
		case modelsMode:
			headline, sentence, _ = t.modelsVerdict()
			t.drawSuspects(pen, body)
		case replayMode:
			if synthetic = false; t.path() != nil {
				var drift string
				headline, sentence, drift = t.s.KirbyPath(t.path())
				sentence += " " + drift
			}
			t.drawCourse(pen, parts.Box{X: body.X, Y: body.Y, W: body.W, H: body.H / 2}.Inset(3))
			t.drawMotion(pen, quarter(2), false)
			t.drawMotion(pen, quarter(3), true)
		case logMode:
			var lines []string
			headline, lines = t.logVerdict()
			sentence, synthetic = lines[0], t.logIsSynthetic()
			t.drawLog(pen, body)
		}
		pen.Text(parts.Box{X: page.X, Y: page.Y, W: page.W - 4*line, H: line}, headline, parts.Type{Size: theme.TextHeadingSize(), Color: ink(), Bold: true})
		pen.Text(parts.Box{X: page.X, Y: page.Y + line, W: page.W, H: line}, sentence, text(ink(), fyne.TextAlignLeading))
		if synthetic {
			t.drawStamp(pen, parts.Box{X: page.X + page.W - 3.6*line, Y: page.Y, W: 3.6 * line, H: 0.9 * line})
		}
	})
}

func (t *Tab) drawSuspects(pen *parts.Pen, box parts.Box) {
	box.H /= float32(len(kirby.Kinds()))
	for i, kind := range kirby.Kinds() {
		verdict, reason, _ := t.suspect(i, kind)
		room := card(pen, box.Moved(0, float32(i)*box.H).Inset(3), verdict)
		room.H /= 2
		pen.Text(room, t.s.T("kirby-rule."+string(kind)), text(pencil(), fyne.TextAlignLeading))
		pen.Text(room.Moved(0, room.H), reason, text(ink(), fyne.TextAlignLeading))
	}
}
