package oq

import (
	"regexp"

	"kaiseki/engine/game"
)

var syntax = &game.Syntax{
	Move: regexp.MustCompile(`(?i)^(?:([a-z]\d) ?(=)(?: ?([okqrbgsw])\b)?` + // a flip
		`|([a-z]\d)(?: ?(->|[-x×→~〜>]) ?)?([a-z]\d)` + // a move
		`|(a?[*∗][a-z]\d))`), // a drop
	Typo: regexp.MustCompile(`^(?:\*?[A-Za-z]{1,2}\d|\*\w|\w{1,3}=)[\w=*-]*`),
}

// Notation returns the reader of OQ's records.
func Notation() game.Notation {
	return game.Notation{Name: "oq", Aliases: []string{"オーキュー"}, Syntax: syntax}
}
