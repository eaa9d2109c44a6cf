package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/dict"
	"kaiseki/internal/app/wordlists"
)

type dictReport struct {
	Counts   map[dict.Cause]int `json:"counts"`
	Encoding string             `json:"encoding"`
	Format   dict.Format        `json:"format"`
	Kept     int                `json:"kept"`
	Merged   int                `json:"merged"`
	Name     string             `json:"name"`
	Notes    []dictNote         `json:"notes"`
	Skipped  int                `json:"skipped"`
}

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
	var list listFlags
	show := "skipped"
	cmd := c.verb("report [FILE]", "dict-cli.report", 0, 1, func(args []string) error {
		list.path = strings.Join(args, "")
		d, err := c.baseList(list)
		if err != nil {
			return err
		}
		shown := d.Report().Select(func(cause dict.Cause) bool {
			return show == "all" || show == string(cause) || show == "skipped" && cause.Skips()
		})
		if c.json {
			c.answer(newDictReport(d, shown))
		} else {
			c.print(strings.Join(c.dictReportLines(d, shown), "\n"))
		}
		return nil
	})
	c.addWordsFlag(cmd, &list)
	choices := []string{"all", "none", "skipped"}
	for _, cause := range dict.NoteCauses() {
		choices = append(choices, string(cause))
	}
	c.addDictChoice(cmd, "show", c.lang.T("dict-flag.show", "all, none, skipped, merged, kept"), &show, choices...)
	return cmd
}

func (c *call) dictReportLines(d *dict.Dictionary, shown []int) []string {
	report := d.Report()
	lines := []string{c.lang.T("dict.named", d.Len(), d.Name()), wordlists.DescribeSource(c.lang, d)}
	for _, cause := range dict.NoteCauses() {
		if n := report.Count(cause); n > 0 {
			lines = append(lines, c.lang.T("dict-cli.count", n, c.lang.T("dict-cause."+string(cause))))
		}
	}
	for _, i := range shown {
		lines = append(lines, wordlists.DescribeNote(c.lang, report, i))
	}
	return lines
}

func newDictReport(d *dict.Dictionary, shown []int) dictReport {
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
	return dictReport{
		Name: d.Name(), Format: d.Format(), Encoding: d.Encoding(), Counts: counts, Notes: notes,
		Kept: report.Count(dict.Kept), Merged: report.Count(dict.Merged), Skipped: report.Skipped(),
	}
}
