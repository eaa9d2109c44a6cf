package main

// The packaged program is linked as a window's, so Windows gives it no console. It
// borrows its parent's in C, before Go starts: attaching any later would drop Go's
// handler of Ctrl-C, and leave os with the wrong handles.

/*
#include <windows.h>

static const DWORD streams[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
static BOOL borrowed;

__attribute__((constructor)) static void borrow_console(void) {
	HANDLE given[3];
	for (int i = 0; i < 3; i++) {
		given[i] = GetStdHandle(streams[i]);
		if (GetFileType(given[i]) == FILE_TYPE_UNKNOWN)
			given[i] = NULL;
	}
	borrowed = AttachConsole(ATTACH_PARENT_PROCESS);
	for (int i = 0; borrowed && i < 3; i++) {
		// A redirected stream stays as it is.
		SetStdHandle(streams[i], given[i] ? given[i] : CreateFileW(i == 0 ? L"CONIN$" : L"CONOUT$",
			GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL));
	}
}

static void leave_console(void) {
	if (borrowed)
		FreeConsole();
}

static void allow_escapes(void) {
	DWORD mode;
	HANDLE log = GetStdHandle(STD_ERROR_HANDLE);
	if (GetConsoleMode(log, &mode))
		SetConsoleMode(log, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}
*/
import "C"

import (
	"os"

	"kaiseki/internal/launch"
)

func init() {
	if launch.WantsWindow(os.Args[1:]) {
		C.leave_console() // so that closing it does not close the window
	} else {
		C.allow_escapes() // the progress line has one
	}
}
