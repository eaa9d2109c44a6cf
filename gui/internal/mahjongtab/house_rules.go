package mahjongtab

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/parts"
)

// ruleSetName is the name that some rules were saved under. It is "" for the usual ones.
func (t *Tab) ruleSetName(rules mahjong.Rules) string {
	inUse := func(set ruleSet) bool { return set.Rules == rules }
	if i := slices.IndexFunc(t.state.RuleSets, inUse); i >= 0 {
		return t.state.RuleSets[i].Name
	}
	if rules == (mahjong.Rules{}) {
		return ""
	}
	return t.s.T("mahjong-house.unnamed")
}

func (t *Tab) askHouseRules() {
	page := container.NewVBox()
	var fill func()
	fill = func() {
		switches := t.ruleSwitches(func(change func()) {
			t.s.Edit(change)
			copy(page.Objects, t.ruleSetControls(fill))
			page.Refresh()
		})
		page.Objects = append(t.ruleSetControls(fill), widget.NewSeparator(), switches)
		page.Refresh()
	}
	fill()
	t.s.LargeDialog(t.s.T("action.house-rules"), page)
}

// ruleSetControls chooses, saves and deletes named rules.
func (t *Tab) ruleSetControls(refill func()) []fyne.CanvasObject {
	edit := func(change func()) {
		t.s.Edit(change)
		refill()
	}
	sets := slices.Concat([]ruleSet{{Name: t.s.T("mahjong-house.usual")}}, t.state.RuleSets)
	current := ruleSet{t.ruleSetName(t.state.Rules), t.state.Rules}
	if current.Name == "" {
		current = sets[0]
	} else if !slices.Contains(sets, current) {
		sets = append(sets, current)
	}
	label := func(set ruleSet) string { return set.Name }
	choose := parts.NewSelect(sets, label, func(set ruleSet) { edit(func() { t.state.Rules = set.Rules }) })
	without := func(name string) []ruleSet {
		return slices.DeleteFunc(t.state.RuleSets, func(set ruleSet) bool { return set.Name == name })
	}
	remove := parts.NewButton(t.s.T("mahjong-house.delete"), theme.DeleteIcon(), func() {
		edit(func() { t.state.RuleSets = without(current.Name) })
	})
	parts.Enable(slices.Contains(t.state.RuleSets, current), remove)

	var save *parts.Button
	name := parts.NewEntry(t.s.T("mahjong-house.name"), func(text string) {
		parts.Enable(strings.TrimSpace(text) != "", save)
	})
	save = parts.NewButton(t.s.T("mahjong-house.save"), theme.DocumentSaveIcon(), func() {
		named := ruleSet{strings.TrimSpace(name.Text), t.state.Rules}
		edit(func() { t.state.RuleSets = slices.Insert(without(named.Name), 0, named) })
	})
	save.Disable()
	return []fyne.CanvasObject{parts.Row(nil, choose.Put(current), remove), parts.Row(nil, name, save)}
}

// ruleSwitches has a control for each house rule. They change the rules inside edit.
func (t *Tab) ruleSwitches(edit func(change func())) fyne.CanvasObject {
	r, rulings := &t.state.Rules, container.NewVBox()
	check := func(key string, value *bool) {
		rulings.Add(parts.NewCheck(t.s.T(key), *value, func(on bool) { edit(func() { *value = on }) }))
	}
	check("mahjong-house.n-zero", &r.NZero)
	check("mahjong-house.n-alike", &r.NAlike)
	check("mahjong-house.ten-alone", &r.TenAlone)
	check("mahjong-house.spare", &r.Spare)
	check("mahjong-house.leading-minus", &r.LeadingMinus)
	check("mahjong-house.whole-powers", &r.WholePowers)
	check("mahjong-house.n-symbol", &r.NSymbol)
	check("mahjong-house.point-not-symbol", &r.PointNotSymbol)
	rulings.Add(parts.NewSelect([]mahjong.Cap{mahjong.CapEveryValue, mahjong.CapFinalValue, mahjong.CapClamp},
		func(c mahjong.Cap) string { return t.s.T("mahjong-house.cap-" + string(c)) },
		func(c mahjong.Cap) { edit(func() { r.Cap = c }) }).Put(r.Cap))
	rulings.Add(parts.NewSelect([]mahjong.Ties{mahjong.TiesShare, mahjong.TiesHigher, mahjong.TiesLower},
		func(ties mahjong.Ties) string { return t.s.T("mahjong-house.ties-" + string(ties)) },
		func(ties mahjong.Ties) { edit(func() { r.Ties = ties }) }).Put(r.Ties))

	var form []fyne.CanvasObject
	number := func(key string, least, most, shown int, set func(n int)) {
		choose := parts.NewSelect(parts.Between(least, most), t.s.Number, func(n int) { edit(func() { set(n) }) })
		form = append(form, widget.NewLabel(t.s.T(key)), choose.Put(shown))
	}
	// The usual number is stored as 0, so that equal rules compare equal.
	withDefault := func(key string, least, most, usual int, value *int) {
		number(key, least, most, cmp.Or(*value, usual), func(n int) {
			if n == usual {
				n = 0
			}
			*value = n
		})
	}
	withDefault("mahjong-house.size", 1, mahjong.MaxTiles, mahjong.Rules{}.HandSize(), &r.Size)
	withDefault("mahjong-house.n-limit", 1, mahjong.MaxN, 9, &r.NLimit)
	number("mahjong-house.equals", 0, mahjong.MaxCopies, r.Count(mahjong.Equals), func(n int) {
		r.ExtraEquals = n - mahjong.Rules{}.Count(mahjong.Equals)
	})
	withDefault("mahjong-house.brackets", 0, mahjong.MaxCopies, 0, &r.Brackets)
	withDefault("mahjong-house.factorials", 0, mahjong.MaxCopies, 0, &r.Factorials)
	withDefault("mahjong-house.logs", 0, mahjong.MaxCopies, 0, &r.Logs)
	withDefault("mahjong-house.remainders", 0, mahjong.MaxCopies, 0, &r.Remainders)
	return parts.Wrap(rulings, parts.Form(form...))
}
