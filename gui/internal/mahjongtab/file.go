package mahjongtab

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/mahjongapp"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/textfile"
)

// Format implements tab.Tab.
func (t *Tab) Format() open.Format { return mahjongapp.Format }

// AcceptsPaste implements tab.PasteTarget. In view, the tab takes one hand of any size.
func (t *Tab) AcceptsPaste(text string) bool { return mahjongapp.IsOneHand(text) }

// Text implements tab.Tab.
func (t *Tab) Text() string { return mahjongapp.Text(t.state.documentInView()) }

func (s *state) documentInView() mahjong.Document {
	switch s.Mode {
	case practiceMode:
		return mahjong.Document{Rules: s.Rules, Hand: s.Practice, Sheet: mahjong.NewSheet()}
	case puzzleMode:
		rules := mahjongapp.PuzzleRules(s.Training.Puzzle)
		return mahjong.Document{Rules: rules, Hand: s.Attempt, Sheet: mahjong.NewSheet()}
	case playMode:
		return s.gameDocument()
	}
	return s.document()
}

// CopyText is Text, below the result of a sheet that has one.
func (t *Tab) CopyText() string {
	ranked := func(round mahjong.RoundResult) bool { return round.Standings != nil }
	if !slices.ContainsFunc(t.view.result.Rounds[:], ranked) {
		return t.Text()
	}
	return mahjongapp.Report(t.s.Lang, t.state.documentInView(), &t.view.result)
}

// FileName proposes the players' names for a sheet.
func (t *Tab) FileName() (name, extension string) {
	names := strings.Fields(strings.Join(t.view.sheet.Names[:t.view.sheet.Players], " "))
	if len(names) == 0 || t.state.gameOnSheet() { // the computers' names tell no game from another
		return "", ""
	}
	return t.s.Now().Format(time.DateOnly) + " " + strings.Join(names, " "), ""
}

// Open implements tab.Tab. It takes a saved game, one hand, or the hands of a round.
func (t *Tab) Open(file open.File) error {
	contents, err := mahjongapp.Read(file)
	switch s := &t.state; {
	case err != nil:
		return err
	case contents.Bare == nil:
		t.s.Replace(file.Path, func() {
			s.openDocument(contents.Document)
			if s.Sheet.FreeRound() < 0 {
				s.Sheet.Round = mahjong.Rounds - 1
				t.sheet.confirmed = s.Sheet
			}
		})
		t.reportIgnored(contents.Ignored)
	case len(contents.Bare) > 1 && s.Sheet.FreeRound() < 0:
		return i18n.Errorf("mahjong-sheet.full")
	case len(contents.Bare) > 1:
		t.s.Edit(func() { s.openRound(contents) })
	case s.Mode == sheetMode && file.Path == "" && *s.hand() == "":
		t.s.Edit(func() {
			*s.hand() = contents.Hand
			s.addComments(contents.Comments, mahjong.RoundPlace(s.Sheet.Round))
		})
	default:
		t.s.Replace(file.Path, func() { s.openHand(contents) })
	}
	return nil
}

func (s *state) openDocument(document mahjong.Document) {
	s.setDocument(document)
	s.Mode = sheetMode
	if s.Sheet.Blank() {
		s.Mode = checkMode
	}
}

func (s *state) openRound(contents mahjongapp.Contents) {
	s.Mode = sheetMode
	s.Sheet.Round, s.Sheet.Seat = s.Sheet.FreeRound(), 0
	s.Sheet.AddRound(contents.Bare)
	s.addComments(contents.Comments, mahjong.RoundPlace(s.Sheet.Round))
}

// openHand replaces the hand under study and its comments. The sheet stays, with its own.
func (s *state) openHand(contents mahjongapp.Contents) {
	replaced := func(c mahjong.Comment) bool { return c.Above == mahjong.HandPlace || s.Sheet.Blank() }
	s.Comments = append(slices.DeleteFunc(s.Comments, replaced), contents.Comments...)
	s.Hand = contents.Hand
	if s.Mode != adviceMode {
		s.Mode = checkMode
	}
}

func (s *state) addComments(comments []mahjong.Comment, above string) {
	for _, c := range comments {
		s.Comments = append(s.Comments, mahjong.Comment{Above: above, Text: c.Text})
	}
}

func (t *Tab) reportIgnored(ignored []open.Ignored) {
	const mostListed = 3
	var lines []string
	for _, line := range ignored[:min(len(ignored), mostListed)] {
		lines = append(lines, fmt.Sprintf("%d (%s)", line.Line, textfile.Excerpt(line.Text)))
	}
	if len(ignored) > mostListed {
		lines = append(lines, "…")
	}
	if lines != nil {
		t.s.Say(t.s.T("mahjong-tab.unused", strings.Join(lines, t.s.T("word.comma"))))
	}
}
