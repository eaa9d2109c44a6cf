package kirbytab

import (
	"context"
	"encoding/json"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/kirbyapp"
)

// shotPane sets up a stroke, and plays it at every change.
type shotPane struct {
	input, rampFields *fyne.Container

	kind                            *parts.Modes[bool]
	ground                          *parts.Select[kirby.Uphill]
	powerText, aimText, foot, cells *parts.Entry
	power, aim, side, top, scrubber *slider
	powerName, sideName, topName    *parts.Label
	fault                           *parts.Note
	course                          *parts.Board

	stroke kirby.Stroke
	played kirby.Trajectory // empty while a field is faulty
	err    error
	frame  int // where the ball is drawn

	meter      kirbyapp.Meter
	meterFault error
	meterOf    string // the question that they answer

	level, dragLevel int
	dragging         bool
}

// adjust changes the stroke by hand, after which no plan may replace it.
func (t *Tab) adjust(field string, change func(*kirbyapp.Setup)) {
	t.plan.takeBest = false
	t.s.Type(field, func() { change(&t.state.Shot.Setup) })
}

func (t *Tab) togglePress(button kirby.Button) {
	t.adjust("", func(s *kirbyapp.Setup) { s.Toggle(kirby.Press{Frame: t.shot.frame, Button: button}) })
}

func (t *Tab) buildShot() {
	p := &t.shot
	p.fault, p.course = newFaultNote(), t.newShotCourse()
	p.scrubber = newSlider(func(frame int) {
		p.frame = frame
		p.course.Refresh()
	})
	press := func(button kirby.Button) *parts.Button {
		return parts.NewButton(t.s.T("kirby-shot.press", button), nil, func() { t.togglePress(button) })
	}
	buttons := container.NewHBox(press(kirby.ButtonA), press(kirby.ButtonY),
		parts.NewButton("", theme.ZoomOutIcon(), func() { t.zoom(1) }),
		parts.NewButton("", theme.ZoomInIcon(), func() { t.zoom(-1) }))
	top := container.NewVBox(t.buildShotKind(), t.buildShotSliders(), p.fault)
	bottom := parts.Wrap(parts.Wide(200, t.labelled("kirby-tab.frame", p.scrubber)), buttons)
	p.input = container.NewBorder(top, bottom, nil, nil, newWheel(p.course, func(steps int) {
		if steps != 0 {
			t.zoom(min(max(steps, -1), 1))
		}
	}))
}

func (t *Tab) buildShotKind() fyne.CanvasObject {
	p, s := &t.shot, &t.state.Shot
	p.kind = parts.NewModes([]bool{false, true}, t.kindName, func(fly bool) { t.replan("", func() { s.Fly = fly }) })
	grounds := append([]kirby.Uphill{""}, kirby.Uphills()...)
	name := func(rises kirby.Uphill) string { return kirbyapp.RampName(t.s.Lang, rises) }
	p.ground = parts.NewSelect(grounds, name, func(rises kirby.Uphill) { t.s.Edit(func() { s.Ramp.Rises = rises }) })
	p.foot = t.field("foot", kirbyapp.DefaultFoot, &s.Ramp.Foot)
	p.cells = t.field("cells", kirbyapp.DefaultCells, &s.Ramp.Cells)
	p.rampFields = parts.WrapEvenly(
		t.labelled("kirby-shot.foot", parts.Wide(56, p.foot)), t.labelled("kirby-shot.cells", parts.Wide(44, p.cells)))
	return container.NewVBox(parts.Wrap(p.kind.Container, t.labelled("kirby-shot.ground", p.ground)), p.rampFields)
}

func (t *Tab) kindName(fly bool) string {
	if fly {
		return t.s.T("kirby-shot.fly")
	}
	return t.s.T("kirby-shot.grounder")
}

