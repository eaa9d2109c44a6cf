package dovestab

import (
	"strings"

	"kaiseki/engine/doves"
	"kaiseki/engine/game"
	"kaiseki/gui/internal/board"
	"kaiseki/internal/app/i18n"
)

// sample ends where Red wins in 7.
const sample = "game: doves\n+HS1E1 +hN1E1 +YS2E2 bN1W1 +MS2E1 +mE2 MS1 +yN1E2\n"

func (tokyoDoves) ReadRecord(text string) (*game.Record, error) {
	return doves.ReadRecord(strings.NewReader(text))
}

func (tokyoDoves) Faults(record *game.Record) (faults []board.Fault) {
	replayed, _ := doves.Replay(record) // the board names a fault in the tags
	for _, found := range replayed.Faults {
		faults = append(faults, board.Fault{Err: &i18n.MoveError{Number: found.Action, Err: found.Err}})
	}
	if faults == nil {
		return nil
	}
	if mend := replayed.Faults[0].Mend; mend != nil {
		faults[0].Remedy = func(l i18n.Lang) string { return l.DovesMend(*mend) }
		faults[0].Mend = func() { doves.MendFirst(record) }
	}
	if replayed.Faults[0].Forceable {
		faults[0].Force = func() { doves.ForceFirst(record) }
	}
	return faults
}
