package kirbytab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// Picture implements tab.Tab. It is a report: the verdict, and the plots of the mode.
func (t *Tab) Picture() *parts.Picture { return parts.NewPicture(fyne.NewSize(880, 640), t.drawReport) }

func (t *Tab) drawReport(pen *parts.Pen) {
	line := 30 * look.Scale()
	page := pen.Whole().Inset(10)
	body := parts.Box{X: page.X, Y: page.Y + 2*line, W: page.W, H: page.H - 2*line}
	quarter := func(i int) parts.Box {
		first := parts.Box{X: body.X, Y: body.Y, W: body.W / 2, H: body.H / 2}
		return first.Moved(float32(i%2)*first.W, float32(i/2)*first.H).Inset(3)
	}
	var v verdict
	synthetic := t.state.Mode.hasTable() && t.state.synthetic()
	switch t.state.Mode {
	case fitMode:
		v = t.fitVerdict()
		for i, kind := range plotKinds {
			t.drawPlot(pen, quarter(i), kind)
		}
	case shotMode:
		v, _ = t.shotVerdict()
		synthetic = t.state.Shot.UseTable && t.state.synthetic()
		t.drawShotCourse(pen, body)
	case lessonMode:
		t.drawLesson(pen, body)
	case modelsMode:
		v = t.modelsVerdict()
		t.drawModels(pen, body)
	case replayMode:
		var drift string
		v, drift = t.replayVerdict()
		v.sentence += " " + drift
		t.drawReplayCourse(pen, parts.Box{X: body.X, Y: body.Y, W: body.W, H: body.H / 2}.Inset(3))
		t.drawMotion(pen, quarter(2), false)
		t.drawMotion(pen, quarter(3), true)
	case logMode:
		v, _ = t.logVerdict()
		synthetic = t.logIsSynthetic()
		t.drawLog(pen, body)
	}
	heading := parts.Type{Size: theme.TextHeadingSize(), Color: textColor(), Bold: true}
	pen.Text(parts.Box{X: page.X, Y: page.Y, W: page.W - 4*line, H: line}, v.headline, heading)
	pen.Text(parts.Box{X: page.X, Y: page.Y + line, W: page.W, H: line}, v.sentence, normal(textColor(), left))
	if synthetic {
		t.drawStamp(pen, parts.Box{X: page.X + page.W - 3.6*line, Y: page.Y, W: 3.6 * line, H: 0.9 * line})
	}
}

func (t *Tab) drawModels(pen *parts.Pen, box parts.Box) {
	box.H /= float32(len(kirby.Kinds()))
	for i, kind := range kirby.Kinds() {
		v := t.modelVerdict(i, kind)
		room := card(pen, box.Moved(0, float32(i)*box.H).Inset(3), v.headline)
		room.H /= 2
		pen.Text(room, t.s.T("kirby-rule."+string(kind)), normal(dimColor(), left))
		pen.Text(room.Moved(0, room.H), v.sentence, normal(textColor(), left))
	}
}
