package gui

import (
	"encoding/json"
	"errors"
	"slices"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/look"
	"kaiseki/internal/app/i18n"
)

const maxRecent = 10

var (
	languages  = []i18n.Lang{"", i18n.Japanese, i18n.English}
	shades     = []look.Shade{look.System, look.Light, look.Dark}
	textScales = []float32{1, 1.25, 1.5, 2}
)

type settings struct {
	Language  i18n.Lang  `json:"language"` // "" follows the system
	Shade     look.Shade `json:"shade"`
	TextScale float32    `json:"text_scale"`
	Tab       string     `json:"tab"`
	Width     float32    `json:"width"`
	Height    float32    `json:"height"`
	Recent    []string   `json:"recent"`

	Encodings []fileEncoding `json:"encodings,omitempty"`
}

func (w *window) loadSettings() error {
	w.settings = settings{TextScale: 1, Width: 1024, Height: 700}
	return w.store.Load("settings", func(data json.RawMessage) error {
		saved := w.settings
		if err := json.Unmarshal(data, &saved); err != nil {
			return err
		}
		if !slices.Contains(languages, saved.Language) || !slices.Contains(shades, saved.Shade) ||
			!slices.Contains(textScales, saved.TextScale) {
			return errors.New("unknown setting")
		}
		saved.Width, saved.Height = min(max(saved.Width, 640), 8000), min(max(saved.Height, 480), 8000)
		w.settings = saved
		return nil
	})
}

func (w *window) saveSettings() { w.store.Save("settings", w.settings) }

// restyle changes a setting that every widget depends on.
func (w *window) restyle(change func()) {
	change()
	w.saveSettings()
	w.build()
	job.GiveBackMemory()
}

func (w *window) stepTextScale(by int) {
	if next := slices.Index(textScales, w.settings.TextScale) + by; next >= 0 && next < len(textScales) {
		w.restyle(func() { w.settings.TextScale = textScales[next] })
	}
}

func (w *window) addRecent(path string) {
	others := slices.DeleteFunc(w.settings.Recent, func(p string) bool { return p == path })
	w.settings.Recent = append([]string{path}, others[:min(len(others), maxRecent-1)]...)
	w.saveSettings()
	w.SetMainMenu(w.menus())
}
