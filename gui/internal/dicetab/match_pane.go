package dicetab

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/diceapp"
	"kaiseki/internal/app/i18n"
)

type matchPane struct {
	box, list              *fyne.Container
	clock                  *parts.Picture
	rows                   []playerRow
	timer, deal, add, next *parts.Button
	champions, history     *parts.Note
}

type playerRow struct {
	pick, remove *parts.Button
	name         *parts.Entry
}

func (t *Tab) buildMatch() fyne.CanvasObject {
	m := matchPane{list: container.NewVBox(), champions: parts.NewHeading(), history: parts.NewNote(widget.MediumImportance)}
	m.champions.Importance = widget.SuccessImportance
	m.clock = parts.NewPicture(fyne.NewSize(150, 76), t.drawClock)
	m.timer = parts.NewButton("", nil, func() {
		if t.timer.started() {
			t.timer.reset()
		} else {
			t.timer.start()
		}
	})
	m.deal = parts.NewButton(t.s.T("dice.roll-all"), theme.ViewRefreshIcon(), func() {
		t.s.Edit(func() {
			for player := range t.state.Match.Players {
				throw(&t.state.Match.round()[player])
			}
		})
		t.timer.start()
	})
	m.add = parts.NewButton(t.s.T("dice.add-player"), theme.ContentAddIcon(), func() { t.s.Edit(t.state.Match.addPlayer) })
	m.next = parts.NewButton(t.s.T("dice.end-round"), theme.ConfirmIcon(), t.endRound).Stress(true)
	again := parts.NewButton(t.s.T("dice.new-game"), nil, func() {
		t.s.Replace("", func() { t.state.Match = newMatch(t.state.Match.Players, t.state.sheet().Rules) })
		t.timer.reset()
	})
	m.box = container.NewVBox(
		parts.Wrap(m.clock, container.NewVBox(m.deal, m.timer)),
		m.champions, m.list, m.next, parts.Wrap(m.add, again), m.history, widget.NewSeparator(),
	)
	t.match = m
	return m.box
}

func (t *Tab) addPlayerRow(player int) {
	row := playerRow{
		pick: parts.NewButton(strconv.Itoa(player+1), theme.NavigateBackIcon(), func() {
			t.view(func() { t.state.Match.Player = player })
		}),
		name: parts.NewEntry(t.s.T("dice.player", player+1), func(name string) {
			t.s.Type("player "+strconv.Itoa(player), func() { t.state.Match.Players[player] = name })
		}),
		remove: parts.NewButton("", theme.CancelIcon(), func() {
			t.s.Edit(func() { t.state.Match.removePlayer(player) })
		}).Flat(),
	}
	standing := parts.NewPicture(fyne.NewSize(170, 28), func(pen *parts.Pen) { t.drawStanding(pen, player) })
	t.match.rows = append(t.match.rows, row)
	t.match.list.Add(parts.Wrap(parts.Row(row.pick, parts.Wide(90, row.name), nil), container.NewHBox(standing, row.remove)))
}

func (t *Tab) showMatch() {
	m, now := &t.match, &t.state.Match
	for len(m.rows) < len(now.Players) {
		t.addPlayerRow(len(m.rows))
	}
	m.rows, m.list.Objects = m.rows[:len(now.Players)], m.list.Objects[:len(now.Players)]
	for player, row := range m.rows {
		row.pick.Stress(player == now.Player)
		row.name.Put(now.Players[player])
		parts.Enable(len(m.rows) > 1, row.remove)
	}

	champions := now.champions()
	m.champions.Put(t.s.T("dice.champions", t.playerNames(champions)))
	parts.Reveal(len(champions) > 0, m.champions)
	parts.Enable(len(champions) == 0, m.next, m.deal)
	parts.Enable(len(now.Players) < maxPlayers, m.add)
	var history []string
	for i, round := range now.played() {
		if winners, unused := roundWinners(round); len(winners) > 0 {
			history = append(history, t.s.T("dice.round-won", i+1, t.playerNames(winners), diceapp.Score(t.s.Lang, unused)))
		}
	}
	m.history.Put(strings.Join(history, "\n"))
	parts.Reveal(t.state.Mode == matchMode, m.box)
	t.showTimer()
}

func (t *Tab) showTimer() {
	text, icon := t.s.T("dice.start-timer"), theme.MediaPlayIcon()
	if t.timer.started() {
		text, icon = t.s.T("dice.reset-timer"), theme.MediaReplayIcon()
	}
	if b := t.match.timer; b.Text != text {
		b.Icon = icon
		b.SetText(text)
	}
	t.match.clock.Refresh()
}

func (t *Tab) endRound() {
	m := &t.state.Match
	if player := slices.IndexFunc(m.round(), func(s sheet) bool { return s.Table == "" || s.fault() != nil }); player >= 0 {
		t.view(func() { m.Player = player })
		t.s.Fail(i18n.Errorf("dice.no-table", t.playerName(player)))
		return
	}
	t.s.Edit(func() { m.nextRound(m.round()[0].Rules) })
	t.timer.reset()
}

func (t *Tab) playerName(player int) string {
	if name := strings.TrimSpace(t.state.Match.Players[player]); name != "" {
		return name
	}
	return t.s.T("dice.player", player+1)
}

func (t *Tab) playerNames(players []int) string {
	names := make([]string, len(players))
	for i, player := range players {
		names[i] = t.playerName(player)
	}
	return strings.Join(names, t.s.T("word.comma"))
}

func (t *Tab) drawClock(pen *parts.Pen) {
	box, caption := pen.Whole(), t.s.T("dice.round", len(t.state.Match.Rounds))
	fill, ink := theme.Color(theme.ColorNameButton), theme.Color(theme.ColorNameForeground)
	if t.timer.left() == 0 {
		fill, ink, caption = look.Fixed(0xc4261d), look.White, t.s.T("dice.time-up")
	} else if len(t.state.Match.champions()) > 0 {
		caption = t.s.T("dice.game-over")
	}
	pen.Fill(box, 8, fill)
	pen.Text(parts.Box{Y: box.H * 0.04, W: box.W, H: box.H * 0.3}, caption, parts.Glyph(box.H*0.19, ink))
	pen.Text(parts.Box{Y: box.H * 0.3, W: box.W, H: box.H * 0.66}, t.timer.String(), parts.Glyph(box.H*0.56, ink))
}

// drawStanding draws a player's score in this round, and an egg for each round
// that the game takes: blue with a tick once it is won.
func (t *Tab) drawStanding(pen *parts.Pen, player int) {
	m := &t.state.Match
	if player >= len(m.Players) {
		return
	}
	egg, score := 24*look.Scale(), "—"
	if table, rolled := m.round()[player].table(); rolled {
		score = diceapp.Score(t.s.Lang, dice.Check(table).Unused)
	}
	eggs := pen.Size.Width - dice.RoundsToWin*egg
	pen.Text(parts.Box{X: 4, W: eggs - 8, H: pen.Size.Height}, score, parts.Glyph(theme.TextSize(), theme.Color(theme.ColorNameForeground)))
	for i := range dice.RoundsToWin {
		box := parts.Box{X: eggs + float32(i)*egg + 2, Y: (pen.Size.Height - egg) / 2, W: egg - 4, H: egg}
		if i < m.wins()[player] {
			pen.Fill(box, egg, blue)
			pen.Text(box, "✓", parts.Glyph(egg*0.6, look.White))
		} else {
			pen.Outline(box, egg, 1.5, theme.Color(theme.ColorNameDisabled))
		}
	}
}
