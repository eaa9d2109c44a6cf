package dice

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// A File holds one table or a match, with its comments. docs/dice.md gives the form.
type File struct {
	Match  *Match // nil in a file of one table
	Single Entry  // that table

	// Ignored lists the "rules:" lines that apply to nothing. They are kept as comments.
	Ignored []IgnoredLine
}

// An IgnoredLine has no effect on its file.
type IgnoredLine struct {
	Line int // counted from 1
	Text string
}

// ParseFile reads what File.String writes, or a person types. A single table is under the
// given rules, and a match under the standard ones, until a "rules:" line says otherwise.
// Any error is an *Error.
func ParseFile(text string, rules Rules) (File, error) {
	p := fileParser{rules: rules}
	lines := strings.Split(text, "\n")
	for i := 0; i < len(lines); i++ {
		p.number = i + 1
		more := nameContinues(lines[i:])
		err := p.readLine(strings.Join(lines[i:i+more+1], "\n"))
		if err != nil {
			return File{}, atLine(err, p.number)
		}
		i += more
	}
	if err := p.finish(); err != nil {
		return File{}, err
	}
	return p.file, nil
}

// nameContinues counts the further lines of a player whose name has a line end in it, which
// release 1.0.0 saved unquoted.
func nameContinues(lines []string) int {
	if key, _ := cutKey(lines[0]); key != playerKey {
		return 0
	}
	for i, line := range lines {
		if key, _ := cutKey(line); i > 0 && key != "" {
			break
		}
		if strings.ContainsAny(line, bars) {
			return i
		}
	}
	return 0
}

// atLine places an *Error that has no line yet.
func atLine(err error, line int) error {
	if fault, ok := errors.AsType[*Error](err); ok && fault.Line == 0 {
		fault.Line = line
	}
	return err
}

type fileParser struct {
	file     File
	hasTable bool
	number   int // of the line being read
	roundAt  int // the line of the latest round

	rules       Rules
	rulesStated bool
	unusedRules IgnoredLine // a "rules:" line that nothing has followed yet
	rulesAt     int         // its place among the comments

	comments []string // for whatever comes next
}

func (p *fileParser) readLine(text string) error {
	key, value := cutKey(text)
	switch {
	case key == rulesKey:
		return p.readRules(text, value)
	case key == roundKey && !p.hasTable:
		return p.readRound(value)
	case key == playerKey && p.file.Match != nil:
		return p.readPlayer(text, value)
	case isComment(text):
		p.addComment(text)
		return nil
	case key != "" || p.hasTable || p.file.Match != nil:
		return &Error{Cause: ExtraLine}
	}
	entry, err := parseTableEntry(text, p.rules)
	p.file.Single, p.hasTable = p.withComments(entry), true
	return err
}

// addComment keeps a comment as it is, and an empty line unless it starts the file.
func (p *fileParser) addComment(text string) {
	if _, remark := SplitRemark(text); remark != "" {
		p.comments = append(p.comments, text)
	} else if len(p.comments) > 0 || p.hasTable || p.file.Match != nil {
		p.comments = append(p.comments, "")
	}
}

func (p *fileParser) withComments(entry Entry) Entry {
	entry.Above = p.comments
	p.comments, p.unusedRules = nil, IgnoredLine{}
	return entry
}

func (p *fileParser) readRules(text, value string) (err error) {
	p.reportUnusedRules()
	value, remark := cutComment(value)
	if remark != "" {
		p.comments = append(p.comments, remark)
	}
	p.rules, err = parseRules(value)
	p.rulesStated, p.rulesAt = true, len(p.comments)
	p.unusedRules = IgnoredLine{p.number, strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(text), remark))}
	return err
}

func (p *fileParser) reportUnusedRules() {
	if p.unusedRules.Line > 0 {
		p.file.Ignored = append(p.file.Ignored, p.unusedRules)
		p.comments = slices.Insert(p.comments, min(p.rulesAt, len(p.comments)), "# "+p.unusedRules.Text)
	}
}

func (p *fileParser) readRound(value string) error {
	if p.file.Match == nil {
		p.file.Match = &Match{}
	} else if err := p.checkRound(); err != nil {
		return err
	}
	if !p.rulesStated {
		p.rules = StandardRules()
	}
	match := p.file.Match
	round := Round{Title: strings.TrimFunc(value, isPadding), Above: p.comments}
	if fold(round.Title) == strconv.Itoa(len(match.Rounds)+1) {
		round.Title = ""
	}
	match.Rounds = append(match.Rounds, round)
	p.comments, p.roundAt = nil, p.number
	return nil
}

func (p *fileParser) checkRound() error {
	if match := p.file.Match; match.hasWrongPlayers(*match.Last()) {
		return &Error{Cause: PlayersDiffer, Line: p.roundAt, Want: MaxPlayers}
	}
	return nil
}

func (p *fileParser) readPlayer(text, value string) error {
	name, entry, err := parsePlayer(text, value, p.rules)
	if err != nil {
		return err
	}
	match, round := p.file.Match, p.file.Match.Last()
	if len(match.Rounds) == 1 {
		match.Players = append(match.Players, name)
	}
	player := len(round.Entries)
	if player == len(match.Players) || match.Players[player] != name {
		return &Error{Cause: PlayersDiffer, Want: MaxPlayers}
	}
	round.Entries = append(round.Entries, p.withComments(entry))
	return nil
}

// finish gives the last comments to the last entry. A file of rules alone is a table that
// has no roll yet.
func (p *fileParser) finish() error {
	last := &p.file.Single
	switch {
	case p.file.Match != nil:
		if err := p.checkRound(); err != nil {
			return err
		}
		entries := p.file.Match.Last().Entries
		last = &entries[len(entries)-1]
	case !p.hasTable && !p.rulesStated:
		return &Error{Cause: NoRoll}
	case !p.hasTable:
		p.dropLastEmptyLines()
		p.file.Single = p.withComments(Entry{Rules: p.rules})
	}
	p.reportUnusedRules()
	p.dropLastEmptyLines()
	last.Below = p.comments
	return nil
}

func (p *fileParser) dropLastEmptyLines() {
	for len(p.comments) > 0 && p.comments[len(p.comments)-1] == "" {
		p.comments = p.comments[:len(p.comments)-1]
	}
	if len(p.comments) == 0 {
		p.comments = nil
	}
}
