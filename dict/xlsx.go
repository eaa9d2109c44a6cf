package dict

import (
	"errors"
	"slices"

	"kaiseki/internal/base/xlsx"
)

// readWorkbook reads every sheet as a table of its own.
func readWorkbook(b *builder, data []byte) error {
	sheets, err := xlsx.Read(data, xlsx.Limits{Bytes: maxFileSize, Rows: maxEntries + maxHeadings, Cells: maxCells})
	if bad, ok := errors.AsType[*xlsx.Error](err); ok {
		e := map[xlsx.Cause]*Error{
			xlsx.OtherArchive: {Cause: UnknownFormat, Text: "ZIP/ODS/DOCX"},
			xlsx.Corrupt:      {Cause: Corrupt, Text: "XLSX"},
			xlsx.TooLarge:     {Cause: TooLarge, Limit: maxFileSize},
			xlsx.TooManyRows:  tooMany(),
			xlsx.TooManyCells: {Cause: TooManyCells, Limit: maxCells},
		}[bad.Cause]
		e.Sheet = bad.Sheet
		return e
	}
	for _, sheet := range sheets {
		b.startSheet(sheet.Name)
		b.expect(len(sheet.Rows))
		_, err := readTable(b, slices.Values(sheet.Rows), "")
		if bad, ok := errors.AsType[*Error](err); ok {
			bad.Sheet = sheet.Name
			return bad
		}
	}
	return nil
}
