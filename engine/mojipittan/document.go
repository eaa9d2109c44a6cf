package mojipittan

import (
	"io"
	"slices"
	"strings"
)

// A Document is a stage and its play, with the text that they were read from. Change
// the values freely: String keeps the comments, remarks and titles of that text.
type Document struct {
	Stage
	Play []Move

	source string // "" for a document that was not read
}

// ReadDocument is Read for a file that is to be edited and saved.
func ReadDocument(r io.Reader) (Document, error) {
	text, err := readText(r)
	if err != nil {
		return Document{}, err
	}
	return parseDocument(text)
}

func parseDocument(text string) (Document, error) {
	s, play, err := parseStage(splitLines(text))
	if err != nil {
		return Document{}, err
	}
	return Document{Stage: s, Play: play, source: text}, nil
}

// String returns the text that was read, with the parts that have changed since written
// anew. A remark on a row or a move that is gone becomes a comment line.
func (d Document) String() string { return joinBlocks(d.blocks()) }

// WithBoard returns the document with the board that text holds, and no moves.
func (d Document) WithBoard(text string) (Document, error) {
	lines := splitLines(text)
	rows, err := parseRows(lines)
	if err != nil {
		return Document{}, err
	}
	if len(rows) == 0 {
		return Document{}, &Error{Cause: NoBoard}
	}
	if err := new(Stage).setRows(rows); err != nil {
		return Document{}, err
	}
	d.Board, d.Large, d.Play = nil, nil, nil
	return d.withLines("board", boardList(lines).tidied())
}

// WithPlay returns the document with the play that text holds, as ReadPlay reads it.
func (d Document) WithPlay(text string) (Document, error) {
	lines := splitLines(text)
	moves, _, err := parsePlayFile(lines)
	if err != nil {
		return Document{}, err
	}
	d.Play = nil
	return d.withLines("play", playList(lines, moves).tidied())
}

func (d Document) withLines(key string, lines []string) (Document, error) {
	blocks, i := findBlock(d.blocks(), key)
	blocks[i].lines = append(blocks[i].lines, lines...)
	text := joinBlocks(blocks)
	if len(text) > maxFileSize {
		return Document{}, &Error{Cause: TooLarge, Limit: maxFileSize}
	}
	return parseDocument(text)
}

// A block is the line of a key with those up to the next key, as they were typed. The
// lines above the first key are a block with no key.
type block struct {
	key   string
	lines []string
}

func (d Document) blocks() []block {
	if d.source == "" {
		return splitBlocks(Format(d.Stage, d.Play))
	}
	blocks := splitBlocks(d.source)
	old, _ := parseDocument(d.source) // it was read before
	for _, key := range keyOrder {
		if d.value(key) == old.value(key) {
			continue
		}
		blocks, _ = findBlock(blocks, key)
		value := d.value(key)
		for i := range blocks {
			if blocks[i].key == key {
				blocks[i].rewrite(value)
				value = "" // for any more lines of "large:"
			}
		}
		if !slices.Contains(alwaysWritten, key) {
			blocks = slices.DeleteFunc(blocks, func(b block) bool { return b.key == key && b.isEmpty() })
		}
	}
	return blocks
}

// value returns what is written under a key.
func (d Document) value(key string) string {
	if key == "play" {
		return FormatPlay(d.Play)
	}
	return d.Stage.value(key)
}

func splitBlocks(text string) []block {
	blocks := []block{{}}
	for typed := range strings.SplitSeq(strings.Trim(text, "\n"), "\n") {
		if key, known := newLine(0, typed).key(); known {
			blocks = append(blocks, block{key: key})
		}
		last := &blocks[len(blocks)-1]
		last.lines = append(last.lines, typed)
	}
	return blocks
}

func joinBlocks(blocks []block) string {
	var text strings.Builder
	for _, b := range blocks {
		for _, typed := range b.lines {
			text.WriteString(typed + "\n")
		}
	}
	return text.String()
}

// findBlock returns the index of a key's block, which it adds if there is none.
func findBlock(blocks []block, key string) ([]block, int) {
	if i := slices.IndexFunc(blocks, func(b block) bool { return b.key == key }); i >= 0 {
		return blocks, i
	}
	later := keyOrder[slices.Index(keyOrder, key):]
	i := slices.IndexFunc(blocks, func(b block) bool { return slices.Contains(later, b.key) })
	if i < 0 {
		i = len(blocks)
	}
	return slices.Insert(blocks, i, block{key, []string{key + ":"}}), i
}

func (b *block) isEmpty() bool {
	_, value, _ := newLine(0, b.lines[0]).cutKey()
	return len(b.lines) == 1 && strings.TrimSpace(value) == ""
}

// rewrite puts a new value under the block's key, and keeps all else.
func (b *block) rewrite(value string) {
	lines := splitLines(strings.Join(b.lines, "\n"))
	_, old, _ := lines[0].cutKey()
	lines[0].text = strings.TrimRight(old, " \t")
	head := b.lines[0][:colonEnd(b.lines[0])]
	switch b.key {
	case "board":
		if strings.ContainsAny(strings.Join(b.lines, ""), "■□") {
			value = widen(value)
		}
		b.lines = boardList(lines).under(head, strings.Fields(value))
	case "play":
		moves, _, _ := parsePlay(lines) // they were read before
		items := strings.FieldsFunc(value, func(r rune) bool { return r == '\n' })
		b.lines = playList(lines, moves).under(head, items)
	case "name":
		b.lines[0] = joinWords(head, value)
	default:
		_, remark := cutRemark(old)
		b.lines[0] = joinWords(head, value, remark)
	}
}

// joinWords puts a space between those of the words that are not empty.
func joinWords(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}
