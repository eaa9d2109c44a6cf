package library

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"kaiseki/internal/app/i18n"
)

// An Entry describes one piece of work, whose text is in a file of its own. Its JSON is a
// released format.
type Entry struct {
	ID      string    `json:"id"`
	Sum     string    `json:"sum"`     // of its text
	Updated time.Time `json:"updated"` // when its text last changed
	Name    string    `json:"name,omitempty"`
	Deleted time.Time `json:"deleted,omitzero"`

	Game    string               `json:"game"`
	Kind    Kind                 `json:"kind"`
	Title   string               `json:"title,omitempty"`
	Players []string             `json:"players,omitempty"`
	Result  map[i18n.Lang]string `json:"result,omitempty"`
	Cleared bool                 `json:"cleared,omitempty"`
	Review  *Review              `json:"review,omitempty"`
}

// describe fills the fields that come from a tab.
func describe(game string, work Work) Entry {
	entry := Entry{
		Game: game, Kind: work.Kind, Title: work.Title, Cleared: work.Cleared, Review: work.Review,
		Players: slices.DeleteFunc(slices.Clone(work.Players), func(name string) bool { return name == "" }),
	}
	if len(entry.Players) == 0 {
		entry.Players = nil // as JSON gives it back
	}
	if work.Result != nil {
		entry.Result = map[i18n.Lang]string{
			i18n.English:  work.Result(i18n.English),
			i18n.Japanese: work.Result(i18n.Japanese),
		}
	}
	return entry
}

func sum(text string) string {
	hash := sha256.Sum256([]byte(text))
	return hex.EncodeToString(hash[:16])
}

// Label is the name that the user gave, or else the best that the work offers.
func (e Entry) Label(lang i18n.Lang) string {
	players := strings.Join(e.Players, lang.T("word.comma"))
	return cmp.Or(e.Name, e.Title, players, lang.T("library-kind."+string(e.Kind)))
}

// Day is the date of the last change, where the user is.
func (e Entry) Day() string { return e.Updated.Local().Format(time.DateOnly) }

// A Query picks entries. Its zero value picks all.
type Query struct {
	Words       string // each must be in the name, the title, the players, the result or the date
	Game        string
	OnlyCleared bool
}

// Search returns the entries that a query picks, in their order.
func Search(entries []Entry, query Query, lang i18n.Lang) (found []Entry) {
	words := strings.Fields(fold(query.Words))
	for _, e := range entries {
		if (query.Game == "" || e.Game == query.Game) && (e.Cleared || !query.OnlyCleared) && e.has(words, lang) {
			found = append(found, e)
		}
	}
	return found
}

func (e Entry) has(words []string, lang i18n.Lang) bool {
	if len(words) == 0 {
		return true
	}
	fields := []string{e.Label(lang), e.Title, e.Result[lang], e.Day(), strings.ReplaceAll(e.Day(), "-", "/")}
	text := fold(strings.Join(append(fields, e.Players...), "\n"))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

// fold makes width, case and the kind of kana count for nothing.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if 'ァ' <= r && r <= 'ヶ' {
			return r - 'ァ' + 'ぁ'
		}
		return r
	}, strings.ToLower(norm.NFKC.String(text)))
}