func (t *Tab) buildShotSliders() fyne.CanvasObject {
	p := &t.shot
	setPower := func(text string) { t.adjust("power", func(s *kirbyapp.Setup) { s.Power = text }) }
	setAim := func(text string) { t.adjust("aim", func(s *kirbyapp.Setup) { s.Aim = text }) }
	p.powerText, p.aimText = parts.NewEntry(kirbyapp.DefaultPower, setPower), parts.NewEntry(kirbyapp.DefaultAim, setAim)
	p.power = newSlider(func(n int) {
		if len(p.meter.Meter) > 0 {
			n = p.meter.Meter[n].Likely()
		}
		setPower(strconv.Itoa(n))
	})
	p.aim = newSlider(func(n int) { setAim(strconv.Itoa(n)) })
	p.side = newSlider(func(n int) { t.adjust("side", func(s *kirbyapp.Setup) { s.Side = n - kirby.NoSpin }) })
	p.top = newSlider(func(n int) { t.adjust("top", func(s *kirbyapp.Setup) { s.Top = n - kirby.NoSpin }) })
	p.powerName, p.sideName, p.topName = parts.NewLabel(""), parts.NewLabel(""), parts.NewLabel("")
	row := func(name fyne.CanvasObject, s *slider, value fyne.CanvasObject) fyne.CanvasObject {
		return parts.Wide(230, parts.Row(parts.Wide(84, name), s, parts.Wide(72, value)))
	}
	label := func(key string) fyne.CanvasObject { return widget.NewLabel(t.s.T(key)) }
	columns := 2
	if look.Scale() > 1.2 {
		columns = 1
	}
	return container.NewGridWithColumns(columns,
		row(p.powerName, p.power, p.powerText), row(label("kirby-shot.side"), p.side, p.sideName),
		row(label("kirby-shot.aim"), p.aim, p.aimText), row(label("kirby-shot.top"), p.top, p.topName))
}

// playShot brings the meter and the path up to date. Both are quick enough for the UI thread.
func (t *Tab) playShot() {
	p := &t.shot
	p.stroke, p.played, p.err = t.state.Shot.Play()
	p.frame = min(p.frame, max(len(p.played.Path)-1, 0))
	if !t.state.Shot.UseTable {
		p.meter, p.meterFault, p.meterOf = kirbyapp.Meter{}, nil, ""
		return
	}
	question, _ := json.Marshal(t.document()) // it is plain data
	if string(question) != p.meterOf {
		p.meter, p.meterFault = t.document().Meter(context.Background())
		p.meterOf = string(question)
	}
}

func (t *Tab) showShot() {
	p, s := &t.shot, t.state.Shot
	p.kind.Put(s.Fly)
	p.ground.Put(s.Ramp.Rises)
	p.foot.Put(s.Ramp.Foot)
	p.cells.Put(s.Ramp.Cells)
	parts.Reveal(s.Ramp.Rises != "", p.rampFields)
	p.powerText.Put(s.Power)
	p.aimText.Put(s.Aim)
	powerName := t.s.T("kirby-shot.power")
	if step, ok := p.meter.StepOf(p.stroke.Power); ok {
		powerName = t.s.T("kirby-shot.step", step.Number)
	}
	p.powerName.SetText(powerName)
	if steps := len(p.meter.Meter); steps > 0 {
		p.power.put(p.meter.Nearest(p.stroke.Power), steps-1)
	} else {
		p.power.put(p.stroke.Power, kirby.MaxPower(s.Fly))
	}
	p.aim.put(p.stroke.Aim, 359)
	p.side.put(s.Side+kirby.NoSpin, kirby.MaxSpin)
	p.top.put(s.Top+kirby.NoSpin, kirby.MaxSpin)
	p.sideName.SetText(kirbyapp.SideText(t.s.Lang, s.Side+kirby.NoSpin))
	topName := "–"
	if s.Fly {
		topName = kirbyapp.TopText(t.s.Lang, s.Top+kirby.NoSpin)
	}
	p.topName.SetText(topName)
	parts.Enable(s.Fly, p.top)
	p.scrubber.put(p.frame, max(len(p.played.Path)-1, 0))
	p.fault.Put(t.s.Describe(p.err))
	p.course.Refresh()
}

func (t *Tab) shotVerdict() (v verdict, details string) {
	p := &t.shot
	if p.err != nil {
		return verdict{headline: t.s.T("kirby-tab.no-answer")}, ""
	}
	headline, lines := kirbyapp.ShotSummary(t.s.Lang, p.stroke, p.played)
	lines = append(lines, p.meter.Uncertainty(t.s.Lang, p.stroke)...)
	return verdict{headline: headline, sentence: lines[0]}, strings.Join(lines[1:], "\n")
}
