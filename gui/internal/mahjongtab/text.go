package mahjongtab

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/base/textfile"
)

// writeGame writes a line "key: value" for all that is not as it starts. The lines after
// "round" are of that round, and those after "seat" of that seat in it.
func writeGame(s *state) string {
	var text strings.Builder
	write := func(key string, value any) {
		if value != "" && value != 0 {
			fmt.Fprintf(&text, "%s: %v\n", key, value)
		}
	}
	write("game", "mahjong")
	write("rules", writeRules(s.Rules))
	write("hand", s.Hand)
	write("seen", s.Seen)
	write("shown", s.Shown)
	write("discards", s.Discards)
	if s.Sheet.isEmpty() {
		return text.String()
	}
	write("players", s.Sheet.Players)
	for i, name := range s.Sheet.Names {
		write(fmt.Sprint("name ", i+1), name)
	}
	write("first dealer", s.Sheet.Opener+1)
	for i, r := range s.Sheet.Rounds {
		if r == (round{}) {
			continue
		}
		write("\nround", i+1)
		write("discards", r.Discards)
		write("laps played", r.Laps)
		for j, taken := range r.Seats {
			if taken != (seat{}) {
				write("seat", j+1)
				write("  hand", taken.Hand)
				write("  calls", taken.Calls)
				write("  shown", taken.Shown)
			}
			if taken.Declared {
				write("  declared", "yes")
			}
		}
	}
	return text.String()
}

// writeRules names the rules as their JSON does: "n_zero cap=clamp".
func writeRules(rules mahjong.Rules) string {
	var fields map[string]any
	data, _ := json.Marshal(rules) // plain data
	_ = json.Unmarshal(data, &fields)
	var words []string
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		words = append(words, strings.TrimSuffix(fmt.Sprint(key, "=", fields[key]), "=true"))
	}
	return strings.Join(words, " ")
}

func readRules(text string) (rules mahjong.Rules, _ error) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		key, value, valued := strings.Cut(word, "=")
		if _, err := strconv.Atoi(value); !valued {
			value = "true"
		} else if err != nil {
			value = strconv.Quote(value)
		}
		decoder := json.NewDecoder(strings.NewReader(fmt.Sprintf("{%q:%s}", strings.ReplaceAll(key, "-", "_"), value)))
		if decoder.DisallowUnknownFields(); decoder.Decode(&rules) != nil {
			return rules, i18n.Errorf("board.unknown-rule", word)
		}
	}
	return rules, rules.Validate()
}

// A gameReader keeps the place that the next line is about.
type gameReader struct {
	state
	round *round
	seat  *seat
}

func readGame(text string) (state, error) {
	r := &gameReader{state: state{Mode: checkMode, Sheet: emptySheet}}
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimFunc(line, textfile.IsBlank)
		if line == "" || strings.HasPrefix(width.Fold.String(line), "#") {
			continue
		}
		colon := strings.IndexAny(line, ":：")
		if colon < 0 {
			return state{}, &i18n.InputError{Line: i + 1, Err: i18n.Errorf("mahjong-file.no-key", textfile.Excerpt(line))}
		}
		_, size := utf8.DecodeRuneInString(line[colon:])
		key := strings.Join(strings.FieldsFunc(strings.ToLower(width.Fold.String(line[:colon])), textfile.IsBlank), " ")
		if err := r.read(key, strings.TrimFunc(line[colon+size:], textfile.IsBlank)); err != nil {
			return state{}, &i18n.InputError{Line: i + 1, Err: err}
		}
	}
	if r.Sheet.Opener >= r.Sheet.Players {
		return state{}, i18n.Errorf("mahjong-file.range", "first dealer", 1, r.Sheet.Players)
	}
	if !r.Sheet.isEmpty() {
		r.Mode = sheetMode
	}
	return r.state, nil
}

func (r *gameReader) read(key, value string) (err error) {
	number := func(least, most int) int {
		n, bad := strconv.Atoi(width.Fold.String(value))
		if bad != nil || !within(n, least, most) {
			err, n = i18n.Errorf("mahjong-file.range", key, least, most), least
		}
		return n
	}
	once := func(field *string) {
		if *field != "" {
			err = i18n.Errorf("mahjong-file.twice", key)
		}
		*field = value
	}
	inRound, inSeat := r.round != nil, r.seat != nil
	switch name := slices.Index([]string{"name 1", "name 2", "name 3", "name 4"}, key); {
	case key == "game":
	case key == "rules":
		r.Rules, err = readRules(strings.ToLower(width.Fold.String(value)))
	case key == "players":
		r.Sheet.Players = number(leastPlayers, mostPlayers)
	case name >= 0:
		once(&r.Sheet.Names[name])
	case key == "first dealer":
		r.Sheet.Opener = number(1, mostPlayers) - 1
	case key == "round":
		r.round, r.seat = &r.Sheet.Rounds[number(1, mahjong.Rounds)-1], nil
	case key == "seat" && inRound:
		r.seat = &r.round.Seats[number(1, mostPlayers)-1]
	case key == "discards" && inRound:
		r.round.Discards = number(0, mostDiscards)
	case key == "laps played" && inRound:
		r.round.Laps = number(0, mahjong.LapsAfterDeclare)
	case key == "hand" && inSeat:
		once(&r.seat.Hand)
	case key == "shown" && inSeat:
		once(&r.seat.Shown)
	case key == "calls" && inSeat:
		r.seat.Calls = number(0, mahjong.MaxCalls)
	case key == "declared" && inSeat && (value == "yes" || value == "no"):
		r.seat.Declared = value == "yes"
	case key == "hand" && !inRound:
		once(&r.Hand)
	case key == "shown" && !inRound:
		once(&r.Shown)
	case key == "seen" && !inRound:
		once(&r.Seen)
	case key == "discards":
		r.Discards = number(0, mostDiscards)
	default:
		err = i18n.Errorf("mahjong-file.unknown", textfile.Excerpt(key+": "+value))
	}
	return err
}
