package oqtab

import (
	"fmt"
	"strings"

	"golang.org/x/text/width"

	"kaiseki/engine/oq"
	"kaiseki/gui/internal/board"
)

// The spots are the squares from a1 on, the two hands, and the unrevealed faces.
const (
	squares   = oq.Files * oq.Ranks
	faceSpots = squares + 2
	spots     = faceSpots + board.Spot(oq.W)
	tiles     = 20
)

func squareSpot(s oq.Square) board.Spot { return board.Spot(s.Rank*oq.Files + s.File) }
func handSpot(s oq.Side) board.Spot     { return squares + board.Spot(s) }
func faceSpot(f oq.Face) board.Spot     { return faceSpots + board.Spot(f-oq.O) }
func faceOf(spot board.Spot) oq.Face    { return oq.O + oq.Face(spot-faceSpots) }

func squareOf(spot board.Spot) oq.Square {
	return oq.Square{File: int(spot) % oq.Files, Rank: int(spot) / oq.Files}
}

// A setup is a position that may be illegal.
type setup struct {
	letters    [squares]string
	turn       oq.Side
	hands      [2]int
	hidden     [oq.W + 1]int
	unreadable bool
}

func tileOf(letter string) (oq.Tile, bool) {
	for face := range oq.W + 1 {
		if letter == face.Letter() {
			return oq.Tile{Side: oq.First, Face: face}, true
		} else if letter == strings.ToLower(face.Letter()) {
			return oq.Tile{Side: oq.Second, Face: face}, true
		}
	}
	return oq.Tile{}, false
}

// readSetup reads as much as it can of a text that may be half typed.
func readSetup(text string) *setup {
	s, fields := &setup{}, append(strings.Fields(width.Fold.String(text)), "", "", "", "")
	for r, row := range strings.Split(fields[0], "/") {
		for file, letter := range strings.Split(row, "") {
			if _, isTile := tileOf(letter); isTile && r < oq.Ranks && file < oq.Files {
				s.letters[squareSpot(oq.Square{File: file, Rank: oq.Ranks - 1 - r})] = letter
			} else if letter != "." {
				s.unreadable = true
			}
		}
	}
	if strings.EqualFold(fields[1], "s") {
		s.turn = oq.Second
	}
	_, _ = fmt.Sscanf(fields[2], "%2d-%2d", &s.hands[0], &s.hands[1]) // what is not there is 0
	for face := oq.O; face <= oq.W; face++ {
		s.hidden[face] = strings.Count(strings.ToUpper(fields[3]), face.Letter())
	}
	return s
}

func (s *setup) String() string {
	rows, faces := make([]string, oq.Ranks), ""
	for spot, letter := range s.letters {
		if letter == "" {
			letter = "."
		}
		rows[oq.Ranks-1-spot/oq.Files] += letter
	}
	for face := oq.O; face <= oq.W; face++ {
		faces += strings.Repeat(face.Letter(), s.hidden[face])
	}
	if faces == "" {
		faces = "-"
	}
	return fmt.Sprintf("%s %s %d-%d %s", strings.Join(rows, "/"), s.turn, s.hands[0], s.hands[1], faces)
}

func (s *setup) unrevealed() (sum int) {
	for _, n := range s.hidden {
		sum += n
	}
	return sum
}

func (s *setup) onBoard(face oq.Face) (n int) {
	for _, letter := range s.letters {
		if strings.EqualFold(letter, face.Letter()) {
			n++
		}
	}
	return n
}

// balance keeps the unrevealed faces in step with the tiles, so that most edits leave
// a legal position. An O goes first and comes back first.
func (s *setup) balance() {
	for face := oq.O; face <= oq.W; face++ {
		s.hidden[face] = max(min(s.hidden[face], face.Total()-s.onBoard(face)), 0)
	}
	for face := oq.O; face <= oq.W; face++ {
		lacking := s.onBoard(oq.A) + s.hands[0] + s.hands[1] - s.unrevealed()
		s.hidden[face] = max(min(s.hidden[face]+lacking, face.Total()-s.onBoard(face)), 0)
	}
}

// Edit adds to a hand or to the unrevealed faces with any tool but the one that takes.
func (hiddenFaces) Edit(text string, spot board.Spot, tool string) string {
	s, by := readSetup(text), 1
	if tool == takeTool {
		tool, by = "", -1
	}
	switch {
	case s.unreadable:
		return text // what was typed stays
	case spot == board.NoSpot:
		s.turn = s.turn.Other()
	case spot >= faceSpots:
		s.hidden[faceOf(spot)] = min(max(s.hidden[faceOf(spot)]+by, 0), tiles)
	case spot >= squares:
		s.hands[spot-squares] = min(max(s.hands[spot-squares]+by, 0), tiles)
		s.balance()
	default:
		s.letters[spot] = tool
		s.balance()
	}
	return s.String()
}
