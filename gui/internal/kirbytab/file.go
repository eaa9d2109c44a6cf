package kirbytab

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/textfile"
	"kaiseki/internal/base/xlsx"
)

const (
	// glance is how much of a text tells what it is.
	glance = tab.Short
	// maxTableText bounds a table's share of each step of the undo history.
	maxTableText = 256 << 10
)

var (
	tableHeader = regexp.MustCompile(`(?im)^[^/\n]{0,60}((power|パワー).{1,40}(positive|negative|正方向|負方向)|(positive|正方向).{1,20}(negative|負方向)).{0,80}$`)
	logHeader   = regexp.MustCompile(`(?i)\b(vx|vy|7ed9d[468])\b|(frame|フレーム).{0,12}(speed|速度)`)
	numberBlock = regexp.MustCompile(`^(\d+\t\d+\n?)+$`)
)

// opening is the whole lines at the start of a text.
func opening(text string) string {
	if len(text) > glance {
		return text[:strings.LastIndexByte(text[:glance], '\n')+1]
	}
	return text
}

// isLog takes bare numbers for a log only if they slow down as a ball does.
func isLog(head string) bool {
	log, err := kirby.ReadLog(strings.NewReader(head), 0)
	if logHeader.MatchString(head) && !tableHeader.MatchString(head) {
		e, _ := errors.AsType[*kirby.Error](err)
		return err == nil || e != nil && e.Line > 0 && strings.Count(head, "0") > 2 && strings.Count(head, "/") < 9
	}
	return slices.ContainsFunc(log.Rolls(), func(r kirby.Roll) bool { return r.Agree >= 4 && 2*r.Agree > r.Steps })
}

// isTable is strict with a table that has no header, since a game's record is numbers too.
func isTable(data []byte) bool {
	table, _ := kirby.ReadTable(bytes.NewReader(data))
	shots, faults := table.Shots(0)
	if len(shots) == 0 || len(shots) < len(faults) {
		return false
	}
	plausible := !slices.ContainsFunc(shots, func(s kirby.Shot) bool {
		_, isPower := s.Power()
		return !isPower || s.Frames[kirby.Positive] != nil && s.Frames[kirby.Positive].Min < 9
	})
	return !slices.Equal(table.Header, kirby.NewTable().Header) || bytes.Contains(data, []byte(kirby.PositiveColumn)) ||
		plausible && (len(shots) > 1 || bytes.ContainsAny(data, ",\t"))
}

// Recognises implements tab.Tab.
func (*Tab) Recognises(head string, data []byte) bool {
	if xlsx.IsZip(data) {
		return len(data) <= maxTableText && isTable(data)
	}
	head = opening(head)
	return head != "" && (tableHeader.MatchString(head) || numberBlock.MatchString(head) || isTable([]byte(head)) || isLog(head))
}

// Open implements tab.Tab. A log, a workbook or a long table is read in the background.
func (t *Tab) Open(file open.File) error {
	head, _, _ := textfile.Decode(file.Data[:min(len(file.Data), 4*glance)]) // "" if it is binary
	head = opening(head)
	switch {
	case isLog(head) || t.state.Mode == logMode && head != "" && !tableHeader.MatchString(head) && !isTable([]byte(head)):
		t.openLog(file)
	case file.Path == "" && t.state.Mode.hasTable() && len(file.Data) <= glance && t.pasteBlock(head):
	case len(file.Data) <= glance && !xlsx.IsZip(file.Data):
		table, err := readTable(file.Data)
		if err == nil {
			t.takeTable(file.Path, table)
		}
		return err
	default:
		tab.Load(t.s, file, func() (kirby.Table, error) { return readTable(file.Data) }, func(table kirby.Table) {
			if xlsx.IsZip(file.Data) {
				file.Path = "" // Save must not write text over a workbook
			}
			t.takeTable(file.Path, table)
		})
	}
	return nil
}

func readTable(data []byte) (kirby.Table, error) {
	table, err := kirby.ReadTable(bytes.NewReader(data))
	if len(table.Rows) > maxRows || len(table.String()) > maxTableText {
		err = i18n.Errorf("kirby-tab.too-long", maxRows, maxTableText>>10)
	}
	return table, err
}

// openLog takes a log whose base is unclear too, so that the base can then be chosen.
func (t *Tab) openLog(file open.File) {
	kept := t.s.Store
	tab.Load(t.s, file, func() (string, error) {
		_, err := kirby.ReadLog(bytes.NewReader(file.Data), 0)
		if e, _ := errors.AsType[*kirby.Error](err); err != nil && (e == nil || e.Cause != kirby.UnclearBase) {
			return "", err
		}
		return kept.Keep(file.Data)
	}, func(id string) {
		t.s.Edit(func() { t.state.Mode, t.state.Log = logMode, logFile{Copy: id, Name: t.s.NameOf(file)} })
	})
}

var rowOfNumbers = regexp.MustCompile(`\d[^\d\t]+\d+[^\d\t]+\d`)

// pasteBlock puts a value, or one or two columns from a spreadsheet, at the cursor. It
// leaves alone whatever is a table by itself.
func (t *Tab) pasteBlock(text string) bool {
	var block [][]string
	for line := range strings.Lines(strings.TrimRight(text, "\n")) {
		cells := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		if len(cells) > 2 || len(line) > maxCell || rowOfNumbers.MatchString(line) {
			return false
		}
		block = append(block, cells)
	}
	g := &t.grid
	if _, err := kirby.ReadTable(strings.NewReader(text)); err == nil && len(block) > 1 || block == nil || g.row+len(block) > maxRows || !strings.ContainsAny(text, "0123456789０１２３４５６７８９") {
		return false
	}
	t.s.Edit(func() {
		for k := range 2 {
			for i, cells := range block {
				if k < len(cells) && g.column+k < len(g.columns) {
					if c := g.columns[g.column+k]; c.at >= 0 || cells[k] != "" {
						if t.state.Table = withCell(t.state.Table, g.row+i, c, strings.TrimSpace(cells[k])); c.at < 0 {
							g.columns = columnsOf(t.state.Table)
						}
					}
				}
			}
		}
	})
	return true
}

// Text implements tab.Tab.
func (t *Tab) Text() string {
	switch t.state.Mode {
	case replayMode:
		return t.path().CSV()
	case logMode:
		return t.logged().text
	}
	return t.state.Table.String()
}

// exportButton saves CSV with the byte order mark that Excel needs.
func (t *Tab) exportButton(csv func() string) *parts.Button {
	return parts.NewButton(t.s.T("kirby-tab.export"), theme.DownloadIcon(), func() {
		data := []byte("\uFEFF" + csv())
		t.s.Export("kirby-tab.export", ".csv", func() ([]byte, error) { return data, nil })
	})
}

// Format implements tab.Tab.
func (t *Tab) Format() open.Format {
	recognises := func(head string, file open.File) bool { return t.Recognises(head, file.Data) }
	return open.Format{Game: "kirby", Order: 10, Recognises: recognises}
}
