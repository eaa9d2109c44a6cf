package secondbest

import (
	"cmp"
	"context"
	"math/bits"
	"sync"

	"kaiseki/internal/base/workgroup"
)

// allStacks lists the 15 stacks, the empty one first.
func allStacks() []stack {
	stacks := []stack{{}}
	for i := 0; stacks[i].height < Height; i++ {
		stacks = append(stacks, stacks[i].with(Black), stacks[i].with(White))
	}
	return stacks
}

func (s stack) count(c Colour) int {
	if c == White {
		return bits.OnesCount8(s.whites)
	}
	return int(s.height) - bits.OnesCount8(s.whites)
}

// A ring is a board as a number, with a hexadecimal digit for each space that picks
// from allStacks.
type ring uint32

// isCanonical reports whether no symmetry makes the number smaller, which is so for
// exactly one of each set of symmetric boards.
func (r ring) isCanonical() bool {
	if r.rotatesBelow(r) {
		return false
	}
	var mirror ring
	for space := range Spaces {
		mirror = mirror<<4 | r>>(4*space)&15
	}
	return mirror >= r && !mirror.rotatesBelow(r)
}

func (r ring) rotatesBelow(limit ring) bool {
	for range Spaces - 1 {
		r = r<<4 | r>>28
		if r < limit {
			return true
		}
	}
	return false
}

// A half is four spaces of a ring.
type half struct {
	digits       ring
	black, white int
}

func allHalves() []half {
	halves, stacks := []half{{}}, allStacks()
	for range Spaces / 2 {
		var longer []half
		for _, h := range halves {
			for digit, s := range stacks {
				next := half{h.digits<<4 | ring(digit), h.black + s.count(Black), h.white + s.count(White)}
				if max(next.black, next.white) <= Stones {
					longer = append(longer, next)
				}
			}
		}
		halves = longer
	}
	return halves
}

// An enumeration joins halves into every board that has fair numbers of stones.
type enumeration struct {
	stacks []stack
	halves [Stones + 1][Stones + 1][]ring // by black and white stones
	visit  func(Position) error
}

// enumerate counts every board, and visits one of each set of symmetric ones, from
// several goroutines. With all the stones down, Black is to move. It stops at an error.
func enumerate(ctx context.Context, o Options, visit func(Position) error) (total [2*Stones + 1]Count, err error) {
	o = o.withDefaults()
	e, halves := enumeration{stacks: allStacks(), visit: visit}, allHalves()
	for _, h := range halves {
		e.halves[h.black][h.white] = append(e.halves[h.black][h.white], h.digits)
	}
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var distinct, done int
	for _, count := range CountByLemma() {
		distinct += count.Distinct
	}
	var lock sync.Mutex
	add := func(counts [2*Stones + 1]Count) {
		lock.Lock()
		defer lock.Unlock()
		before := done
		for stones, count := range counts {
			total[stones].Raw += count.Raw
			total[stones].Distinct += count.Distinct
			done += count.Distinct
		}
		if 100*done/distinct > 100*before/distinct {
			o.Progress(float64(done) / float64(distinct))
		}
	}
	workers, working := workgroup.New(running)
	for worker := range o.Limits.Threads {
		workers.Go(func() {
			for i := worker; i < len(halves) && working.Err() == nil; i += o.Limits.Threads {
				counts, err := e.complete(halves[i])
				if err != nil {
					stop(err)
				}
				add(counts)
			}
		})
	}
	workers.Wait()
	if err := cmp.Or(ctx.Err(), context.Cause(running)); err != nil {
		return [2*Stones + 1]Count{}, err
	}
	return total, nil
}

// complete goes through the boards that begin with a half.
func (e *enumeration) complete(first half) (counts [2*Stones + 1]Count, err error) {
	for stones := range counts {
		black, white := (stones+1)/2-first.black, stones/2-first.white
		if black < 0 || white < 0 {
			continue
		}
		for _, second := range e.halves[black][white] {
			counts[stones].Raw++
			r := first.digits<<16 | second
			if !r.isCanonical() {
				continue
			}
			counts[stones].Distinct++
			p := Position{placed: int8(stones), turn: Colour(stones % 2)}
			for space := range p.stacks {
				p.stacks[space] = e.stacks[r>>(4*space)&15]
			}
			if err := e.visit(p); err != nil {
				return counts, err
			}
		}
	}
	return counts, nil
}
