package library

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"

	"kaiseki/internal/base/textfile"
)

// Export is an entry as a file that opens like any saved one.
func (l *Library) Export(entry Entry) ([]byte, error) {
	text, err := l.Text(entry.ID)
	return []byte(textfile.Stamp + text), err
}

// ExportZip is a zip archive with a file for each entry, named for its date and game.
func (l *Library) ExportZip(entries []Entry) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i, entry := range entries {
		data, err := l.Export(entry)
		if err != nil {
			return nil, err
		}
		name := fmt.Sprintf("%s %s %d.txt", entry.Day(), entry.Game, len(entries)-i)
		var file io.Writer
		file, err = archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: entry.Updated})
		if err == nil {
			_, err = file.Write(data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}
