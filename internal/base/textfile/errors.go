package textfile

import "fmt"

// Cause says why a file is not usable text.
type Cause string

// The causes, each with the fields of Error that it fills.
const (
	TooLarge Cause = "too-large" // Limit
	Binary   Cause = "binary"    // no field
	Newer    Cause = "newer"     // no field
	Damaged  Cause = "damaged"   // Line, Encoding
)

// Error reports a file that is not usable text.
type Error struct {
	Cause    Cause
	Line     int    // counted from 1; 0 means the whole file
	Encoding string // the one that was named, or else the one that read furthest
	Limit    int64  // in bytes
}

func (e *Error) Error() string {
	switch e.Cause {
	case TooLarge:
		return fmt.Sprintf("the file is larger than %d bytes", e.Limit)
	case Damaged:
		return fmt.Sprintf("line %d: bytes that are not valid %s", e.Line, e.Encoding)
	case Newer:
		return "the file is in a newer format"
	default:
		return "the file is not text"
	}
}
