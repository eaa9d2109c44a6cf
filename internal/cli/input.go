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
		if trimmed := strings.TrimSpace(line); err == nil && trimmed != "" && trimmed[0] != '#' {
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

// eachLine decodes lines as they come, so that a program on the other end of the
// pipe can wait for each answer.
func eachLine(in io.Reader, yield func(line string, err error) bool) error {
	lines := bufio.NewReaderSize(in, maxLine)
	if first, _ := lines.Peek(2); len(first) == 2 && (first[0] >= 0xFE || first[0] == 0 || first[1] == 0) {
		// UTF-16 cannot be cut at newline bytes.
		text, _, err := textfile.Read(lines, maxBatch)
		if err != nil {
			return &i18n.InputError{File: stdinName, Err: err}
		}
		lines = bufio.NewReaderSize(strings.NewReader(text), maxLine)
	}
	for {
		raw, err := lines.ReadSlice('\n')
		text, _, fault := textfile.Read(bytes.NewReader(raw), maxLine-1)
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = lines.ReadSlice('\n')
		}
		for line := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
			if !yield(line, fault) {
				return nil
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return &i18n.InputError{File: stdinName, Err: err}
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
