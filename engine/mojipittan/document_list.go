package mojipittan

import (
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

// A list is the lines of a board or a play, taken apart so that the rows or moves can
// change while the comments stay.
type list struct {
	lines []listLine
	// remarksStay is for a board, where a row that has changed is still the same row.
	remarksStay bool
}

// A listLine is an item with its remark or, if item is "", a comment or a blank line.
type listLine struct{ item, remark string }

func boardList(lines []line) list {
	rows, _ := parseRows(lines) // they were read before
	all := list{remarksStay: true}
	for _, l := range lines {
		text := strings.TrimSpace(l.text)
		remark := strings.TrimSpace(rowRemark.FindString(text))
		switch {
		case len(rows) > 0 && rows[0].line == l.number:
			all.lines = append(all.lines, listLine{string(rows[0].cells), remark})
			rows = rows[1:]
		case text == "" || isBoardComment(text):
			all.lines = append(all.lines, listLine{remark: text})
		case remark != "":
			all.lines = append(all.lines, listLine{remark: asComment(remark)})
		}
	}
	return all
}

func playList(lines []line, moves []moveLine) (all list) {
	for _, l := range lines {
		text := strings.TrimSpace(l.text)
		switch {
		case len(moves) > 0 && moves[0].line == l.number:
			all.lines = append(all.lines, listLine{moves[0].String(), asComment(moves[0].remark(text))})
			moves = moves[1:]
		case l.isComment() && l.headings() == nil:
			all.lines = append(all.lines, listLine{remark: text})
		default:
			all.lines = append(all.lines, listLine{remark: asComment(text)})
		}
	}
	return all
}

func asComment(text string) string {
	if text == "" || strings.HasPrefix(text, "//") {
		return text
	}
	return "// " + text
}

// remark returns what the text of the move's line says besides the move.
func (m moveLine) remark(text string) string {
	if m.hasOtherColumns {
		return text
	}
	for g := range glyphs(text) {
		if g.folded != m.Letter {
			continue
		}
		runes := []rune(text)
		end := g.column - 1 + len([]rune(g.typed))
		if moveParts(moveFields(string(runes[:end])), m.number, false) != nil {
			return strings.TrimLeftFunc(string(runes[end:]), isSeparator)
		}
	}
	_, remark := cutRemark(text)
	return remark
}

// tidied returns the lines as Format writes them, with their comments.
func (l list) tidied() []string {
	var lines []string
	for _, each := range l.lines {
		lines = append(lines, each.String())
	}
	return strings.Split(strings.Trim(strings.Join(lines, "\n"), "\n"), "\n")
}

func (l listLine) String() string {
	if l.item == "#" {
		return l.item + l.remark // with a space it would be a comment
	}
	return joinWords(l.item, l.remark)
}

// under returns head and then the lines, with items in place of the old ones.
func (l list) under(head string, items []string) []string {
	if len(l.lines) > 0 && l.lines[0] == (listLine{}) {
		l.lines = l.lines[1:] // the rest of the key's line
	}
	fresh := make([]listLine, len(items))
	for i, item := range items {
		fresh[i].item = item
	}
	kept := l.moveRemarks(fresh)
	lines, end := []string{head}, -1
	for _, old := range kept {
		if old.item != "" && len(fresh) > 0 {
			lines, fresh = append(lines, fresh[0].String()), fresh[1:]
		}
		if old.item == "" || old.remark != "" {
			lines = append(lines, old.remark)
		}
		if old.item != "" {
			end = len(lines)
		}
	}
	if end < 0 {
		end = len(lines)
	}
	for i, added := range fresh {
		lines = slices.Insert(lines, end+i, added.String())
	}
	return lines
}

// moveRemarks gives each remark to the item of fresh that it is about. It returns the
// lines with only the remarks that found none, as comments.
func (l list) moveRemarks(fresh []listLine) []listLine {
	lines, place := slices.Clone(l.lines), -1
	for i, old := range lines {
		if old.item == "" {
			continue
		}
		place++
		isSame := func(other listLine) bool { return widen(other.item) == widen(old.item) }
		to := slices.IndexFunc(fresh, isSame)
		if place < len(fresh) && (isSame(fresh[place]) || to < 0 && l.remarksStay) {
			to = place
		}
		if to < 0 {
			lines[i].remark = asComment(old.remark)
			continue
		}
		fresh[to].remark, lines[i].remark = joinWords(fresh[to].remark, old.remark), ""
	}
	return lines
}

// A Prose is a line that is neither data nor a comment, and that reading passes over: a
// title, or a sentence among the moves.
type Prose struct {
	Line int
	Text string
}

// ProseIn returns such lines of a stage or a play that can be read.
func ProseIn(text string) (found []Prose) {
	lines := splitLines(text)
	_, prose, _ := parsePlayFile(lines)
	title := lines[:max(0, slices.IndexFunc(lines, line.hasKnownKey))]
	for _, l := range slices.Concat(title, prose) {
		if !l.isComment() {
			found = append(found, Prose{l.number, textfile.Excerpt(l.text)})
		}
	}
	return found
}
