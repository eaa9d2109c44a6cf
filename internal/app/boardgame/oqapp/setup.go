package oqapp

import (
	"fmt"
	"strings"

	"golang.org/x/text/width"

	"kaiseki/engine/oq"
	"kaiseki/internal/app/boardgame"
)

// The spots are the squares from a1 on, the two hands, and the unrevealed faces.
const (
	Squares   = oq.Files * oq.Ranks
	FirstFace = Squares + 2
	Spots     = FirstFace + boardgame.Spot(oq.W)
)

const tiles = 20

// SquareSpot is a square's spot.
func SquareSpot(s oq.Square) boardgame.Spot { return boardgame.Spot(s.Rank*oq.Files + s.File) }

// HandSpot is the spot of a side's hand.
func HandSpot(s oq.Side) boardgame.Spot { return Squares + boardgame.Spot(s) }

// FaceSpot is the spot of an unrevealed face.
func FaceSpot(f oq.Face) boardgame.Spot { return FirstFace + boardgame.Spot(f-oq.O) }

// FaceOf undoes FaceSpot.
func FaceOf(spot boardgame.Spot) oq.Face { return oq.O + oq.Face(spot-FirstFace) }

// SquareOf undoes SquareSpot.
func SquareOf(spot boardgame.Spot) oq.Square {
	return oq.Square{File: int(spot) % oq.Files, Rank: int(spot) / oq.Files}
}

// A Setup is a position that is being edited, and may be illegal.
type Setup struct {
	Letters    [Squares]string // of the tiles, by spot
	Turn       oq.Side
	Hands      [2]int
	Hidden     [oq.W + 1]int
	Unreadable bool // its text had more than this
}

// TileOf reads a tile's letter, which is small for Second.
func TileOf(letter string) (oq.Tile, bool) {
	for face := range oq.W + 1 {
		switch letter {
		case face.Letter():
			return oq.Tile{Side: oq.First, Face: face}, true
		case strings.ToLower(face.Letter()):
			return oq.Tile{Side: oq.Second, Face: face}, true
		}
	}
	return oq.Tile{}, false
}

// ReadSetup reads as much as it can of a text that may be half typed.
func ReadSetup(text string) *Setup {
	s := &Setup{}
	fields := append(strings.Fields(width.Fold.String(text)), "", "", "", "")
	for r, row := range strings.Split(fields[0], "/") {
		for file, letter := range strings.Split(row, "") {
			if _, isTile := TileOf(letter); isTile && r < oq.Ranks && file < oq.Files {
				s.Letters[SquareSpot(oq.Square{File: file, Rank: oq.Ranks - 1 - r})] = letter
			} else if letter != "." {
				s.Unreadable = true
			}
		}
	}
	if strings.EqualFold(fields[1], "s") {
		s.Turn = oq.Second
	}
	_, _ = fmt.Sscanf(fields[2], "%2d-%2d", &s.Hands[0], &s.Hands[1]) // what is not there is 0
	for face := oq.O; face <= oq.W; face++ {
		s.Hidden[face] = strings.Count(strings.ToUpper(fields[3]), face.Letter())
	}
	return s
}

func (s *Setup) String() string {
	rows, faces := make([]string, oq.Ranks), ""
	for spot, letter := range s.Letters {
		if letter == "" {
			letter = "."
		}
		rows[oq.Ranks-1-spot/oq.Files] += letter
	}
	for face := oq.O; face <= oq.W; face++ {
		faces += strings.Repeat(face.Letter(), s.Hidden[face])
	}
	if faces == "" {
		faces = "-"
	}
	return fmt.Sprintf("%s %s %d-%d %s", strings.Join(rows, "/"), s.Turn, s.Hands[0], s.Hands[1], faces)
}

// Unrevealed is the number of hidden faces.
func (s *Setup) Unrevealed() (sum int) {
	for _, n := range s.Hidden {
		sum += n
	}
	return sum
}

// Put sets a square's letter, or adds one to a hand or a face. With "" it takes away.
func (s *Setup) Put(spot boardgame.Spot, letter string) {
	count := func(n int) int {
		if letter == "" {
			return max(n-1, 0)
		}
		return min(n+1, tiles)
	}
	switch {
	case spot >= FirstFace:
		s.Hidden[FaceOf(spot)] = count(s.Hidden[FaceOf(spot)])
		return
	case spot >= Squares:
		s.Hands[spot-Squares] = count(s.Hands[spot-Squares])
	default:
		s.Letters[spot] = letter
	}
	s.balance()
}

func (s *Setup) onBoard(face oq.Face) (n int) {
	for _, letter := range s.Letters {
		if strings.EqualFold(letter, face.Letter()) {
			n++
		}
	}
	return n
}

// balance keeps the unrevealed faces in step with the tiles, so that most edits leave
// a legal position. An O goes first and comes back first.
func (s *Setup) balance() {
	for face := oq.O; face <= oq.W; face++ {
		s.Hidden[face] = max(min(s.Hidden[face], face.Total()-s.onBoard(face)), 0)
	}
	for face := oq.O; face <= oq.W; face++ {
		lacking := s.onBoard(oq.A) + s.Hands[0] + s.Hands[1] - s.Unrevealed()
		s.Hidden[face] = max(min(s.Hidden[face]+lacking, face.Total()-s.onBoard(face)), 0)
	}
}
