package mahjong

import (
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

// cutHand cuts the text of a hand into the label before its tiles, those, and the remark after them.
func cutHand(text string) (label, tiles, remark string) {
	typed := []rune(text)
	narrowed := narrowAll(typed)
	end := slices.IndexFunc(narrowed, isRemarkMark)
	if end < 0 {
		end = len(typed)
	}
	start := labelLength(narrowed[:end])
	return string(typed[:start]), string(typed[start:end]), string(typed[end:])
}

// WithTiles puts other tiles in the text of a hand, and keeps its label and its remark.
func WithTiles(text string, hand Hand) string {
	label, _, remark := cutHand(text)
	return trimmed(label + " " + hand.String() + " " + remark)
}

// A HandList is a text of hands alone, with no keys.
type HandList struct {
	Hands    []string // each with its label and its remark
	Comments []string // the lines that have no tiles
}

// ParseHandList is ParseHands for a file: it keeps all that is written beside the tiles, and
// its *Error has a line.
func ParseHandList(text string) (list HandList, _ error) {
	for i, line := range strings.Split(text, "\n") {
		line = textfile.Unquoted(line)
		if before, _ := cutComment(trimmed(line)); before == "" {
			list.addComment(trimmed(line))
			continue
		}
		label, tiles, remark := cutHand(line)
		hands, err := ParseHands(label + tiles)
		if fault := faultOf(err); fault != nil {
			fault.Line, fault.Hand = i+1, 0
			return HandList{}, fault
		}
		for part := range strings.FieldsFuncSeq(label+tiles, func(r rune) bool { return narrow(r) == ';' }) {
			if hand, _ := ParseHand(part); len(hand) > 0 {
				list.Hands = append(list.Hands, WithTiles(part, hand))
			} else if partLabel, _, _ := cutHand(part); partLabel != "" {
				list.addComment("# " + trimmed(partLabel))
			}
		}
		if len(hands) == 0 {
			list.addComment(trimmed(remark))
		} else if remark != "" {
			list.Hands[len(list.Hands)-1] += " " + trimmed(remark)
		}
	}
	return list, nil
}

func (l *HandList) addComment(text string) {
	if _, comment := cutComment(text); comment != text {
		text = "# " + text
	}
	if text != "" {
		l.Comments = append(l.Comments, text)
	}
}
