package game

import "context"

// Perft counts the sequences of exactly depth legal moves from p, so a game that ends
// sooner adds nothing. If ctx ends first, it returns ctx's error.
func Perft[P interface {
	Moves() []M
	Play(M) (P, error)
}, M any](ctx context.Context, p P, depth int) (uint64, error) {
	switch {
	case depth < 0:
		return 0, nil
	case depth == 0:
		return 1, nil
	case depth == 1:
		return uint64(len(p.Moves())), nil
	case ctx.Err() != nil:
		return 0, ctx.Err()
	}
	var nodes uint64
	for _, m := range p.Moves() {
		next, err := p.Play(m)
		if err != nil {
			return 0, err
		}
		below, err := Perft(ctx, next, depth-1)
		if err != nil {
			return 0, err
		}
		nodes += below
	}
	return nodes, nil
}
