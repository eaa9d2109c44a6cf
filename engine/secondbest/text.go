package secondbest

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"kaiseki/internal/base/textfile"
)

// maxText is far more characters than any position needs, however it is spaced.
const maxText = 1000

var (
	moveForm  = regexp.MustCompile(`^(?:([1-8]) *->? *)?([1-8]) *(!?)$`)
	stackForm = regexp.MustCompile(`^(-|[bw]+)$`)
	slash     = regexp.MustCompile(` */ *`)
)

// fold undoes what an IME or a word processor does to typed text.
func fold(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case textfile.IsDash(r), r == '~', r == '〜', r == '→':
			return '-'
		case r == '・': // the slash key in kana mode
			return '/'
		case unicode.IsSpace(r):
			return ' '
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(textfile.Visible(text))))
}

// String returns "3" for a placing, and "3-7" for a move on the board.
func (m Move) String() string {
	if m.From == Hand {
		return strconv.Itoa(m.To + 1)
	}
	return strconv.Itoa(m.From+1) + "-" + strconv.Itoa(m.To+1)
}

// ParseMove reads "3" or "3-7", followed by "!" if the move was called. It takes
// full-width forms and any dash.
func ParseMove(text string) (m Move, called bool, err error) {
	parts := moveForm.FindStringSubmatch(fold(text))
	if parts == nil {
		return Move{}, false, &Error{Cause: BadMove, Text: textfile.Excerpt(text)}
	}
	m = Move{Hand, int(parts[2][0] - '1')}
	if parts[1] != "" {
		m.From = int(parts[1][0] - '1')
	}
	return m, parts[3] != "", nil
}

// String returns "b" or "w".
func (c Colour) String() string {
	switch c {
	case Black:
		return "b"
	case White:
		return "w"
	}
	return "?"
}

func colourOf(letter rune) Colour {
	if letter == 'w' {
		return White
	}
	return Black
}

// String returns the text that ParseSetup reads.
func (s Setup) String() string {
	var text strings.Builder
	for space, colours := range s.Stacks {
		if space > 0 {
			text.WriteString("/")
		}
		if len(colours) == 0 {
			text.WriteString("-")
		}
		for _, c := range colours {
			text.WriteString(c.String())
		}
	}
	text.WriteString(" " + s.Turn.String())
	if s.Barred != nil {
		text.WriteString(" " + s.Barred.String() + "!")
	}
	return text.String()
}

// ParseSetup reads eight stacks joined by "/", each from bottom to top or "-", then
// the side to move, then any move just called: "-/-/b/-/-/-/-/- w 3!". It checks the
// form alone. It takes up to 1,000 characters, and ignores the numbering, quotation marks
// and remark of a line from a blog or a chat.
func ParseSetup(text string) (Setup, error) {
	if utf8.RuneCountInString(text) > maxText {
		return Setup{}, &Error{Cause: BadPosition, Text: textfile.Excerpt(text)}
	}
	var bare strings.Builder
	for line := range strings.Lines(text) {
		bare.WriteString(textfile.Bare(line) + " ")
	}
	fields := strings.Fields(slash.ReplaceAllString(fold(bare.String()), "/"))
	if len(fields) > 2 && slices.Contains([]string{"-", "*", "+"}, fields[0]) { // a bullet
		fields = fields[1:]
	}
	if len(fields) == 0 || !strings.Contains(fields[0], "/") {
		return Setup{}, &Error{Cause: BadPosition, Text: textfile.Excerpt(text)}
	}
	stacks := strings.Split(fields[0], "/")
	if len(stacks) != Spaces {
		return Setup{}, &Error{Cause: StackCount, Got: len(stacks)}
	}
	var s Setup
	for space, letters := range stacks {
		if !stackForm.MatchString(letters) {
			return Setup{}, &Error{Cause: BadStack, Space: space, Text: textfile.Excerpt(letters)}
		}
		for _, letter := range strings.TrimPrefix(letters, "-") {
			s.Stacks[space] = append(s.Stacks[space], colourOf(letter))
		}
	}
	if len(fields) < 2 || fields[1] != "b" && fields[1] != "w" {
		return Setup{}, &Error{Cause: BadSide, Text: textfile.Excerpt(strings.Join(fields[1:], " "))}
	}
	s.Turn = colourOf(rune(fields[1][0]))
	if rest := strings.Join(fields[2:], " "); rest != "" {
		m, called, err := ParseMove(rest)
		if err != nil || !called {
			return Setup{}, &Error{Cause: BadCall, Text: textfile.Excerpt(rest)}
		}
		s.Barred = &m
	}
	return s, nil
}

// String returns the text that ParsePosition reads.
func (p Position) String() string { return p.Setup().String() }

// ParsePosition reads the text of a Setup, and checks that it is possible.
func ParsePosition(text string) (Position, error) {
	s, err := ParseSetup(text)
	if err != nil {
		return Position{}, err
	}
	return s.Position()
}
