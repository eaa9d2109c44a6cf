package board

import (
	"cmp"
	"errors"
	"strings"

	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
)

// Format implements tab.Tab.
func (t *Tab) Format() open.Format { return t.config.Format }

// FileName implements tab.Namer.
func (t *Tab) FileName() (name, extension string) {
	work := t.Work()
	return cmp.Or(work.Title, strings.Join(work.Players, "-")), ""
}

// Text implements tab.Tab. In analysis, a move that waits is written as one that stands.
func (t *Tab) Text() string {
	if t.state.mode() == editMode {
		return t.state.Setup + "\n"
	}
	c := t.state.cursor()
	if accept, waits := t.view.accepting(); waits && t.state.mode() == analyseMode {
		tree, _ := boardgame.ParseTree(t.game, c.Record)  // a copy, of a sound record
		_, _ = tree.Play(tree.Nodes[c.At], accept.Action) // a full record stays as it is
		return tree.String()
	}
	return c.Record
}

// Open implements tab.Tab. It takes a position or a record, and reads a long one in the background.
func (t *Tab) Open(file open.File) error {
	var options boardgame.ReadOptions
	if file.Path == "" {
		options.Default = t.view.Rules
	}
	read := func() (then func(), err error) {
		o, err := boardgame.Read(t.game, file, options)
		if several, ok := errors.AsType[*boardgame.SeveralGames](err); ok {
			return func() { t.askWhichGame(file, several.Games) }, nil
		}
		if err == nil {
			err = o.Refusal()
		}
		if err != nil {
			return nil, err
		}
		l := newLoaded(o)
		return func() { t.load(l, file) }, nil
	}
	if len(file.Data) > tab.Short {
		tab.Load(t.s, file, read, func(then func()) { then() })
		return nil
	}
	then, err := read()
	if err == nil {
		then()
	}
	return err
}

// A loaded is an opened record with its texts, which take a while to write if it is long.
type loaded struct {
	boardgame.Opened
	legal  string
	faulty string // all of it, if the user is to be asked about its fault
}

func newLoaded(o boardgame.Opened) loaded {
	l := loaded{Opened: o, legal: o.Tree.String()}
	if o.Repairable() {
		l.faulty = o.Record.String()
	}
	return l
}

// load makes a record the game. It is tied to its file only if Save would write all of that again.
func (t *Tab) load(l loaded, from open.File) {
	path := from.Path
	if l.Loss() != nil || l.Games > 1 {
		path = ""
	}
	t.cacheTree(l.legal, l.Tree)
	t.faults.about, t.faults.list = l.faulty, l.Faults
	t.s.Replace(path, func() {
		t.setGame(cursor{Record: l.legal, At: l.End.Index})
		t.state.enter(analyseMode)
		t.state.Setup, t.state.Faulty = "", l.faulty
	})
	t.showIgnored(l.Ignored)
	if l.faulty != "" || len(l.Faults) == 0 && l.Unread == nil {
		return
	}
	fault := l.Loss()
	if fault == nil {
		fault = l.Faults[0].Located()
	}
	if from.Data != nil {
		fault = &i18n.InputError{File: t.s.NameOf(from), Err: fault}
	}
	if l.Loss() != nil {
		fault = i18n.Errorf("board.kept-start", fault)
	}
	t.s.Fail(fault)
}
