package mojitab

import (
	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/library"
	"kaiseki/internal/app/mojiapp"
	"kaiseki/internal/app/open"
)

// inView is the work with the play that is being stepped through.
func (t *Tab) inView() (w work, isOwn bool) {
	w, play := t.view.work, t.shownPlay()
	if t.state.Mode != stepMode || play == &t.view.own {
		return w, true
	}
	w.Play = play.game.Moves()
	return w, false
}

// Text implements tab.Tab.
func (t *Tab) Text() string {
	w, _ := t.inView()
	return w.String()
}

// TextFor implements tab.Converter. A file keeps the place in a plan too.
func (t *Tab) TextFor(string) string {
	w, isOwn := t.inView()
	if isOwn {
		return w.String()
	}
	place := mojiapp.Place{Step: t.step()}
	if hasPrefix(w.Play, t.view.Play) {
		place.Own = len(t.view.Play)
	}
	return mojiapp.WithPlace(w, place)
}

// FileName implements tab.Namer.
func (t *Tab) FileName() (name, extension string) { return t.view.Name, "" }

// Format implements tab.Tab.
func (*Tab) Format() open.Format { return mojiapp.Format }

// Open implements tab.Tab.
func (t *Tab) Open(file open.File) error {
	own, _ := parseWork(t.state.Work) // not a puzzle that may be in view
	if t.state.Mode != puzzleMode {
		own = t.state.work()
	}
	opened, isWhole, err := mojiapp.ReadInto(own, file)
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
	opened, place, isPlan := mojiapp.CutPlace(opened)
	plan := opened.Play
	if isPlan {
		opened.Play = plan[:place.Own]
	}
	t.s.Replace(path, func() {
		t.start(opened.String(), shown)
		if isPlan {
			t.resumePlan(plan, place)
		}
	})
	t.keepOwnBest()
	return nil
}

// resumePlan is for use inside an edit.
func (t *Tab) resumePlan(plan []mojipittan.Move, place mojiapp.Place) {
	t.state.Mode, t.state.ShowOwn, t.state.Step = stepMode, false, place.Step
	if place.Own > 0 {
		t.state.Scope = afterOwn
	}
	t.follow(plan)
}

// Work implements tab.Keeper.
func (t *Tab) Work() library.Work {
	v := &t.view
	switch {
	case t.state.Mode == puzzleMode || t.list().Dictionary == nil:
		return library.Work{}
	case v.Rack == "" && v.Unlimited == "" && v.Name == "" && v.Validate() != nil:
		return library.Work{Kind: library.Stage}
	}
	kept := library.Work{Kind: library.Stage, Text: t.state.Work, Title: v.Name, Cleared: v.ownBest != nil}
	switch {
	case v.ownBest != nil:
		kept.Result = func(l i18n.Lang) string { return l.T("moji.own-best", v.ownBest.game.Score()) }
	case v.best != nil && v.best.game.Cleared() && !t.s.Busy():
		kept.Result = func(l i18n.Lang) string { return l.T("moji.to-beat", v.best.game.Score()) }
	case t.state.Work == firstSample:
		kept.Text = ""
	}
	return kept
}
