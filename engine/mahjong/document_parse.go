package mahjong

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"kaiseki/internal/base/textfile"
)

var (
	gameLine     = regexp.MustCompile(`^game ?: ?(formula ?)?mahjong ?([#※←]|//|$)`)
	keyAndValue  = regexp.MustCompile(`^([^:：]*)[:：](.*)$`)
	commentStart = regexp.MustCompile(`[#＃※←]|//`)
)

// normalised is text in narrow lower case, with single spaces.
func normalised(text string) string {
	folded := strings.ToLower(width.Fold.String(textfile.Visible(text)))
	return strings.Join(strings.Fields(folded), " ")
}

func trimmed(text string) string { return strings.TrimFunc(text, textfile.IsBlank) }

// cutComment cuts a line where a comment starts.
func cutComment(line string) (before, comment string) {
	if at := commentStart.FindStringIndex(line); at != nil {
		return trimmed(line[:at[0]]), line[at[0]:]
	}
	return line, ""
}

// IsDocument reports whether a text has the line "game: mahjong".
func IsDocument(text string) bool {
	for line := range strings.Lines(text) {
		if strings.ContainsAny(line, "jJｊＪ") && gameLine.MatchString(normalised(textfile.Unquoted(line))) {
			return true
		}
	}
	return false
}

// An UnusedLine is a line of a file that has no effect on the result.
type UnusedLine struct {
	Line int // from 1
	Text string
}

// ParseDocument reads what Document.String writes. Keys may be in any case and width, and
// the text may be quoted as in a chat. A comment starts with #, ※, ← or //. One that follows
// a number is kept as a line above it, and one that follows tiles stays in their text.
//
// The unused lines are those of seats beyond the number of players, which are kept, and
// those with the key "result" or "結果", which are not: results are computed afresh.
func ParseDocument(text string) (Document, []UnusedLine, error) {
	p := &documentParser{doc: Document{Sheet: NewSheet()}, round: -1, seat: -1, given: map[string]string{}}
	for i, line := range strings.Split(text, "\n") {
		p.current = UnusedLine{i + 1, trimmed(textfile.Unquoted(line))}
		if fault := p.parseLine(p.current.Text); fault != nil {
			fault.Line, fault.Index = i+1, -1
			return Document{}, nil, fault
		}
	}
	p.placeComments("")
	sheet := &p.doc.Sheet
	if sheet.FirstDealer >= sheet.Players {
		return Document{}, nil, &Error{Cause: ValueRange, Index: -1, Text: "first dealer", Least: 1, Want: sheet.Players}
	}
	unused := slices.Concat(p.results, slices.Concat(p.seatLines[sheet.Players:]...))
	slices.SortFunc(unused, func(a, b UnusedLine) int { return cmp.Compare(a.Line, b.Line) })
	return p.doc, unused, nil
}

type documentParser struct {
	doc         Document
	round, seat int // that the next line is about, or −1
	current     UnusedLine
	given       map[string]string // the value read at each place
	pending     []string          // comments that wait for the line below them

	results   []UnusedLine
	seatLines [MaxPlayers][]UnusedLine
}

func (p *documentParser) placeComments(above string) {
	for _, text := range p.pending {
		p.doc.Comments = append(p.doc.Comments, Comment{above, text})
	}
	p.pending = nil
}

func (p *documentParser) parseLine(line string) *Error {
	if before, _ := cutComment(line); before == "" {
		p.keepComment(line)
		return nil
	}
	match := keyAndValue.FindStringSubmatch(line)
	if match == nil {
		return &Error{Cause: NoKey, Text: textfile.Excerpt(line)}
	}
	key, quoted := strings.CutSuffix(normalised(match[1]), quotedSuffix)
	value := trimmed(match[2])
	unknown := &Error{Cause: UnknownKey, Text: textfile.Excerpt(line)}
	switch key {
	case "game":
		if !gameLine.MatchString(normalised(line)) {
			return unknown
		}
		p.keepComment(value)
		p.placeComments(key)
		return nil
	case "result", "結果":
		p.results = append(p.results, p.current)
		return nil
	case "round":
		return p.enterRound(value)
	case "seat":
		if p.round >= 0 {
			return p.enterSeat(value)
		}
	}
	f, known := p.field(key)
	if !known {
		return unknown
	}
	if quoted {
		unquoted, err := strconv.Unquote(value)
		if err != nil {
			return unknown
		}
		value = unquoted
	}
	if _, isText := f.target.(*string); !isText {
		value = p.keepComment(value)
	}
	if earlier := p.given[f.place]; earlier != "" && earlier != value {
		return &Error{Cause: GivenTwice, Text: key}
	}
	p.given[f.place] = value
	p.placeComments(f.place)
	return f.set(key, value)
}

