package boardgame_test

import (
	"context"
	"math/rand/v2"
	"os"
	"testing"

	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/boardgame/dovesapp"
	"kaiseki/internal/app/boardgame/oqapp"
	"kaiseki/internal/app/boardgame/secondbestapp"
	"kaiseki/internal/app/open"
)

var (
	doves      boardgame.Game = dovesapp.Game{}
	oq         boardgame.Game = oqapp.Game{}
	secondBest boardgame.Game = secondbestapp.Game{}
	games                     = []boardgame.Game{doves, oq, secondBest}
)

// cacheFolder is shared by the tests, so that Second Best is solved only once.
var cacheFolder string

func TestMain(m *testing.M) {
	var err error
	cacheFolder, err = os.MkdirTemp("", "kaiseki")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(cacheFolder) }()
	m.Run()
}

func nameOf(g boardgame.Game) string { return g.Info().Notation.Name }

func read(t *testing.T, g boardgame.Game, text string) boardgame.Opened {
	t.Helper()
	o, err := boardgame.Read(g, open.File{Data: []byte(text)}, boardgame.ReadOptions{})
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return o
}

func engineOf(t testing.TB, g boardgame.Game) boardgame.Engine {
	t.Helper()
	options := boardgame.EngineOptions{Megabytes: 4, CacheFolder: cacheFolder}
	engine, err := g.NewEngine(context.Background(), "", options)
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

func randomAction(p boardgame.Position, rng *rand.Rand) string {
	moves := p.Moves()
	replies := moves[rng.IntN(len(moves))].Replies
	return replies[rng.IntN(len(replies))].Action
}

// randomGame plays until the game ends or has so many actions.
func randomGame(t *testing.T, g boardgame.Game, most int, rng *rand.Rand) *boardgame.Tree {
	tree := read(t, g, "game: "+nameOf(g)).Tree
	for n := tree.Root(); n.Ending == nil && n.Ply < most; {
		var err error
		n, err = tree.Play(n, randomAction(n.Position, rng))
		if err != nil {
			t.Fatal(err)
		}
	}
	return tree
}
