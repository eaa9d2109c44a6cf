package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/about"
)

func TestAboutShowsTheVersionAndTheChosenLicence(t *testing.T) {
	u, all := newUser(t), about.Parts()
	u.menu("About Kaiseki")
	u.sees("Kaiseki "+about.Version, "BIZ UDPGothic", all[0].Text)

	u.w.Canvas().Focus(find(u, "the list", func(*parts.List) bool { return true }))
	u.keys(fyne.KeyDown, fyne.KeyDown)
	u.sees(all[2].Text)
	u.seesNo(all[0].Text)
	u.keys(fyne.KeyEnd, fyne.KeyDown)
	u.sees(all[len(all)-1].Title(), all[len(all)-1].Text)
	u.keys(fyne.KeyEscape)
	u.seesNo(about.Version)
}
