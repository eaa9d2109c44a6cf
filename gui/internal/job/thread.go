package job

import "runtime"

// A Thread runs blocking calls on one operating system thread, one at a time, as
// the native dialogs need. Its methods are for the UI thread.
type Thread struct {
	post  Post
	calls chan func()
	busy  bool
}

// NewThread returns a thread, which starts on first use.
func NewThread(post Post) *Thread { return &Thread{post: post} }

// Ask runs call on the thread and gives its result, or its panic, to done. While
// an earlier call is under way it does nothing.
func (t *Thread) Ask(call func() (string, error), done func(string, error)) {
	if t.busy {
		return
	}
	if t.calls == nil {
		calls := make(chan func(), 1)
		t.calls = calls
		go func() {
			runtime.LockOSThread()
			for call := range calls {
				call()
			}
		}()
	}
	t.busy = true
	t.calls <- func() {
		answer, err := Guarded(call)
		t.post(func() {
			t.busy = false
			done(answer, err)
		})
	}
}

// Close lets the thread end.
func (t *Thread) Close() {
	if t.calls != nil {
		close(t.calls)
		t.calls = nil
	}
}
