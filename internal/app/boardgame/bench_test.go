package boardgame_test

import (
	"testing"

	"kaiseki/engine/game"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
)

// BenchmarkExplain times an explanation whose value is known, from the facts to the sentences.
func BenchmarkExplain(b *testing.B) {
	for g, c := range map[boardgame.Game][2]string{
		secondBest: {"wb/w/b/bw/w/b/-/- b", "2"},
		doves:      {"m.../yba./.BYT/.... g", "+tN3"},
		oq:         {".a.a.a./a.aaaka/AA.AKAA/.A.A.A. f 2-0 OOOOOOOOOOQRBGSWWW", "d2="},
	} {
		p := position(b, g, c[0])
		a := boardgame.Analyse(b.Context(), engineOf(b, g), game.Limits{Depth: g.Info().ReviewDepth}, p)
		b.Run(nameOf(g), func(b *testing.B) {
			for b.Loop() {
				e, _ := boardgame.Explain(g, p, a, c[1])
				boardgame.Paragraph(e.Remarks())(i18n.Japanese)
			}
		})
	}
}
