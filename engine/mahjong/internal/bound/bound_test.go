package bound

import (
	"math"
	"math/rand/v2"
	"testing"

	"kaiseki/engine/mahjong/internal/exact"
)

// A pair is a value and the range that was worked out beside it.
type pair struct {
	value *exact.Number
	Range
}

// ofFloat is a finite float as an exact number.
func ofFloat(f float64) *exact.Number {
	rules := exact.Rules{FinalCap: true}
	mantissa, scale := math.Frexp(f)
	power, _, _ := rules.Apply(exact.Power, exact.Int(2), exact.Int(int64(scale-53)))
	x, _, _ := rules.Apply(exact.Multiply, exact.Int(int64(mantissa*(1<<53))), power)
	return x
}

func (p pair) holds() bool {
	return (math.IsInf(p.Lo, -1) || p.Lo < inf && ofFloat(p.Lo).Compare(p.value) <= 0) &&
		(math.IsInf(p.Hi, 1) || p.Hi > -inf && ofFloat(p.Hi).Compare(p.value) >= 0)
}

func TestRangesHoldTheExactValues(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	ops := []exact.Op("+-*/^^^%rL!~")
	for _, rules := range []exact.Rules{{}, {FinalCap: true}, {Clamp: true}, {WholePowers: true}} {
		for range 120 {
			var pool []pair
			for range 6 {
				digits := random.Int64N(int64(math.Pow10(1 + random.IntN(3)*random.IntN(9))))
				scale := int64(math.Pow10(random.IntN(2) * random.IntN(4)))
				pool = append(pool, pair{exact.Fraction(digits, scale), Fraction(digits, scale)})
			}
			for range 50 {
				op, x, y := ops[random.IntN(len(ops))], pool[random.IntN(len(pool))], pool[random.IntN(len(pool))]
				value, _, fault := rules.Apply(op, x.value, y.value)
				if fault != "" {
					continue
				}
				z := pair{value, Apply(rules, op, x.Range, y.Range)}
				wide := pair{value, Apply(rules, op, x.Join(pool[0].Range), y.Join(pool[1].Range))}
				pool = append(pool, z)
				if !z.holds() || !wide.holds() || !(pair{value, Of(value)}).holds() {
					t.Fatalf("%+v: %v %c %v gives %v and widely %v, for %g",
						rules, x.Range, op, y.Range, z.Range, wide.Range, value.Float())
				}
			}
		}
	}
}
