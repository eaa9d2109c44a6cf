package puzzle

import (
	"strings"
	"testing"
	"time"
)

func TestCodeAsPeopleCopyIt(t *testing.T) {
	id := ID{"doves", 3, 1<<20 + 17}
	if id.Code() != "doves-3-1000H1" {
		t.Fatalf("the code is %s", id.Code())
	}
	for _, text := range []string{"doves-3-1000H1", " DOVES 3 1000h1\n", "ｄｏｖｅｓー３−１０００Ｈ１", "doves-3-lOOoHI"} {
		if got, err := ParseCode(text); got != id || err != nil {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
}

func TestOneWrongCharacterGivesNoOtherPuzzle(t *testing.T) {
	code := ID{"oq", 2, 23456789}.Code()
	for at := len("oq-"); at < len(code); at++ {
		for _, other := range strings.ReplaceAll(alphabet+"U", code[at:at+1], "") {
			mistyped := code[:at] + string(other) + code[at+1:]
			if id, err := ParseCode(mistyped); err == nil {
				t.Errorf("%s is taken for %v", mistyped, id)
			}
		}
	}
}

func TestDailyGoesByTheLocalDate(t *testing.T) {
	tokyo := time.Date(2027, 1, 4, 0, 30, 0, 0, time.FixedZone("JST", 9*60*60))
	london := time.Date(2027, 1, 4, 23, 30, 0, 0, time.UTC)
	today := Daily("dice", tokyo)
	if today != Daily("dice", london) || today.Code() != "dice-2-BC2G5M" {
		t.Errorf("Tokyo has %s, and London %s", today.Code(), Daily("dice", london).Code())
	}
	if today.Seed == Daily("dice", tokyo.AddDate(0, 0, 1)).Seed || today.Seed == Daily("oq", tokyo).Seed {
		t.Error("another day or game has the same seed")
	}
}
