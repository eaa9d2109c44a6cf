// Package xlsx reads the text of the cells of an Excel workbook, through excelize and
// within limits.
package xlsx

import (
	"bytes"
	"strings"

	"github.com/xuri/excelize/v2"

	"kaiseki/internal/base/textfile"
)

// A Sheet has the rows that hold any text, in order. A row's Line is its number, its
// Cells start at column A and end at the last text, and its Text is those joined by tabs.
//
// A number is written as Excel's General format has it, whatever its cell's format, so a
// date is its serial number. A formula gives its saved result.
type Sheet struct {
	Name   string
	Hidden bool
	Rows   []textfile.Row
}

// Limits apply to all the sheets together.
type Limits struct {
	Bytes int // of the unpacked files, and again of the text of the cells
	Rows  int
	Cells int // empty ones before a filled one included
}

// Cause says why a workbook was refused.
type Cause string

// The causes.
const (
	OtherArchive Cause = "other-archive" // such as .ods or .docx
	Corrupt      Cause = "corrupt"       // damaged or cut short
	TooLarge     Cause = "too-large"
	TooManyRows  Cause = "too-many-rows"
	TooManyCells Cause = "too-many-cells"
)

// An Error is a refused workbook.
type Error struct {
	Cause Cause
	Sheet string // if one is at fault
}

func (e *Error) Error() string { return strings.TrimSpace("xlsx: " + string(e.Cause) + " " + e.Sheet) }

// IsZip reports whether data starts as a workbook does.
func IsZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// Read returns every sheet, hidden ones too. It reads the whole workbook or none of it,
// and any error is an *Error.
func Read(data []byte, limits Limits) ([]Sheet, error) {
	if cause := checkArchive(data, limits); cause != "" {
		return nil, &Error{Cause: cause}
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: int64(limits.Bytes)})
	if book != nil {
		defer func() { _ = book.Close() }() // it only removes temporary files
	}
	if err != nil {
		return nil, &Error{Cause: Corrupt}
	}
	book.Styles.CellXfs = nil // without their formats, all cells are read as General
	var sheets []Sheet
	for _, name := range book.GetSheetList() {
		rows, cause := readRows(book, name, &limits)
		if cause != "" {
			return nil, &Error{Cause: cause, Sheet: name}
		}
		visible, _ := book.GetSheetVisible(name) // readRows has checked the name
		sheets = append(sheets, Sheet{Name: name, Hidden: !visible, Rows: rows})
	}
	return sheets, nil
}

// readRows takes what it reads from what is left of the limits.
func readRows(book *excelize.File, sheet string, left *Limits) ([]textfile.Row, Cause) {
	iterator, err := book.Rows(sheet)
	if err != nil {
		return nil, Corrupt
	}
	defer func() { _ = iterator.Close() }() // it was only read
	var rows []textfile.Row
	for line := 1; iterator.Next(); line++ {
		cells, err := iterator.Columns()
		if err != nil {
			return nil, Corrupt
		}
		cells = tidy(cells)
		if len(cells) == 0 {
			continue
		}
		left.Rows--
		left.Cells -= len(cells)
		for _, cell := range cells {
			left.Bytes -= len(cell) // one long shared string can be used many times
		}
		switch {
		case left.Rows < 0:
			return nil, TooManyRows
		case left.Cells < 0:
			return nil, TooManyCells
		case left.Bytes < 0:
			return nil, TooLarge
		}
		rows = append(rows, textfile.Row{Line: line, Text: strings.Join(cells, "\t"), Cells: cells})
	}
	if iterator.Error() != nil {
		return nil, Corrupt
	}
	return rows, ""
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// tidy trims each cell, and drops the empty ones at the end.
func tidy(cells []string) []string {
	width := 0
	for i, cell := range cells {
		if strings.Contains(cell, "\r") {
			cell = lineEnds.Replace(cell)
		}
		cells[i] = textfile.Trim(cell)
		if cells[i] != "" {
			width = i + 1
		}
	}
	return cells[:width]
}
