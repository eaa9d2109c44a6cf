package search

import (
	"math/bits"
	"slices"
	"strings"
)

// An Editor searches for small changes that improve a table.
//
// One move puts a piece down, shifts it, or takes it back. A line that is not a
// true equation may be mended, or given up for free, since its pieces are left
// over anyway.
type Editor struct {
	s        *Solver
	all      Pieces
	lines    []string
	untrue   uint // a bit for each line that is not a true equation
	used     int  // pieces in true equations
	inserted map[insertKey]string
}

type insertKey struct {
	line  string
	added Pieces
}

// Edit returns an editor of the lines, which are laid from all. A line that
// needs more pieces than remain is given up.
func (s *Solver) Edit(all Pieces, lines []string) *Editor {
	all.Digits = s.rules.normalize(all.Digits)
	e := &Editor{s: s, all: all, inserted: map[insertKey]string{}}
	for _, line := range lines {
		if line == "" || len(line) > all.Size() || !all.contains(e.pieces(line)) {
			continue
		}
		all = all.minus(e.pieces(line))
		if IsTrue([]byte(line), s.rules) {
			e.used += len(line)
		} else {
			e.untrue |= 1 << len(e.lines)
		}
		e.lines = append(e.lines, line)
	}
	return e
}

func (e *Editor) pieces(text string) Pieces {
	p := PiecesOf(text)
	p.Digits = e.s.rules.normalize(p.Digits)
	return p
}

// Within returns a better table that is the given number of moves away, if there
// is one and no smaller number would do. It lifts as few pieces as it can.
func (e *Editor) Within(moves int) (better []string, ok bool) {
	for lifted := 0; lifted <= moves; lifted++ {
		// givenUp runs through the subsets of the untrue lines.
		for givenUp := uint(0); !e.s.step(); givenUp = (givenUp - e.untrue) & e.untrue {
			if bits.OnesCount(e.untrue&^givenUp) <= e.all.Chips {
				if better, ok := e.change(e.without(givenUp), lifted, moves-lifted); ok {
					return better, true
				}
			}
			if givenUp == e.untrue {
				break
			}
		}
	}
	return nil, false
}

// Completes reports whether all the remaining pieces can be put down, with no laid one moved.
func (e *Editor) Completes() bool {
	_, ok := e.insertAll(e.lines, e.all.minus(e.pieces(strings.Join(e.lines, ""))))
	return ok
}

func (e *Editor) without(lines uint) (kept []string) {
	for i, line := range e.lines {
		if lines>>i&1 == 0 {
			kept = append(kept, line)
		}
	}
	return kept
}

// change lifts some pieces from the lines, and puts any of them down again
// along with fresh ones from the tray.
func (e *Editor) change(lines []string, lifted, fresh int) (better []string, ok bool) {
	laid := e.pieces(strings.Join(lines, ""))
	tray := e.all.minus(laid)
	mayReturn := min(lifted, laid.Size()+fresh-e.used-1)
	if mayReturn < 0 || fresh > tray.Size() {
		return nil, false
	}
	ok = e.anyLift(lines, 0, 0, lifted, Pieces{}, func(loose Pieces) bool {
		for returned := range mayReturn + 1 {
			found := loose.anySubset(lifted-returned, func(again Pieces) bool {
				return tray.anySubset(fresh, func(taken Pieces) bool {
					var inserted bool
					better, inserted = e.insertAll(lines, again.plus(taken))
					return inserted
				})
			})
			if found {
				return true
			}
		}
		return false
	})
	return better, ok
}

// anyLift takes n pieces out of the lines in every way, from a place on. The
// lines are whole again when it returns.
func (e *Editor) anyLift(lines []string, row, from, n int, loose Pieces, try func(loose Pieces) bool) bool {
	if n == 0 {
		return try(loose)
	}
	for ; row < len(lines); row, from = row+1, 0 {
		line := lines[row]
		for at := from; at < len(line) && !e.s.step(); at++ {
			lines[row] = line[:at] + line[at+1:]
			found := e.anyLift(lines, row, at, n-1, loose.plus(e.pieces(line[at:at+1])), try)
			lines[row] = line
			if found {
				return true
			}
		}
	}
	return false
}

// insertAll distributes the loose pieces among the lines, and new ones, so that all are true.
func (e *Editor) insertAll(lines []string, loose Pieces) (table []string, ok bool) {
	switch {
	case len(lines) == 0:
		if !e.s.makesTable(loose) {
			return nil, false
		}
		return e.s.Reconstruct(loose)
	case lines[0] == "":
		return e.insertAll(lines[1:], loose)
	}
	for size := 0; size <= loose.Size() && !ok && !e.s.step(); size++ {
		ok = loose.anySubset(size, func(part Pieces) (inserted bool) {
			if line := e.insertInto(lines[0], part); line != "" {
				table, inserted = e.insertAll(lines[1:], loose.minus(part))
				table = slices.Insert(table, 0, line)
			}
			return inserted
		})
	}
	return table, ok
}

// insertInto returns a true equation made by putting the added pieces into the line,
// or "".
func (e *Editor) insertInto(line string, added Pieces) string {
	key := insertKey{line, added}
	equation, ok := e.inserted[key]
	if !ok {
		buffer := make([]byte, 0, len(line)+added.Size())
		equation = e.interleave(newEvaluator(), buffer, line, []byte(added.String()))
		e.inserted[key] = equation
	}
	e.s.steps += 4 // a look-up costs about as much as this many steps
	return equation
}

// interleave continues done with the next piece of the line, or with any loose one.
// The loose pieces are sorted, and are so again when it returns.
func (e *Editor) interleave(r evaluator, done []byte, line string, loose []byte) string {
	if e.s.step() {
		return ""
	}
	if line == "" && len(loose) == 0 {
		if r.finish(e.s.rules) {
			return string(done)
		}
		return ""
	}
	with := func(piece byte, line string, loose []byte) string {
		if next := r; next.read(piece, e.s.rules) {
			return e.interleave(next, append(done, piece), line, loose)
		}
		return ""
	}
	found := ""
	if line != "" {
		found = with(line[0], line[1:], loose)
	}
	for i := 0; i < len(loose) && found == ""; i++ {
		piece := loose[i]
		if i > 0 && piece == loose[i-1] {
			continue
		}
		copy(loose[1:], loose[:i])
		found = with(piece, line, loose[1:])
		if found == "" && piece == '6' && e.s.rules.TurnSix {
			found = with('9', line, loose[1:])
		}
		copy(loose, loose[1:i+1])
		loose[i] = piece
	}
	return found
}

// Rebuild returns a better table, if there is one, keeping as many pieces as it
// can in equations that stay as they are. moves counts the rest.
func (e *Editor) Rebuild() (better []string, moves int, ok bool) {
	trueLines := uint(1<<len(e.lines)-1) &^ e.untrue
	var choices [][]string
	for undone := uint(0); ; undone = (undone - trueLines) & trueLines {
		choices = append(choices, e.without(undone|e.untrue))
		if undone == trueLines {
			break
		}
	}
	size := func(lines []string) int { return len(strings.Join(lines, "")) }
	slices.SortStableFunc(choices, func(a, b []string) int { return size(b) - size(a) })
	for _, kept := range choices {
		free := e.all.minus(e.pieces(strings.Join(kept, "")))
		part := e.s.LargestSubset(free, nil)
		if size(kept)+part.Size() > e.used {
			rest, ok := e.s.Reconstruct(part)
			return append(kept, rest...), part.Size(), ok
		}
	}
	return nil, 0, false
}
