package mahjongtab

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/mahjongapp"
)

// defaultSearchTime is how long a search runs, unless the user asks for more.
const defaultSearchTime = 10 * time.Second

// bestPane is the best order of the tiles. It stays hidden until it is asked for, and
// hides again when the tiles change, since a game may be on.
type bestPane struct {
	ask, apply, longer *parts.Button
	card               *parts.Picture
	claim              *parts.Note
	box, body          *fyne.Container

	tiles   handKey // that the search is of; zero while the pane is hidden
	found   mahjong.Arrangement
	seconds float64
}

func (t *Tab) tilesKey() handKey {
	return handKey{t.view.Hand.Tiles(t.state.Rules).Sorted().String(), t.state.Rules}
}

// arrangementText is the score of what a search has found, if it has found anything.
func (t *Tab) arrangementText(a mahjong.Arrangement) string {
	if a.Score.Class == mahjong.None && !a.Proven && t.s.Busy() {
		return t.s.T("mahjong-tab.searching")
	}
	return mahjongapp.Arrangement(t.s.Lang, a)
}

func (t *Tab) buildBest() fyne.CanvasObject {
	b := &t.best
	b.ask = parts.NewButton(t.s.T("mahjong-tab.show-best"), theme.VisibilityIcon(), t.findBest)
	b.card = newCard(func(pen *parts.Pen) {
		class := mahjongapp.Class(t.s.Lang, b.found.Score)
		if b.found.Score.Class == mahjong.None {
			class = t.arrangementText(b.found)
		}
		t.drawCard(pen, t.s.T("mahjong-tab.best"), class, mahjong.Verdict{Score: b.found.Score})
	})
	b.claim = parts.NewNote(widget.MediumImportance)
	b.apply = parts.NewButton(t.s.T("mahjong-tab.lay"), theme.ConfirmIcon(), func() {
		t.setHand(b.found.Hand, len(b.found.Hand))
	})
	b.longer = parts.NewButton(t.s.T("mahjong-tab.longer"), theme.ContentAddIcon(), t.findBest).Brief()
	hide := parts.NewButton(t.s.T("mahjong-tab.hide"), theme.VisibilityOffIcon(), func() {
		t.s.Cancel()
		b.tiles = handKey{}
		t.s.Changed(t.s, true)
	}).Brief()
	bottom := container.NewVBox(b.claim, parts.Wrap(b.apply, b.longer, hide))
	b.body = container.NewBorder(nil, bottom, nil, nil, b.card)
	b.box = container.NewBorder(container.NewVBox(widget.NewSeparator(), b.ask), nil, nil, nil, b.body)
	return b.box
}

func (t *Tab) showBest() {
	b := &t.best
	if b.tiles != t.tilesKey() || t.view.Fault != nil {
		b.tiles = handKey{}
	}
	asked := b.tiles.hand != ""
	t.cardShares[1], t.cardShares[2] = 0, 0.75
	if asked {
		t.cardShares[1], t.cardShares[2] = t.cardShares[0], 0.5
	}
	parts.Reveal(!asked, b.ask)
	parts.Enable(t.view.Fault == nil && len(t.view.Hand) > 0, b.ask)
	parts.Reveal(asked, b.body)
	if !asked {
		return
	}
	if t.view.Counts() && !b.found.Proven && t.view.Score.Compare(b.found.Score) > 0 {
		b.found = mahjong.Arrangement{Hand: t.view.Hand, Score: t.view.Score}
	}
	matched := t.view.Counts() && b.found.Hand != nil && t.view.Score.Compare(b.found.Score) >= 0
	switch {
	case b.found.Proven && matched:
		b.claim.Claim(t.s.T("mahjong-tab.matched"), true)
	case b.found.Proven:
		b.claim.Claim(t.s.T("mahjong-tab.proven"), true)
	default:
		b.claim.Claim(t.s.T("answer.best-in", b.seconds), false)
	}
	parts.Enable(b.found.Hand != nil && !matched, b.apply)
	parts.Reveal(!b.found.Proven && !t.s.Busy(), b.longer)
}

// findBest searches for a while at first, and with no limit if it is asked again.
func (t *Tab) findBest() {
	b, limit := &t.best, time.Duration(0)
	if t.view.Fault != nil || len(t.view.Hand) == 0 || b.tiles.hand != "" && b.found.Proven {
		return
	}
	if b.tiles.hand == "" {
		b.tiles, b.found, b.seconds = t.tilesKey(), mahjong.Arrangement{}, 0
		limit = defaultSearchTime
	}
	tiles, rules := t.view.Hand.Tiles(t.state.Rules), t.state.Rules
	tab.Run(t.s, tab.Search[mahjong.Arrangement]{
		Label: t.s.T("status.searching"), Limit: limit,
		Work: func(ctx context.Context, report func(mahjong.Arrangement)) (mahjong.Arrangement, error) {
			return mahjong.Best(ctx, tiles, rules, mahjong.Options{}, report)
		},
		Answer: func(found mahjong.Arrangement, seconds float64) {
			b.seconds = max(b.seconds, seconds)
			if b.found.Hand == nil || found.Score.Compare(b.found.Score) >= 0 {
				b.found = found
			}
			t.s.Changed(t.s, true)
		},
		Tick: func(seconds float64) {
			b.seconds = max(b.seconds, seconds)
			t.showBest()
		},
	})
}
