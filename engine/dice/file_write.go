package dice

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// String is the text that ParseFile reads.
func (f File) String() string {
	w := fileWriter{rules: StandardRules()}
	if f.Match == nil {
		w.writeSingle(f.Single)
	} else {
		w.writeMatch(f.Match)
	}
	return w.String()
}

// Text is the entry's table, if it has one, and its remark.
func (e Entry) Text() string { return strings.TrimSpace(e.Table.String() + " " + asComment(e.Remark)) }

type fileWriter struct {
	strings.Builder
	rules Rules // in force
}

func (w *fileWriter) writeLine(text string) { w.WriteString(strings.TrimSpace(text) + "\n") }

func (w *fileWriter) writeSingle(e Entry) {
	w.writeComments(e.Above)
	if !e.HasRoll() {
		w.rules = Rules{} // without a rules line, nothing would say what game the file is for
	}
	w.writeRules(e.Rules)
	if text := e.Text(); text != "" {
		w.writeLine(text)
	}
	w.writeComments(e.Below)
}

func (w *fileWriter) writeMatch(m *Match) {
	for i, round := range m.Rounds {
		w.writeComments(round.Above)
		w.writeRules(round.Entries[0].Rules)
		w.writeLine(roundKey + ": " + cmp.Or(oneLine(round.Title), strconv.Itoa(i+1)))
		for player, entry := range round.Entries {
			w.writePlayer(m.Players[player], entry)
		}
	}
}

func (w *fileWriter) writePlayer(name string, e Entry) {
	w.writeComments(e.Above)
	if strings.ContainsAny(e.Remark, bars) { // on the player's line, it could pass for the end of the name
		w.writeComments([]string{asComment(e.Remark)})
		e.Remark = ""
	}
	w.writeRules(e.Rules)
	var state string
	switch {
	case e.Absent:
		state = absentWord + " "
	case e.Counted && e.HasRoll():
		state = fmt.Sprintf("%s %d, ", countWord, e.Count)
	case e.Counted:
		state = fmt.Sprintf("%s %d ", countWord, e.Count)
	}
	w.writeLine(playerKey + ": " + quoteName(name) + " | " + state + e.Text())
	w.writeComments(e.Below)
}

func (w *fileWriter) writeRules(r Rules) {
	if r == w.rules {
		return
	}
	w.rules = r
	text := fmt.Sprintf("%s: digits %d, operators %d, chips %d", rulesKey, r.Digits, r.Operators, r.Chips)
	if r.WholeDivision {
		text += ", whole-division"
	}
	if r.TurnSix {
		text += ", turn-six"
	}
	w.writeLine(text)
}

func (w *fileWriter) writeComments(comments []string) {
	for _, comment := range comments {
		line := oneLine(comment)
		if !isComment(line) {
			line = "# " + line
		}
		w.WriteString(line + "\n")
	}
}

// asComment makes a remark one line that starts with a mark, so that none of it reads as dice.
func asComment(remark string) string {
	remark = strings.TrimSpace(oneLine(remark))
	if remark == "" || strings.IndexAny(remark, "#＃※←") == 0 {
		return remark
	}
	return "# " + remark
}

// oneLine puts a space for whatever a line of a file cannot hold.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && isUnwritable(r) {
			return ' '
		}
		return r
	}, text)
}
