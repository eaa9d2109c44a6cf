package i18n

import (
	"errors"
	"io/fs"
	"runtime"
	"syscall"

	"kaiseki/dict"
	"kaiseki/engine/dice"
	"kaiseki/engine/game"
	"kaiseki/engine/mojipittan"
	"kaiseki/engine/secondbest"
	"kaiseki/internal/textfile"
)

// A Message is an error that is already a key and its arguments.
type Message struct {
	Key  string
	Args []any
}

// Errorf returns a *Message.
func Errorf(key string, args ...any) error { return &Message{key, args} }

func (m *Message) Error() string { return English.Describe(m) }

// An InputError says which file, and which line of it, another error is about.
// Either may be missing.
type InputError struct {
	File string
	Line int
	Err  error
}

func (e *InputError) Error() string { return English.Describe(e) }
func (e *InputError) Unwrap() error { return e.Err }

// A MoveError says which action of a record another error is about.
type MoveError struct {
	Number int
	Err    error
}

func (e *MoveError) Error() string { return English.Describe(e) }

// A FieldError says which field of a form another error is about.
type FieldError struct {
	Key string // of its label
	Err error
}

func (e *FieldError) Error() string { return English.Describe(e) }

// Describe gives the place and the cause of an error, or "" for nil.
func (l Lang) Describe(err error) string {
	if err == nil {
		return ""
	}
	file, line, column, cause := l.explain(err)
	switch {
	case line > 0 && column > 0:
		cause = l.T("error.at-line-column", line, column, cause)
	case line > 0:
		cause = l.T("error.at-line", line, cause)
	case column > 0:
		cause = l.T("error.at-column", column, cause)
	}
	if file != "" {
		return file + ": " + cause
	}
	return cause
}

func (l Lang) explain(err error) (file string, line, column int, cause string) {
	if e, ok := errors.AsType[*InputError](err); ok {
		file, line, column, cause = l.explain(e.Err)
		if e.File != "" {
			file = e.File
		}
		return file, max(line, e.Line), column, cause
	}
	if e, ok := errors.AsType[*MoveError](err); ok {
		_, _, _, cause = l.explain(e.Err)
		return "", 0, 0, l.T("board.at-move", e.Number, cause)
	}
	if e, ok := errors.AsType[*FieldError](err); ok {
		return l.T(e.Key), 0, 0, l.Describe(e.Err)
	}
	if e, ok := errors.AsType[*game.Error](err); ok {
		return "", e.Line, e.Column, l.T("record-error." + string(e.Cause))
	}
	if e, ok := errors.AsType[*Message](err); ok {
		return "", 0, 0, l.T(e.Key, e.Args...)
	}
	if e, ok := errors.AsType[*dice.Error](err); ok {
		return "", 0, e.Column, l.T("dice-error."+string(e.Cause), e.Text, e.Got, e.Want)
	}
	if e, ok := errors.AsType[*mojipittan.Error](err); ok {
		return "", e.Line, e.Column, l.stageCause(e)
	}
	if e, ok := errors.AsType[*mojipittan.RuleError](err); ok {
		return "", 0, 0, l.T("moji.at-move", e.Number, l.BrokenRule(e))
	}
	if e, ok := errors.AsType[*secondbest.Error](err); ok {
		return "", 0, 0, l.secondBestCause(e)
	}
	for _, explain := range []func(error) (line, column int, cause string){l.dovesError, l.oqError, l.mahjongError, l.kirbyError} {
		if line, column, cause = explain(err); cause != "" {
			return "", line, column, cause
		}
	}
	if e, ok := errors.AsType[*dict.Error](err); ok {
		cause = l.T("dict-error."+string(e.Cause), e.Text, e.Limit>>20, e.Limit)
		if e.Sheet != "" {
			return "", 0, 0, l.T("dict-note.at", l.listPlace(e.Sheet, e.Line), cause)
		}
		return "", e.Line, e.Column, cause
	}
	if e, ok := errors.AsType[*textfile.Error](err); ok {
		return "", e.Line, 0, l.T("text-error."+string(e.Cause), e.Encoding, e.Limit>>10)
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Path, 0, 0, l.systemCause(e.Err)
	}
	return "", 0, 0, l.systemCause(err)
}

// DescribeNote gives the place of note number i, and what became of its entry.
func (l Lang) DescribeNote(report *dict.Report, i int) string {
	n := report.Note(i)
	var outcome string
	switch n.Cause {
	case dict.Kept:
		outcome = l.T("dict-note.kept", l.listEntry(n), n.Word)
	case dict.Merged:
		first := report.Note(n.Earlier)
		outcome = l.T("dict-note.merged", l.listEntry(n), l.listEntry(first), l.listPlace(first.Sheet, first.Line))
	default:
		outcome = l.T("dict-error."+string(n.Cause), n.Text)
	}
	return l.T("dict-note.at", l.listPlace(n.Sheet, n.Line), outcome)
}

func (l Lang) listEntry(n dict.Note) string {
	if n.Spelling == "" {
		return n.Text
	}
	return l.T("dict-note.spelled", n.Text, n.Spelling)
}

func (l Lang) listPlace(sheet string, line int) string {
	switch {
	case sheet == "":
		return l.T("dict-note.line", line)
	case line == 0:
		return l.T("dict-note.sheet", sheet)
	}
	return l.T("dict-note.row", sheet, line)
}

// Windows has numbers of its own for these.
const (
	windowsInvalidFunction = syscall.Errno(1) // from reading a folder
	windowsWriteProtected  = syscall.Errno(19)
	windowsDiskFull        = syscall.Errno(112)
)

func (l Lang) systemCause(err error) string {
	onWindows := func(code syscall.Errno) bool { return runtime.GOOS == "windows" && errors.Is(err, code) }
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return l.T("error.not-found")
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS), onWindows(windowsWriteProtected):
		return l.T("error.permission")
	case errors.Is(err, syscall.EISDIR), onWindows(windowsInvalidFunction):
		return l.T("error.folder")
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), onWindows(windowsDiskFull):
		return l.T("error.disk-full")
	}
	return err.Error()
}
