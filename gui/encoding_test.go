package gui

import (
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestEncodingIsChosenBesideTheErrorAndRemembered(t *testing.T) {
	const stage = "rack: まこ\ngoal: fill\nboard:\n..ね\n#..\n"
	unmarked, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(stage)
	opened := func(u *user) {
		u.t.Helper()
		u.until("the stage", func() bool { return u.w.page().Text() == stage })
	}
	u := newUser(t)
	path := u.open("ステージ.txt", unmarked)
	u.press("Encoding…")
	u.choose("UTF-16 BE")
	u.sees("rack: まこ\ngoal")
	u.press("Open")
	opened(u)

	u.menu("Clear")
	u.restart()
	u.menu(path)
	opened(u)

	// Save writes UTF-8, so the choice no longer holds.
	u.menu("Save")
	u.sees("Saved")
	u.menu("Reopen with an encoding…")
	u.sees("Automatic", "rack: まこ")
}
