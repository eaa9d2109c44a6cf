package mojipittan

import (
	"regexp"
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

// namedBoard returns the board with the name of each large cell on its squares.
func (s Stage) namedBoard() Board {
	b := s.Board.Clone()
	for _, large := range s.Large {
		b.fill(large.Area, Cell(large.Name))
	}
	return b
}

// largeContents returns the text of "large:", such as "A=ん B=*".
func (s Stage) largeContents() string {
	var contents []string
	for _, large := range s.Large {
		if s.Board.holds(large.Area) && s.cellOf(large.Area) != Open {
			contents = append(contents, string([]rune{large.Name, '=', rune(s.cellOf(large.Area))}))
		}
	}
	return strings.Join(contents, " ")
}

// setRows takes a board whose capital letters stand for large cells, and leaves those open.
func (s *Stage) setRows(rows []rowLine) *Error {
	s.Board, s.Large = nil, nil
	for _, row := range rows {
		s.Board = append(s.Board, slices.Clone(row.cells))
	}
	for name := 'A'; name <= 'Z'; name++ {
		row := slices.IndexFunc(s.Board, func(cells []Cell) bool { return slices.Contains(cells, Cell(name)) })
		if row < 0 {
			continue
		}
		area := Area{row, slices.Index(s.Board[row], Cell(name)), MaxLarge}
		if !s.Board.isAll(area, Cell(name)) {
			area.Size = MinLarge
		}
		squares := strings.Count(s.Board.String(), string(name))
		if !s.Board.isAll(area, Cell(name)) || squares != area.Size*area.Size {
			return &Error{Cause: BadLargeCell, Line: rows[row].line, Text: string(name)}
		}
		s.Board.fill(area, Open)
		s.Large = append(s.Large, LargeCell{name, area})
	}
	return nil
}

var largeContent = regexp.MustCompile(`^[\s,;、]*([A-Za-z])\s*=\s*(\S)`)

// setLargeContents reads the lines of "large:", once the board is set.
func (s *Stage) setLargeContents(lines []line) *Error {
	var given []rune
	for _, l := range lines {
		body, _ := cutRemark(l.text)
		for rest := textfile.WithoutQuotes(fold(body)); len(splitFields(rest)) > 0; {
			parts := largeContent.FindStringSubmatch(rest)
			if parts == nil {
				return &Error{Cause: BadLargeContent, Line: l.number, Text: textfile.Excerpt(body)}
			}
			name := rune(strings.ToUpper(parts[1])[0])
			cell, isCell := cellFor([]rune(parts[2])[0])
			switch {
			case !isCell || cell == Blocked:
				return &Error{Cause: BadLargeContent, Line: l.number, Text: textfile.Excerpt(body)}
			case s.largeNamed(name) < 0:
				return &Error{Cause: NoSuchLargeCell, Line: l.number, Text: string(name)}
			case slices.Contains(given, name):
				return &Error{Cause: RepeatedKey, Line: l.number, Text: string(name)}
			}
			s.Board.fill(s.Large[s.largeNamed(name)].Area, cell)
			given, rest = append(given, name), rest[len(parts[0]):]
		}
	}
	return nil
}
