// Package xlsx reads the text of the cells of an Excel workbook, and nothing else of it.
// A full library takes several times as long.
package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"kaiseki/internal/base/textfile"
	"kaiseki/internal/base/xmlscan"
)

// A Sheet has the rows that hold any text, in order. A row's Line is its number, its
// Cells start at column A and end at the last text, and its Text is those joined by tabs.
//
// A number is written as Excel's General format has it, whatever its cell's format, so a
// date is its serial number. A formula gives its saved result or, with none, itself.
type Sheet struct {
	Name string
	Rows []textfile.Row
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

type book struct {
	files    map[string]*zip.File // by name in lower case
	shared   []string
	room     Limits // what is left of them, where Bytes is for the text of cells
	unpacked int    // bytes that may yet be unpacked, since sheets can share a file
}

// Read returns every sheet, hidden ones too. It reads the whole workbook or none of it,
// and any error is an *Error.
func Read(data []byte, limits Limits) ([]Sheet, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, &Error{Cause: Corrupt}
	}
	b := book{files: map[string]*zip.File{}, room: limits, unpacked: limits.Bytes}
	index, room := "", uint64(limits.Bytes)
	for _, f := range archive.File {
		name := partName("", f.Name)
		if b.files[name] = f; path.Base(name) == "workbook.xml" {
			index = name
		}
		if f.UncompressedSize64 > room {
			return nil, &Error{Cause: TooLarge}
		}
		room -= f.UncompressedSize64
	}
	if index == "" {
		return nil, &Error{Cause: OtherArchive}
	}
	sheets, parts, shared, cause := b.readIndex(index)
	if cause != "" {
		return nil, &Error{Cause: cause}
	}
	if i := b.overfull(parts); i >= 0 {
		return nil, &Error{Cause: TooManyRows, Sheet: sheets[i].Name}
	}
	if cause = b.readShared(shared); cause != "" {
		return nil, &Error{Cause: cause}
	}
	for i, part := range parts {
		if sheets[i].Rows, cause = b.readSheet(part); cause != "" {
			return nil, &Error{Cause: cause, Sheet: sheets[i].Name}
		}
	}
	return sheets, nil
}

// partName resolves a name that may be relative to a folder.
func partName(folder, name string) string {
	name = strings.ToLower(strings.ReplaceAll(name, `\`, "/"))
	if path.IsAbs(name) {
		folder = ""
	}
	return path.Join("/", folder, name)
}

// readIndex returns the empty sheets, their parts, and that of the shared strings.
func (b *book) readIndex(index string) (sheets []Sheet, parts []string, shared string, cause Cause) {
	folder, targets := path.Dir(index), map[string]string{}
	cause = b.each(path.Join(folder, "_rels/workbook.xml.rels"), "Relationship", func(s *xmlscan.Scanner) Cause {
		target := partName(folder, s.Attribute("Target"))
		if targets[s.Attribute("Id")] = target; strings.HasSuffix(s.Attribute("Type"), "/sharedStrings") {
			shared = target
		}
		return ""
	})
	if cause == "" {
		cause = b.each(index, "sheet", func(s *xmlscan.Scanner) Cause {
			sheets, parts = append(sheets, Sheet{Name: strings.Clone(s.Attribute("name"))}), append(parts, targets[s.Attribute("id")])
			if len(sheets) > len(b.files) {
				return Corrupt
			}
			return ""
		})
	}
	return sheets, parts, shared, cause
}

func (b *book) readShared(part string) Cause {
	if b.files[part] == nil { // some writers name the shared strings though they wrote none
		return ""
	}
	return b.each(part, "si", func(s *xmlscan.Scanner) Cause {
		if len(b.shared) == cap(b.shared) {
			b.shared = slices.Grow(b.shared, len(b.shared)) // doubles, where appending would add a quarter
		}
		if b.shared = append(b.shared, richText(s)); len(b.shared) > b.room.Cells {
			return TooManyCells
		}
		return ""
	})
}

// each visits the elements of a part that have a name, and checks that the part is whole.
func (b *book) each(part, element string, visit func(*xmlscan.Scanner) Cause) Cause {
	text, cause := b.unpack(part)
	if cause != "" {
		return cause
	}
	s, tags := xmlscan.New(text, 0), 0
	for ; cause == "" && s.Next(); tags++ {
		if !s.Closing && xmlscan.Local(s.Name) == element {
			cause = visit(s)
		}
	}
	if s.Err != nil || tags == 0 {
		return Corrupt
	}
	return cause
}

func (b *book) unpack(part string) (string, Cause) {
	f := b.files[part]
	if f == nil {
		return "", Corrupt
	}
	if b.unpacked -= int(f.UncompressedSize64); b.unpacked < 0 {
		return "", TooLarge
	}
	in, err := f.Open()
	if err != nil {
		return "", Corrupt
	}
	defer func() { _ = in.Close() }() // it was only read
	var text strings.Builder
	text.Grow(int(f.UncompressedSize64))
	if _, err := io.Copy(&text, in); err != nil || !utf8.ValidString(text.String()) { // zip checks the size and the sum
		return "", Corrupt
	}
	return text.String(), ""
}
