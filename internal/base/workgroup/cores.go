package workgroup

import "runtime"

var cores = runtime.GOMAXPROCS(0)

// Cores is how many threads a search takes by default. It is read before the window
// adds one for itself.
func Cores() int { return cores }
