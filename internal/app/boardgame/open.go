package boardgame

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"kaiseki/engine/game"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
)

// Opened is a record that has been read and refereed.
type Opened struct {
	Record *game.Record // all that was read, legal or not
	Tree   *Tree        // its legal part
	End    *Node        // the last of the main line before any fault
	Faults []Fault
	Unread error // why reading stopped before the end of the record, if it did

	Ignored []open.Ignored
	Games   int // how many its file holds
}

// ReadOptions give the house rules that do not come from the file.
type ReadOptions struct {
	Default Rules // for a record that names neither its game nor its rules
	Add     Rules // on top of the record's
}

// SeveralGames is the error for a file of several games, of which none was chosen.
type SeveralGames struct{ Games []game.Reading }

func (e *SeveralGames) Error() string { return i18n.English.Describe(e) }

func init() {
	i18n.RegisterError(func(l i18n.Lang, e *SeveralGames) i18n.Explanation {
		return i18n.Explanation{Cause: l.T("board.several-games", len(e.Games))}
	})
	i18n.RegisterError(func(l i18n.Lang, e *game.Error) i18n.Explanation {
		return i18n.Explanation{Line: e.Line, Column: e.Column, Cause: l.T("record-error." + string(e.Cause))}
	})
}

// Read reads and referees a position or a record: the only one of a file, or the one that
// file.Record names.
func Read(g Game, file open.File, o ReadOptions) (Opened, error) {
	games, err := g.Info().Notation.Read(file.Reader())
	games = splitGames(g, games)
	switch {
	case err != nil:
		return Opened{}, err
	case file.Record > len(games):
		return Opened{}, i18n.Errorf("board.no-such-game", len(games), file.Record)
	case file.Record == 0 && len(games) > 1:
		return Opened{}, &SeveralGames{games}
	}
	return openGame(g, games, max(file.Record-1, 0), o)
}

func openGame(g Game, games []game.Reading, index int, o ReadOptions) (Opened, error) {
	reading := games[index]
	record := reading.Record
	if len(record.Root.Next) == 0 && record.Tag("start") == "" && (reading.Err != nil || record.Tag("game") == "") {
		return Opened{}, cmp.Or(reading.Err, i18n.Errorf("board.empty"))
	}
	if record.Tag("game") == "" && record.Tag("rules") == "" {
		record.SetTag("rules", string(o.Default))
	}
	if o.Add != "" {
		rules, err := g.ParseRules(record.Tag("rules"))
		if err != nil {
			return Opened{}, err
		}
		for id := range strings.FieldsSeq(string(o.Add)) {
			rules = g.Info().Switch(rules, id, true)
		}
		record.SetTag("rules", string(rules))
	}
	opened, err := Referee(g, record)
	opened.Unread, opened.Games = reading.Err, len(games)
	for _, ignored := range reading.Ignored {
		opened.Ignored = append(opened.Ignored, open.Ignored(ignored))
	}
	return opened, err
}

// Referee checks a record that has been read. For a Mender it lists all the faults of the main line.
func Referee(g Game, record *game.Record) (Opened, error) {
	o, err := legalPart(g, record)
	if mender, ok := g.(Mender); ok && len(o.Faults) > 0 && o.Faults[0].MainLine {
		o.Faults = append(mender.Diagnose(record), o.Faults[1:]...)
	}
	return o, err
}

// legalPart is Referee with only the first fault of each line, and no remedy.
func legalPart(g Game, record *game.Record) (Opened, error) {
	tree, faults, err := BuildTree(g, record)
	if err != nil {
		return Opened{}, err
	}
	o := Opened{Record: record, Tree: tree, End: tree.End(), Faults: faults, Games: 1}
	// A variation has taken the illegal action's place in the tree, but is not the game.
	for len(faults) > 0 && faults[0].MainLine && o.End.Ply >= faults[0].Ply {
		o.End = o.End.Parent
	}
	return o, nil
}

// Repaired changes a Mender's record at its first fault, or at all that it can, and referees it again.
func (o Opened) Repaired(how Repair, all bool) (_ Opened, repairs int, err error) {
	g := o.Tree.Game
	repairs = g.(Mender).Repair(o.Record, how, all)
	repaired, err := Referee(g, o.Record)
	repaired.Ignored, repaired.Games = o.Ignored, o.Games
	return repaired, repairs, err
}

// Repairable reports whether the user can be asked what to do about a fault of the main line.
func (o Opened) Repairable() bool {
	_, mends := o.Tree.Game.(Mender)
	if !mends || o.Unread != nil || len(o.Faults) == 0 || !o.Faults[0].MainLine {
		return false
	}
	return len(o.Tree.Nodes) > 1 || o.Faults[0].Remedy != nil || o.Faults[0].Forceable
}

