package gui

import (
	"flag"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"go.uber.org/goleak"

	"kaiseki/gui/internal/parts"
)

var (
	randomSteps = flag.Int("monkey-steps", 400, "how many things the random user does")
	randomSeed  = flag.Uint64("monkey-seed", 1, "which things")
)

// actAtRandom does one thing that the window offers, whatever it is.
func (u *user) actAtRandom(random *rand.Rand) {
	keys := []fyne.KeyName{
		fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyHome, fyne.KeyEnd,
		fyne.KeySpace, fyne.KeyReturn, fyne.KeyBackspace, fyne.KeyEscape,
	}
	texts := strings.Fields("1 2 3 5 37 ! = * # ko ma ne d2 q bs1 + ^ r")
	var acts []func()
	for range 3 {
		acts = append(acts,
			func() { u.keys(keys[random.IntN(len(keys))]) },
			func() { u.types(texts[random.IntN(len(texts))]) },
			func() { u.menu([]string{"Undo", "Redo", "Solve", "Stop (Esc)"}[random.IntN(4)]) })
	}
	u.walk(func(o fyne.CanvasObject) {
		point := func() fyne.Position {
			return fyne.NewPos(random.Float32()*o.Size().Width, random.Float32()*o.Size().Height)
		}
		switch o := o.(type) {
		case *parts.Button:
			acts = append(acts, func() { test.Tap(o) })
		case *parts.Check:
			acts = append(acts, func() { o.SetChecked(!o.Checked) })
		case *parts.List:
			acts = append(acts, func() { o.Select(random.IntN(3)) })
		case *parts.Board:
			for range 4 {
				acts = append(acts, func() { o.Tapped(&fyne.PointEvent{Position: point()}) })
			}
			acts = append(acts, func() {
				o.Dragged(dragEvent(point(), point()))
				o.DragEnd()
			})
		case interface{ SetSelectedIndex(int) }:
			acts = append(acts, func() {
				o.SetSelectedIndex(random.IntN(reflect.ValueOf(o).Elem().FieldByName("Options").Len()))
			})
		}
	})
	acts[random.IntN(len(acts))]()
	for len(u.posted) > 0 {
		(<-u.posted)()
	}
}

func TestRandomUseNeverBreaksTheWork(t *testing.T) {
	const stay = 50 // steps on one tab
	before := goleak.IgnoreCurrent()
	t.Cleanup(func() { goleak.VerifyNone(t, before) })
	u, random := userWithCats(t), rand.New(rand.NewPCG(*randomSeed, 1))
	u.chosen = "" // every file dialog is cancelled
	for step := range *randomSteps {
		if step%stay == 0 {
			u.w.CloseDialog()
			u.w.turnTo(u.w.pages[step/stay%len(u.w.pages)])
		}
		u.actAtRandom(random)
		if fault := u.w.Describe(u.w.session().Status.Fault); strings.Contains(fault, "A fault in Kaiseki") {
			t.Fatalf("step %d: %s", step, fault)
		}
	}
	var texts []string
	for _, p := range u.w.pages {
		u.w.turnTo(p)
		texts = append(texts, p.Text())
	}
	u.restart()
	for i, p := range u.w.pages {
		u.w.turnTo(p)
		u.seesNo("was damaged")
		if name := p.Session().Name; name != "dict" && name != "moji" { // theirs wait for the word list
			u.has(texts[i])
		}
	}
}
