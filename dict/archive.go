package dict

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"path"
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
	"kaiseki/internal/base/xlsx"
)

func gunzip(data []byte) ([]byte, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = textfile.Bytes(unzipped, maxFileSize)
	}
	if _, tooLarge := errors.AsType[*textfile.Error](err); err != nil && !tooLarge {
		return nil, &Error{Cause: Corrupt, Text: "gzip"}
	}
	return data, err
}

// readZip reads a workbook, or else an archive of lists.
func readZip(b *builder, data []byte) error {
	sheets, err := xlsx.Read(data, xlsx.Limits{Bytes: maxFileSize, Rows: maxEntries + maxHeadings, Cells: maxCells})
	bad, failed := errors.AsType[*xlsx.Error](err)
	switch {
	case !failed:
		return readSheets(b, sheets)
	case bad.Cause == xlsx.OtherArchive:
		return readArchive(b, data)
	}
	e := map[xlsx.Cause]*Error{
		xlsx.Corrupt:      {Cause: Corrupt, Text: "XLSX/ZIP"},
		xlsx.TooLarge:     {Cause: TooLarge, Limit: maxFileSize},
		xlsx.TooManyRows:  tooMany(),
		xlsx.TooManyCells: {Cause: TooManyCells, Limit: maxCells},
	}[bad.Cause]
	e.Sheet = bad.Sheet
	return e
}

// readSheets reads every visible sheet as a table of its own.
func readSheets(b *builder, sheets []xlsx.Sheet) error {
	b.layout.Format = XLSX
	for _, sheet := range sheets {
		b.startSheet(sheet.Name)
		b.expect(len(sheet.Rows))
		if sheet.Hidden {
			for _, row := range sheet.Rows {
				b.line = row.Line
				b.skip(Hidden, row.Text)
			}
		} else if _, err := readTable(b, slices.Values(sheet.Rows), ""); err != nil {
			return inSheet(sheet.Name, err)
		}
	}
	return nil
}

// inSheet names the sheet, or the file of an archive, that an error is about.
func inSheet(name string, err error) error {
	if bad, ok := errors.AsType[*textfile.Error](err); ok {
		err = fromTextError(bad)
	}
	if bad, ok := errors.AsType[*Error](err); ok {
		bad.Sheet = name
	}
	return err
}

// readArchive reads the term banks of a Yomitan dictionary, or an archive's only file.
func readArchive(b *builder, data []byte) error {
	archive, _ := zip.NewReader(bytes.NewReader(data), int64(len(data))) // xlsx has checked it, and its size
	var files, termBanks []*zip.File
	for _, file := range archive.File {
		name := path.Base(file.Name)
		switch {
		case file.FileInfo().IsDir() || strings.HasPrefix(name, "."): // macOS adds hidden files
		case strings.HasPrefix(name, "term_bank_"):
			termBanks = append(termBanks, file)
		default:
			files = append(files, file)
		}
	}
	if termBanks != nil {
		files = termBanks
	} else if len(files) != 1 {
		return &Error{Cause: UnknownFormat, Text: "ZIP/ODS/DOCX"}
	}
	for _, file := range files {
		b.startSheet(file.Name)
		if err := readArchived(b, file); err != nil {
			return inSheet(file.Name, err)
		}
	}
	return nil
}

func readArchived(b *builder, file *zip.File) error {
	in, err := file.Open()
	if err != nil {
		return &Error{Cause: Corrupt, Text: "ZIP"}
	}
	data, err := textfile.Bytes(in, maxFileSize)
	if errors.Join(err, in.Close()) != nil {
		return &Error{Cause: Corrupt, Text: "ZIP"}
	}
	return readUnpacked(b, data)
}
