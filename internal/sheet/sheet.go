// Package sheet reads the cells of an .xlsx workbook, within a limit on its size.
package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"
)

// The faults of a workbook.
var (
	ErrDamaged  = errors.New("not a whole .xlsx workbook")
	ErrTooLarge = errors.New("the workbook is too large once unpacked")
)

// A Sheet is one page of a workbook.
type Sheet struct {
	Name string
	Rows [][]string // from row 1, empty ones included
}

// IsZip reports whether data is an archive, as a workbook is.
func IsZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// Read returns every sheet. Numbers are as stored, not as their format rounds them.
// limit bounds the bytes unpacked, and the memory of the cells.
func Read(data []byte, limit int) (sheets []Sheet, err error) {
	if err := check(data, limit); err != nil {
		return nil, err
	}
	// Equal limits keep excelize from unpacking to temporary files.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: int64(limit), UnzipXMLSizeLimit: int64(limit)})
	if err != nil {
		return nil, ErrDamaged
	}
	defer func() { _ = book.Close() }() // it was only read
	for _, name := range book.GetSheetList() {
		rows, err := rowsOf(book, name, &limit)
		if err != nil {
			return nil, err
		}
		sheets = append(sheets, Sheet{name, rows})
	}
	if len(sheets) == 0 {
		return nil, ErrDamaged
	}
	return sheets, nil
}

// check refuses what excelize would unpack at length, or read only up to the damage
// without saying so.
func check(data []byte, limit int) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return ErrDamaged
	}
	room := uint64(limit)
	for _, f := range archive.File {
		if f.UncompressedSize64 > room {
			return ErrTooLarge
		}
		room -= f.UncompressedSize64
	}
	for _, f := range archive.File {
		if strings.HasSuffix(f.Name, ".xml") && !isWholeXML(f) {
			return ErrDamaged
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
	for tokens := xml.NewDecoder(part); ; {
		if _, err := tokens.Token(); err != nil {
			return errors.Is(err, io.EOF)
		}
	}
}

func rowsOf(book *excelize.File, name string, room *int) (rows [][]string, err error) {
	const overhead = 16 // of a cell or a row in memory
	reader, err := book.Rows(name)
	if err != nil {
		return nil, ErrDamaged
	}
	for reader.Next() {
		cells, err := reader.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, ErrDamaged
		}
		for _, cell := range cells {
			*room -= len(cell) + overhead
		}
		if *room -= overhead; *room < 0 {
			return nil, ErrTooLarge
		}
		rows = append(rows, cells)
	}
	if errors.Join(reader.Error(), reader.Close()) != nil {
		return nil, ErrDamaged
	}
	return rows, nil
}
