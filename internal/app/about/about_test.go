package about

import (
	"slices"
	"strings"
	"testing"
)

func TestPartsRoundTrip(t *testing.T) {
	parts := []Part{
		{Name: "A font", Licence: "OFL-1.1", Text: "  One.\n\n" + rule + "Licence: two."},
		{Name: "example.com/m", Version: "v1.2.3", Licence: "MIT", Text: "Three."},
	}
	text := Format(parts)
	for _, text := range []string{text, strings.ReplaceAll(text, "\n", "\r\n")} {
		if got := Parse(text); !slices.Equal(got, parts) {
			t.Errorf("got %q", got)
		}
	}
}
