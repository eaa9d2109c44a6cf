package dicetab

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"kaiseki/engine/dice"
	"kaiseki/internal/app/diceapp"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/textfile"
)

// A file holds one table, or a match; docs/dice.md gives the form.

const maxFile = 256 << 10

// Text implements tab.Tab.
func (t *Tab) Text() string {
	var text strings.Builder
	inForce := dice.StandardRules()
	under := func(rules dice.Rules) {
		if rules != inForce {
			text.WriteString("rules: " + rulesText(rules) + "\n")
			inForce = rules
		}
	}
	if t.state.Mode != matchMode {
		under(t.state.sheet().Rules)
		return text.String() + t.state.sheet().Table + "\n"
	}
	for i, round := range t.state.Match.Rounds {
		under(round[0].Rules)
		text.WriteString("round: " + strconv.Itoa(i+1) + "\n")
		for player, sheet := range round {
			text.WriteString(strings.TrimSpace("player: "+t.state.Match.Players[player]+" | "+sheet.Table) + "\n")
		}
	}
	return text.String()
}

func rulesText(r dice.Rules) string {
	text := fmt.Sprintf("digits %d, operators %d, chips %d", r.Digits, r.Operators, r.Chips)
	if r.WholeDivision {
		text += ", whole-division"
	}
	if r.TurnSix {
		text += ", turn-six"
	}
	return text
}

func parseRules(text string) (dice.Rules, error) {
	r := dice.StandardRules()
	counts := map[string]*int{"digits": &r.Digits, "operators": &r.Operators, "chips": &r.Chips}
	switches := map[string]*bool{"whole-division": &r.WholeDivision, "turn-six": &r.TurnSix}
	words := strings.FieldsFunc(plain(text), func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '、' })
	for i := 0; i < len(words); i++ {
		word, err := words[i], strconv.ErrSyntax
		if switches[word] != nil {
			*switches[word], err = true, nil
		} else if counts[word] != nil && i+1 < len(words) {
			i++
			*counts[word], err = strconv.Atoi(words[i])
		}
		if err != nil {
			return r, i18n.Errorf("dice-error.unknown-rule", word)
		}
	}
	return r, r.Validate()
}

func plain(text string) string { return strings.ToLower(strings.TrimSpace(width.Fold.String(text))) }

// cutKey splits "key: value", in either width.
func cutKey(line string) (key, value string) {
	if at := strings.IndexAny(line, ":："); at >= 0 {
		_, size := utf8.DecodeRuneInString(line[at:])
		return plain(line[:at]), line[at+size:]
	}
	return "", line
}

func isComment(line string) bool { return plain(line) == "" || plain(line)[0] == '#' }

// Open implements tab.Tab.
func (t *Tab) Open(file open.File) error {
	text, _, err := textfile.Read(bytes.NewReader(file.Data), maxFile)
	if err != nil {
		return err
	}
	r := fileReader{rules: dice.StandardRules()}
	// A pasted table is under the rules in use, and may be a player's.
	if file.Path == "" && t.state.Mode != puzzleMode && !strings.Contains(text, "round") {
		r.rules = t.state.sheet().Rules
	}
	for i, line := range strings.Split(text, "\n") {
		if err := r.read(line); err != nil {
			return &i18n.InputError{Line: i + 1, Err: err}
		}
	}
	switch {
	case len(r.match.Rounds) > 0:
		if !r.match.valid() {
			return i18n.Errorf("dice-error.players-differ", "", 0, maxPlayers)
		}
		t.s.Replace(file.Path, func() { t.state.Mode, t.state.Match = matchMode, r.match })
	case r.table == nil:
		return i18n.Errorf("dice-error.no-roll")
	case file.Path == "" && t.state.Mode == matchMode && r.rules == t.state.sheet().Rules:
		t.s.Edit(func() { *t.state.sheet() = *r.table })
	default:
		t.s.Replace(file.Path, func() { t.state.Mode, t.state.Free = freeMode, *r.table })
	}
	return nil
}

type fileReader struct {
	rules dice.Rules
	table *sheet
	match match
}

func (r *fileReader) read(line string) (err error) {
	m := &r.match
	switch key, value := cutKey(line); {
	case isComment(line):
	case key == "rules":
		r.rules, err = parseRules(value)
	case key == "round" && r.table == nil:
		m.Rounds = append(m.Rounds, nil)
	case key == "player" && len(m.Rounds) > 0:
		return r.readPlayer(line, value)
	case r.table != nil || len(m.Rounds) > 0:
		return i18n.Errorf("dice-error.extra-line")
	default:
		table, err := r.readSheet(line, line)
		r.table = &table
		return err
	}
	return err
}

func (r *fileReader) readPlayer(line, value string) error {
	m := &r.match
	bar := strings.LastIndexAny(value, "|｜")
	if bar < 0 {
		return i18n.Errorf("dice-error.player-without-bar")
	}
	name, player := strings.TrimSpace(value[:bar]), len(m.round())
	if len(m.Rounds) == 1 {
		m.Players = append(m.Players, name)
	}
	if player >= min(len(m.Players), maxPlayers) || m.Players[player] != name {
		return i18n.Errorf("dice-error.players-differ", "", 0, maxPlayers)
	}
	sheet, err := r.readSheet(line, strings.TrimLeft(value[bar:], "|｜"))
	m.Rounds[len(m.Rounds)-1] = append(m.round(), sheet)
	return err
}

// readSheet reads the text that ends a line, and counts columns from the line's start.
func (r *fileReader) readSheet(line, text string) (sheet, error) {
	s := sheet{Rules: r.rules}
	if plain(text) == "" {
		return s, nil
	}
	table, err := dice.ParseTable(text, r.rules)
	if fault, ok := errors.AsType[*dice.Error](err); ok {
		fault.Column += utf8.RuneCountInString(line) - utf8.RuneCountInString(text)
	}
	s.lay(table)
	return s, err
}

// Format implements tab.Tab.
func (*Tab) Format() open.Format { return diceapp.Format }
