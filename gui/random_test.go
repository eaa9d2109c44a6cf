package gui

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"kaiseki/gui/internal/parts"
)

var randomSeeds = flag.Int("random-seeds", 1, "how many random users to run on each tab")

// fumble does one thing that the window offers, whatever it is.
func (u *user) fumble(random *rand.Rand) {
	keys := []fyne.KeyName{
		fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyHome, fyne.KeyEnd,
		fyne.KeySpace, fyne.KeyReturn, fyne.KeyBackspace, fyne.KeyEscape,
	}
	texts := strings.Fields("1 2 3 5 37 ! = * # ko ma ne")
	var acts []func()
	for range 3 {
		acts = append(acts,
			func() { u.keys(keys[random.IntN(len(keys))]) },
			func() { u.types(texts[random.IntN(len(texts))]) },
			func() { u.menu([]string{"Undo", "Redo", "Solve"}[random.IntN(3)]) })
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
				from, to := point(), point()
				o.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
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
	for seed := range uint64(*randomSeeds) {
		for _, name := range []string{"dice", "moji", "secondbest", "dict"} {
			t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
				u, random := userWithCats(t), rand.New(rand.NewPCG(seed, 1))
				u.chosen = "" // every file dialog is cancelled
				u.w.turnTo(u.w.pageNamed(name))
				if name == "secondbest" {
					u.sees("Proven")
				}
				for range 150 {
					u.fumble(random)
				}
				u.restart()
				u.seesNo("was damaged")
			})
		}
	}
}
