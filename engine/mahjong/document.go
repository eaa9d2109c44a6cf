package mahjong

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"kaiseki/internal/base/textfile"
)

// A Document is all that a saved file holds: the house rules, one hand under study and a
// score sheet. Tiles are kept as they were typed, faults and all.
type Document struct {
	Rules Rules

	Hand, Seen, Shown string // as in Position
	Discards          int    // the dealer's

	Sheet    Sheet
	Comments []Comment
}

// A Comment is a line of a file that is meant for people.
type Comment struct {
	// Above is the line that it goes with, such as "players" or "round 2 seat 1 hand". It is
	// "" for the end of the file.
	Above string `json:"above"`
	Text  string `json:"text"` // with its mark, such as #
}

// HandPlace is the Comment.Above of Document.Hand.
const HandPlace = "hand"

// RoundPlace is the Comment.Above of the start of a round, counted from 0.
func RoundPlace(round int) string { return fmt.Sprint("round ", round+1) }

func seatPlace(round, seat int) string { return fmt.Sprint(RoundPlace(round), " seat ", seat+1) }

// quotedSuffix ends the key of a value that is written as a Go string. A key of its own
// lets a plain value start with a quotation mark.
const quotedSuffix = " quoted"

// String writes a line "key: value" for all that differs from a new document. The lines
// after "round" are of that round, and those after "seat" of that seat in it.
func (d *Document) String() string {
	w := &documentWriter{comments: map[string][]string{}}
	for _, c := range d.Comments {
		w.comments[c.Above] = append(w.comments[c.Above], c.Text)
	}
	w.field("game", "mahjong")
	w.field("rules", d.Rules.words())
	w.field(HandPlace, d.Hand)
	w.field("seen", d.Seen)
	w.field("shown", d.Shown)
	w.field("discards", numberIf(d.Discards > 0, d.Discards))
	w.field("players", numberIf(!d.Sheet.Blank(), d.Sheet.Players))
	for seat, name := range d.Sheet.Names {
		w.field(fmt.Sprint("name ", seat+1), name)
	}
	w.field("first dealer", numberIf(!d.Sheet.Blank(), d.Sheet.FirstDealer+1))
	for i, round := range d.Sheet.Rounds {
		w.round(i, round)
	}
	w.pending = append(w.pending, w.comments[""]...)
	w.flushComments("")
	return w.text.String()
}

func numberIf(written bool, n int) string {
	if !written {
		return ""
	}
	return strconv.Itoa(n)
}

type documentWriter struct {
	text     strings.Builder
	comments map[string][]string // by Comment.Above
	pending  []string            // comments whose own line is not written wait for the next that is
}

func (w *documentWriter) round(index int, r Round) {
	place, written := RoundPlace(index), r != Round{}
	if written {
		w.text.WriteByte('\n')
	}
	w.line(place, "", "round", numberIf(written, index+1))
	w.line(place+" discards", "", "discards", numberIf(r.Discards > 0, r.Discards))
	w.line(place+" laps played", "", "laps played", numberIf(r.Laps > 0, r.Laps))
	for i, seat := range r.Seats {
		place, declared := seatPlace(index, i), ""
		if seat.Declared {
			declared = "yes"
		}
		w.line(place, "", "seat", numberIf(seat != Seat{}, i+1))
		w.line(place+" hand", "  ", "hand", seat.Hand)
		w.line(place+" calls", "  ", "calls", numberIf(seat.Calls > 0, seat.Calls))
		w.line(place+" shown", "  ", "shown", seat.Shown)
		w.line(place+" declared", "  ", "declared", declared)
	}
}

func (w *documentWriter) field(key, value string) { w.line(key, "", key, value) }

// line writes a value, unless it is "", below the comments of its place.
func (w *documentWriter) line(place, indent, key, value string) {
	w.pending = append(w.pending, w.comments[place]...)
	if value == "" {
		return
	}
	w.flushComments(indent)
	if needsQuotes(value) {
		key += quotedSuffix
		value = strings.ReplaceAll(strconv.QuoteToGraphic(value), string(utf8.RuneError), `\ufffd`)
	}
	fmt.Fprintf(&w.text, "%s%s: %s\n", indent, key, value)
}

func (w *documentWriter) flushComments(indent string) {
	for _, comment := range w.pending {
		w.text.WriteString(indent + comment + "\n")
	}
	w.pending = nil
}

// needsQuotes reports whether a value would change if it were read back from a plain line.
func needsQuotes(value string) bool {
	unsafe := func(r rune) bool { return !strconv.IsGraphic(r) || r == utf8.RuneError }
	return strings.ContainsFunc(value, unsafe) || value != strings.TrimFunc(value, textfile.IsBlank)
}

// words names the rules as their JSON does: "cap=clamp n_zero".
func (r Rules) words() string {
	var fields map[string]any
	data, _ := json.Marshal(r) // plain data
	_ = json.Unmarshal(data, &fields)
	var words []string
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		words = append(words, strings.TrimSuffix(fmt.Sprint(key, "=", fields[key]), "=true"))
	}
	return strings.Join(words, " ")
}
