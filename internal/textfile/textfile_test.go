package textfile

import (
	"errors"
	"strings"
	"testing"
	"testing/iotest"
)

func encode(t *testing.T, c charset, text string) string {
	t.Helper()
	if c.encoding == nil {
		return text
	}
	data, err := c.encoding.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestReadFindsTheEncoding(t *testing.T) {
	texts := []string{"らい\n", "ねこ\nいぬ\n", "カタカナ,片仮名\n", "rack: あいう\n■□\n", "１２３＋\n"}
	for _, c := range []charset{utf8Text, utf16LE, utf16BE, cp932, eucJP, iso2022JP} {
		for _, want := range texts {
			for _, end := range []string{"\n", "\r\n", "\r"} {
				saved := strings.ReplaceAll(want, "\n", end)
				forms := []string{saved}
				if strings.HasPrefix(c.name, "UTF") {
					forms = append(forms, "\uFEFF"+saved)
				}
				for _, form := range forms {
					got, name, err := Read(strings.NewReader(encode(t, c, form)), 100)
					if got != want || name != c.name || err != nil {
						t.Errorf("%q in %s: got %q, %s, %v", form, c.name, got, name, err)
					}
				}
			}
		}
	}
}

func TestHalfWidthKanaAreCP932(t *testing.T) {
	const want = "ｶﾀｶﾅ\nﾈｺ\n"
	got, name, err := Read(strings.NewReader(encode(t, cp932, want)), 100)
	if got != want || name != "CP932" || err != nil {
		t.Errorf("got %q, %s, %v", got, name, err)
	}
}

func TestDamageStaysOnItsLine(t *testing.T) {
	for _, c := range []charset{utf8Text, cp932, eucJP} {
		data := encode(t, c, "ねこ\nいぬ\n") + "\xff" + encode(t, c, "\nさる\n")
		_, _, err := Read(strings.NewReader(data), 100)
		want := Error{Cause: Damaged, Line: 3, Encoding: c.name}
		if got, ok := errors.AsType[*Error](err); !ok || *got != want {
			t.Errorf("%s: Read gives %v", c.name, err)
		}
		text, _, err := Salvage(strings.NewReader(data), 100)
		if text != "ねこ\nいぬ\n"+Replacement+"\nさる\n" || err != nil {
			t.Errorf("%s: Salvage gives %q, %v", c.name, text, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for data, want := range map[string]Cause{
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": Binary,
		"PK\x03\x04\x14\x08words":             Binary,
		"\x00\x00\x00\x00":                    Binary,
		"\xff\xfea\x00\x00\x00":               Binary, // UTF-32
		strings.Repeat("a", 21):               TooLarge,
	} {
		_, _, err := Read(strings.NewReader(data), 20)
		if got, ok := errors.AsType[*Error](err); !ok || got.Cause != want {
			t.Errorf("%q: got %v, want %s", data, err, want)
		}
	}
	if _, _, err := Read(strings.NewReader(strings.Repeat("a", 20)), 20); err != nil {
		t.Errorf("a file of exactly the limit: %v", err)
	}
	failure := errors.New("unplugged")
	if _, _, err := Read(iotest.ErrReader(failure), 20); !errors.Is(err, failure) {
		t.Errorf("a failing reader gives %v", err)
	}
}