// Loss is why the tree lacks some of the record, or nil.
func (o Opened) Loss() error { return cmp.Or(FirstLoss(o.Faults), o.Unread) }

// Refusal is why the record has nothing to show, or nil.
func (o Opened) Refusal() error {
	if len(o.Tree.Nodes) > 1 || o.Record.Tag("start") != "" || o.Repairable() {
		return nil
	}
	return o.Loss()
}

// Malformed is why the text is not a whole record, legal or not, or nil. A Mender's mistyped action
// is only a fault, since it may be mended.
func (o Opened) Malformed() error {
	g := o.Tree.Game
	if _, mends := g.(Mender); mends || o.Unread != nil {
		return o.Unread
	}
	for _, f := range o.Faults {
		if _, unreadable := g.Classify(f.Err); unreadable {
			return f.Located()
		}
	}
	return nil
}

// NewFormat returns the format of a game's positions and records.
func NewFormat(g Game, order int) open.Format {
	return open.Format{
		Game: g.Info().Notation.Name, Order: order,
		Recognises: func(head string, _ open.File) bool { return recognises(g, head) },
		Inspect:    func(file open.File) (open.Summary, error) { return inspect(g, file) },
	}
}

func recognises(g Game, head string) bool {
	notation := g.Info().Notation
	games, _ := ReadStart(g, head) // a faulty record is recognised too
	if len(games) > 0 && games[0].Record.Tag("game") != "" {
		return notation.IsNamed(games[0].Record.Tag("game"))
	}
	// Legal moves make a record however long its comments are, unless any digit is a move.
	isNumeric := notation.Syntax.Move.MatchString("1")
	return g.Recognises(head) || !isNumeric && len(games) > 0 && opensLegally(g, games[0].Record)
}

// ReadStart reads enough of a text to tell whether it is a record. All of a word list would be slow.
func ReadStart(g Game, text string) ([]game.Reading, error) {
	const enough = 8 << 10 // bytes
	return g.Info().Notation.Read(strings.NewReader(strings.ToValidUTF8(text[:min(len(text), enough)], "")))
}

func inspect(g Game, file open.File) (open.Summary, error) {
	o, err := Read(g, file, ReadOptions{})
	if several, ok := errors.AsType[*SeveralGames](err); ok {
		return inspectAll(g, several.Games), nil
	}
	if err == nil {
		err = o.Refusal()
	}
	if err != nil {
		return open.Summary{}, err
	}
	return o.summary(), nil
}

// inspectAll gives the first position that a game comes to, and what is wrong with any of them.
func inspectAll(g Game, games []game.Reading) open.Summary {
	all := open.Summary{Records: len(games)}
	for i, reading := range games {
		o, err := openGame(g, games, i, ReadOptions{})
		if err != nil {
			all.Faults = append(all.Faults, &i18n.InputError{Line: reading.Line, Err: err})
			continue
		}
		one := o.summary()
		all.Position = cmp.Or(all.Position, one.Position)
		all.Ignored = append(all.Ignored, one.Ignored...)
		all.Faults = append(all.Faults, one.Faults...)
	}
	return all
}

func (o Opened) summary() open.Summary {
	s := open.Summary{Records: o.Games, Position: o.End.Position.String(), Ignored: slices.Clone(o.Ignored)}
	for _, f := range o.Faults {
		s.Faults = append(s.Faults, f.Located())
	}
	if o.Unread != nil {
		s.Faults = append(s.Faults, o.Unread)
	}
	return s
}

// Outline tells one of several games from the others: by its tags or opening remark, and its first moves.
func Outline(l i18n.Lang, reading game.Reading) (title, moves string) {
	const mostMoves = 16
	var names, first []string
	for _, tag := range reading.Record.Tags {
		if tag.Key != "game" {
			names = append(names, tag.Key+": "+tag.Value)
		}
	}
	if remark, _, _ := strings.Cut(reading.Record.Root.Comment, "\n"); remark != "" {
		names = append(names, remark)
	}
	count := 0
	for n := reading.Record.Root; len(n.Next) > 0; n = n.Next[0] {
		count++
		if count <= mostMoves {
			first = append(first, n.Next[0].Action)
		}
	}
	if count > mostMoves {
		first = append(first, "…")
	}
	names = append(names, l.T("board.game-length", count, reading.Line))
	return strings.Join(names, "　"), strings.Join(first, " ")
}
