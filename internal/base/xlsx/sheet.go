package xlsx

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kaiseki/internal/base/textfile"
	"kaiseki/internal/base/xmlscan"
)

const maxColumns = 1 << 14 // as in Excel

func (b *book) readSheet(part string) (rows []textfile.Row, cause Cause) {
	var line int
	var cells []string
	cause = b.each(part, "row", func(s *xmlscan.Scanner) (cause Cause) {
		line++
		if written := s.Attribute("r"); written != "" {
			number, err := strconv.Atoi(written)
			if err != nil || number < line || number > 1<<30 {
				return Corrupt
			}
			line = number
		}
		if cells, cause = b.readRow(s, cells[:0]); cause != "" || len(cells) == 0 {
			return cause
		}
		b.room.Rows--
		b.room.Cells -= len(cells)
		switch {
		case b.room.Rows < 0:
			return TooManyRows
		case b.room.Cells < 0:
			return TooManyCells
		case len(rows) == cap(rows):
			rows = slices.Grow(rows, len(rows))
		}
		rows = append(rows, textfile.Row{Line: line, Text: strings.Join(cells, "\t"), Cells: slices.Clone(cells)})
		return ""
	})
	return rows, cause
}

// child moves to the next element inside the one that is open at a depth.
func child(s *xmlscan.Scanner, depth int) bool {
	for s.Next() && s.Depth() >= depth {
		if !s.Closing {
			return true
		}
	}
	return false
}

func (b *book) readRow(s *xmlscan.Scanner, cells []string) ([]string, Cause) {
	for depth, column := s.Depth(), 0; child(s, depth); {
		if xmlscan.Local(s.Name) != "c" {
			continue
		}
		place, kind := "", ""
		for name, value := range s.EachAttribute {
			switch name {
			case "r":
				place = value
			case "t":
				kind = value
			}
		}
		column = columnOf(place, column+1)
		text, ok := b.readCell(s, kind)
		switch b.room.Bytes -= len(text); {
		case !ok || column <= len(cells) || column > maxColumns:
			return nil, Corrupt
		case b.room.Bytes < 0: // one long text can be used many times
			return nil, TooLarge
		case text != "":
			cells = append(append(cells, make([]string, column-1-len(cells))...), text)
		}
	}
	return cells, ""
}

// columnOf reads the letters of a place such as "AB12", counting from 1.
func columnOf(place string, otherwise int) int {
	column := 0
	for i := 0; i < min(len(place), 4) && place[i] >= 'A'; i++ {
		column = 26*column + int(place[i]&31)
	}
	if column == 0 {
		return otherwise
	}
	return column
}

func (b *book) readCell(s *xmlscan.Scanner, kind string) (text string, ok bool) {
	formula := ""
	for depth := s.Depth(); child(s, depth); {
		switch xmlscan.Local(s.Name) {
		case "v":
			text = textfile.Trim(s.Content())
		case "f":
			formula = s.Content()
		case "is":
			text, kind = richText(s), "inlineStr"
		}
	}
	switch {
	case text == "" && formula != "" && kind != "str":
		return "=" + formula, true
	case text == "":
	case kind == "s":
		i, err := strconv.Atoi(text)
		if err != nil || i < 0 || i >= len(b.shared) {
			return "", false
		}
		return b.shared[i], true
	case kind == "str":
		return unescape(text), true
	case kind == "b" && text == "0":
		return "FALSE", true
	case kind == "b":
		return "TRUE", true
	case kind == "" || kind == "n":
		return general(text), true
	}
	return text, true
}

// general rounds to the 15 digits that Excel shows: it saves 2.3 as 2.2999999999999998.
func general(number string) string {
	if len(number) <= 15 && !strings.ContainsAny(number, "eE") {
		return number
	}
	value, err := strconv.ParseFloat(number, 64)
	if err != nil {
		return number
	}
	rounded := strconv.FormatFloat(value, 'g', 15, 64)
	value, _ = strconv.ParseFloat(rounded, 64)
	if plain := strconv.FormatFloat(value, 'f', -1, 64); len(plain) <= 32 {
		return plain
	}
	return rounded
}

// richText joins the runs of a string. It leaves out the reading that Japanese Excel
// keeps, unseen, with whatever was typed through an IME.
func richText(s *xmlscan.Scanner) string {
	var buffer [4]string
	runs := buffer[:0]
	for depth := s.Depth(); child(s, depth); {
		switch xmlscan.Local(s.Name) {
		case "t":
			runs = append(runs, s.Content())
		case "rPh":
			s.Content()
		}
	}
	return unescape(strings.Join(runs, ""))
}

// escape is how a control code is saved, such as _x000D_.
var escape = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func unescape(text string) string {
	if strings.Contains(text, "_x") {
		text = escape.ReplaceAllStringFunc(text, func(code string) string {
			r, _ := strconv.ParseUint(code[2:6], 16, 16)
			return string(rune(r))
		})
	}
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	return textfile.Trim(text)
}
