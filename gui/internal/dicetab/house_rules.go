package dicetab

import (
	"strconv"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/parts"
)

// askHouseRules is for the table in view or, on the scoreboard, the round being played.
func (t *Tab) askHouseRules() {
	if t.state.showsScoreboard() && !t.mayEditUnfinished() {
		return
	}
	rules := t.rulesInUse()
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
		widget.NewSeparator(),
		t.buildFaces(),
	))
}

func (t *Tab) rulesInUse() dice.Rules {
	if t.state.showsScoreboard() {
		return t.state.Match.Last().Rules()
	}
	return t.state.editor().Rules
}

func (t *Tab) setRules(rules dice.Rules) {
	t.s.Edit(func() {
		if t.state.Mode != matchMode {
			t.state.editor().setRules(rules)
			return
		}
		m := &t.state.Match
		if !m.tableOpen {
			m.showUnfinished()
		}
		for player := range m.Players {
			m.editor(player).setRules(rules)
		}
	})
}
