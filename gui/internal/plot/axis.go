package plot

import (
	"math"
	"strconv"

	"kaiseki/internal/app/i18n"
)

// An Axis is a linear range of values. For a logarithmic one, plot the logarithms and set Format.
type Axis struct {
	Name     string
	Min, Max float64
	Unit     float64              // ticks are 1, 2, 5, 10... times this; 0 means 1
	Format   func(float64) string // labels a tick; nil writes the number
	Hidden   bool                 // no ticks, grid lines or axis line
}

// Slots is an axis with a slot for each whole number from first to last, as bars need.
func Slots(name string, first, last int) Axis {
	return Axis{Name: name, Min: float64(first) - 0.5, Max: float64(last) + 0.5}
}

// Padded widens the axis at each end by a share of its length.
func (a Axis) Padded(before, after float64) Axis {
	length := a.length()
	a.Min, a.Max = a.Min-before*length, a.Min+length+after*length
	return a
}

// length is never zero, so that a single value can be plotted.
func (a Axis) length() float64 {
	if a.Max > a.Min {
		return a.Max - a.Min
	}
	return 1
}

// ticks returns round values, with at most so many intervals between them.
func (a Axis) ticks(intervals float32) []float64 {
	if a.Hidden || math.IsInf(a.length(), 0) || math.IsNaN(a.Min) {
		return nil
	}
	step := a.Unit
	if step <= 0 {
		step = 1
	}
	for i := 0; a.length()/step > float64(max(intervals, 2)); i++ {
		step *= [...]float64{2, 2.5, 2}[i%3]
	}
	const slack = 1e-9 // for steps such as 0.1, which binary cannot hold
	first := math.Ceil(a.Min/step - slack)
	last := math.Floor((a.Min+a.length())/step + slack)
	var ticks []float64
	for i := range int(last-first) + 1 {
		ticks = append(ticks, (first+float64(i))*step)
	}
	return ticks
}

func (a Axis) label(value float64) string {
	switch {
	case a.Format != nil:
		return a.Format(value)
	case value == math.Trunc(value):
		return i18n.English.Number(int(value)) // both languages group digits alike
	}
	return strconv.FormatFloat(value, 'g', 6, 64)
}

// labelWidth is the room that the widest of the ticks' labels needs.
func (a Axis) labelWidth(intervals float32) (width float32) {
	for _, tick := range a.ticks(intervals) {
		width = max(width, textWidth(a.label(tick)))
	}
	return width
}
