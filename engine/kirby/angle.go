package kirby

import "math"

// sines is the game's table for whole degrees, in Q15.
var sines = func() (table [360]int) {
	for degrees := range table {
		table[degrees] = int(32767.5 * math.Sin(float64(degrees)*math.Pi/180))
	}
	return table
}()

func wrapDegrees(degrees int) int { return (degrees%360 + 360) % 360 }

func sin(degrees int) int { return sines[wrapDegrees(degrees)] }

func cos(degrees int) int { return sin(degrees + 90) }

func degreesOf(x, y float64) float64 { return math.Atan2(y, x) * 180 / math.Pi }

// headingOf is in whole degrees from +x toward +y, from 0 to 359.
func headingOf(vx, vy int) int {
	return wrapDegrees(int(math.Round(degreesOf(float64(vx), float64(vy)))))
}

// headingEdges are the directions halfway between each whole degree and the next. Their slopes are
// irrational, so no velocity lies on one.
var headingEdges = func() (edges [360]struct{ x, y float64 }) {
	for degrees := range edges {
		edges[degrees].y, edges[degrees].x = math.Sincos((float64(degrees) + 0.5) * math.Pi / 180)
	}
	return edges
}()

// headingNear is headingOf, but several times as fast if the guess is within a few degrees.
func headingNear(guess, vx, vy int) int {
	side := func(edge int) float64 { return headingEdges[edge].x*float64(vy) - headingEdges[edge].y*float64(vx) }
	for range 5 {
		below := (guess + 359) % 360
		switch {
		case side(guess) >= 0:
			guess = (guess + 1) % 360
		case side(below) <= 0:
			guess = below
		default:
			return guess
		}
	}
	return headingOf(vx, vy)
}
