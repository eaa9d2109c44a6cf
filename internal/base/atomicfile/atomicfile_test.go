package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestWriteKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need privileges there")
	}
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	must(t, os.WriteFile(file, []byte("old"), 0o600))
	must(t, os.Symlink(file, link))
	must(t, Write(link, []byte("new")))
	info, err := os.Stat(file)
	must(t, err)
	if data, _ := os.ReadFile(file); string(data) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("the file holds %q with mode %v", data, info.Mode())
	}
}

func TestFailedWriteNamesTheFileAndLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	folder := filepath.Join(dir, "taken")
	must(t, os.Mkdir(folder, 0o700))
	fault, ok := errors.AsType[*fs.PathError](Write(folder, []byte("x")))
	if left, _ := os.ReadDir(dir); !ok || fault.Path != folder || len(left) != 1 {
		t.Errorf("error %v, files %v", fault, left)
	}
}

func TestRenameOnWindowsWaitsBrieflyForAnotherProgram(t *testing.T) {
	held := &os.LinkError{Op: "rename", Err: syscall.Errno(32)}
	for _, c := range []struct {
		goos    string
		heldFor time.Duration
		want    error
	}{
		{"windows", 500 * time.Millisecond, nil},
		{"windows", 2 * time.Second, ErrInUse},
		{"linux", time.Millisecond, held},
	} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			got := retryWhileInUse(func() error {
				if time.Since(start) < c.heldFor {
					return held
				}
				return nil
			}, c.goos)
			if !errors.Is(got, c.want) {
				t.Errorf("%s, held for %v: got %v, want %v", c.goos, c.heldFor, got, c.want)
			}
		})
	}
}
