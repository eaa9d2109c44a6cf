package dice

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func mustFaces(t *testing.T, text string) Faces {
	t.Helper()
	faces, err := ParseFaces(text)
	if err != nil {
		t.Fatal(err)
	}
	return faces
}

func TestDiceAreOfTheirKindsInTurn(t *testing.T) {
	rules := Rules{Digits: 3, Operators: 1, Chips: 1}
	for text, want := range map[string][]string{
		"": {"0123456789", "0123456789", "0123456789", "+-*/"},
		"＋＋−−×÷、０１２３４５　456789": {"012345", "456789", "012345", "++--*/"},
	} {
		if got := mustFaces(t, text).Dice(rules); !slices.Equal(got, want) {
			t.Errorf("%q: got %v", text, got)
		}
	}
	for text, want := range map[string]Error{
		"012345x6":      {Cause: BadFaces, Column: 7, Want: MaxFaces},
		"0123456789012": {Cause: BadFaces, Column: 13, Want: MaxFaces},
		"01=":           {Cause: UnknownPiece, Column: 3, Text: "="},
	} {
		_, err := ParseFaces(text)
		if got, ok := errors.AsType[*Error](err); !ok || *got != want {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestThrowShowsOnlyTheSetsFaces(t *testing.T) {
	for seed := range uint64(20) {
		roll, err := mustFaces(t, "12 7 */").Throw(StandardRules(), seed)
		if err != nil || strings.Count(roll.String(), "7") != 6 || strings.Trim(roll.String(), "127 */") != "" {
			t.Fatalf("got %v, %v", roll, err)
		}
	}
}

// Dice of 1, 1, 2 and of 1, 3 match in two of their six throws, and 1=1 is their only perfect.
func TestCensusWeighsTheSetsFaces(t *testing.T) {
	got, err := TakeCensus(t.Context(), Rules{Digits: 2, Chips: 1}, CensusOptions{Faces: mustFaces(t, "112 13")})
	if err != nil || !got.Complete || !slices.Equal(got.Rolls, []int64{1, 0, 0, 3}) {
		t.Fatalf("got %+v, %v", got, err)
	}
	if !slices.Equal(got.Throws, []int64{2, 0, 0, 4}) || got.ImperfectChance() != 4.0/6 {
		t.Errorf("got %v and the chance %v", got.Throws, got.ImperfectChance())
	}
}
