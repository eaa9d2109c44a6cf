package kirbytab

import (
	"bytes"
	"slices"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/trainer"
	"kaiseki/internal/app/kirbyapp"
)

type mode string

const (
	fitMode    mode = "fit"
	modelsMode mode = "models"
	replayMode mode = "replay"
	logMode    mode = "log"
	shotMode   mode = "shot"
	lessonMode mode = "lesson"
)

// modes have a button each. The lesson is reached from Home, or from the samples.
var modes = []mode{shotMode, fitMode, modelsMode, replayMode, logMode}

// hasTable reports whether the mode works on the table.
func (m mode) hasTable() bool { return m == fitMode || m == modelsMode }

// state is all that is saved and undone. Its JSON is a released format. Numbers are
// kept as they were typed.
type state struct {
	Mode     mode                 `json:"mode"`
	Table    kirby.Table          `json:"table"` // never changed in place, since a search may be reading it
	Assume   kirbyapp.Assumptions `json:"assume"`
	Plot     plotKind             `json:"plot"`
	Replay   replay               `json:"replay"`
	Log      logFile              `json:"log"`
	Shot     shot                 `json:"shot,omitzero"`
	Training trainer.State        `json:"training,omitzero"`
}

type shot struct {
	kirbyapp.Setup
	Target   string `json:"target,omitempty"`
	Passing  bool   `json:"passing,omitempty"`
	UseTable bool   `json:"use_table,omitempty"` // as the meter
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
	laws    = append([]kirby.Law{""}, kirbyapp.Laws...)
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
		Assume: kirbyapp.Default,
		Replay: replay{Speed: "4354", Heading: "135", Friction: frictionText(kirby.Flat)},
		Log:    logFile{Copy: sampleLog},
	}
}

func (s *state) valid() bool {
	return (slices.Contains(modes, s.Mode) || s.Mode == lessonMode) && slices.Contains(plotKinds, s.Plot) &&
		slices.Contains(kirby.Kinds(), s.Assume.Model) && slices.Contains(laws, s.Assume.Law) &&
		slices.Contains(bases, s.Log.Base) && len(s.Table.Header) > 0 && s.Assume.Tolerance >= 0
}

func (s *state) synthetic() bool { return kirbyapp.SaysSynthetic(s.Table.Above...) }

// isSample reports whether the table is one of the samples, unchanged.
func (s *state) isSample() bool {
	same := func(name string) bool { return sample(name).String() == s.Table.String() }
	return s.synthetic() && slices.ContainsFunc(samples, same)
}
