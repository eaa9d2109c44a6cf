package secondbest

import (
	"regexp"

	"kaiseki/engine/game"
)

// A "!" after a move is the call, and so is the call in words.
var syntax = &game.Syntax{
	Move: regexp.MustCompile(`(?i)^(\d)(?:(?: ?([-~〜]) ?|(→|->))(\d))?` +
		`(?: ?(!!?)| ?[「"]?(?:second best|セカンド・?ベスト)(!)| ?\((?:second best|セカンド・?ベスト)(!)\))?`),
	Typo: regexp.MustCompile(`^[-+*A-Za-z]?\d[^\s,;|/(){}\[\]【】#?"、。「」]*`),
}

// Notation returns the reader of Second Best's records.
func Notation() game.Notation {
	return game.Notation{Name: "secondbest", Aliases: []string{"セカンドベスト"}, Syntax: syntax}
}
