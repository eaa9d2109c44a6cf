package mahjongtab

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/textfile"
)

const maxFile = 256 << 10

var (
	gameTag = regexp.MustCompile(`(?im)^\s*game\s*:\s*(formula\s*)?mahjong\s*$`)
	// These have the characters of hands, but are a roll of dice or a record of Second Best.
	otherGames = regexp.MustCompile(`(\d\s*){12}\s([-+*/×÷−]\s*){3}(:|$|\n)|\A\s*([1-8]([-!][1-8]?)?[\s,]+){5}`)
)

// hands returns the hands of a text that is nothing else.
func hands(text string) []mahjong.Hand {
	found, err := mahjong.ParseHands(text)
	if err != nil || len(found) > mostPlayers || otherGames.MatchString(width.Fold.String(text)) {
		return nil
	}
	return found
}

// Recognises implements tab.Tab.
func (t *Tab) Recognises(head string, _ []byte) bool {
	found := hands(head)
	for _, hand := range found {
		if (mahjong.Rules{}).CheckSize(hand) != nil {
			return false
		}
	}
	return len(found) > 0 || gameTag.MatchString(width.Fold.String(head))
}

// AcceptsPaste implements tab.PasteTarget. In view, the tab takes one hand of any size.
func (t *Tab) AcceptsPaste(text string) bool { return len(hands(text)) == 1 }

// Text implements tab.Tab. It is the bare hand while there is nothing else to keep.
func (t *Tab) Text() string {
	s := t.state
	if s.Mode == practiceMode {
		s = state{Rules: s.Rules, Hand: s.Practice, Sheet: emptySheet}
	}
	if s.Rules == (mahjong.Rules{}) && s.Seen+s.Shown == "" && s.Discards == 0 && s.Sheet.isEmpty() && len(hands(s.Hand)) == 1 {
		return s.Hand + "\n"
	}
	return writeGame(&s)
}

// Open implements tab.Tab. It takes a saved game, one hand, or the hands of a round.
func (t *Tab) Open(file open.File) error {
	text, _, err := textfile.Read(bytes.NewReader(file.Data), maxFile)
	if err != nil {
		return err
	}
	if gameTag.MatchString(width.Fold.String(text)) {
		opened, err := readGame(text)
		if opened.Houses, opened.Practice = t.state.Houses, t.state.Practice; err == nil {
			t.s.Replace(file.Path, func() { t.state = opened })
		}
		return err
	}
	found, err := mahjong.ParseHands(text)
	switch s := &t.state; {
	case err != nil:
		return err
	case len(found) == 0:
		return i18n.Errorf("mahjong-error.empty-hand")
	case len(found) > mostPlayers:
		return &mahjong.Error{Cause: mahjong.PlayerCount, Index: -1, Got: len(found)}
	case len(found) > 1 && s.Sheet.freeRound() < 0:
		return i18n.Errorf("mahjong-sheet.full")
	case len(found) > 1:
		t.s.Edit(func() { s.Mode = sheetMode; s.Sheet.takeRound(found) })
	case s.Mode == sheetMode && file.Path == "" && *s.hand() == "":
		t.s.Edit(func() { *s.hand() = found[0].String() })
	default:
		t.s.Replace(file.Path, func() {
			if s.Hand = found[0].String(); s.Mode != adviceMode {
				s.Mode = checkMode
			}
		})
	}
	return nil
}

// freeRound is the first round that has no hand, or -1.
func (s *sheet) freeRound() int {
	return slices.IndexFunc(s.Rounds[:], func(r round) bool {
		return !slices.ContainsFunc(r.Seats[:], func(s seat) bool { return strings.TrimSpace(s.Hand) != "" })
	})
}

func (s *sheet) takeRound(hands []mahjong.Hand) {
	if s.Rounds == emptySheet.Rounds || len(hands) > s.Players {
		s.Players = len(hands)
	}
	s.Round, s.Seat, s.Opener = s.freeRound(), 0, s.Opener%s.Players
	for i, hand := range hands {
		s.round().Seats[i].Hand = hand.String()
	}
}

// Format implements tab.Tab.
func (t *Tab) Format() open.Format {
	recognises := func(head string, file open.File) bool { return t.Recognises(head, file.Data) }
	return open.Format{Game: "mahjong", Order: 40, Recognises: recognises}
}