// keepComment keeps the comment in a text, if any, and returns what comes before it.
func (p *documentParser) keepComment(text string) string {
	before, comment := cutComment(text)
	if comment != "" {
		p.pending = append(p.pending, comment)
	}
	return normalised(before)
}

func (p *documentParser) enterRound(value string) *Error {
	fault := field{target: &p.round, least: 1, most: Rounds, offset: 1}.set("round", p.keepComment(value))
	p.seat = -1
	p.placeComments(RoundPlace(p.round))
	return fault
}

func (p *documentParser) enterSeat(value string) *Error {
	fault := field{target: &p.seat, least: 1, most: MaxPlayers, offset: 1}.set("seat", p.keepComment(value))
	p.placeComments(seatPlace(p.round, p.seat))
	return fault
}

// A field is the part of a Document that a key sets.
type field struct {
	place       string // as in Comment.Above
	target      any    // a *string, *int, *bool or *Rules
	least, most int    // of a number as it is written
	offset      int    // 1 for a number that is written from 1 and kept from 0
}

// field finds what a key sets at the parser's round and seat.
func (p *documentParser) field(key string) (f field, known bool) {
	d, sheet := &p.doc, &p.doc.Sheet
	if seat := slices.Index([]string{"name 1", "name 2", "name 3", "name 4"}, key); seat >= 0 {
		p.seatLines[seat] = append(p.seatLines[seat], p.current)
		return field{place: key, target: &sheet.Names[seat]}, true
	}
	place := key
	fields := map[string]field{
		"rules":        {target: &d.Rules},
		"players":      {target: &sheet.Players, least: MinPlayers, most: MaxPlayers},
		"first dealer": {target: &sheet.FirstDealer, least: 1, most: MaxPlayers, offset: 1},
	}
	switch _, anywhere := fields[key]; {
	case anywhere:
	case p.round < 0:
		fields = map[string]field{
			"hand": {target: &d.Hand}, "seen": {target: &d.Seen}, "shown": {target: &d.Shown},
			"discards": {target: &d.Discards, most: MaxDiscards},
		}
	case p.seat < 0 || key == "discards" || key == "laps played":
		round := &sheet.Rounds[p.round]
		place = RoundPlace(p.round) + " " + key
		fields = map[string]field{
			"discards":    {target: &round.Discards, most: MaxDiscards},
			"laps played": {target: &round.Laps, most: LapsAfterDeclare},
		}
	default:
		seat := &sheet.Rounds[p.round].Seats[p.seat]
		place = seatPlace(p.round, p.seat) + " " + key
		fields = map[string]field{
			"hand": {target: &seat.Hand}, "shown": {target: &seat.Shown},
			"calls": {target: &seat.Calls, most: MaxCalls}, "declared": {target: &seat.Declared},
		}
		p.seatLines[p.seat] = append(p.seatLines[p.seat], p.current)
	}
	f, known = fields[key]
	f.place = place
	return f, known
}

func (f field) set(key, value string) (fault *Error) {
	switch target := f.target.(type) {
	case *string:
		*target = value
	case *bool:
		if value != "yes" && value != "no" {
			return &Error{Cause: NotYesOrNo, Text: key}
		}
		*target = value == "yes"
	case *int:
		n, err := strconv.Atoi(value)
		if err != nil || !within(n, f.least, f.most) {
			return &Error{Cause: ValueRange, Text: key, Least: f.least, Want: f.most}
		}
		*target = n - f.offset
	case *Rules:
		*target, fault = parseRules(value)
	}
	return fault
}

// parseRules reads what Rules.words writes.
func parseRules(text string) (rules Rules, _ *Error) {
	given := map[string]string{}
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		key, value, valued := strings.Cut(word, "=")
		key = strings.ReplaceAll(key, "-", "_")
		if _, err := strconv.Atoi(value); !valued {
			value = "true"
		} else if err != nil {
			value = strconv.Quote(value)
		}
		if earlier := given[key]; earlier != "" && earlier != value {
			return rules, &Error{Cause: GivenTwice, Text: key}
		}
		given[key] = value
		decoder := json.NewDecoder(strings.NewReader(fmt.Sprintf("{%q:%s}", key, value)))
		decoder.DisallowUnknownFields()
		if decoder.Decode(&rules) != nil || decoder.More() {
			return rules, &Error{Cause: UnknownRule, Text: word}
		}
	}
	return rules, faultOf(rules.Validate())
}
