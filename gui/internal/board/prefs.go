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

const usualTableSize = 64

// prefs are saved, but are no part of the work and so are not undone.
type prefs struct {
	Megabytes   int  `json:"megabytes,omitempty"`
	Coordinates bool `json:"coordinates,omitempty"`
	Turned      bool `json:"turned,omitempty"`
	Follow      bool `json:"follow,omitempty"` // the user says what chance did
}

func (t *Tab) loadPrefs() {
	t.prefs.Megabytes = min(t.info.Megabytes, usualTableSize)
	err := t.s.Store.Load(t.s.Name+"-prefs", func(data json.RawMessage) error {
		saved := t.prefs
		err := json.Unmarshal(data, &saved)
		if err != nil || saved.Megabytes != t.info.Megabytes && !slices.Contains(tableSizes, saved.Megabytes) {
			return errors.New("not the preferences of this tab")
		}
		t.prefs = saved
		return nil
	})
	if err != nil {
		t.s.Status.Fault = err
	}
}

func (t *Tab) changePrefs(change func()) {
	change()
	t.s.Store.Save(t.s.Name+"-prefs", t.prefs)
	t.s.Changed(t.s, true)
}

func (t *Tab) turnBoard() { t.changePrefs(func() { t.prefs.Turned = !t.prefs.Turned }) }

// buildPrefs makes a control for each that the game has.
func (t *Tab) buildPrefs() (controls []fyne.CanvasObject) {
	if t.config.Coordinates {
		controls = append(controls, parts.NewCheck(t.s.T("board.coordinates"), t.prefs.Coordinates, func(on bool) {
			t.changePrefs(func() { t.prefs.Coordinates = on })
			parts.Focus(t.board)
		}))
	}
	if t.info.Chance {
		names := map[bool]string{false: t.s.T("board.app-deals"), true: t.s.T("board.follow")}
		name := func(follow bool) string { return names[follow] }
		controls = append(controls, parts.NewSelect([]bool{false, true}, name, func(follow bool) {
			t.changePrefs(func() { t.prefs.Follow = follow })
			parts.Focus(t.board)
		}).Put(t.prefs.Follow))
	}
	return controls
}

func (t *Tab) buildMemory() fyne.CanvasObject {
	name := func(size int) string { return t.s.T("board.megabytes", size) }
	sizes := parts.NewSelect(tableSizes, name, func(size int) {
		t.s.Cancel()
		t.analyser.preparing.Cancel()
		clear(t.analyser.engines)
		t.changePrefs(func() { t.prefs.Megabytes = size })
	})
	return parts.Row(widget.NewLabel(t.s.T("board.memory")), sizes.Put(t.prefs.Megabytes), nil)
}
