package cli

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/textfile"
)

const (
	stdinName = "stdin"
	maxLine   = 64 << 10
	maxBatch  = 256 << 20
)

// A badLine stands in the output for a line that could not be answered.
type badLine struct {
	Error lineError `json:"error"`
}

type lineError struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// eachInput answers the arguments as one input or, if they are "-", each line of
// stdin. There a bad line gets an error in its place, and the rest go on.
func (c *call) eachInput(args []string, answer func(input string) error) error {
	if len(args) != 1 || args[0] != "-" {
		return answer(strings.Join(args, " "))
	}
	number := 0
	return eachLine(c.in, c.options.Encoding, func(line string, err error) bool {
		number++
		if err == nil && holdsInput(line) {
			err = answer(line)
		}
		if err != nil {
			message := c.lang.Describe(&i18n.InputError{File: stdinName, Line: number, Err: err})
			c.code = badInput
			c.warn(message)
			c.answer(badLine{lineError{number, message}})
		}
		return !c.interrupted && c.outputError == nil
	})
}

// holdsInput is false for a comment, a blank line, and a spreadsheet's empty row.
func holdsInput(line string) bool {
	isFiller := func(r rune) bool { return textfile.IsBlank(r) || r == ',' || r == ';' }
	line = strings.TrimLeftFunc(textfile.Unquoted(line), isFiller)
	return line != "" && !strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "＃")
}

// eachLine decodes lines as they come, so that a program on the other end of the
// pipe can wait for each answer. It stops at the stamp of a newer format.
func eachLine(in io.Reader, encoding string, yield func(line string, err error) bool) error {
	lines := bufio.NewReader(in)
	if strings.HasPrefix(encoding, "utf-16") || hasUTF16Mark(lines) { // it cannot be cut at newline bytes
		text, err := readWhole(lines, encoding)
		if err != nil {
			return &i18n.InputError{File: stdinName, Err: err}
		}
		lines, encoding = bufio.NewReader(strings.NewReader(text)), "utf-8"
	}
	for afterReturn := false; ; {
		raw, end, err := readLine(lines)
		if afterReturn && len(raw) == 0 && end == '\n' {
			afterReturn = false
			continue
		}
		afterReturn = end == '\r'
		text, _, fault := textfile.Read(textfile.NewSource(raw, encoding), maxLine)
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

func hasUTF16Mark(in *bufio.Reader) bool {
	head, _ := in.Peek(2) // a shorter input has none
	return string(head) == "\xFF\xFE" || string(head) == "\xFE\xFF"
}

func readWhole(in io.Reader, encoding string) (string, error) {
	data, err := textfile.Bytes(in, maxBatch)
	if err != nil {
		return "", err
	}
	text, _, err := textfile.Read(textfile.NewSource(data, encoding), maxBatch)
	return text, err
}

// readLine reads to the next "\n" or "\r". Of a line that is too long it keeps just enough
// to show that.
func readLine(in *bufio.Reader) (line []byte, end byte, err error) {
	for {
		end, err = in.ReadByte()
		if err != nil || end == '\n' || end == '\r' {
			return line, end, err
		}
		if len(line) <= maxLine {
			line = append(line, end)
		}
	}
}

// addFileFlags adds the answers to what a file can leave open.
func (c *call) addFileFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.Func("encoding", c.lang.T("flag.encoding"), func(name string) error {
		c.options.Encoding = strings.ToLower(name)
		if !slices.Contains(textfile.Encodings, c.options.Encoding) {
			return errors.New(strings.Join(textfile.Encodings, " | "))
		}
		return nil
	})
	flags.StringVar(&c.options.Column, "column", "", c.lang.T("flag.column"))
	flags.Func("record", c.lang.T("flag.record"), func(text string) (err error) {
		c.options.Record, err = strconv.Atoi(text)
		if err != nil || c.options.Record < 1 {
			return errors.New("1 | 2 | 3 …")
		}
		return nil
	})
}

// openFile hands read a file of at most limit bytes, or stdin for "-", and names it in
// any error.
func (c *call) openFile(path string, limit int64, read func(open.File) error) (err error) {
	file := open.File{Options: c.options}
	if path == "-" {
		file.Data, err = textfile.Bytes(c.in, limit)
	} else {
		file, err = open.ReadFile(path, limit, c.options)
		if err != nil {
			return err
		}
	}
	if err == nil {
		err = read(file)
	}
	if err != nil {
		return &i18n.InputError{File: fileName(path), Err: err}
	}
	return nil
}

// fileName is what a message calls a file.
func fileName(path string) string {
	if path == "-" {
		return stdinName
	}
	return path
}
