package kirbytab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/parts"
)

type modelsPane struct {
	pane     *fyne.Container
	banner   banner
	list     *fyne.Container
	scroll   *container.Scroll
	suspects map[kirby.Kind][2]*parts.Note // the verdict, and its reason
}

func (t *Tab) buildModels() {
	m := &t.models
	m.banner, m.list, m.suspects = t.newBanner(), container.New(layout.NewCustomPaddedVBoxLayout(0)), map[kirby.Kind][2]*parts.Note{}
	for _, kind := range kirby.Kinds() {
		verdict, reason := parts.NewNote(widget.MediumImportance), parts.NewNote(widget.MediumImportance)
		verdict.TextStyle.Bold = true
		m.suspects[kind] = [2]*parts.Note{verdict, reason}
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

func (t *Tab) modelsVerdict() (headline, sentence string, importance widget.Importance) {
	a := t.answer()
	if len(a.models) == 0 || a.stopped {
		headline, sentence = t.pending()
		return headline, sentence, widget.MediumImportance
	}
	var left []string
	for _, r := range a.models {
		if len(r.Fits) > 0 {
			left = append(left, t.modelName(r.Options.Model.Kind))
		}
	}
	headline = t.s.T("kirby-tab.models-left", len(left), len(a.models))
	switch len(left) {
	case 0:
		return headline, t.s.T("kirby-tab.no-model"), widget.DangerImportance
	case 1:
		return headline, "✓ " + t.s.T("kirby-tab.one-model", left[0]), widget.SuccessImportance
	}
	return headline, t.s.T("kirby-tab.many-models"), widget.WarningImportance
}

// suspect is what is known of a model so far.
func (t *Tab) suspect(i int, kind kirby.Kind) (verdict, reason string, importance widget.Importance) {
	a, name := t.answer(), t.modelName(kind)
	if i >= len(a.models) {
		if kind == kirby.Custom && i == len(a.models) && a.err != nil {
			reason = t.s.Describe(a.err)
		}
		return name, reason, widget.MediumImportance
	}
	verdict, reason = t.s.KirbyModel(a.models[i])
	if len(a.models[i].Fits) > 0 {
		return t.s.T("kirby-tab.suspect", "✓", name, verdict), reason, widget.SuccessImportance
	}
	return t.s.T("kirby-tab.suspect", "×", name, verdict), reason, widget.DangerImportance
}

func (t *Tab) showModels() {
	m := &t.models
	headline, sentence, importance := t.modelsVerdict()
	m.banner.put(headline, sentence, importance, t.state.synthetic())
	for i, kind := range kirby.Kinds() {
		verdict, reason, importance := t.suspect(i, kind)
		lines := []string{t.s.T("kirby-rule." + string(kind)), reason}
		if why := t.s.T("kirby.symmetric-open"); kind == kirby.Symmetric && reason != why {
			lines = append(lines, why)
		}
		say(m.suspects[kind][0], importance, verdict)
		say(m.suspects[kind][1], widget.MediumImportance, strings.Join(slices.DeleteFunc(lines, func(l string) bool { return l == "" }), "\n"))
	}
	m.scroll.Refresh()
}
