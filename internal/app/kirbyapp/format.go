package kirbyapp

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/xlsx"
)

// Format is that of frame tables and emulator logs.
var Format = open.Format{Game: "kirby", Order: 10, Recognises: recognises, Inspect: inspect}

// sampleSize is how much of a text tells what it is.
const sampleSize = 8 << 10

var (
	tableHeader = regexp.MustCompile(`(?im)^[^/\n]{0,60}((power|パワー).{1,40}(positive|negative|正方向|負方向)|` +
		`(positive|正方向).{1,20}(negative|負方向)).{0,80}$`)
	logHeader    = regexp.MustCompile(`(?i)\b(vx|vy|7ed9d[468])\b|(frame|フレーム).{0,12}(speed|速度)`)
	numberBlock  = regexp.MustCompile(`^(\d+\t\d+\n?)+$`)
	threeNumbers = regexp.MustCompile(`\d[^\d\t]+\d+[^\d\t]+\d`)
)

// firstLines is the whole lines within the first sampleSize bytes.
func firstLines(text string) string {
	if len(text) > sampleSize {
		return text[:strings.LastIndexByte(text[:sampleSize], '\n')+1]
	}
	return text
}

func recognises(head string, file open.File) bool {
	if xlsx.IsZip(file.Data) {
		return len(file.Data) <= maxWindowBytes && holdsShots(file.Data)
	}
	text := firstLines(head)
	return head != "" && (looksLikeTable(head) || numberBlock.MatchString(text) || looksLikeLog(text))
}

// looksLikeTable skips the comments at the top, which may be longer than the sample.
func looksLikeTable(head string) bool {
	if tableHeader.MatchString(firstLines(head)) {
		return true
	}
	for strings.HasPrefix(head, "#") || strings.HasPrefix(head, "\n") {
		_, head, _ = strings.Cut(head, "\n")
	}
	text := firstLines(head)
	return tableHeader.MatchString(text) || holdsShots([]byte(text))
}

// holdsShots is strict with a table that has no header, since a game's record is numbers too.
func holdsShots(data []byte) bool {
	table, _ := kirby.ReadTable(bytes.NewReader(data))
	shots, faults := table.Shots(0)
	if len(shots) == 0 || len(shots) < len(faults) {
		return false
	}
	if !slices.Equal(table.Header, kirby.NewTable().Header) || bytes.Contains(data, []byte(kirby.PositiveColumn)) {
		return true
	}
	implausible := slices.ContainsFunc(shots, func(s kirby.Shot) bool {
		_, isPower := s.Power()
		return !isPower || s.Frames[kirby.Positive] != nil && s.Frames[kirby.Positive].Min < 9
	})
	return !implausible && (len(shots) > 1 || bytes.ContainsAny(data, ",\t"))
}

// looksLikeLog takes bare numbers for a log only if they slow down as a ball does.
func looksLikeLog(text string) bool {
	log, err := kirby.ReadLog(strings.NewReader(text), 0)
	if logHeader.MatchString(text) && !tableHeader.MatchString(text) {
		e, _ := errors.AsType[*kirby.Error](err)
		return err == nil || e != nil && e.Line > 0 && strings.Count(text, "0") > 2 && strings.Count(text, "/") < 9
	}
	return slices.ContainsFunc(log.Rolls(), func(r kirby.Roll) bool { return r.Agree >= 4 && 2*r.Agree > r.Steps })
}

// IsLog reports whether a file is a log. If one is expected, so is any text that is not a table.
func IsLog(file open.File, expected bool) bool {
	head, _ := file.Head() // "" if it is binary
	return looksLikeLog(firstLines(head)) || expected && head != "" && !looksLikeTable(head)
}

// LogText decodes a log and checks it. Its base may be unclear, for the user to choose.
func LogText(file open.File) (string, error) {
	text, err := file.Text(MaxFileSize)
	if err != nil {
		return "", err
	}
	_, err = kirby.ReadLog(strings.NewReader(text), 0)
	if e, _ := errors.AsType[*kirby.Error](err); e != nil && e.Cause == kirby.UnclearBase {
		return text, nil
	}
	return text, err
}

// PastedCells cuts a value, or one or two columns from a spreadsheet, into rows of cells. It is nil
// for whatever is a table by itself.
func PastedCells(text string) (rows [][]string) {
	const maxLine = 200
	for line := range strings.Lines(strings.TrimRight(text, "\n")) {
		cells := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		if len(cells) > 2 || len(line) > maxLine || threeNumbers.MatchString(line) {
			return nil
		}
		rows = append(rows, cells)
	}
	_, err := kirby.ReadTable(strings.NewReader(text))
	if err == nil && len(rows) > 1 || !strings.ContainsAny(text, "0123456789０１２３４５６７８９") {
		return nil
	}
	return rows
}

func inspect(file open.File) (open.Summary, error) {
	if IsLog(file, false) {
		return inspectLog(file)
	}
	doc, err := ReadForWindow(file, nil)
	if err != nil {
		return open.Summary{}, err
	}
	doc.Table.Separator = ""
	rows := doc.Rows()
	summary := open.Summary{Records: 1, Position: doc.Text(), Ignored: rows.Ignored()}
	for _, fault := range rows.Faults {
		summary.Faults = append(summary.Faults, fault)
	}
	return summary, nil
}

func inspectLog(file open.File) (open.Summary, error) {
	text, err := LogText(file)
	if err != nil {
		return open.Summary{}, err
	}
	log, fault := kirby.ReadLog(strings.NewReader(text), 0)
	var shots []string
	for _, roll := range log.Rolls() {
		headline, _ := RollSummary(i18n.English, log, roll)
		shots = append(shots, headline)
	}
	summary := open.Summary{Records: 1, Position: strings.Join(shots, "\n")}
	summary.Ignored = Rows{PassedOver: log.PassedOver}.Ignored()
	if fault != nil {
		summary.Faults = []error{fault}
	}
	return summary, nil
}
