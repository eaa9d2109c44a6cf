package dict

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"kaiseki/internal/textfile"
)

var holdsCells = regexp.MustCompile(`(?i)(sheet|strings).*\.xml$`)

func corruptWorkbook() error { return &Error{Cause: Corrupt, Text: "XLSX"} }

// readWorkbook reads every sheet as a table of its own.
func readWorkbook(b *builder, data []byte) error {
	if err := checkWorkbook(data); err != nil {
		return err
	}
	// Equal limits keep excelize from unpacking to temporary files.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxFileSize, UnzipXMLSizeLimit: maxFileSize})
	if err != nil {
		return corruptWorkbook()
	}
	defer func() { _ = book.Close() }() // it was only read
	for _, name := range book.GetSheetList() {
		table, err := sheetRows(book, name)
		if err == nil {
			b.startSheet(name)
			b.expect(len(table))
			_, err = readTable(b, slices.Values(table), "")
		}
		if bad, ok := errors.AsType[*Error](err); ok {
			bad.Sheet = name
			return bad
		}
	}
	return nil
}

// checkWorkbook refuses what excelize would unpack at length, or read only up to
// the damage without saying so.
func checkWorkbook(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return corruptWorkbook()
	}
	if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return strings.HasSuffix(f.Name, "workbook.xml") }) {
		return &Error{Cause: UnknownFormat, Text: "ZIP/ODS/DOCX"}
	}
	room := uint64(maxFileSize)
	for _, f := range archive.File {
		if f.UncompressedSize64 > room {
			return &Error{Cause: TooLarge, Limit: maxFileSize}
		}
		room -= f.UncompressedSize64
	}
	for _, f := range archive.File {
		if holdsCells.MatchString(f.Name) && !isWholeXML(f) {
			return corruptWorkbook()
		}
	}
	return nil
}

func isWholeXML(f *zip.File) bool {
	part, err := f.Open()
	if err != nil {
		return false
	}
	defer func() { _ = part.Close() }()
	var text strings.Builder
	text.Grow(int(f.UncompressedSize64))
	if _, err := io.Copy(&text, part); err != nil { // zip checks the size and the sum
		return false
	}
	s := xmlScanner{text: text.String()}
	tags := 0
	for s.next() {
		tags++
	}
	return s.err == nil && tags > 0
}

func sheetRows(book *excelize.File, name string) ([]textfile.Row, error) {
	sheet, err := book.Rows(name)
	if err != nil {
		return nil, corruptWorkbook()
	}
	var table []textfile.Row
	room, size := maxCells, 0
	for line := 1; sheet.Next(); line++ {
		cells, err := sheet.Columns()
		if err != nil {
			return nil, corruptWorkbook()
		}
		for i, text := range cells {
			cells[i] = strings.TrimSpace(text)
			size += len(text)
		}
		if room -= len(cells); room < 0 || size > maxFileSize {
			return nil, &Error{Cause: TooLarge, Limit: maxFileSize}
		}
		if len(cells) > 0 {
			table = append(table, textfile.Row{Line: line, Text: strings.Join(cells, "\t"), Cells: cells})
		}
	}
	if errors.Join(sheet.Error(), sheet.Close()) != nil {
		return nil, corruptWorkbook()
	}
	return table, nil
}
