package kirbytab

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/plot"
	"kaiseki/internal/app/kirbyapp"
)

// defaultFrames is ten seconds, in which the game's own shots stop.
const defaultFrames = "600"

func frictionText(s kirby.Surface) string { return fmt.Sprintf("0x%04X", int(s)) }

func (r replay) run() (paths [2]kirby.Path, err error) {
	speed, speedFault := kirby.ParseNumber("V0", r.Speed, 1, kirby.MaxSpeed)
	heading, headingFault := kirby.ParseNumber("heading", kirbyapp.OrElse(r.Heading, "0"), -360, 360)
	frames, framesFault := kirby.ParseNumber("frames", kirbyapp.OrElse(r.Frames, defaultFrames), 1, kirby.MaxFrames)
	surface, surfaceFault := kirby.ParseSurface(r.Friction)
	err = cmp.Or(speedFault, headingFault, surfaceFault, framesFault)
	for i := 0; i < len(paths) && err == nil; i++ {
		launch := kirby.Launch{Speed: speed, Heading: (heading + 180*i) % 360, Surface: surface, Frames: frames}
		paths[i], err = launch.Run()
	}
	return paths, err
}

// replayRow sets up the cursor's row, with the first r that fits. It is called inside an edit.
func (t *Tab) replayRow() {
	r := t.answer().Shown()
	speed := r.Fits[0].Rows[t.shotAtCursor(r.Shots)].Min
	friction := frictionText(kirby.Surface(r.Fits[0].R << 8))
	t.state.Mode, t.state.Replay = replayMode, replay{Speed: strconv.Itoa(speed), Heading: "0", Friction: friction}
}

type replayPane struct {
	input, answers *fyne.Container

	speed, heading, friction, frames *parts.Entry
	surface                          *parts.Select[kirby.Surface]
	fault, drift                     *parts.Note
	export                           *parts.Button
	course                           *parts.Board
	banner                           banner
	plots                            *parts.Modes[bool]
	picture                          *parts.Picture
	list                             *parts.List

	shown     *answer
	frame     int // where the ball is drawn
	showDrift bool
}

func (t *Tab) buildReplay() {
	p, r := &t.replay, &t.state.Replay
	p.speed, p.heading = t.field("speed", "1–32767", &r.Speed), t.field("heading", "0–359", &r.Heading)
	p.friction = t.field("friction", frictionText(kirby.Flat), &r.Friction)
	p.frames = t.field("frames", defaultFrames, &r.Frames)
	p.surface = parts.NewSelect(kirby.Surfaces(), func(s kirby.Surface) string {
		if !slices.Contains(kirby.Surfaces(), s) {
			return t.s.T("kirby-tab.other-surface")
		}
		return kirbyapp.SurfaceName(t.s.Lang, s)
	}, func(s kirby.Surface) { t.s.Edit(func() { r.Friction = frictionText(s) }) })
	p.fault, p.drift = newFaultNote(), parts.NewNote(widget.HighImportance)
	p.export = t.exportButton(t.Text)
	p.course = t.newReplayCourse()
	top := container.NewVBox(
		parts.Wrap(
			parts.Row(widget.NewLabel("V0"), parts.Wide(84, p.speed), nil),
			t.labelled("kirby-tab.heading", parts.Wide(70, p.heading)),
			t.labelled("kirby-tab.frames", parts.Wide(70, p.frames))),
		parts.Wrap(
			t.labelled("kirby-tab.surface", p.surface),
			t.labelled("kirby-tab.friction", parts.Wide(90, p.friction)), p.export),
		p.fault)
	p.input = container.NewBorder(top, nil, nil, nil, p.course)

	p.banner = t.newBanner(p.drift)
	p.plots = parts.NewModes([]bool{false, true}, func(drift bool) string {
		return t.s.T(map[bool]string{false: "kirby-plot.speed", true: "kirby-tab.drift"}[drift])
	}, func(drift bool) {
		p.showDrift = drift
		t.showReplay()
	})
	p.picture = parts.NewPicture(fyne.NewSize(170, 170), func(pen *parts.Pen) {
		t.drawMotion(pen, pen.Whole(), p.showDrift)
	})
	var table fyne.CanvasObject
	p.list, table = columnList{
		headings: []string{t.s.T("kirby-tab.frame"), "vx", "vy", "x", "y", t.s.T("kirby-tab.pixel")},
		length:   func() int { return len(t.path()) },
		cells: func(row int) []string {
			f := t.path()[row]
			x, y := f.Screen()
			return append(numerals(row, f.VX, f.VY, f.X, f.Y), fmt.Sprintf("%d, %d", x, y))
		},
		cursor: &p.frame, moved: t.showReplay,
	}.build()
	split := container.NewVSplit(p.picture, table)
	split.Offset = 0.6
	p.answers = container.NewBorder(container.NewVBox(p.banner.Container, p.plots.Container), nil, nil, nil, split)
}

func (t *Tab) path() kirby.Path {
	if a := t.answers[replayMode]; a != nil && a.ready {
		return a.paths[0]
	}
	return nil
}

func (t *Tab) showReplay() {
	p, r, a := &t.replay, t.state.Replay, t.answer()
	p.speed.Put(r.Speed)
	p.heading.Put(r.Heading)
	p.friction.Put(r.Friction)
	p.frames.Put(r.Frames)
	surface, _ := kirby.ParseSurface(r.Friction) // a faulty one is no known surface
	p.surface.Put(surface)
	p.fault.Put(t.s.Describe(a.err))
	parts.Enable(a.ready, p.export)
	v, drift := t.replayVerdict()
	p.banner.put(v, false)
	p.drift.Put(drift)
	p.plots.Put(p.showDrift)
	p.list.Refresh()
	if p.shown != a {
		p.shown, p.frame = a, 0
		p.list.ScrollToTop()
		p.list.Refresh()
	}
	p.course.Refresh()
	p.picture.Refresh()
}

func (t *Tab) replayVerdict() (v verdict, drift string) {
	v.headline = t.s.T("kirby-tab.no-answer")
	if path := t.path(); path != nil {
		v.headline, v.sentence, drift = kirbyapp.PathSummary(t.s.Lang, path)
	}
	return v, drift
}

func (t *Tab) drawMotion(pen *parts.Pen, box parts.Box, drift bool) {
	path := t.path()
	samples := make([]kirby.Sample, len(path))
	var drifts kirby.Span
	for i, f := range path {
		samples[i] = kirby.Sample{Frame: i, VX: f.VX, VY: f.VY}
		drifts = drifts.Including(f.Drift)
	}
	if !drift || path == nil {
		t.drawVelocity(pen, box, samples, t.replay.frame)
		return
	}
	line := plot.Series{Name: t.s.T("kirby-tab.drift-sign"), Color: resultColor()}
	area := plot.Plot{
		X:      t.axis("frame", kirby.Span{Max: len(path) - 1}).Padded(0, 0.02),
		Y:      t.axis("drift", drifts).Padded(0.05, 0.05),
		Legend: []plot.Series{line},
	}.Draw(pen, card(pen, box, t.s.T("kirby-tab.drift-title")))
	area.Line(line, len(path), func(i int) (x, y float64) { return float64(i), float64(path[i].Drift) })
}
