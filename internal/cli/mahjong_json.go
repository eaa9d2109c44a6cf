package cli

import (
	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/mahjongapp"
)

// handJSON is a scored hand. Value and Expression are null if it has no reading.
type handJSON struct {
	Hand       mahjong.Hand   `json:"hand"`
	Class      string         `json:"class"`
	Value      *string        `json:"value"`
	Expression *string        `json:"expression"`
	Formula    string         `json:"formula,omitempty"`
	Numerical  *bool          `json:"numerical,omitempty"`
	Reasons    []string       `json:"reasons,omitempty"`
	Fault      *handFaultJSON `json:"fault,omitempty"`
}

type handFaultJSON struct {
	Cause    mahjong.Cause `json:"cause"`
	Position int           `json:"position"`
	Message  string        `json:"message"`
}

func (c *call) handJSON(hand mahjong.Hand, s mahjong.Score) handJSON {
	object := handJSON{Hand: hand, Class: s.Class.String(), Reasons: mahjongapp.Reasons(c.lang, s)}
	if s.Class == mahjong.None {
		object.Fault = &handFaultJSON{s.Fault.Cause, s.Fault.Index + 1, mahjongapp.Cause(c.lang, s.Fault)}
		return object
	}
	object.Value, object.Expression = new(s.Value.String()), new(s.Formula.Bracketed())
	object.Formula, object.Numerical = s.Formula.String(), &s.Numerical
	return object
}

type arrangementJSON struct {
	handJSON
	Proven bool `json:"proven"`
}

func (c *call) arrangementJSON(a mahjong.Arrangement) arrangementJSON {
	return arrangementJSON{c.handJSON(a.Hand, a.Score), a.Proven}
}

// standingsJSON is by seat. Both are null for a round that cannot be ranked.
type standingsJSON struct {
	Places []int     `json:"places"`
	Points []float64 `json:"points"`
}

func newStandingsJSON(standings []mahjong.Standing) (object standingsJSON) {
	for _, s := range standings {
		object.Places = append(object.Places, s.Place)
		object.Points = append(object.Points, s.Points.Float())
	}
	return object
}

// rankingJSON is standings with the hands that earned them.
type rankingJSON struct {
	standingsJSON
	Hands []handJSON `json:"hands"`
}
