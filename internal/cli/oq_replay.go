package cli

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/game"
	"kaiseki/engine/oq"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/base/textfile"
)

func (c *call) oqReplay() *cobra.Command {
	var rules oq.Rules
	cmd := c.verb("replay RECORD", "oq-cli.replay", 1, 1, func(args []string) error {
		return c.readFile(args[0], func(in io.Reader) error {
			root, start, err := readOQRecord(in, rules)
			if err != nil {
				return err
			}
			r := oqReplay{times: map[oq.Position]int{}}
			if err := r.walk(root, []oq.Position{start}, true); err != nil {
				return err
			}
			c.answerOQReplay(&r)
			return nil
		})
	})
	c.addOQRules(cmd, &rules)
	return cmd
}

// readOQRecord adds the record's house rules to those given.
func readOQRecord(in io.Reader, rules oq.Rules) (root *game.Node, start oq.Position, err error) {
	text, err := textfile.ReadRecord(in)
	if err != nil {
		return nil, start, err
	}
	record, err := game.ReadRecord(strings.NewReader(text))
	if err != nil {
		return nil, start, err
	}
	if name := record.Tag("game"); name != "" && !slices.Contains([]string{"oq", "ｏｑ"}, strings.ToLower(name)) {
		return nil, start, i18n.Errorf("oq-cli.other-game", name)
	}
	if len(record.Root.Next) == 0 && record.Tag("start") == "" && record.Tag("game") == "" {
		return nil, start, i18n.Errorf("oq-cli.empty")
	}
	if rules, err = oq.ParseRules(rules.String() + " " + record.Tag("rules")); err != nil {
		return nil, start, err
	}
	if start = rules.Start(); record.Tag("start") != "" {
		start, err = rules.ParsePosition(record.Tag("start"))
	}
	return record.Root, start, err
}

// An oqReplay is a record as far as it is legal.
type oqReplay struct {
	main   []oq.Position
	faults []oqFault
	times  map[oq.Position]int // in the line being walked
}

// An oqFault is the first illegal action of a line of play.
type oqFault struct {
	*game.Node
	number int
	err    error
}

// walk plays all that follows a node. Its error is for text that is no record at all.
func (r *oqReplay) walk(n *game.Node, history []oq.Position, main bool) error {
	history = slices.Grow(history, 1) // once, for all the variations
	if main {
		r.main = append(r.main, history[len(history)-1])
	}
	last := history[len(history)-1]
	r.times[last]++
	defer func() { r.times[last]-- }()
	for i, next := range n.Next {
		a, err := oq.ParseAction(next.Action)
		if e, ok := errors.AsType[*oq.Error](err); ok && e.Cause != oq.NoSuchSquare {
			return &i18n.InputError{Line: next.Line, Err: &i18n.MoveError{Number: len(history), Err: err}}
		}
		p := last
		if err == nil && r.isOver(history) {
			err = &oq.Error{Cause: oq.GameOver, Text: a.String()}
		} else if err == nil {
			p, err = p.Play(a)
		}
		if err != nil {
			r.faults = append(r.faults, oqFault{next, len(history), err})
		} else if err := r.walk(next, append(history, p), main && i == 0); err != nil {
			return err
		}
	}
	return nil
}

// isOver looks back through a long game only for a position that it has had three times.
func (r *oqReplay) isOver(history []oq.Position) bool {
	const recent = 64 // more than the limit of quiet plies
	if r.times[history[len(history)-1]] < 3 {
		history = history[max(len(history)-recent, 0):]
	}
	return oq.Judge(history).Over()
}

func (c *call) answerOQReplay(r *oqReplay) {
	p, outcome := r.main[len(r.main)-1], oq.Judge(r.main)
	lines := append(c.drawOQ(p), p.String(), c.lang.T("oq-cli.actions", len(r.main)-1), c.oqState(p, outcome))
	faults := []any{}
	for _, f := range r.faults {
		message := c.lang.Describe(f.err)
		faults = append(faults, map[string]any{"action": f.number, "line": f.Line, "column": f.Column, "message": message})
		lines = append(lines, c.lang.T("error.at-line-column", f.Line, f.Column, c.lang.Describe(&i18n.MoveError{Number: f.number, Err: f.err})))
		c.code = ruleBroken
	}
	object := map[string]any{
		"position": p.String(), "rules": p.Rules().String(), "actions": len(r.main) - 1,
		"winner": nil, "ending": nil, "faults": faults,
	}
	if outcome.Over() {
		object["ending"] = outcome.Reason
	}
	if outcome.Over() && !outcome.Drawn() {
		object["winner"] = [...]string{"first", "second"}[outcome.Winner]
	}
	c.answer(object, lines...)
}
