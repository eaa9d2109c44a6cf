package kirbyapp

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/i18n"
)

// Assumptions are what a table is fitted under. Numbers are kept as they were typed. The JSON is a
// released format.
type Assumptions struct {
	Model      kirby.Kind `json:"model"`
	Formula    string     `json:"formula,omitempty"`
	Threshold  string     `json:"threshold,omitempty"`
	Offset     string     `json:"offset,omitempty"` // a number, or a range such as -18..0
	FindOffset bool       `json:"find_offset,omitempty"`
	Tolerance  int        `json:"tolerance,omitempty"`
	Law        kirby.Law  `json:"law,omitempty"`
}

// Default is the game's model, with exact counts.
var Default = Assumptions{Model: kirby.Asymmetric}

// Laws lists the laws that can be assumed.
var Laws = []kirby.Law{kirby.Rising, kirby.Linear}

// SettingNames name the assumptions, both as flags and in a saved table.
var SettingNames = []string{"model", "formula", "threshold", "offset", "tolerance", "law"}

const searchOffset = "search"

// Set changes the assumption of one of SettingNames.
func (a *Assumptions) Set(name, value string) (err error) {
	switch name {
	case "model":
		a.Model, err = oneOf(name, value, kirby.Kinds())
	case "formula":
		a.Formula = value
	case "threshold":
		a.Threshold = value
	case "offset":
		a.Offset, a.FindOffset = value, value == searchOffset
		if a.FindOffset {
			a.Offset = ""
		}
	case "tolerance":
		a.Tolerance, err = kirby.ParseNumber(name, value, 0, math.MaxUint16)
	case "law":
		a.Law, err = oneOf(name, value, Laws)
	}
	return err
}

func oneOf[T ~string](name, value string, choices []T) (T, error) {
	if !slices.Contains(choices, T(value)) {
		return "", i18n.Errorf("kirby.bad-choice", name, choices)
	}
	return T(value), nil
}

// settings is what Set takes to make Default into a.
func (a Assumptions) settings() map[string]string {
	values := map[string]string{
		"formula": a.Formula, "threshold": a.Threshold, "offset": a.Offset, "law": string(a.Law),
	}
	if a.Model != Default.Model {
		values["model"] = string(a.Model)
	}
	if a.FindOffset {
		values["offset"] = searchOffset
	}
	if a.Tolerance != 0 {
		values["tolerance"] = strconv.Itoa(a.Tolerance)
	}
	return values
}

// OrElse is typed text, or what a blank field stands for.
func OrElse(text, blank string) string { return cmp.Or(strings.TrimSpace(text), blank) }

// Options reads the assumptions. A faulty formula is left out and has an error of its own, since the
// other models do without it.
func (a Assumptions) Options() (o kirby.Options, formulaFault, err error) {
	var offsetFault error
	o.Model.Kind = a.Model
	o.Model.Formula, formulaFault = kirby.ParseFormula(a.Formula)
	o.Model.Threshold, err = kirby.ParseNumber("T", OrElse(a.Threshold, "1"), 1, kirby.MaxSpeed)
	o.Offset, offsetFault = a.offsets()
	return o, formulaFault, cmp.Or(offsetFault, err)
}

func (a Assumptions) offsets() (kirby.Span, error) {
	if a.FindOffset {
		return kirby.Span{Min: -kirby.LikelyOffset, Max: kirby.LikelyOffset}, nil
	}
	first, last, isRange := strings.Cut(OrElse(a.Offset, "0"), "..")
	if !isRange {
		last = first
	}
	least, firstFault := kirby.ParseNumber("offset", first, -kirby.MaxOffset, kirby.MaxOffset)
	most, lastFault := kirby.ParseNumber("offset", last, least, kirby.MaxOffset)
	return kirby.Span{Min: least, Max: most}, cmp.Or(firstFault, lastFault)
}
