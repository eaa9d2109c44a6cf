// Package board is the analysis board: a whole tab for any game of two sides. The rules and the
// engine come as a boardgame.Game, and the picture as a Drawing, which is told what is legal.
package board

import (
	"image/color"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/open"
)

// A Drawing draws one game, and turns clicks on it into text. A setup is the text of a position that
// may be illegal.
type Drawing interface {
	// Places lays out the game's spots in a picture of some size.
	Places(size fyne.Size, turned bool) []Place
	Draw(pen *parts.Pen, scene Scene)
	// Action is the text of a move between two spots, legal or not, or "" if they mean nothing.
	Action(p boardgame.Position, from, to boardgame.Spot) string
	// Edit uses one of the editor's tools on a setup, or with NoSpot passes the turn.
	Edit(setup string, spot boardgame.Spot, tool string) string
	// DrawTool draws in a square the piece that a tool puts, if any.
	DrawTool(pen *parts.Pen, square parts.Box, tool string)
}

// A Recentring drawing has no fixed board, so its spots change with each action.
type Recentring interface {
	// LastMove is where an action came from and went, among the spots after it.
	LastMove(before, after boardgame.Position, action string) (from, to boardgame.Spot)
}

// A Scene is what a Drawing draws.
type Scene struct {
	Setup       string
	Selected    boardgame.Spot
	Dragged     boardgame.Spot // its piece is drawn at the pointer instead
	Pointer     fyne.Position
	Coordinates bool
	Turned      bool // by half a turn, for the player who sits opposite
	Over        bool // so nobody is to move
}

// A Place is where a spot lies, and where a value on it goes.
type Place struct {
	Area, Badge parts.Box
	DotShift    float32 // takes the dot that marks a piece as movable clear of what is printed on it
}

// Config is what a game brings to its tab. A key is that of a translated message.
type Config struct {
	Game    boardgame.Game
	Drawing Drawing
	Format  open.Format

	Sample       string    // the record of a first visit
	Tools        []Tool    // of the editor; a right click uses the last
	Colours      [2]uint32 // of the sides
	WideAction   string    // an action as wide as any
	Coordinates  bool      // they can be shown or hidden
	EmptyTargets bool      // no move ends on a piece, so a target is marked in its middle
	CacheFolder  string    // of solved tables

	QuestionKey string // what is asked of a move with several replies
	CaveatKey   string // why a position can be worth less than its best move
	NoticeKey   string // what is always said of the game, if anything
	DepthKey    string // how far a search has looked
}

// A Tool is a way to change a setup.
type Tool struct {
	ID, Key string
	Suffix  string // follows its name
}

// Ink is the colour of text on the ground around a board.
func Ink() color.NRGBA { return look.ByShade(0x24211c, 0xeeeef0) }

// DrawGround fills the picture behind a board.
func DrawGround(pen *parts.Pen) { pen.Fill(pen.Whole(), 10, look.ByShade(0xdfe7dc, 0x3b4640)) }

// DrawSideName draws a side's name, and marks it if that side is to move.
func DrawSideName(pen *parts.Pen, box parts.Box, name string, toMove bool) {
	ink := Ink()
	if toMove {
		pen.Fill(box, box.H, look.Marker)
		name, ink = "▶"+name, look.Ink
	}
	pen.Text(box.Inset(2), name, parts.Glyph(box.H*0.57, ink))
}

// DrawEmptySlot draws the outline of a piece that is not there, with a faint label.
func DrawEmptySlot(pen *parts.Pen, box parts.Box, label string) {
	faint := look.Faded(Ink(), 0.35)
	pen.Outline(box.Inset(3), box.W*0.15, 1, faint)
	pen.Text(box.Inset(5), label, parts.Glyph(box.W*0.34, faint))
}

// AtPointer moves a box so that the pointer is in its middle.
func (s Scene) AtPointer(box parts.Box) parts.Box {
	return box.Moved(s.Pointer.X-box.Middle().X, s.Pointer.Y-box.Middle().Y)
}
