package dicetab

import (
	"strconv"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/parts"
)

func (t *Tab) askHouseRules() {
	rules := t.state.sheet().Rules
	count := func(field *int, least, most int) *parts.Select[int] {
		return parts.NewSelect(parts.Between(least, most), strconv.Itoa, func(n int) {
			*field = n
			t.setRules(rules)
		}).Put(*field)
	}
	toggle := func(key string, field *bool) *parts.Check {
		return parts.NewCheck(t.s.T(key), *field, func(on bool) {
			*field = on
			t.setRules(rules)
		})
	}
	t.s.Dialog(t.s.T("action.house-rules"), container.NewVBox(
		parts.Form(
			widget.NewLabel(t.s.T("dice.digits")), count(&rules.Digits, 2, dice.MaxDigits),
			widget.NewLabel(t.s.T("dice.operators")), count(&rules.Operators, 0, dice.MaxOperators),
			widget.NewLabel(t.s.T("dice.chips")), count(&rules.Chips, 1, dice.MaxChips),
		),
		toggle("dice.whole-division", &rules.WholeDivision),
		toggle("dice.turn-six", &rules.TurnSix),
	))
}

// setRules changes the rules of the sheet in view or, in a match, of the round.
func (t *Tab) setRules(rules dice.Rules) {
	t.s.Edit(func() {
		switch t.state.Mode {
		case freeMode:
			t.state.Free = t.state.Free.under(rules)
		case matchMode:
			for player, sheet := range t.state.Match.round() {
				t.state.Match.round()[player] = sheet.under(rules)
			}
		}
	})
}
