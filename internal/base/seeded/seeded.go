// Package seeded makes a test binary's property tests repeat exactly.
package seeded

import (
	"flag"
	"os"
	"testing"

	_ "pgregory.net/rapid" // defines the flags set below
)

// Main runs the tests with a fixed seed. -rapid.seed on the command line still
// overrides it.
func Main(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "20170514", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}
