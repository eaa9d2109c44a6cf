package doves

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
)

// randomGame plays n actions, none of which ends the game unless it is the last.
func randomGame(rng *rand.Rand, n int) (texts []string) {
	for p := (Rules{}).Start(Red); len(texts) < n; {
		moves := p.rules.searchRules().Moves(p.board(), nil)
		a := p.action(moves[rng.IntN(len(moves))])
		if next, _ := p.Play(a); !next.Outcome().Over || len(texts) == n-1 {
			p, texts = next, append(texts, a.String())
		}
	}
	return texts
}

// retype changes one of the characters of an action that are in a set to another of them.
func retype(set string) func([]string, int, *rand.Rand) []string {
	return func(g []string, i int, rng *rand.Rand) []string {
		text := []byte(g[i])
		if at := rng.IntN(len(text)); strings.IndexByte(set, text[at]) >= 0 {
			text[at] = set[rng.IntN(len(set))]
		}
		return slices.Replace(g, i, i+1, string(text))
	}
}

var slips = []struct {
	name  string
	least int // percent that must be restored
	make  func(g []string, i int, rng *rand.Rand) []string
}{
	{"order", 95, func(g []string, i int, _ *rand.Rand) []string { return slices.Replace(g, i, i+2, g[i+1], g[i]) }},
	{"case", 95, func(g []string, i int, _ *rand.Rand) []string {
		at := strings.IndexAny(g[i], letters)
		return slices.Replace(g, i, i+1, g[i][:at]+string(unicode.SimpleFold(rune(g[i][at])))+g[i][at+1:])
	}},
	{"sign", 90, func(g []string, i int, rng *rand.Rand) []string {
		return slices.Replace(g, i, i+1, string("+-"[rng.IntN(2)])+strings.TrimLeft(g[i], "+-"))
	}},
	{"doubled", 95, func(g []string, i int, _ *rand.Rand) []string { return slices.Insert(g, i, g[i]) }},
	{"letter", 70, retype("BAYMHT")},
	{"direction", 80, retype("NSEW")},
	{"distance", 80, retype("123")},
	{"missing", 55, func(g []string, i int, _ *rand.Rand) []string { return slices.Delete(g, i, i+1) }},
}

// mendSlips makes one slip in each of many games, and counts those that come out legal and
// those that come out as they were. A slip that breaks no rule does not count.
func mendSlips(t testing.TB, slip int, seed uint64, games int) (legal, restored int) {
	rng := rand.New(rand.NewPCG(seed, uint64(slip)))
	for games > 0 {
		want := randomGame(rng, 40)
		record := read(t, strings.Join(slips[slip].make(slices.Clone(want), rng.IntN(len(want)-1), rng), " "))
		if MendAll(record) > 0 || len(replay(t, record).Faults) > 0 {
			games--
			if len(replay(t, record).Faults) == 0 {
				legal++
			}
			if oneLine(record) == strings.Join(want, " ") {
				restored++
			}
		}
	}
	return legal, restored
}

func TestRandomSlipsAreMended(t *testing.T) {
	const games = 50
	for i, slip := range slips {
		if legal, restored := mendSlips(t, i, 1, games); 100*restored < slip.least*games || 100*legal < 90*games {
			t.Errorf("%s: of %d games, %d are legal and %d restored", slip.name, games, legal, restored)
		}
	}
}

func BenchmarkMend(b *testing.B) {
	for i, slip := range slips {
		b.Run(slip.name, func(b *testing.B) {
			legal, restored := mendSlips(b, i, 2, b.N)
			b.ReportMetric(100*float64(legal)/float64(b.N), "%legal")
			b.ReportMetric(100*float64(restored)/float64(b.N), "%restored")
		})
	}
}

func TestTwoFaultsAreFoundAndMendedInPlace(t *testing.T) {
	want := randomGame(rand.New(rand.NewPCG(3, 0)), 30)
	g := slices.Concat([]string{want[1], want[0], want[3], want[2]}, want[4:])
	g = slips[1].make(g, 12, nil)
	g[1] += " {first} (+YS1)"
	record := read(t, strings.Join(g, "\n"))
	r := replay(t, record)
	mends := []Mend{
		{Kind: Swap, Action: 1, Pairs: 2, NewOpener: true, Opener: Red},
		{Kind: Replace, Action: 13, From: g[12], To: want[12]},
	}
	if len(r.Faults) != 2 || *r.Faults[0].Mend != mends[0] || *r.Faults[1].Mend != mends[1] ||
		r.Faults[1].Line != 13 || r.Faults[0].Action != r.Actions+1 {
		t.Fatalf("%v: got %+v", g, r)
	}
	want[0] += " {first} (+YS1)"
	if !MendFirst(record) || MendAll(record) != 1 || MendFirst(record) || oneLine(record) != strings.Join(want, " ") {
		t.Errorf("got %v", record)
	}
}

func TestADroppedActionLeavesItsComment(t *testing.T) {
	record := read(t, "+AE1 +hN2 {one} +hN2 {two} -A -h")
	MendAll(record)
	if oneLine(record) != "+AE1 +hN2 {one two} -A -h" {
		t.Errorf("got %v", record)
	}
}

func TestForcingGoesAsFarAsItCan(t *testing.T) {
	record := read(t, "+AE1 TS1 {again} +hW1 -h +YE1 -A")
	if forced := ForceAll(record); forced != 3 || oneLine(record) != "+AE1 !+TS1 {again} !+hW1 !-h +YE1 -A" {
		t.Errorf("forced %d: %v", forced, record)
	}
	if r := replay(t, record); r.Actions != 4 || r.Faults[0].Err.Cause != CellTaken || r.Faults[0].Forceable {
		t.Errorf("got %+v", r)
	}
}

func TestARecordFullOfFaultsListsThemAll(t *testing.T) {
	const n = 5000
	if r := replay(t, read(t, strings.Repeat("XN9 ", n))); len(r.Faults) != n || r.Faults[n-1].Action != n {
		t.Errorf("got %d faults", len(r.Faults))
	}
}

func BenchmarkReplay(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 0))
	g := randomGame(rng, 100_000)
	texts := [][2]string{{"10000", strings.Join(g[:10_000], " ")}, {"100000", strings.Join(g, " ")}}
	rng.Shuffle(len(g), func(i, j int) { g[i], g[j] = g[j], g[i] })
	for _, text := range append(texts, [2]string{"100000 shuffled", strings.Join(g, " ")}) {
		b.Run(text[0], func(b *testing.B) {
			for b.Loop() {
				replay(b, read(b, text[1]))
			}
		})
	}
}
