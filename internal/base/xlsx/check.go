package xlsx

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"io"
	"path"
	"strings"
)

// checkArchive refuses, in a fraction of the time of reading it, a workbook that is too
// large or has too many rows. It also finds a wrong checksum, and a sheet that is cut
// short, for neither of which excelize gives an error.
func checkArchive(data []byte, limits Limits) Cause {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return Corrupt
	}
	var sheets []*zip.File
	isWorkbook, room := false, uint64(limits.Bytes)
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return TooLarge
		}
		room -= file.UncompressedSize64
		folder, name := path.Split(strings.ToLower(strings.ReplaceAll(file.Name, `\`, "/")))
		isWorkbook = isWorkbook || name == "workbook.xml"
		if strings.HasSuffix(folder, "/worksheets/") && path.Ext(name) == ".xml" {
			sheets = append(sheets, file)
		} else if !isIntact(file) {
			return Corrupt
		}
	}
	if !isWorkbook {
		return OtherArchive
	}
	if len(sheets) == 0 {
		return Corrupt
	}
	for _, sheet := range sheets {
		rows, whole := countRows(sheet)
		limits.Rows -= rows
		switch {
		case !whole:
			return Corrupt
		case limits.Rows < 0:
			return TooManyRows
		}
	}
	return ""
}

// isIntact reads a file to its end, where its size and checksum are tested.
func isIntact(file *zip.File) bool {
	in, err := file.Open()
	if err != nil {
		return false
	}
	_, err = io.Copy(io.Discard, in)
	return errors.Join(err, in.Close()) == nil
}

// countRows counts the rows of a sheet that have a value, and reports whether its XML is whole.
func countRows(sheet *zip.File) (rows int, whole bool) {
	in, err := sheet.Open()
	if err != nil {
		return 0, false
	}
	defer func() { _ = in.Close() }() // it was only read
	pieces := bufio.NewScanner(in)
	pieces.Split(splitAfterRow)
	for pieces.Scan() {
		piece := pieces.Bytes()
		if bytes.HasSuffix(piece, rowEnd) && (hasText(piece, "</v>") || hasText(piece, "</t>")) {
			rows++
		}
		whole = whole || bytes.Contains(piece, []byte("worksheet>")) && bytes.Contains(piece, []byte("</"))
	}
	return rows, whole && pieces.Err() == nil
}

var rowEnd = []byte("</row>")

// splitAfterRow is a bufio.SplitFunc. It cuts a stretch too long for the scanner before a tag.
func splitAfterRow(data []byte, atEOF bool) (advance int, piece []byte, err error) {
	end := bytes.Index(data, rowEnd)
	switch {
	case end >= 0:
		advance = end + len(rowEnd)
	case atEOF:
		advance = len(data)
	case len(data) >= bufio.MaxScanTokenSize/2:
		advance = max(bytes.LastIndexByte(data, '<'), len(data)/2)
	}
	if advance == 0 {
		return 0, nil, nil
	}
	return advance, data[:advance], nil
}

// hasText reports whether there is text before the first of a closing tag.
func hasText(row []byte, closingTag string) bool {
	at := bytes.Index(row, []byte(closingTag))
	return at > 0 && row[at-1] != '>' && row[at-1] > ' '
}
