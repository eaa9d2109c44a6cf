package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"kaiseki/dict"
	"kaiseki/engine/mahjong"
	"kaiseki/engine/mojipittan"
)

// A search is one of the long ones, timed as a whole process on one thread, so that any
// two releases can be compared.
type search struct {
	task   string
	args   string // the input comes on stdin
	input  func(rng *rand.Rand) string
	count  int
	target time.Duration // the table counts the inputs that are proven within it
	limit  time.Duration
	answer string // a gjson path to what both releases must agree on
}

var searches = []search{
	{
		"Mahjong: advice on 14 tiles", "mahjong advise --threads 1 --time 1h", dealtHand,
		24, time.Second, 2 * time.Minute, "[now.value,odds,changes.#.draw,changes.#.value]",
	},
	{
		"Mahjong: the best order", "mahjong best --threads 1 --time 1h", dealtHand,
		300, 2 * time.Second, 15 * time.Second, "[class,value]",
	},
	{
		"Mahjong: scoring four `n` up to 99", "mahjong check --n-limit 99", equationWithFourN,
		30, time.Second, 15 * time.Second, "[class,value]",
	},
	{
		"Mojipittan: proving a full 4×4", "moji solve --exact --threads 1", fullStage,
		6, time.Second, 40 * time.Second, "[cleared,score]",
	},
}

func dealtHand(rng *rand.Rand) string { return mahjong.Deal(mahjong.Rules{}, rng.Uint64()).String() }

// equationWithFourN has six operands and five signs, and need not hold.
func equationWithFourN(rng *rand.Rand) string {
	operands := []string{"n", "n", "n", "n", fmt.Sprint(10 + rng.IntN(90)), fmt.Sprint(100 + rng.IntN(900))}
	rng.Shuffle(len(operands), func(i, j int) { operands[i], operands[j] = operands[j], operands[i] })
	signs := []string{"+", "-", "*", "/", "^"}
	signs[rng.IntN(len(signs))] = "="
	rng.Shuffle(len(signs), func(i, j int) { signs[i], signs[j] = signs[j], signs[i] })
	hand := operands[0]
	for i, sign := range signs {
		hand += sign + operands[i+1]
	}
	return hand
}

// fullStage has one letter given and 15 to place, drawn as often as words use them.
func fullStage(rng *rand.Rand) string {
	letter := func() rune {
		word := []rune(dict.Builtin().Word(rng.IntN(dict.Builtin().Len())))
		return word[rng.IntN(len(word))]
	}
	stage := mojipittan.Stage{Board: mojipittan.NewBoard(4, 4), Goal: mojipittan.Goal{Kind: mojipittan.GoalFill}}
	stage.Board[rng.IntN(4)][rng.IntN(4)] = mojipittan.Cell(letter())
	for range 15 {
		stage.Rack += string(letter())
	}
	return stage.String()
}

// run gives a program's answer, or none if it ran out of time.
func (s search) run(program, input string) (answer string, cpu time.Duration) {
	ctx, cancel := context.WithTimeout(context.Background(), s.limit)
	command := exec.CommandContext(ctx, program, append(strings.Fields(s.args), "--json", "-")...)
	command.Stdin = strings.NewReader(input)
	out, err := command.Output()
	timedOut := ctx.Err() != nil
	cancel()
	if timedOut {
		return "", s.limit
	}
	if !gjson.ValidBytes(out) {
		log.Fatalf("%s gave no answer for %s: %v", program, input, err)
	}
	return gjson.GetBytes(out, s.answer).Raw, command.ProcessState.UserTime() + command.ProcessState.SystemTime()
}

// compare runs each input on both programs in turn, and stops at an answer that differs.
func (s search) compare(ours, theirs string, seed uint64) string {
	rng := rand.New(rand.NewPCG(seed, 0))
	var ourTimes, theirTimes []time.Duration
	for range s.count {
		input := s.input(rng)
		ourAnswer, ourTime := s.run(ours, input)
		theirAnswer, theirTime := s.run(theirs, input)
		if ourAnswer != theirAnswer && ourAnswer != "" && theirAnswer != "" {
			log.Fatalf("%s: the answers for %s differ:\n%s\n%s", s.task, input, ourAnswer, theirAnswer)
		}
		ourTimes, theirTimes = append(ourTimes, ourTime), append(theirTimes, theirTime)
	}
	ratio := rounded(float64(total(theirTimes)) / float64(total(ourTimes)))
	return fmt.Sprintf("| %s | %s | %s | %s× |", s.task, s.summary(ourTimes), s.summary(theirTimes), ratio)
}

func total(times []time.Duration) (sum time.Duration) {
	for _, t := range times {
		sum += t
	}
	return sum
}

func (s search) summary(times []time.Duration) string {
	slices.Sort(times)
	within, _ := slices.BinarySearch(times, s.target)
	finished, _ := slices.BinarySearch(times, s.limit)
	mean := duration(total(times).Seconds() * 1000 / float64(len(times)))
	text := fmt.Sprintf("mean %s; %d of %d in %v", mean, within, len(times), s.target)
	if finished < len(times) {
		return fmt.Sprintf("%s; %d stopped at %v", text, len(times)-finished, s.limit)
	}
	return text + "; longest " + duration(times[len(times)-1].Seconds()*1000)
}
