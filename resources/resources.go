// Package resources holds the files built into the program.
package resources

import "embed"

// Files is the embedded tree. Which files it holds may change in any release.
//
//go:embed */*.txt icon licences rules samples translations words
var Files embed.FS

// The fonts are apart, since reading them from Files would copy 9 MB.
var (
	//go:embed font/BIZUDPGothic-Regular.ttf
	RegularFont []byte
	//go:embed font/BIZUDPGothic-Bold.ttf
	BoldFont []byte
)
