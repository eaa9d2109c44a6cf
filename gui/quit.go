package gui

import "kaiseki/gui/internal/parts"

// quit closes the window, but asks first if some work could not be saved. It waits for a file
// that is being written, and stays open if that fails.
func (w *window) quit() {
	if len(w.unfinishedWrites) > 0 {
		w.quitAfterWrites = true
		return
	}
	err := w.store.Retry()
	if err == nil {
		w.Close()
		return
	}
	w.CloseDialog()
	anyway := parts.NewButton(w.T("store.quit-anyway"), nil, w.Close)
	w.Ask(w.T("store.unsaved-title"), w.T("store.unsaved", w.Describe(err)), anyway)
}

// closed ends the background work, and returns once everything is on the disk.
func (w *window) closed() {
	w.stopWatching()
	for _, p := range w.pages {
		p.Session().Cancel()
		p.Session().StopLoading()
		p.Close()
	}
	w.finishWrites()
	w.dialogs.Close()
	size := w.Canvas().Size()
	w.settings.Width, w.settings.Height = size.Width, size.Height
	w.saveSettings()
	w.store.Close()
}

// finishWrites waits for the disk. Any goroutine may call it.
func (w *window) finishWrites() {
	w.writing.Wait()
	w.store.Flush()
}
