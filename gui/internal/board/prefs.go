package board

import (
	"encoding/json"
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/parts"
)

var tableSizes = []int{16, 64, 256, 512, 1024} // in megabytes

// prefs are saved, but are no part of the work and so are not undone.
type prefs struct {
	Megabytes   int  `json:"megabytes,omitempty"`
	Coordinates bool `json:"coordinates,omitempty"`
	Follow      bool `json:"follow,omitempty"` // the user says what chance did
}

func (t *Tab) loadPrefs() {
	t.prefs.Megabytes = t.info.Memory
	err := t.s.Store.Load(t.info.Name+"-prefs", func(data json.RawMessage) error {
		saved := t.prefs
		if json.Unmarshal(data, &saved) != nil || saved.Megabytes != t.info.Memory && !slices.Contains(tableSizes, saved.Megabytes) {
			return errors.New("not the preferences of this tab")
		}
		t.prefs = saved
		return nil
	})
	if err != nil {
		t.s.Status.Fault = err
	}
}

func (t *Tab) prefer(change func()) {
	change()
	t.s.Store.Save(t.info.Name+"-prefs", t.prefs)
	t.s.Changed(t.s, true)
}

// buildPrefs makes a control for each that the game has.
func (t *Tab) buildPrefs() (controls []fyne.CanvasObject) {
	if t.info.Coordinates {
		controls = append(controls, parts.NewCheck(t.s.T("board.coordinates"), t.prefs.Coordinates, func(on bool) {
			t.prefer(func() { t.prefs.Coordinates = on })
		}))
	}
	if t.info.Chance {
		names := map[bool]string{false: t.s.T("board.app-deals"), true: t.s.T("board.follow")}
		controls = append(controls, parts.NewSelect([]bool{false, true}, func(follow bool) string { return names[follow] }, func(follow bool) {
			t.prefer(func() { t.prefs.Follow = follow })
			parts.Focus(t.board)
		}).Put(t.prefs.Follow))
	}
	return controls
}

func (t *Tab) buildMemory() fyne.CanvasObject {
	sizes := parts.NewSelect(tableSizes, func(size int) string { return t.s.T("board.megabytes", size) }, func(size int) {
		t.s.Cancel()
		t.mind.preparing.Cancel()
		clear(t.mind.engines)
		t.prefer(func() { t.prefs.Megabytes = size })
	})
	return parts.Row(widget.NewLabel(t.s.T("board.memory")), sizes.Put(t.prefs.Megabytes), nil)
}
