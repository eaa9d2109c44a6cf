package mojitab

import (
	"fmt"
	"strconv"
	"strings"

	"kaiseki/engine/mojipittan"
)

// A field is a part of the work that is typed. Text that set refuses stays in its
// entry, and leaves the work as it was.
type field struct {
	name string
	get  func(work) string
	set  func(*work, string) error
}

var (
	wholeText = field{
		name: "text",
		get:  editable,
		set: func(w *work, text string) (err error) {
			*w, err = parseWork(text)
			return err
		},
	}
	stageName = field{
		name: "name",
		get:  func(w work) string { return w.Name },
		set: func(w *work, text string) error {
			w.Name = text
			return checkText(w.String())
		},
	}
	rackLetters      = lettersField("rack", func(w *work) *string { return &w.Rack })
	unlimitedLetters = lettersField("unlimited", func(w *work) *string { return &w.Unlimited })
	goalCount        = field{
		name: "count",
		get:  func(w work) string { return strconv.Itoa(w.Goal.Count) },
		set: func(w *work, text string) error {
			count, err := mojipittan.ParseGoal("place " + text)
			w.Goal.Count = count.Count
			return err
		},
	}
	goalDetail = field{name: "detail", get: func(w work) string { return detailOf(w.Goal) }, set: setDetail}

	fields = []field{wholeText, stageName, rackLetters, unlimitedLetters, goalCount, goalDetail}
)

func lettersField(name string, of func(*work) *string) field {
	set := func(w *work, text string) (err error) {
		*of(w), err = mojipittan.ParseRack(text)
		return err
	}
	return field{name: name, get: func(w work) string { return *of(&w) }, set: set}
}

func setDetail(w *work, text string) (err error) {
	form := fmt.Sprintf("%s %s %d", w.Goal.Kind, text, w.Goal.Count)
	if w.Goal.Kind == mojipittan.GoalWords && strings.TrimSpace(text) != "" {
		form = fmt.Sprintf("words %d length %s", w.Goal.Count, text)
	}
	w.Goal, err = mojipittan.ParseGoal(form)
	return err
}

// editable is the text for the editor. One that the user has not written is made to line up.
func editable(w work) string {
	if text := w.String(); text != mojipittan.Format(w.Stage, w.Play) {
		return text
	}
	return mojipittan.FormatWide(w.Stage, w.Play)
}

// detailOf is what a goal has besides its kind and count.
func detailOf(g mojipittan.Goal) string {
	switch {
	case g.Kind == mojipittan.GoalLetter:
		return string(g.Letter)
	case g.Kind == mojipittan.GoalChain:
		return strconv.Itoa(g.Chain)
	case g.MinLength > 0:
		return fmt.Sprintf("%d-%d", g.MinLength, g.MaxLength)
	}
	return strings.Join(g.Words, ",")
}

// write takes what was typed in a field.
func (s *state) write(f field, text string) {
	if next := s.work(); f.set(&next, text) == nil {
		s.change(func(w *work) { *w = next })
		if f.name == wholeText.name {
			s.Typed = nil
		}
	}
	switch {
	case text == f.get(s.work()) || f.name == wholeText.name && text == s.Work:
		delete(s.Typed, f.name)
	case s.Typed != nil:
		s.Typed[f.name] = text
	default:
		s.Typed = map[string]string{f.name: text}
	}
}

// shown is the text for a field's entry.
func (s *state) shown(f field, w work) string {
	if typed, ok := s.Typed[f.name]; ok {
		return typed
	}
	return f.get(w)
}

// typingFault finds the first field whose text was refused.
func (s *state) typingFault() (name string, err error) {
	for _, f := range fields {
		if typed, ok := s.Typed[f.name]; ok {
			w := s.work()
			if err := f.set(&w, typed); err != nil {
				return f.name, err
			}
		}
	}
	return "", nil
}
