package dicetab

import (
	"context"
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/diceapp"
)

// reviewLimit is for each table. It matters only under house rules with many more dice.
const reviewLimit = 5 * time.Second

// A reviewPane shows each table of a finished round beside its best.
type reviewPane struct {
	scroll  *container.Scroll
	box     *fyne.Container
	subject string // the tables that it is for
}

func newReviewPane() reviewPane {
	box := container.NewVBox()
	return reviewPane{scroll: container.NewVScroll(box), box: box}
}

type playerTable struct {
	player int
	table  dice.Table
	review dice.Review
}

// showReviews gives them no more height than leaves the scoreboard in view.
func (t *Tab) showReviews() {
	const frameHeight, leastHeight = 170, 80
	t.updateReviews()
	p := t.reviews
	pane := t.s.Window.Canvas().Size().Height - frameHeight*look.Scale()
	room := max(min(pane-t.board.MinSize().Height, pane/2), leastHeight)
	p.scroll.SetMinSize(fyne.NewSize(0, min(p.box.MinSize().Height, room)))
	parts.Reveal(len(p.box.Objects) > 0, p.scroll)
}

// updateReviews reviews the tables in the background, if they have changed.
func (t *Tab) updateReviews() {
	m := &t.state.Match
	var tables []playerTable
	var subject string
	for player, entry := range m.round().Entries {
		if t.state.showsScoreboard() && entry.HasRoll() && m.Finished(m.inView) {
			tables = append(tables, playerTable{player: player, table: entry.Table})
			subject += fmt.Sprintln(player, entry.Rules, entry.Table)
		}
	}
	if subject == t.reviews.subject {
		return
	}
	t.reviewing.Cancel()
	t.reviews.subject, t.reviews.box.Objects = subject, nil
	t.reviews.scroll.Offset = fyne.Position{}
	if len(tables) == 0 {
		return
	}
	work := func(ctx context.Context, _ func([]playerTable)) ([]playerTable, error) { return reviewAll(ctx, tables) }
	job.Start(t.reviewing, work, nil, func(reviewed []playerTable, err error) {
		if err != nil {
			t.s.Fail(err)
		}
		for _, table := range reviewed {
			t.addReview(table)
		}
		t.reviews.box.Resize(fyne.NewSize(t.left.Size().Width, 0)) // the notes' height follows from their width
		t.s.Changed(t.s, true)
	})
}

func reviewAll(ctx context.Context, tables []playerTable) (_ []playerTable, err error) {
	for i := range tables {
		limited, cancel := context.WithTimeout(ctx, reviewLimit)
		tables[i].review, err = dice.ReviewTable(limited, tables[i].table)
		cancel()
		if err != nil {
			return nil, err
		}
	}
	return tables, nil
}

func (t *Tab) addReview(p playerTable) {
	const titleHeight = 26
	height := titleHeight + max(smallTableHeight(p.table), smallTableHeight(p.review.Best))
	t.reviews.box.Add(parts.NewPicture(fyne.NewSize(280, height), func(pen *parts.Pen) {
		column := func(box parts.Box, title string, table dice.Table, before []string) {
			style := parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground), Bold: true}
			top := titleHeight * look.Scale()
			pen.Line(parts.Box{X: box.X + 4, W: box.W - 8, H: top}, title, style)
			t.drawSmallTable(pen, parts.Box{X: box.X, Y: top, W: box.W - 3, H: box.H - top}, table, before)
		}
		left, right := pen.Whole().Split(0.5)
		column(left, t.laidTitle(p), p.table, nil)
		bestKey := "dice.best"
		if !p.review.Proven {
			bestKey = "dice.best-found"
		}
		best := t.s.T(bestKey, diceapp.Score(t.s.Lang, p.review.Unused))
		column(right.Moved(3, 0), best, p.review.Best, p.table.Equations)
	}))
	lines := diceapp.ReviewLines(t.s.Lang, p.table, p.review)
	t.reviews.box.Add(parts.NewNote(widget.MediumImportance).Put(strings.Join(lines, "\n")))
}

func (t *Tab) laidTitle(p playerTable) string {
	m := &t.state.Match
	if p.player >= len(m.Players) { // it can be drawn between an Undo and the Show that removes it
		return ""
	}
	unused, _ := m.round().Entries[p.player].Score()
	return t.playerScore(p.player, diceapp.Score(t.s.Lang, unused))
}

func (t *Tab) playerScore(player int, score string) string {
	name := diceapp.PlayerList(t.s.Lang, &t.state.Match.Match, player)
	return t.s.T("dice.players-score", parts.Shorten(name, 16), score)
}
