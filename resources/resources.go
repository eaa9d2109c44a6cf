// Package resources holds the files built into the program.
package resources

import "embed"

// Files is the embedded tree. Which files it holds may change in any release.
//
//go:embed */*
var Files embed.FS
