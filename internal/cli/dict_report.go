package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/dict"
)

type dictNote struct {
	Sheet        string     `json:"sheet,omitempty"`
	Line         int        `json:"line"`
	Cause        dict.Cause `json:"cause"`
	Text         string     `json:"text"`
	Spelling     string     `json:"spelling,omitempty"`
	Word         string     `json:"word,omitempty"`
	EarlierSheet string     `json:"earlier_sheet,omitempty"`
	EarlierLine  int        `json:"earlier_line,omitempty"`
}

func (c *call) dictReport() *cobra.Command {
	show := "skipped"
	cmd := c.verb("report [FILE]", "dict-cli.report", 0, 1, func(args []string) error {
		d, err := c.readDictionary(strings.Join(args, ""))
		if err != nil {
			return err
		}
		shown := d.Report().Select(func(cause dict.Cause) bool {
			return show == "all" || show == string(cause) || show == "skipped" && cause.Skips()
		})
		if c.json {
			c.answer(dictReportObject(d, shown))
		} else {
			c.print(strings.Join(c.dictReportLines(d, shown), "\n"))
		}
		return nil
	})
	choices := []string{"all", "none", "skipped"}
	for _, cause := range dict.NoteCauses() {
		choices = append(choices, string(cause))
	}
	c.addDictChoice(cmd, "show", c.lang.T("dict-flag.show", "all, none, skipped, merged, kept"), &show, choices...)
	return cmd
}

func (c *call) dictReportLines(d *dict.Dictionary, shown []int) []string {
	report := d.Report()
	lines := []string{
		c.lang.T("dict.named", d.Len(), d.Name()),
		c.lang.T("dict.source", c.lang.T("dict-format."+string(d.Format())), d.Encoding()),
	}
	for _, cause := range dict.NoteCauses() {
		if n := report.Count(cause); n > 0 {
			lines = append(lines, c.lang.T("dict-cli.count", n, c.lang.T("dict-cause."+string(cause))))
		}
	}
	for _, i := range shown {
		lines = append(lines, c.lang.DescribeNote(report, i))
	}
	return lines
}

func dictReportObject(d *dict.Dictionary, shown []int) map[string]any {
	report := d.Report()
	counts := map[dict.Cause]int{}
	for _, cause := range dict.NoteCauses() {
		if n := report.Count(cause); n > 0 {
			counts[cause] = n
		}
	}
	notes := make([]dictNote, len(shown))
	for i, number := range shown {
		n := report.Note(number)
		notes[i] = dictNote{Sheet: n.Sheet, Line: n.Line, Cause: n.Cause, Text: n.Text, Spelling: n.Spelling, Word: n.Word}
		if n.Cause == dict.Merged {
			first := report.Note(n.Earlier)
			notes[i].EarlierSheet, notes[i].EarlierLine = first.Sheet, first.Line
		}
	}
	return map[string]any{
		"name": d.Name(), "format": d.Format(), "encoding": d.Encoding(), "counts": counts, "notes": notes,
		"kept": report.Count(dict.Kept), "merged": report.Count(dict.Merged), "skipped": report.Skipped(),
	}
}
