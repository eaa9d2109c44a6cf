package kirbytab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/kirbyapp"
)

type modelsPane struct {
	pane   *fyne.Container
	banner banner
	list   *fyne.Container
	scroll *container.Scroll
	notes  map[kirby.Kind][2]*parts.Note // the verdict, and its reason
}

func (t *Tab) buildModels() {
	m := &t.models
	m.banner, m.list = t.newBanner(), container.New(layout.NewCustomPaddedVBoxLayout(0))
	m.notes = map[kirby.Kind][2]*parts.Note{}
	for _, kind := range kirby.Kinds() {
		verdict, reason := newNote(), newNote()
		verdict.TextStyle.Bold = true
		m.notes[kind] = [2]*parts.Note{verdict, reason}
		entry := []fyne.CanvasObject{widget.NewSeparator(), container.New(parts.Tight(), verdict, reason)}
		if kind == kirby.Custom { // first, where it is in view while it is typed
			m.list.Objects = append(entry, m.list.Objects...)
		} else {
			m.list.Objects = append(m.list.Objects, entry...)
		}
	}
	m.scroll = container.NewVScroll(m.list)
	m.pane = container.NewBorder(m.banner.Container, nil, nil, nil, m.scroll)
}

func (t *Tab) modelsVerdict() verdict {
	a := t.answer()
	if len(a.models) == 0 || a.stopped {
		return t.pendingVerdict()
	}
	var fitting []string
	for _, r := range a.models {
		if len(r.Fits) > 0 {
			fitting = append(fitting, t.modelName(r.Options.Model.Kind))
		}
	}
	headline := t.s.T("kirby-tab.models-left", len(fitting), len(a.models))
	switch len(fitting) {
	case 0:
		return verdict{headline, t.s.T("kirby-tab.no-model"), widget.DangerImportance}
	case 1:
		return verdict{headline, "✓ " + t.s.T("kirby-tab.one-model", fitting[0]), widget.SuccessImportance}
	}
	return verdict{headline, t.s.T("kirby-tab.many-models"), widget.WarningImportance}
}

// modelVerdict is what is known so far of the i-th kind of model.
func (t *Tab) modelVerdict(i int, kind kirby.Kind) verdict {
	a, name := t.answer(), t.modelName(kind)
	if kind == kirby.Custom && i == len(a.models) {
		return verdict{headline: name, sentence: t.s.Describe(a.err)}
	} else if i >= len(a.models) {
		return verdict{headline: name}
	}
	outcome, reason := kirbyapp.ModelVerdict(t.s.Lang, a.models[i])
	if len(a.models[i].Fits) > 0 {
		return verdict{t.s.T("kirby-tab.suspect", "✓", name, outcome), reason, widget.SuccessImportance}
	}
	return verdict{t.s.T("kirby-tab.suspect", "×", name, outcome), reason, widget.DangerImportance}
}

func (t *Tab) showModels() {
	m := &t.models
	m.banner.put(t.modelsVerdict(), t.state.synthetic())
	for i, kind := range kirby.Kinds() {
		v := t.modelVerdict(i, kind)
		text := strings.TrimSpace(t.s.T("kirby-rule."+string(kind)) + "\n" + v.sentence)
		if why := t.s.T("kirby.symmetric-open"); kind == kirby.Symmetric && v.sentence != why {
			text += "\n" + why
		}
		putNote(m.notes[kind][0], v.importance, v.headline)
		m.notes[kind][1].Put(text)
	}
	m.scroll.Refresh()
}
