package search

// The proof bounds what is left to score one line at a time. A move that makes
// c words of value v across, and c' of value v' down, scores (c+c')(v+v'). For
// any k > 0, c·v' is at most (k·c² + v'²/k)/2, and likewise c'·v. So the score
// is at most share(c, v) + share(c', v'), where share(c, v) = (k·c + v)²/2k.
// Each line can then find its own best total, whatever the crossing lines do.

// shareScale keeps the fractions of a share.
const shareScale = 8

// evenShare returns share(c, v) for the words t, where k is balance.
func evenShare(t wordSum, balance int) int32 {
	n := balance*t.chain() + t.value()
	return int32((n*n*shareScale + 2*balance - 1) / (2 * balance))
}
