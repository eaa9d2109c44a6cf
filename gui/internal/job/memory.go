package job

import (
	"runtime/debug"
	"sync"
	"time"
)

// AllowGarbage is for the start, when nearly all that is made stays in use.
func AllowGarbage() { debug.SetGCPercent(400) }

// LimitGarbage has the collector run once the heap has grown by a fifth. By default it would let
// garbage equal all that is in use, which is mostly fonts, word lists and hash tables.
func LimitGarbage() {
	debug.SetGCPercent(20)
	GiveBackMemory()
}

const giveBackDelay = time.Second

var giveBack = sync.OnceValue(func() *time.Timer { return time.AfterFunc(giveBackDelay, debug.FreeOSMemory) })

// GiveBackMemory soon returns unused memory to the system. An idle program would keep it,
// since it makes no garbage to set off a collection.
func GiveBackMemory() { giveBack().Reset(giveBackDelay) }
