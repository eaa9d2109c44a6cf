package kirbytab

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
)

type mode string

const (
	fitMode    mode = "fit"
	modelsMode mode = "models"
	replayMode mode = "replay"
	logMode    mode = "log"
)

var modes = []mode{fitMode, modelsMode, replayMode, logMode}

// hasTable reports whether the mode works on the table.
func (m mode) hasTable() bool { return m == fitMode || m == modelsMode }

// maxRows keeps the undo history, which holds every table whole, quick to save.
const maxRows = 1000

// state is all that is saved and undone. Its JSON is a released format. Numbers are
// kept as they were typed.
type state struct {
	Mode   mode        `json:"mode"`
	Table  kirby.Table `json:"table"` // never changed in place, since a search may be reading it
	Assume assumptions `json:"assume"`
	Plot   plot        `json:"plot"`
	Replay replay      `json:"replay"`
	Log    logFile     `json:"log"`
}

type assumptions struct {
	Model      kirby.Kind `json:"model"`
	Formula    string     `json:"formula,omitempty"`
	Threshold  string     `json:"threshold,omitempty"`
	Offset     string     `json:"offset,omitempty"`
	FindOffset bool       `json:"find_offset,omitempty"`
	Tolerance  int        `json:"tolerance,omitempty"`
	Law        kirby.Law  `json:"law,omitempty"`
}

type replay struct {
	Speed    string `json:"speed"`
	Heading  string `json:"heading"`
	Friction string `json:"friction"`
	Frames   string `json:"frames"`
}

type logFile struct {
	Copy string `json:"copy,omitempty"` // its name in the store, or sampleLog; "" for none
	Name string `json:"name,omitempty"`
	Base int    `json:"base,omitempty"`
}

const sampleLog = "sample"

var (
	samples = []string{"flat", "short", "miscounted", "swapped", "late", "mixed"}
	laws    = []kirby.Law{"", kirby.Rising, kirby.Linear}
	bases   = []int{0, 10, 16}
)

func sample(name string) kirby.Table {
	table, err := kirby.ReadTable(bytes.NewReader(look.Resource("samples/kirby/" + name + ".csv").Content()))
	if err != nil {
		panic(err) // a test opens them all
	}
	return table
}

func firstState() state {
	return state{
		Mode: fitMode, Table: sample(samples[0]), Plot: regionPlot,
		Assume: assumptions{Model: kirby.Asymmetric},
		Replay: replay{Speed: "4354", Heading: "135", Friction: frictionText(kirby.Flat)},
		Log:    logFile{Copy: sampleLog},
	}
}

func (s *state) valid() bool {
	return slices.Contains(modes, s.Mode) && slices.Contains(plots, s.Plot) && slices.Contains(kirby.Kinds(), s.Assume.Model) &&
		slices.Contains(laws, s.Assume.Law) && slices.Contains(bases, s.Log.Base) && len(s.Table.Header) > 0 && s.Assume.Tolerance >= 0
}

var syntheticWords = regexp.MustCompile(`(?i)synthetic|合成`)

// synthetic reports whether the table says of itself that it was not measured.
func (s *state) synthetic() bool {
	return slices.ContainsFunc(s.Table.Above, syntheticWords.MatchString)
}

func orElse(text, otherwise string) string { return cmp.Or(strings.TrimSpace(text), otherwise) }

// options reads the assumptions. A faulty formula is left out, and has an error of its own.
func (a assumptions) options(offsetName string) (o kirby.Options, formulaFault, err error) {
	o.Model.Kind = a.Model
	o.Model.Formula, formulaFault = kirby.ParseFormula(a.Formula)
	if a.FindOffset {
		o.Offset = kirby.Span{Min: -kirby.LikelyOffset, Max: kirby.LikelyOffset}
	} else {
		o.Offset.Min, err = kirby.ParseNumber(offsetName, orElse(a.Offset, "0"), -kirby.MaxOffset, kirby.MaxOffset)
		o.Offset.Max = o.Offset.Min
	}
	if err == nil {
		o.Model.Threshold, err = kirby.ParseNumber("T", orElse(a.Threshold, "1"), 1, kirby.MaxSpeed)
	}
	return o, formulaFault, err
}
