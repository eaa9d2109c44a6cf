package job

import (
	"runtime/debug"
	"time"
)

// GiveBackMemory soon returns to the system what starting has left unused. An idle
// program would keep it, since it makes no garbage to set off a collection.
func GiveBackMemory() { time.AfterFunc(time.Second, debug.FreeOSMemory) }
