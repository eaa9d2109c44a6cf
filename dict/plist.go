package dict

import (
	plist "github.com/bitrise-io/go-plist"
)

// maxBinaryPlist keeps the library, which has no limit on nesting, within its stack.
const maxBinaryPlist = 4 << 20

// readXMLPlist reads the user dictionary of macOS. The library knows no lines, so x first
// goes through the text to check it and to find them.
func readXMLPlist(b *builder, x *xmlReader) error {
	start, counter := x.start, lineCounter{text: x.text}
	var lines []int
	for x.next() {
		isItem := !x.closing && len(x.open) == 3
		if isItem {
			lines = append(lines, counter.line(x.start))
		}
	}
	switch {
	case x.err != nil:
		return x.err
	case len(lines) > maxEntries:
		return tooMany()
	}
	// The declaration is left off, since it may name the encoding that the text was decoded from.
	return readPlist(b, []byte(x.text[start:]), lines)
}

func readBinaryPlist(b *builder, data []byte) error {
	if len(data) > maxBinaryPlist {
		return &Error{Cause: TooLarge, Limit: maxBinaryPlist}
	}
	return readPlist(b, data, nil)
}

// readPlist numbers the entries if it is given no lines.
func readPlist(b *builder, data []byte, lines []int) error {
	b.layout.Format = Plist
	var entries []struct {
		Phrase   string `plist:"phrase"`
		Shortcut string `plist:"shortcut"`
	}
	if _, err := plist.Unmarshal(data, &entries); err != nil {
		return &Error{Cause: UnknownFormat, Text: "plist"}
	}
	for i, e := range entries {
		b.line = i + 1
		if i < len(lines) {
			b.line = lines[i]
		}
		if e.Shortcut == "" {
			b.skip(NoReading, e.Phrase)
		} else {
			b.add(e.Shortcut, e.Phrase, "")
		}
	}
	return b.err
}
