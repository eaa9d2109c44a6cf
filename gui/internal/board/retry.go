package board

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
)

// retryState is a second try at each of a side's mistakes. Its JSON is a released format.
type retryState struct {
	Mistakes []retriedMistake `json:"mistakes"`
	Current  int              `json:"current"`
	Board    cursor           `json:"board"`          // the game up to the current mistake
	Done     bool             `json:"done,omitempty"` // a better choice is on the board
}

type retriedMistake struct {
	At     int    `json:"at"`   // the index of its node in the game
	Task   string `json:"task"` // a boardgame.Task
	Missed bool   `json:"missed,omitempty"`
	Found  bool   `json:"found,omitempty"` // at the first try
	Kept   bool   `json:"kept,omitempty"`  // among the player's puzzles
}

func (r *retryState) current() *retriedMistake { return &r.Mistakes[r.Current] }

func (t *Tab) validRetry(s *state) bool {
	r, nodes := s.Retry, len(t.treeOf(s.Game.Record).Nodes)
	outside := func(m retriedMistake) bool { return m.At < 1 || m.At >= nodes }
	return r == nil || s.Whose != bothSides &&
		r.Current >= 0 && r.Current < len(r.Mistakes) && t.validCursor(r.Board) && !slices.ContainsFunc(r.Mistakes, outside)
}

func worthRetrying(mistakes []boardgame.Mistake) []boardgame.Mistake {
	return slices.DeleteFunc(slices.Clone(mistakes), func(m boardgame.Mistake) bool { return !m.WorthRetrying() })
}

// askToRetry starts on the player's mistakes, and first asks which side that is if the review shows both.
func (t *Tab) askToRetry() {
	if t.state.Whose != bothSides {
		t.startRetry(t.state.Whose.side())
		return
	}
	var answers []*parts.Button
	for side := range 2 {
		count := len(worthRetrying(t.review.By(side)))
		answer := parts.NewButton(t.s.T("board.side-count", t.sideName(side), count), nil, func() { t.startRetry(side) })
		parts.Enable(count > 0, answer)
		answers = append(answers, answer.Stress(true))
	}
	t.s.Ask(t.s.T("board.retry"), t.s.T("board.which-side"), answers...)
}

func (t *Tab) startRetry(side int) {
	r := &retryState{}
	for _, m := range worthRetrying(t.review.By(side)) {
		r.Mistakes = append(r.Mistakes, retriedMistake{At: m.Node.Index, Task: m.Task().String()})
	}
	if len(r.Mistakes) > 0 { // a deeper search may have cleared the last while the question was open
		t.s.Edit(func() {
			t.state.Whose, t.state.Retry = only(side), r
			t.setUpRetry(0)
		})
	}
	parts.Focus(t.board)
}

// mistakeNode is the current mistake in the game.
func (t *Tab) mistakeNode() *boardgame.Node {
	return t.treeOf(t.state.Game.Record).Nodes[t.state.Retry.current().At]
}

// setUpRetry shows the position before a mistake. It is for use inside an edit.
func (t *Tab) setUpRetry(index int) {
	r, game := t.state.Retry, t.treeOf(t.state.Game.Record)
	r.Current, r.Done, t.retry.feedback, t.previews = index, false, nil, previews{}
	tree := boardgame.NewTree(t.game, game.Rules, game.Root().Position)
	before, _ := tree.Play(tree.Root(), t.mistakeNode().Parent.Actions()...) // the game has played them
	r.Board = t.cursorAt(tree, before)
	r.Board.Offer = t.task().Offer
}

// playedChoice is what the player chose in the game.
func (t *Tab) playedChoice() boardgame.Choice {
	n := t.mistakeNode()
	m, _ := boardgame.FindMove(n.Parent.Position, n.Action)
	if i := m.ReplyIndex(n.Action); t.task().Offer != "" && i >= 0 {
		return boardgame.Choice{Move: m, Reply: &m.Replies[i]}
	}
	return boardgame.Choice{Move: m}
}

func (t *Tab) tryAgain(choice boardgame.Choice) {
	t.judge(choice, func(a boardgame.Analysis, c boardgame.Comparison) {
		t.finishRetry(a, c.Played, true)
	}, func(a boardgame.Analysis, c boardgame.Comparison) {
		t.retry.feedback, t.retry.right = t.refute(a, c), false
		t.s.Update(func() { t.state.Retry.current().Missed = true })
	})
}

// finishRetry plays a better choice, which the player has found or asked for.
func (t *Tab) finishRetry(a boardgame.Analysis, choice boardgame.Choice, found bool) {
	e, _ := boardgame.Explain(t.game, t.view.at.Position, a, choice.Text())
	key := "board.retry-answer"
	if found {
		key = "board.retry-right"
	}
	why := boardgame.Paragraph(e.Remarks())
	if choice.Reply != nil { // the move itself was the opponent's
		why = boardgame.Paragraph(t.game.Reasons(e.Facts))
	}
	t.retry.feedback, t.retry.right = boardgame.Say(key, boardgame.Phrase(choice.Label), why), true
	t.s.Edit(func() {
		m := t.state.Retry.current()
		m.Missed = m.Missed || !found
		m.Found, t.state.Retry.Done = !m.Missed, true
		t.applyChoice(choice)
	})
	if e.After == t.view.position {
		t.showAdvice(boardgame.Remark{Marks: boardgame.Marks(e.Remarks())}, false)
	}
}

