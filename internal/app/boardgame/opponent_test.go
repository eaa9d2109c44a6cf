package boardgame

import (
	"math/rand/v2"
	"testing"

	"kaiseki/engine/game"
)

func TestWeakerEnginesSeeLessFar(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	option := func(name string, v game.Value) Option {
		return Option{Move: Move{Name: name, Replies: []Reply{{}}}, Rating: Rating{Value: v}, Ratings: []Rating{{Value: v}}}
	}
	for _, c := range []struct {
		strength Strength
		distance int
		always   bool
	}{{Beginner, 1, true}, {Beginner, 5, false}, {Casual, 5, true}, {Strong, 21, false}, {Full, 139, true}} {
		a := Analysis{Options: []Option{
			option("draw", game.Value{Result: game.Draw}), option("win", game.Value{Result: game.Win, Distance: c.distance}),
		}}
		wins := 0
		for range 100 {
			if choice, _ := c.strength.Choose(a, nil, rng); choice.Text() == "win" {
				wins++
			}
		}
		if (wins == 100) != c.always {
			t.Errorf("%s took a win in %d %d times of 100", c.strength, c.distance, wins)
		}
	}
}
