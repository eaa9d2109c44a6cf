package oq

// The size of the board.
const (
	Files = 7
	Ranks = 4
)

// A Side is a player.
type Side uint8

// The sides. First starts, from ranks 1 and 2.
const (
	First Side = iota
	Second
)

// Other returns the opponent.
func (s Side) Other() Side { return s ^ 1 }

// A Face is what a tile shows.
type Face uint8

// The faces. Every tile shows A until it is flipped.
const (
	A Face = iota
	O
	K
	Q
	R
	B
	G
	S
	W
)

const faceLetters = "AOKQRBGSW"

var fullSet = [W + 1]uint8{O: 10, K: 2, Q: 1, R: 1, B: 1, G: 1, S: 1, W: 3}

// Letter returns the face's capital letter.
func (f Face) Letter() string {
	if f > W {
		return "?"
	}
	return faceLetters[f : f+1]
}

// String is Letter.
func (f Face) String() string { return f.Letter() }

// Total returns how many of the twenty tiles hide the face.
func (f Face) Total() int {
	if f > W {
		return 0
	}
	return int(fullSet[f])
}

// A Tile is a tile on the board.
type Tile struct {
	Side Side
	Face Face
}

// A Square is a file from 0 (a) to 6 (g), and a rank from 0 (1) to 3 (4).
type Square struct{ File, Rank int }

func (s Square) onBoard() bool {
	return s.File >= 0 && s.File < Files && s.Rank >= 0 && s.Rank < Ranks
}

func (s Square) plus(d step) Square { return Square{s.File + d.files, s.Rank + d.ranks} }

// squares yields a1, b1 and so on to g4.
func squares(yield func(Square) bool) {
	for i := range Files * Ranks {
		if !yield(Square{i % Files, i / Files}) {
			return
		}
	}
}

// A step is a direction, as First sees it.
type step struct{ files, ranks int }

func (d step) forSide(s Side) step {
	if s == Second {
		d.ranks = -d.ranks
	}
	return d
}

var (
	around     = []step{{0, 1}, {-1, 0}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}}
	orthogonal = around[:4]
	diagonal   = around[4:]
	gold       = around[:6]
	silver     = []step{{0, 1}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}}
)

// faceRules is the table of the rules.
var faceRules = [W + 1]struct {
	strikes, moves []step
	slides         bool
}{
	A: {moves: orthogonal},
	K: {strikes: around, moves: around},
	Q: {strikes: around, moves: around, slides: true},
	R: {strikes: orthogonal, moves: orthogonal, slides: true},
	B: {strikes: diagonal, moves: diagonal, slides: true},
	G: {strikes: orthogonal, moves: gold},
	S: {strikes: diagonal, moves: silver},
}

// A Kind is one of the three things that a player can do.
type Kind uint8

// The kinds.
const (
	Flip Kind = iota
	Move
	Drop
)

// A Choice is what a player decides. A flip or a drop has its square in both From and To.
type Choice struct {
	Kind     Kind
	From, To Square
}

// An Action is a choice and, for a flip, the face that it showed. Otherwise Face is A.
type Action struct {
	Choice
	Face Face
}
