package mahjongtab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/mahjongapp"
)

// playPane is the game against the computer. Its job is the computer's decision or the review.
type playPane struct {
	settings, controls, answers *fyne.Container
	players                     *parts.Select[int]
	strength                    *parts.Select[mahjong.Strength]
	offers                      *parts.Select[offerFilter]
	start, sort, next           *parts.Button
	discard, declare, show      *parts.Button
	call, pass                  *parts.Button
	prompt, story               *parts.Note
	table                       *parts.Picture
	storyBox                    *container.Scroll

	job     *job.Runner
	working gamePoint
	review  *mahjongapp.Review
}

func (t *Tab) buildPlaySettings() fyne.CanvasObject {
	p, s := &t.play, &t.state.Play
	set := func(change func()) {
		t.s.Update(change)
		parts.Focus(t.rack)
	}
	p.players = parts.NewSelect(parts.Between(mahjong.MinPlayers, mahjong.MaxPlayers),
		func(n int) string { return t.s.T("mahjong-play.opponents", n-1) },
		func(n int) { set(func() { s.Players = n }) })
	p.strength = parts.NewSelect(mahjong.Strengths(),
		func(strength mahjong.Strength) string { return t.s.T("mahjong-strength." + string(strength)) },
		func(strength mahjong.Strength) { set(func() { s.Strength = strength }) })
	p.offers = parts.NewSelect(offerFilters,
		func(filter offerFilter) string { return t.s.T("mahjong-play.ask-" + string(filter)) },
		func(filter offerFilter) { set(func() { s.Offers = filter }) })
	p.start = parts.NewButton(t.s.T("mahjong-play.start"), theme.MediaPlayIcon(), t.askNewGame)
	p.settings = parts.Wrap(p.start, p.players, p.strength)
	return p.settings
}

// buildTable is the discards during a round or the winners after the last, and the review.
func (t *Tab) buildTable() (table, story fyne.CanvasObject) {
	p := &t.play
	p.table = parts.NewPicture(fyne.NewSize(280, 200/look.Scale()), t.drawTable)
	p.story = parts.NewNote(widget.MediumImportance)
	p.storyBox = container.NewVScroll(p.story)
	p.storyBox.SetMinSize(fyne.NewSize(0, 100))
	return p.table, p.storyBox
}

func (t *Tab) buildPlayControls() fyne.CanvasObject {
	p := &t.play
	action := func(label string, kind mahjong.ActionKind) *parts.Button {
		return parts.NewButton(label, nil, func() { t.act(kind) })
	}
	p.discard = action("", mahjong.Discard).Stress(true)
	p.declare = action(t.s.T("mahjong-play.declare"), mahjong.Declare)
	p.pass = action(t.s.T("mahjong-play.pass"), mahjong.Pass).Stress(true)
	p.call = action(t.s.T("mahjong-play.call"), mahjong.Call)
	p.show = action("", mahjong.Show)
	p.next = parts.NewButton(t.s.T("mahjong-sheet.next-round"), theme.NavigateNextIcon(), func() {
		t.goToGameRound(t.s.Edit, t.state.Play.Game.Sheet.FreeRound())
	}).Stress(true)
	p.sort = parts.NewButton(t.s.T("mahjong-play.sort"), nil, func() {
		t.setHand(append(t.view.Hand.Sorted(), t.view.rack[len(t.view.Hand):]...), 0)
		parts.Focus(t.rack)
	})
	p.prompt = parts.NewNote(widget.MediumImportance)
	p.prompt.TextStyle.Bold = true
	actions := parts.WrapEvenly(p.discard, p.declare, p.pass, p.call, p.show, p.next)
	p.controls = container.NewVBox(p.prompt, parts.Row(nil, actions, p.sort))
	return p.controls
}

