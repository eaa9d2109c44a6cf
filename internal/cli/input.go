package cli

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"strings"

	"kaiseki/internal/i18n"
	"kaiseki/internal/textfile"
)

const (
	stdinName = "stdin"
	maxLine   = 64 << 10
	maxBatch  = 256 << 20
)

// eachInput answers the arguments as one input or, if they are "-", each line of
// stdin. There a bad line gets an error in its place, and the rest go on.
func (c *call) eachInput(args []string, answer func(input string) error) error {
	if len(args) != 1 || args[0] != "-" {
		return answer(strings.Join(args, " "))
	}
	number := 0
	return eachLine(c.in, func(line string, err error) bool {
		number++
		if err == nil && holdsInput(line) {
			err = answer(line)
		}
		if err != nil {
			err = &i18n.InputError{File: stdinName, Line: number, Err: err}
			c.complain(err)
			c.answer(map[string]any{"error": map[string]any{"message": c.lang.Describe(err), "line": number}})
		}
		return !c.interrupted && c.outputError == nil
	})
}

// holdsInput is false for a comment, a blank line, and a spreadsheet's empty row.
func holdsInput(line string) bool {
	line = strings.TrimLeftFunc(textfile.Unquoted(line), func(r rune) bool { return textfile.IsBlank(r) || r == ',' || r == ';' })
	return line != "" && !strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "＃")
}

// eachLine decodes lines as they come, so that a program on the other end of the
// pipe can wait for each answer. It stops at the stamp of a newer format.
func eachLine(in io.Reader, yield func(line string, err error) bool) error {
	lines := bufio.NewReader(in)
	if isUTF16(lines) { // it cannot be cut at newline bytes
		text, _, err := textfile.Read(lines, maxBatch)
		if err != nil {
			return &i18n.InputError{File: stdinName, Err: err}
		}
		lines = bufio.NewReader(strings.NewReader(text))
	}
	for afterReturn := false; ; {
		raw, end, err := readLine(lines)
		if afterReturn && len(raw) == 0 && end == '\n' {
			afterReturn = false
			continue
		}
		afterReturn = end == '\r'
		text, _, fault := textfile.Read(bytes.NewReader(raw), maxLine)
		if bad, ok := errors.AsType[*textfile.Error](fault); ok && bad.Cause == textfile.Newer {
			return &i18n.InputError{File: stdinName, Err: fault}
		}
		if !yield(text, fault) || errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return &i18n.InputError{File: stdinName, Err: err}
		}
	}
}

// isUTF16 looks at what has come so far, for a byte order mark or a line end of two bytes.
func isUTF16(in *bufio.Reader) bool {
	if _, err := in.Peek(2); err != nil {
		return false
	}
	head, _ := in.Peek(in.Buffered())
	return head[0] >= 0xFE || head[0] == 0 || head[1] == 0 || bytes.Contains(head, []byte("\n\x00")) || bytes.Contains(head, []byte("\x00\n"))
}

// readLine reads to the next "\n" or "\r". Of a line that is too long it keeps just enough
// to show that.
func readLine(in *bufio.Reader) (line []byte, end byte, err error) {
	for {
		if end, err = in.ReadByte(); err != nil || end == '\n' || end == '\r' {
			return line, end, err
		}
		if len(line) <= maxLine {
			line = append(line, end)
		}
	}
}

// readFile hands read a file, or stdin for "-", and names it in any error.
func (c *call) readFile(path string, read func(io.Reader) error) error {
	in, name := c.in, stdinName
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }() // it was only read
		in, name = file, path
	}
	if err := read(in); err != nil {
		return &i18n.InputError{File: name, Err: err}
	}
	return nil
}
