package i18n

import (
	"errors"
	"io/fs"
	"runtime"
	"slices"
	"syscall"

	"kaiseki/internal/base/atomicfile"
	"kaiseki/internal/base/textfile"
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

// An Explanation is an error in words. A Line or Column of 0 is unknown.
type Explanation struct {
	Line, Column int
	Cause        string
}

var explainers []func(Lang, error) (Explanation, bool)

// RegisterError has Describe put the errors of one type into words. A game's package
// calls it from init.
func RegisterError[E error](explain func(Lang, E) Explanation) {
	explainers = append(explainers, func(l Lang, err error) (Explanation, bool) {
		e, ok := errors.AsType[E](err)
		if !ok {
			return Explanation{}, false
		}
		return explain(l, e), true
	})
}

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
	if e, ok := errors.AsType[*Message](err); ok {
		return "", 0, 0, l.T(e.Key, l.describeArgs(e.Args)...)
	}
	for _, explain := range explainers {
		if e, ok := explain(l, err); ok {
			return "", e.Line, e.Column, e.Cause
		}
	}
	if e, ok := errors.AsType[*textfile.Error](err); ok {
		return "", e.Line, 0, l.T("text-error."+string(e.Cause), e.Encoding, e.Limit>>10)
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Path, 0, 0, l.systemCause(e.Err)
	}
	return "", 0, 0, l.systemCause(err)
}

// describeArgs puts the errors among a message's arguments into its language.
func (l Lang) describeArgs(args []any) []any {
	args = slices.Clone(args)
	for i, arg := range args {
		if err, isError := arg.(error); isError {
			args[i] = l.Describe(err)
		}
	}
	return args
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
	case errors.Is(err, atomicfile.ErrInUse):
		return l.T("error.in-use")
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
