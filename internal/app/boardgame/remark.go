package boardgame

import (
	"regexp"
	"slices"
	"strings"

	"kaiseki/internal/app/i18n"
)

// A Remark is a sentence, with what to mark on the board for it.
type Remark struct {
	Text  Phrase
	Marks []Mark
}

// A Japanese message has spaces around an argument that may be a move or a number, and may be a word.
var spaceInJapanese = regexp.MustCompile(`([\p{Han}\p{Hiragana}」]) ([\p{Han}\p{Hiragana}「])`)

// Say makes a Phrase of a message. An argument may be a Phrase too.
func Say(key string, args ...any) Phrase {
	return func(l i18n.Lang) string {
		plain := slices.Clone(args)
		for i, arg := range plain {
			if phrase, ok := arg.(Phrase); ok {
				plain[i] = phrase(l)
			}
		}
		return spaceInJapanese.ReplaceAllString(l.T(key, plain...), "$1$2")
	}
}

// List joins phrases as a sentence does.
func List(items ...Phrase) Phrase {
	return func(l i18n.Lang) string {
		texts := make([]string, len(items))
		for i, item := range items {
			texts[i] = item(l)
		}
		last := len(texts) - 1
		if last < 1 {
			return strings.Join(texts, "")
		}
		return l.T("board-why.and", strings.Join(texts[:last], l.T("word.comma")), texts[last])
	}
}

// ListWins names the first few wins, each with its odds if it has any.
func ListWins(wins []Win) Phrase {
	const most = 3
	var items []Phrase
	for _, w := range wins[:min(len(wins), most)] {
		if w.Odds < 1 {
			items = append(items, Say("board-why.at-odds", w.Name, 100*w.Odds))
		} else {
			items = append(items, func(i18n.Lang) string { return w.Name })
		}
	}
	if len(wins) > most {
		items = append(items, Say("board-why.more", len(wins)-most))
	}
	return List(items...)
}

// A Mark is an outline on a spot, with an arrow to it unless From is NoSpot.
type Mark struct {
	From, To Spot
	Kind     MarkKind
}

// A MarkKind says how a mark is drawn.
type MarkKind int

// The kinds.
const (
	Notice MarkKind = iota // a place that the text speaks of
	Threat                 // a move that its maker is glad to have
	Danger                 // a move to beware of
)

// MarkWins marks the first few wins.
func MarkWins(wins []Win, kind MarkKind) (marks []Mark) {
	const most = 4
	for _, w := range wins[:min(len(wins), most)] {
		marks = append(marks, Mark{w.From, w.To, kind})
	}
	return marks
}

// Marks are those of all the remarks.
func Marks(remarks []Remark) (marks []Mark) {
	for _, r := range remarks {
		marks = append(marks, r.Marks...)
	}
	return marks
}
