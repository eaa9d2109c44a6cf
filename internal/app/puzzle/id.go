package puzzle

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/width"

	"kaiseki/internal/app/i18n"
)

// An ID names a generated puzzle. One from the player's own game has only its Game.
type ID struct {
	Game  string `json:"game"`
	Level int    `json:"level,omitempty"`
	Seed  uint32 `json:"seed,omitempty"`
}

const (
	// alphabet is Crockford's base 32, which has no letters that look like digits.
	alphabet   = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	seedDigits = 5
	// Seeds is how many seeds a code can hold.
	Seeds = 1 << (5 * seedDigits)
)

// Generated reports whether the ID is enough to make its puzzle.
func (id ID) Generated() bool { return id.Level > 0 }

// Random names a new puzzle.
func Random(game string, level int) ID { return ID{game, level, rand.Uint32N(Seeds)} }

// Daily names a day's puzzle, which is the same for everyone. The level rises from Monday
// to the weekend.
func Daily(game string, day time.Time) ID {
	level := [...]int{4, 2, 2, 3, 3, 3, 4}[day.Weekday()]
	return ID{game, level, crc32.ChecksumIEEE([]byte(game+" "+day.Format(time.DateOnly))) % Seeds}
}

// Code is the ID as players share it, such as "doves-3-7K2M9Q". The last character checks
// the others, so that a slip in copying does not give another puzzle.
func (id ID) Code() string {
	digits, check := make([]byte, seedDigits), id.Level
	for i := range digits {
		digit := int(id.Seed>>(5*(seedDigits-1-i))) % len(alphabet)
		digits[i] = alphabet[digit]
		check += (2*i + 3) * digit // an odd weight shows any one wrong digit
	}
	return fmt.Sprintf("%s-%d-%s%c", id.Game, id.Level, digits, alphabet[check%len(alphabet)])
}

var (
	codeForm   = regexp.MustCompile(`^([A-Z]+)[\pP\s−ー]*(\d)[\pP\s−ー]+([0-9A-Z]{6})$`)
	lookalikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")
)

func codeParts(text string) []string {
	return codeForm.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(width.Fold.String(text))))
}

// LooksLikeCode reports whether a text has the form of a code, even of a mistyped one.
func LooksLikeCode(text string) bool { return len(text) < 200 && codeParts(text) != nil }

// ParseCode reads a Code in either case and width, with any dashes.
func ParseCode(text string) (ID, error) {
	parts := codeParts(text)
	if parts == nil {
		return ID{}, i18n.Errorf("puzzle.no-code")
	}
	id := ID{Game: strings.ToLower(parts[1]), Level: int(parts[2][0] - '0')}
	digits := lookalikes.Replace(parts[3])
	for _, digit := range digits[:seedDigits] {
		id.Seed = id.Seed<<5 | uint32(max(strings.IndexRune(alphabet, digit), 0))
	}
	if id.Level < 1 || id.Level > Levels || !strings.HasSuffix(id.Code(), digits) {
		return ID{}, i18n.Errorf("puzzle.mistyped-code")
	}
	return id, nil
}
