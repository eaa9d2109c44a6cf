package mojitab

import (
	"kaiseki/internal/app/mojiapp"
	"kaiseki/internal/app/open"
)

// Text implements tab.Tab. While stepping, the play is the one in view.
func (t *Tab) Text() string {
	w := t.view.work
	if t.s.Detached {
		w.Play = t.shownPlay().game.Moves()
	}
	return w.String()
}

// Format implements tab.Tab.
func (*Tab) Format() open.Format { return mojiapp.Format }

// Open implements tab.Tab.
func (t *Tab) Open(file open.File) error {
	opened, isWhole, err := mojiapp.ReadInto(t.state.work(), file)
	if err != nil {
		return err
	}
	path, shown := t.s.Path(), drawMode
	if isWhole {
		path = file.Path
	}
	if len(opened.Play) > 0 {
		shown = stepMode
	}
	t.s.Replace(path, func() { t.start(opened.String(), shown) })
	t.mergeOwnPlay()
	return nil
}
