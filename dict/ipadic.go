package dict

import "kaiseki/internal/textfile"

func readIPADIC(b *builder, text string) {
	const surface, class, form, reading = 0, 4, 9, 11
	for number, line := range numberedLines(text) {
		b.line = number
		// A line at a time, since a quotation mark is an entry here too.
		for row := range textfile.Rows(line, ",") {
			switch cells := row.Cells; {
			case len(cells) <= reading:
				if !isComment(line) {
					b.skip(Malformed, line)
				}
			case cells[class] == "記号":
				b.skip(Symbol, cells[surface])
			case isComment(line):
				b.skip(Comment, line)
			case cells[form] != "*" && cells[form] != "基本形" && cells[form] != "":
				b.skip(Inflected, cells[surface])
			default:
				b.add(cells[reading], cells[surface], "")
			}
		}
	}
}
