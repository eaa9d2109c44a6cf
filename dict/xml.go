package dict

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"kaiseki/internal/base/textfile"
)

// An xmlReader goes through the elements of a text, and checks that they nest.
type xmlReader struct {
	decoder *xml.Decoder
	text    string
	open    []string // the names of the elements around the last tag
	content []byte   // the text since the last opening tag that a caller asked for
	err     error

	name       string // of the last tag
	attributes []xml.Attr
	closing    bool
	start      int // the byte where that tag starts
}

// readXML reads JMdict or a plist.
func readXML(b *builder, text string) error {
	x := newXMLReader(text)
	if !x.next() {
		return x.err
	}
	switch strings.ToLower(x.name) {
	case "jmdict", "jmnedict", "entry":
		return readJMdict(b, x)
	case "plist":
		return readXMLPlist(b, x)
	case "html":
		return &Error{Cause: UnknownFormat, Text: "HTML"}
	}
	return &Error{Cause: UnknownFormat, Text: "XML"}
}

func newXMLReader(text string) *xmlReader {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Strict = false // so that a declared entity, such as JMdict's &n;, stays as it is written
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	return &xmlReader{decoder: decoder, text: text}
}

// next moves to the next tag. It uses RawToken, which is much quicker than Token.
func (x *xmlReader) next() bool {
	for x.err == nil {
		x.start = int(x.decoder.InputOffset())
		token, err := x.decoder.RawToken()
		switch token := token.(type) {
		case xml.CharData:
			x.content = append(x.content, token...)
		case xml.StartElement:
			x.name, x.attributes, x.closing = token.Name.Local, token.Attr, false
			x.open = append(x.open, x.name)
			if len(x.open) > maxDepth {
				x.err = tooDeep("XML", x.text, x.start)
			}
			return x.err == nil
		case xml.EndElement:
			x.name, x.closing = token.Name.Local, true
			if len(x.open) == 0 || x.open[len(x.open)-1] != x.name {
				x.err = faultAt(Syntax, "XML", x.text, x.start)
				return false
			}
			x.open = x.open[:len(x.open)-1]
			return true
		case nil:
			x.stop(err)
			return false
		}
	}
	return false
}

// stop records why the decoder gave no token, unless the text has simply ended.
func (x *xmlReader) stop(err error) {
	switch {
	case errors.Is(err, io.EOF) && len(x.open) == 0:
	case int(x.decoder.InputOffset()) == len(x.text):
		x.err = faultAt(CutShort, "XML", x.text, len(x.text))
	default:
		x.err = faultAt(Syntax, "XML", x.text, int(x.decoder.InputOffset()))
	}
}

// elementText reads to the end of the element just opened, and returns its text.
func (x *xmlReader) elementText() string {
	x.content = x.content[:0]
	for depth := len(x.open); len(x.open) >= depth; {
		if !x.next() {
			break
		}
	}
	return textfile.Trim(string(x.content))
}
