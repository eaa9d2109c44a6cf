package mahjongapp

import (
	"strings"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/i18n"
)

// A seatError is the fault of one hand on a sheet.
type seatError struct {
	round, seat int
	fault       *mahjong.Error
}

func (e *seatError) Error() string { return i18n.English.Describe(e) }

func init() {
	i18n.RegisterError(func(l i18n.Lang, e *seatError) i18n.Explanation {
		return i18n.Explanation{Cause: l.T("mahjong-sheet.at-seat", e.round+1, e.seat+1, Cause(l, e.fault))}
	})
}

// Name is a player's name on one line, or their number if they have none.
func Name(l i18n.Lang, sheet *mahjong.Sheet, seat int) string {
	if words := strings.Fields(sheet.Names[seat]); len(words) > 0 {
		return strings.Join(words, " ")
	}
	return l.T("mahjong-sheet.player", seat+1)
}

// Winners announces the winners of a finished game, and is "" before that.
func Winners(l i18n.Lang, sheet *mahjong.Sheet, result *mahjong.Result) string {
	var names []string
	for _, seat := range result.Winners() {
		names = append(names, Name(l, sheet, seat))
	}
	if names == nil {
		return ""
	}
	return l.T("mahjong-sheet.winner", strings.Join(names, l.T("word.comma")))
}

// seatsByPlace lists so many seats from the first place down. Equal places keep their order.
func seatsByPlace(count int, place func(seat int) int) (seats []int) {
	for wanted := 1; wanted <= count; wanted++ {
		for seat := range count {
			if place(seat) == wanted {
				seats = append(seats, seat)
			}
		}
	}
	return seats
}

// RoundOrder lists the seats in rank order, or in their own until the round is ranked.
func RoundOrder(round mahjong.RoundResult) []int {
	if round.Standings == nil {
		return seatsByPlace(len(round.Verdicts), func(int) int { return 1 })
	}
	return seatsByPlace(len(round.Standings), func(seat int) int { return round.Standings[seat].Place })
}

// GameOrder lists the seats by their totals, highest first.
func GameOrder(result *mahjong.Result) []int { return seatsByPlace(len(result.Totals), result.Place) }

// ResultLines gives the winner, the totals, and each ranked round with the readings that scored.
func ResultLines(l i18n.Lang, sheet *mahjong.Sheet, result *mahjong.Result) (lines []string) {
	if result.Finished() {
		lines = append(lines, Winners(l, sheet, result))
	}
	lines = append(lines, l.T("mahjong-sheet.total"))
	for _, seat := range GameOrder(result) {
		total := result.Totals[seat].String()
		lines = append(lines, "  "+l.T("mahjong-sheet.standing", result.Place(seat), Name(l, sheet, seat), total))
	}
	for i, round := range result.Rounds {
		if round.Standings == nil {
			continue
		}
		lines = append(lines, l.T("mahjong-sheet.round", i+1))
		for _, seat := range RoundOrder(round) {
			standing, v := round.Standings[seat], round.Verdicts[seat]
			who := l.T("mahjong-sheet.standing", standing.Place, Name(l, sheet, seat), standing.Points.String())
			lines = append(lines, "  "+who+"  "+ReadingWithN(l, v.Hand, v.Score)+"  "+Outcome(l, v))
		}
	}
	return lines
}

// Report is a document with its result above it, for Copy. Opening it passes over the result.
func Report(l i18n.Lang, document mahjong.Document, result *mahjong.Result) string {
	var text strings.Builder
	for _, line := range ResultLines(l, &document.Sheet, result) {
		text.WriteString(l.T("mahjong-sheet.result-line", line) + "\n")
	}
	return text.String() + "\n" + document.String()
}
