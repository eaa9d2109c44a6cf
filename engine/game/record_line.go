package game

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"kaiseki/internal/base/textfile"
)

var (
	tagLine       = regexp.MustCompile(`^[\s\p{Zs}]*([\pL\pM][\pL\pM -]*?)[\s\p{Zs}]*[:：][\s\p{Zs}]*(.*?)[\s\p{Zs}]*$`)
	labelsOfMoves = []string{"moves", "record", "棋譜", "手順", "指し手", "初手"}
	labelsOfStart = []string{"position", "start position", "setup", "局面", "開始", "開始局面", "初期局面", "初期配置", "盤面"}
)

var (
	bullet = regexp.MustCompile(`^[\s\p{Zs}]*(?:[・•]|[-*+] |[-=_*─━―]{3,}\s*$)`) // or a ruler
	// heading is how an English title starts, and no game's action does.
	heading = regexp.MustCompile(`^(?:[A-Z][a-z]{2,}|My)\b`)
)

// restOfLine returns what is left of the line, up to a length.
func (r *recordReader) restOfLine(most int) []rune {
	rest := r.text[:min(len(r.text), most)]
	if end := slices.Index(rest, '\n'); end >= 0 {
		return rest[:end]
	}
	return rest
}

// beginLine reads what only the start of a line can have.
func (r *recordReader) beginLine() Cause {
	r.lineBegun = r.line
	r.skip(marksBefore(r.restOfLine(longestAside)))
	if len(r.record.Root.Next) > 0 || len(r.text) == 0 || r.text[0] == '\n' {
		r.skipBareNumber()
		return ""
	}
	if r.tag() {
		return ""
	}
	if n := r.titleLength(); n > 0 {
		if title := width.Fold.String(string(r.text[:n])); endsInActions.MatchString(title) && !countedTitle.MatchString(title) {
			return LooseRemark
		}
		r.comment(r.skip(n))
		return ""
	}
	return r.findBareNumbers()
}

// marksBefore counts the characters of a line that a chat or a list has put first.
func marksBefore(line []rune) int {
	if len(line) == 0 {
		return 0
	}
	rest := textfile.Unquoted(string(line))
	rest = strings.TrimLeftFunc(rest[len(bullet.FindString(rest)):], textfile.IsBlank)
	return len(line) - len([]rune(rest))
}

func (r *recordReader) tag() bool {
	line := r.restOfLine(len(r.text))
	if !slices.ContainsFunc(line[:min(len(line), longestAside)], func(c rune) bool { return narrow(c) == ':' }) {
		return false
	}
	match := tagLine.FindStringSubmatch(string(line))
	if match == nil {
		return false
	}
	key, value := strings.ToLower(fold(match[1])), match[2]
	if slices.Contains(labelsOfMoves, key) || side.MatchString(key+":") && shortMove.MatchString(width.Fold.String(value)) {
		r.take(func(c rune) bool { return narrow(c) == ':' })
		r.skip(1)
		return true
	}
	if slices.Contains(labelsOfStart, key) && strings.Count(width.Fold.String(value), "/") > 2 { // more than a date has
		key = "start"
	}
	r.skip(len(line))
	r.record.Tags = append(r.record.Tags, Tag{key, value})
	return true
}

// shortMove tells the first action of a side from the name of its player.
var shortMove = regexp.MustCompile(`^\d(?:\D\d)?!?(?:$|[\s,、])`)

// titleLength measures a line above the actions that starts with words. Three
// possible actions in a row, or a move number, show that the game starts on it too.
func (r *recordReader) titleLength() int {
	line := r.restOfLine(longestAside)
	text := line[len([]rune(side.FindString(string(line)))):]
	if first := wordAt(text); !isProse(first) && !dated.MatchString(first) && !heading.MatchString(width.Fold.String(string(text))) {
		return 0
	}
	end, run, runStart := len(line), 0, 0
	for at := 0; at < len(line) && end == len(line); at += max(wordLength(line[at:]), 1) {
		switch word := wordAt(line[at:]); {
		case narrow(line[at]) == '{' || at > 0 && word != "" && firstNumber.MatchString(word):
			end = at
		case word == "":
		case strings.ContainsFunc(word, textfile.IsJapanese) || !strings.ContainsAny(word, "0123456789"):
			run = 0
		default:
			if run++; run == 1 {
				runStart = at
			} else if run == 3 {
				end = runStart
			}
		}
	}
	if end == longestAside {
		end = len(r.restOfLine(len(r.text)))
	}
	return end
}

var (
	// dated is how a title such as "2026年1月の対局" or "3回戦" starts.
	dated = regexp.MustCompile(`^\d+[年月日回局戦]|^\d{4}[-/.]\d\d?[-/.]\d`)
	// In "まず 3" the game may have begun, but not in "対局 3".
	endsInActions = regexp.MustCompile(`\s(?:\d(?:[^\d\s/.:]\d)?|\*?[a-z]\d[=-]?\w{0,2})[!?。\s]*$`)
	countedTitle  = regexp.MustCompile(`(?:[局戦譜題問例図]|その|ゲーム|[A-Za-z]{3}\.?)\s+\d+\s*$`)
	firstNumber   = regexp.MustCompile(`^(?:1(?:\.(?:\d?!?$|\D)|手目)|①)`)
)
