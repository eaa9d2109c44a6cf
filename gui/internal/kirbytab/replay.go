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
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
)

// defaultFrames is ten seconds, in which the game's own shots stop.
const defaultFrames = "600"

func frictionText(s kirby.Surface) string { return fmt.Sprintf("0x%04X", int(s)) }

func (r replay) run(l i18n.Lang) (paths [2]kirby.Path, err error) {
	speed, speedFault := kirby.ParseNumber("V0", r.Speed, 1, kirby.MaxSpeed)
	heading, headingFault := kirby.ParseNumber(l.T("kirby-tab.heading"), orElse(r.Heading, "0"), -360, 360)
	frames, framesFault := kirby.ParseNumber(l.T("kirby-tab.frames"), orElse(r.Frames, defaultFrames), 1, kirby.MaxFrames)
	surface, surfaceFault := kirby.ParseSurface(r.Friction)
	err = cmp.Or(speedFault, headingFault, surfaceFault, framesFault)
	for i := 0; i < len(paths) && err == nil; i++ {
		paths[i], err = kirby.Launch{Speed: speed, Heading: (heading + 180*i) % 360, Surface: surface, Frames: frames}.Run()
	}
	return paths, err
}

// replayRow plays the cursor's row forward, with the first r that fits.
func (t *Tab) replayRow() {
	fit, shot := t.answer().result.Fits[0], t.focus()
	t.s.Edit(func() {
		t.state.Mode = replayMode
		t.state.Replay = replay{Speed: strconv.Itoa(fit.Rows[shot].Min), Heading: "0", Friction: frictionText(kirby.Surface(fit.R << 8))}
	})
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

// A ledger is a list of numbers in columns, under their headings.
func ledger(headings []string, length func() int, cursor *int, cells func(row int) []string, moved func()) (*parts.List, fyne.CanvasObject) {
	const height = 20
	draw := func(pen *parts.Pen, cells []string, style parts.Type) {
		width := (pen.Size.Width - 10) / float32(len(cells))
		for i, cell := range cells {
			pen.Text(parts.Box{X: float32(i)*width + 4, W: width - 6, H: pen.Size.Height}, cell, style)
		}
	}
	list := parts.NewList(height, length, func(pen *parts.Pen, row int) {
		if row == *cursor {
			pen.Fill(pen.Whole(), 3, look.Faded(look.Marker, 0.35))
		}
		draw(pen, cells(row), small(ink(), fyne.TextAlignTrailing))
	})
	list.HideSeparators = true
	list.OnStep = func(by int) {
		*cursor = max(min(*cursor+by, length()-1), 0)
		list.ScrollTo(*cursor)
		moved()
	}
	list.OnSelected = func(row widget.ListItemID) {
		list.UnselectAll()
		list.OnStep(row - *cursor)
	}
	header := parts.NewPicture(fyne.NewSize(1, height+4), func(pen *parts.Pen) {
		pen.Fill(pen.Whole(), 4, margin())
		draw(pen, headings, bold(small(ink(), fyne.TextAlignTrailing)))
	})
	return list, container.NewBorder(header, nil, nil, nil, list)
}

func (t *Tab) buildReplay() {
	p, r := &t.replay, &t.state.Replay
	p.speed, p.heading = t.field("speed", "1–32767", &r.Speed), t.field("heading", "0–359", &r.Heading)
	p.friction, p.frames = t.field("friction", frictionText(kirby.Flat), &r.Friction), t.field("frames", defaultFrames, &r.Frames)
	p.surface = parts.NewSelect(kirby.Surfaces(), func(s kirby.Surface) string {
		if !slices.Contains(kirby.Surfaces(), s) {
			return t.s.T("kirby-tab.other-surface")
		}
		return t.s.KirbySurface(s)
	}, func(s kirby.Surface) { t.s.Edit(func() { r.Friction = frictionText(s) }) })
	p.fault, p.drift = parts.NewNote(widget.DangerImportance), parts.NewNote(widget.MediumImportance)
	p.export = t.exportButton(t.Text)
	p.course = t.newCourse()
	top := container.NewVBox(
		parts.Wrap(parts.Row(widget.NewLabel("V0"), parts.Wide(84, p.speed), nil), t.labelled("kirby-tab.heading", parts.Wide(70, p.heading)), t.labelled("kirby-tab.frames", parts.Wide(70, p.frames))),
		parts.Wrap(t.labelled("kirby-tab.surface", p.surface), t.labelled("kirby-tab.friction", parts.Wide(90, p.friction)), p.export), p.fault)
	p.input = container.NewBorder(top, nil, nil, nil, p.course)

	p.banner = t.newBanner(p.drift)
	p.plots = parts.NewModes([]bool{false, true}, func(drift bool) string {
		return t.s.T(map[bool]string{false: "kirby-plot.speed", true: "kirby-tab.drift"}[drift])
	}, func(drift bool) {
		p.showDrift = drift
		t.showReplay()
	})
	p.picture = parts.NewPicture(fyne.NewSize(170, 170), func(pen *parts.Pen) { t.drawMotion(pen, pen.Whole(), p.showDrift) })
	var table fyne.CanvasObject
	headings := []string{t.s.T("kirby-tab.frame"), "vx", "vy", "x", "y", t.s.T("kirby-tab.pixel")}
	p.list, table = ledger(headings, func() int { return len(t.path()) }, &p.frame, func(row int) []string {
		f := t.path()[row]
		x, y := f.Screen()
		return []string{strconv.Itoa(row), strconv.Itoa(f.VX), strconv.Itoa(f.VY), strconv.Itoa(f.X), strconv.Itoa(f.Y), fmt.Sprintf("%d, %d", x, y)}
	}, t.showReplay)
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
	headline, place, drift := t.s.T("kirby-tab.no-answer"), "", ""
	if a.ready {
		headline, place, drift = t.s.KirbyPath(a.paths[0])
	}
	p.banner.put(headline, place, widget.MediumImportance, false)
	say(p.drift, widget.HighImportance, drift)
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

func (t *Tab) drawMotion(pen *parts.Pen, box parts.Box, drift bool) {
	path := t.path()
	switch {
	case path == nil:
		card(pen, box, "")
	case !drift:
		t.drawVelocity(pen, box, len(path), func(i int) kirby.Sample { return kirby.Sample{Frame: i, VX: path[i].VX, VY: path[i].VY} }, t.replay.frame)
	default:
		var drifts kirby.Span
		for _, f := range path {
			drifts = grown(drifts, f.Drift)
		}
		line := series{t.s.T("kirby-tab.drift-sign"), solidLine, findInk()}
		c := t.newChart(pen, box, t.s.T("kirby-tab.drift-title"), newAxis(t.s.T("kirby-axis.frame"), kirby.Span{Max: len(path) - 1}, 0, 0.02),
			newAxis(t.s.T("kirby-axis.drift"), drifts, 0.05, 0.05), line)
		c.curve(line, len(path), func(i int) (int, int) { return i, path[i].Drift })
	}
}
