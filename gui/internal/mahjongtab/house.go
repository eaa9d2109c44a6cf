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

// usualEquals is the number of = tiles that Rules.ExtraEquals counts from.
const usualEquals = 4

// houseName is the name that the rules in use were saved under. It is "" for the usual ones.
func (t *Tab) houseName() string {
	if i := slices.IndexFunc(t.state.Houses, func(h house) bool { return h.Rules == t.state.Rules }); i >= 0 {
		return t.state.Houses[i].Name
	}
	if t.state.Rules == (mahjong.Rules{}) {
		return ""
	}
	return t.s.T("mahjong-house.unnamed")
}

func (t *Tab) askHouseRules() {
	page := container.NewVBox()
	var fill func()
	fill = func() {
		page.Objects = slices.Concat(t.houseList(fill), []fyne.CanvasObject{widget.NewSeparator()}, t.switches(func() {
			copy(page.Objects, t.houseList(fill))
			page.Refresh()
		}))
		page.Refresh()
	}
	fill()
	t.s.Sheet(t.s.T("action.house-rules"), page)
}

// houseList chooses, saves and deletes named rules.
func (t *Tab) houseList(refill func()) []fyne.CanvasObject {
	edit := func(change func()) {
		t.s.Edit(change)
		refill()
	}
	houses := slices.Concat([]house{{Name: t.s.T("mahjong-house.usual")}}, t.state.Houses)
	current := house{t.houseName(), t.state.Rules}
	if current.Name == "" {
		current = houses[0]
	} else if !slices.Contains(houses, current) {
		houses = append(houses, current)
	}
	choose := parts.NewSelect(houses, func(h house) string { return h.Name }, func(h house) { edit(func() { t.state.Rules = h.Rules }) })
	without := func(name string) []house {
		return slices.DeleteFunc(t.state.Houses, func(h house) bool { return h.Name == name })
	}
	remove := parts.NewButton(t.s.T("board.remove"), theme.DeleteIcon(), func() { edit(func() { t.state.Houses = without(current.Name) }) })
	parts.Enable(slices.Contains(t.state.Houses, current), remove)

	var save *parts.Button
	name := parts.NewEntry(t.s.T("mahjong-house.name"), func(text string) { parts.Enable(strings.TrimSpace(text) != "", save) })
	save = parts.NewButton(t.s.T("mahjong-house.save"), theme.DocumentSaveIcon(), func() {
		named := house{strings.TrimSpace(name.Text), t.state.Rules}
		edit(func() { t.state.Houses = slices.Insert(without(named.Name), 0, named) })
	})
	save.Disable()
	return []fyne.CanvasObject{parts.Row(nil, choose.Put(current), remove), parts.Row(nil, name, save)}
}

func (t *Tab) switches(changed func()) []fyne.CanvasObject {
	r := &t.state.Rules
	edit := func(change func()) {
		t.s.Edit(change)
		changed()
	}
	var checks, form []fyne.CanvasObject
	for _, s := range []struct {
		key string
		on  *bool
	}{
		{"mahjong-house.n-zero", &r.NZero}, {"mahjong-house.n-alike", &r.NAlike}, {"mahjong-house.ten-alone", &r.TenAlone},
		{"mahjong-house.spare", &r.Spare}, {"mahjong-house.leading-minus", &r.LeadingMinus}, {"mahjong-house.whole-powers", &r.WholePowers},
		{"mahjong-house.n-symbol", &r.NSymbol}, {"mahjong-house.point-not-symbol", &r.PointNotSymbol},
	} {
		checks = append(checks, parts.NewCheck(t.s.T(s.key), *s.on, func(on bool) { edit(func() { *s.on = on }) }))
	}

	number := func(key string, least, most, shown int, set func(n int)) {
		choose := parts.NewSelect(parts.Between(least, most), t.s.Number, func(n int) { edit(func() { set(n) }) })
		form = append(form, widget.NewLabel(t.s.T(key)), choose.Put(shown))
	}
	// The usual number is stored as 0, so that equal rules compare equal.
	usual := func(key string, least, most, usual int, value *int) {
		number(key, least, most, cmp.Or(*value, usual), func(n int) {
			if *value = n; n == usual {
				*value = 0
			}
		})
	}
	usual("mahjong-house.size", 1, mahjong.MaxTiles, mahjong.Rules{}.HandSize(), &r.Size)
	usual("mahjong-house.n-limit", 1, mahjong.MaxN, 9, &r.NLimit)
	number("mahjong-house.equals", 0, mahjong.MaxCopies, usualEquals+r.ExtraEquals, func(n int) { r.ExtraEquals = n - usualEquals })
	usual("mahjong-house.brackets", 0, mahjong.MaxCopies, 0, &r.Brackets)
	usual("mahjong-house.factorials", 0, mahjong.MaxCopies, 0, &r.Factorials)
	usual("mahjong-house.logs", 0, mahjong.MaxCopies, 0, &r.Logs)
	usual("mahjong-house.remainders", 0, mahjong.MaxCopies, 0, &r.Remainders)
	caps := parts.NewSelect([]mahjong.Cap{mahjong.CapEveryValue, mahjong.CapFinalValue, mahjong.CapClamp},
		func(c mahjong.Cap) string { return t.s.T("mahjong-house.cap-" + string(c)) }, func(c mahjong.Cap) { edit(func() { r.Cap = c }) })
	ties := parts.NewSelect([]mahjong.Ties{mahjong.TiesShare, mahjong.TiesHigher, mahjong.TiesLower},
		func(ties mahjong.Ties) string { return t.s.T("mahjong-house.ties-" + string(ties)) }, func(ties mahjong.Ties) { edit(func() { r.Ties = ties }) })
	return []fyne.CanvasObject{parts.Wrap(container.NewVBox(append(checks, caps.Put(r.Cap), ties.Put(r.Ties))...), parts.Form(form...))}
}
