package job

import (
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"kaiseki/internal/app/i18n"
)

// maxLog is the size past which the log starts again.
const maxLog = 1 << 20

var logPath = "stderr"

// LogTo keeps panics in a file as well as on stderr, those that end the program too.
// It is called once, before any job starts.
func LogTo(path string) {
	mode := os.O_APPEND
	if info, err := os.Stat(path); err == nil && info.Size() > maxLog {
		mode |= os.O_TRUNC
	}
	_ = os.MkdirAll(filepath.Dir(path), 0o700)
	if file, err := os.OpenFile(path, mode|os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
		logPath = path
		log.SetOutput(io.MultiWriter(file, os.Stderr))
		_ = debug.SetCrashOutput(file, debug.CrashOptions{})
	}
}

// Guarded turns a panic into an error, and logs it.
func Guarded[T any](work func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Printf("a job panicked: %v\n%s", cause, debug.Stack())
			summary, _, _ := strings.Cut(fmt.Sprint(cause), "\n")
			err = i18n.Errorf("error.panic", summary, logPath)
		}
	}()
	return work()
}
