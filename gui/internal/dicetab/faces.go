package dicetab

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/diceapp"
)

// odds are the chance that a throw of some dice has no perfect.
type odds struct {
	Rules    dice.Rules `json:"rules"`
	Faces    string     `json:"faces"`
	Chance   float64    `json:"chance"`
	Complete bool       `json:"complete"` // every roll was solved
}

// A facesPane is the part of the house rules that takes the faces of the user's own dice.
type facesPane struct {
	set, odds *parts.Note
	count     *parts.Button
	fault     error // in the typed faces
}

func (t *Tab) buildFaces() fyne.CanvasObject {
	p := &facesPane{set: parts.NewNote(widget.MediumImportance), odds: parts.NewNote(widget.MediumImportance)}
	p.odds.TextStyle.Bold = true
	p.count = parts.NewButton(t.s.T("dice-faces.count"), nil, t.countOdds)
	entry := parts.NewEntry(t.s.T("dice-faces.placeholder"), func(text string) {
		var faces dice.Faces
		faces, p.fault = dice.ParseFaces(text)
		t.s.Type("faces", func() {
			if p.fault == nil {
				t.state.Faces = faces.String()
			}
		})
	})
	entry.Put(t.state.Faces)
	t.faces = p
	t.showFaces()
	notes := parts.Tall(120, container.New(parts.Tight(), p.set, p.odds)) // so that the dialog keeps its size
	box := parts.Wide(480, container.NewVBox(widget.NewLabel(t.s.T("dice-faces.label")), entry, notes, p.count))
	box.Resize(box.MinSize()) // the notes' height follows from their width
	return box
}

func (t *Tab) showFaces() {
	p := t.faces
	if p == nil {
		return
	}
	rules, known := t.rulesInUse(), t.state.Odds
	set := t.s.T("dice-faces.in-use", diceapp.DiceSet(t.s.Lang, t.state.faces(), rules))
	p.set.Importance = widget.MediumImportance
	switch {
	case p.fault != nil:
		set, p.set.Importance = t.s.Describe(p.fault), widget.DangerImportance
	case t.state.Faces == "":
		set = t.s.T("dice-faces.assumed", set)
	}
	p.set.Put(set)

	text, exact := "", false
	switch {
	case p.fault != nil:
	case t.state.Faces == "" && rules == dice.StandardRules():
		text, exact = t.s.T("dice-faces.standard-odds"), true
	case known.Rules != rules || known.Faces != t.state.Faces:
	case known.Complete:
		text, exact = diceapp.Odds(t.s.Lang, known.Chance), true
	default:
		text = t.s.T("dice-faces.partial", diceapp.Odds(t.s.Lang, known.Chance))
	}
	p.odds.Put(text)
	parts.Enable(p.fault == nil && !exact && !t.s.Busy(), p.count)
}

func (t *Tab) countOdds() {
	type result struct {
		census *dice.Census // nil in a report of progress
		done   float64
	}
	rules, faces := t.rulesInUse(), t.state.faces()
	tab.Run(t.s, tab.Search[result]{
		Label: t.s.T("dice-faces.counting"),
		Work: func(ctx context.Context, report func(result)) (result, error) {
			progress := func(done, total int64) { report(result{done: float64(done) / float64(total)}) }
			census, err := dice.TakeCensus(ctx, rules, dice.CensusOptions{Faces: faces, Progress: progress})
			return result{census: &census}, err
		},
		Answer: func(r result, _ float64) {
			if r.census == nil {
				t.faces.odds.Put(t.s.T("dice-faces.progress", 100*r.done))
			} else if len(r.census.Rolls) > 0 {
				t.s.Update(func() {
					t.state.Odds = odds{rules, faces.String(), r.census.ImperfectChance(), r.census.Complete}
				})
			}
		},
		Failed: t.s.CloseDialog, // which would hide the error
	})
}