func (t *Tab) showRetryAnswer() {
	t.pin(nil)
	t.whenAnalysed(func(a boardgame.Analysis) {
		if choices := a.Choices(t.view.offer); len(choices) > 0 {
			t.finishRetry(a, a.Best(t.view.offer), false)
		}
	})
}

// nextRetry goes on to the next mistake, and after the last back to the review.
func (t *Tab) nextRetry() {
	if r := t.state.Retry; r.Current+1 < len(r.Mistakes) {
		t.s.Edit(func() { t.setUpRetry(r.Current + 1) })
	} else {
		t.setMode(analyseMode)
	}
}

// keepAsPuzzle adds the current mistake to the player's puzzles.
func (t *Tab) keepAsPuzzle() {
	before := t.mistakeNode().Parent
	a, _ := t.analysis(before)
	var offer *boardgame.Move
	if m, waits := boardgame.FindMove(before.Position, t.task().Offer); waits {
		offer = &m
	}
	var best boardgame.Choice // with none, the puzzle's answer is searched for when it is asked for
	if len(a.Choices(offer)) > 0 {
		best = a.Best(offer)
	}
	t.trainer.Add(boardgame.OwnPuzzle(t.game, t.view.Rules, before.Position, t.task(), best))
	t.s.Update(func() { t.state.Retry.current().Kept = true })
}

type retryPane struct {
	box                      *fyne.Container
	title, task, note, score *parts.Note
	hint, answer, keep, next *parts.Button

	feedback boardgame.Phrase // on the last try
	right    bool
}

func (t *Tab) buildRetry() fyne.CanvasObject {
	note := func() *parts.Note { return parts.NewNote(widget.MediumImportance) }
	r := retryPane{
		title: parts.NewHeading(), task: note(), note: note(), score: note(),
		hint:   t.newButton(t.s.T("board.hint"), theme.InfoIcon(), t.nextHint),
		answer: t.newButton(t.s.T("puzzle.answer"), theme.VisibilityIcon(), t.showRetryAnswer),
		keep:   t.newButton("", theme.ContentAddIcon(), t.keepAsPuzzle),
		next:   t.newButton("", theme.NavigateNextIcon(), t.nextRetry),
	}
	r.title.SizeName, r.task.TextStyle.Bold = theme.SizeNameSubHeadingText, true
	leave := t.newButton(t.s.T("board.retry-leave"), nil, func() { t.setMode(analyseMode) })
	r.box = container.NewVBox(
		container.New(parts.Tight(), r.title, r.task),
		parts.WrapEvenly(r.hint, r.answer, r.keep), parts.WrapEvenly(r.next, leave),
		container.New(parts.Tight(), r.note, r.score),
	)
	t.retry = r
	return r.box
}

func (t *Tab) showRetry() {
	p, r := &t.retry, t.state.Retry
	parts.Reveal(t.state.mode() == retryMode, p.box)
	if t.state.mode() != retryMode {
		return
	}
	last := r.Current+1 == len(r.Mistakes)
	p.title.Put(t.s.T("board.retry-title", r.Current+1, len(r.Mistakes)))
	played := t.playedChoice().Label(t.s.Lang)
	task := "board.retry-task"
	if t.task().Goal == boardgame.NoMistake {
		task = "board.retry-lost"
	}
	p.task.Put(t.s.T(task, t.mistakeNode().Number, t.sideName(t.state.Whose.side()), played))
	feedback, score := "", ""
	p.note.Importance = widget.SuccessImportance
	if p.feedback != nil && p.right == r.Done { // Undo may have outdated it
		feedback = p.feedback(t.s.Lang)
	}
	if feedback != "" && !p.right {
		feedback, p.note.Importance = "× "+feedback, widget.DangerImportance
	}
	p.note.Put(feedback)
	if last && r.Done {
		found := slices.DeleteFunc(slices.Clone(r.Mistakes), func(m retriedMistake) bool { return !m.Found })
		score = t.s.T("board.retry-score", len(found), len(r.Mistakes))
	}
	p.score.Put(score)
	parts.Reveal(!r.Done, p.hint, p.answer)
	parts.Reveal(r.current().Missed, p.keep)
	parts.Enable(!r.current().Kept, p.keep)
	p.keep.SetText(t.s.T(map[bool]string{false: "board.keep", true: "board.kept"}[r.current().Kept]))
	parts.Reveal(!last, p.next)
	p.next.SetText(t.s.T(map[bool]string{false: "board.skip", true: "board.next-mistake"}[r.Done]))
	p.next.Stress(r.Done)
}