func (t *Tab) buildPlayAnswers() fyne.CanvasObject {
	p := &t.play
	conditions := container.NewVBox(widget.NewLabel(t.s.T("mahjong-play.conditions")), t.newConditions())
	middle := container.New(stretchLayout{0.4, 0, 0.3}, t.newHandCard(), conditions, t.newTotals())
	p.answers = container.NewBorder(nil, p.offers, nil, nil, middle)
	return p.answers
}

func (t *Tab) showPlay() {
	p, v, playing := &t.play, &t.view, t.state.Mode == playMode
	inRound := v.table != nil && !v.roundOver()
	parts.Reveal(playing, p.settings)
	parts.Reveal(v.table != nil && !v.gameOver(), p.controls)
	parts.Reveal(inRound, p.answers, p.sort)
	parts.Reveal(inRound || v.gameOver(), p.table)
	parts.Reveal(playing && !inRound, p.storyBox)
	parts.Reveal(!playing || v.table != nil && !v.gameOver(), t.rack, t.fault)
	if !playing {
		return
	}
	settings := t.state.Play.withDefaults()
	p.players.Put(settings.Players)
	p.strength.Put(settings.Strength)
	p.offers.Put(settings.Offers)
	p.start.Stress(v.table == nil || v.gameOver())
	p.story.Put(t.story())
	if v.table == nil {
		return
	}
	p.prompt.Put(t.withDeclaration(t.prompt()))
	awaits := func(phase mahjong.Phase) bool { return v.table.Actor == mahjongapp.UserSeat && v.table.Phase == phase }
	parts.Reveal(v.discarding(), p.discard)
	parts.Reveal(awaits(mahjong.Discarding), p.declare)
	parts.Reveal(awaits(mahjong.Calling), p.pass, p.call)
	parts.Reveal(awaits(mahjong.Showing), p.show)
	parts.Reveal(v.roundOver() && v.sheet.FreeRound() >= 0, p.next)
	parts.Enable(t.declaration().Allowed(), p.declare)
	p.show.Stress(v.readable()).SetText(t.s.T("mahjong-play.show"))
	if !v.readable() {
		p.show.SetText(t.s.T("mahjong-play.show-anyway"))
	}
	p.discard.SetText(t.s.T("mahjong-play.discard", v.rack[len(v.rack)-1].Face()))
}

func (t *Tab) prompt() string {
	table := t.view.table
	switch {
	case table.Phase == mahjong.Over:
		return ""
	case table.Actor != mahjongapp.UserSeat:
		return t.s.T("mahjong-play.thinking", t.name(table.Actor))
	case table.Phase == mahjong.Calling:
		return t.s.T("mahjong-play.offer", t.name(table.Discarder), table.Offer().Face())
	case table.Phase == mahjong.Exchanging:
		return t.s.T("mahjong-play.called")
	case table.Phase == mahjong.Showing:
		return t.s.T("mahjong-play.lay-out")
	case table.Players[mahjongapp.UserSeat].TurnsLeft == 0:
		return t.s.T("mahjong-play.last-turn")
	}
	return t.s.T("mahjong-play.your-turn")
}

// withDeclaration warns that the last laps have begun, until the user's final draw.
func (t *Tab) withDeclaration(prompt string) string {
	table := t.view.table
	for seat, player := range table.Players {
		if player.Declared && table.Phase < mahjong.Showing && table.Players[mahjongapp.UserSeat].TurnsLeft > 0 {
			return t.s.T("mahjong-play.declared", t.name(seat), prompt)
		}
	}
	return prompt
}

// story is the introduction before a game, and the review after each round.
func (t *Tab) story() string {
	p := &t.play
	if t.view.table == nil {
		return t.s.T("mahjong-play.intro")
	}
	var lines []string
	if p.review != nil {
		lines = mahjongapp.ReviewLines(t.s.Lang, *p.review)
	}
	if p.job.Busy() {
		lines = append(lines, t.s.T("mahjong-play.reviewing"))
	} else if p.review != nil && !p.review.Complete {
		lines = append(lines, t.s.T("mahjong-play.review-stopped"))
	}
	return strings.Join(lines, "\n")
}
