package board

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// headingPane is the value of the position, and how sure it is.
type headingPane struct {
	title, claim, rules, depth *parts.Note
	resume, deeper             *parts.Button
	box, depthRow              *fyne.Container
}

func (t *Tab) buildHeading() fyne.CanvasObject {
	note := func() *parts.Note { return parts.NewNote(widget.MediumImportance) }
	h := headingPane{title: parts.NewHeading(), claim: note(), rules: note(), depth: note()}
	if look.Scale() > 1 {
		h.title.SizeName = theme.SizeNameSubHeadingText
	}
	h.rules.SizeName = theme.SizeNameCaptionText
	h.resume = t.newButton(t.s.T("board.resume"), theme.MediaPlayIcon(), t.Solve)
	h.deeper = t.newButton(t.s.T("board.deeper"), theme.ContentAddIcon(), t.Solve).Brief()
	h.depthRow = parts.Row(nil, h.depth, h.deeper)
	h.box = container.NewVBox(container.New(parts.Tight(), h.title, h.claim, h.rules, h.depthRow), h.resume)
	t.heading = h
	return h.box
}

// value is what the position is worth to the side whose moves are listed. While a move waits, it
// counts on the best reply.
func (t *Tab) value() (r result, side int, known bool) {
	v := &t.view
	if v.position == nil || v.ending != nil || !t.showsValues() {
		return r, 0, false
	}
	if v.offer == nil {
		r, known = t.result(v.shown)
		return r, v.position.Turn(), known
	}
	r, _ = t.result(v.at)
	option, rated := r.Option(v.offer.Name)
	if !rated {
		return r, 0, false
	}
	r.Rating = option.Worth()
	if !v.offer.ByChance() {
		r.Rating = r.Rating.Reversed()
	}
	return r, v.position.Turn(), true
}

func (t *Tab) showHeading() {
	h, v := &t.heading, &t.view
	r, side, known := t.value()
	title, claim, paused := t.turnText(), "", t.analyser.pausedAt != nil
	switch {
	case v.ending != nil:
		claim = t.s.T(v.ending.Reason.Key)
	case known && r.Rating.Proven():
		title, claim = r.Rating.Verdict(t.s.Lang, t.sideName(side)), t.s.T("board.proven", title)
	case known:
		title, claim = r.Rating.Verdict(t.s.Lang, t.sideName(side)), t.s.T("board.not-proven", title)
	case v.position == nil || !t.showsValues() || paused:
	case t.Engine() == nil:
		claim = t.s.T("board.preparing")
	default:
		claim = t.s.T("status.searching")
	}
	if t.inExercise() { // its own pane has the heading
		if claim != "" {
			title = t.s.T("board.two-sentences", title, claim)
		}
		title, claim = "", title
	}
	if t.exerciseOver() && v.ending == nil { // nobody is to move
		claim = " "
	}
	h.title.Put(title)
	h.claim.Claim(claim, known && r.Rating.Proven())
	if !t.showsValues() || v.ending != nil {
		h.claim.Importance = widget.MediumImportance
	}
	h.rules.Put(t.rulesText(r, known))
	t.showDepth(r, known)
	parts.Reveal(paused && t.showsValues() && (!h.depthRow.Visible() || h.deeper.Disabled()), h.resume)
}

func (t *Tab) showDepth(r result, known bool) {
	h, depth := &t.heading, " " // the line keeps its room while the search goes on
	if known && !r.Rating.Proven() && r.Depth > 0 {
		depth = t.s.T(t.config.DepthKey, r.Depth)
	}
	h.depth.Put(depth)
	parts.Reveal(t.showsValues() && !t.info.Solved && !t.reviewing() && t.view.ending == nil, h.depthRow)
	unlimited := t.s.Busy() && t.s.Status.Done == 0
	parts.Enable(known && !r.final && !unlimited, h.deeper)
}

// rulesText names the house rules that are on, and says why the best move is worth more than the position.
func (t *Tab) rulesText(r result, known bool) string {
	var texts []string
	for _, rule := range t.info.HouseRules {
		if t.view.Rules.Has(rule.ID) {
			texts = append(texts, t.s.T(rule.Key))
		}
	}
	listed, _ := t.analysis(t.view.shown)
	differs := known && len(listed.Options) > 0 && listed.Rating == r.Rating && listed.Options[0].Rating != r.Rating
	if differs && t.config.CaveatKey != "" {
		texts = append(texts, t.s.T(t.config.CaveatKey))
	}
	return strings.Join(texts, t.s.T("word.comma"))
}

// turnText says who is to do what, or how the game ended.
func (t *Tab) turnText() string {
	switch v := &t.view; {
	case v.position == nil:
		return t.s.T("board.illegal")
	case v.ending != nil:
		return t.info.Result(t.s.Lang, *v.ending)
	case v.awaitsChance():
		return t.s.T(t.config.QuestionKey, t.sideName(v.at.Turn()), withoutSigns.Replace(v.offer.Name))
	case v.offer != nil:
		return t.s.T(t.config.QuestionKey, t.sideName(v.decider()), v.offer.Name)
	}
	return t.s.T("board.to-move", t.sideName(t.view.position.Turn()))
}
