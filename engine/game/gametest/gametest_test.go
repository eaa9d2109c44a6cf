package gametest_test

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"kaiseki/engine/game/gametest"
)

// A heap is a game of taking one or two counters, with a bug if one is named.
type heap struct {
	left int
	bug  string
}

type take int

func (n take) String() string { return strconv.Itoa(int(n)) }
func (h heap) String() string { return strconv.Itoa(h.left) }

func (h heap) Moves() []take {
	if h.bug == "listed twice" {
		return []take{1, 1}[:min(h.left, 2)]
	}
	return []take{1, 2}[:min(h.left, 2)]
}

func (h heap) Play(n take) (heap, error) {
	if int(n) > h.left && h.bug != "not listed" || n == 2 && h.bug == "refused" {
		return h, errors.New("too many")
	}
	if h.bug != "no game ended" {
		h.left -= int(n)
	}
	return h, nil
}

func heapGame(bug string) gametest.Game[heap, take] {
	read := func(text, misread string) (int, error) {
		if bug == misread {
			text += "0"
		}
		return strconv.Atoi(text)
	}
	return gametest.Game[heap, take]{
		Start: heap{9, bug},
		ParsePosition: func(text string) (heap, error) {
			left, err := read(text, "its text reads back")
			return heap{left, bug}, err
		},
		ParseMove: func(_ heap, text string) (take, error) {
			n, err := read(text, "the move 1 reads back")
			return take(n), err
		},
		Over: func(h heap) bool { return h.left == 0 && bug != "Over is false" },
	}
}

func Example() {
	fmt.Println(heapGame("").PlayAtRandom())
	fmt.Println(heapGame("listed twice").PlayAtRandom())
	// Output:
	// <nil>
	// at "9": 1 is listed twice
}

func TestFindsEachKindOfBug(t *testing.T) {
	for _, bug := range []string{
		"not listed", "refused", "no game ended", "its text reads back", "the move 1 reads back", "Over is false",
	} {
		if err := heapGame(bug).PlayAtRandom(); err == nil || !strings.Contains(err.Error(), bug) {
			t.Errorf("%s: got %v", bug, err)
		}
	}
}
