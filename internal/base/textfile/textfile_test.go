package textfile

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/fstest"
	"testing/iotest"
	"unicode/utf8"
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
				var forms []string
				if !strings.HasPrefix(c.name, "UTF-16") {
					forms = append(forms, saved)
				}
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

func TestNamedEncoding(t *testing.T) {
	const want = "ｲﾇ" // whose bytes in CP932 are a kanji in EUC-JP
	for name, c := range charsetByName {
		got, encoding, err := Read(NewSource([]byte(encode(t, c, want)), name), 100)
		if got != want || encoding != c.name || err != nil {
			t.Errorf("%s: got %q, %s, %v", name, got, encoding, err)
		}
	}
	if got, _, err := DecodeAs([]byte("\uFEFFねこ"), "cp932"); got != "ねこ" || err != nil {
		t.Errorf("a byte order mark under another name gives %q, %v", got, err)
	}
}

func TestHeadMayEndInsideACharacter(t *testing.T) {
	const text = "らいねん、ねこ"
	for _, c := range []charset{utf8Text, cp932, eucJP, iso2022JP} {
		data := []byte(encode(t, c, text))
		for size := 9; size <= len(data); size++ {
			got, err := Head(data, "", size)
			if !strings.HasPrefix(got, "らい") || !strings.HasPrefix(text, got) || err != nil {
				t.Errorf("%d bytes of %s give %q, %v", size, c.name, got, err)
			}
		}
	}
}

func TestLongFileKeepsItsLines(t *testing.T) {
	for name, c := range charsetByName {
		got, _, err := DecodeAs([]byte(encode(t, c, strings.Repeat("ねこ1\r\n\r\r\n\n", 5000))), name)
		if got != strings.Repeat("ねこ1\n\n\n\n", 5000) || err != nil {
			t.Errorf("%s gives %d bytes, %v", c.name, len(got), err)
		}
	}
}

func TestStamp(t *testing.T) {
	for text, want := range map[string]string{
		Stamp + "a":                     "\na",
		"\uFEFF# kaiseki format 1\r\na": "\na",
		Stamp + "\uFEFFa":               "\na",
		"```\n" + Stamp + "a":           "```\n\na",
		"> " + Stamp + "> a":            ">\n> a",
		"a\n# kaiseki format 2":         "a\n# kaiseki format 2",
		`"# kaiseki format 1"` + strings.Repeat(",", 300) + "\na": "\na",
	} {
		if got, _, err := DecodeAs([]byte(text), ""); got != want || err != nil {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
	wide := encode(t, utf16LE, "\uFEFF# kaiseki format 2\r\n")
	for _, text := range []string{"# kaiseki format 2", "\n> # kaiseki format 10\n", wide} {
		if _, _, err := DecodeAs([]byte(text), ""); err == nil || err.Error() != (&Error{Cause: Newer}).Error() {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestFileThatIsTooLargeIsNotRead(t *testing.T) {
	file, err := fstest.MapFS{"a": {Data: []byte("12345")}}.Open("a")
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range []io.Reader{file, strings.NewReader("12345")} {
		_, refusal := Bytes(r, 4)
		if rest, err := Bytes(r, 5); refusal == nil || string(rest) != "12345" || err != nil {
			t.Errorf("%T: %v, and then %q, %v", r, refusal, rest, err)
		}
	}
	long := strings.Repeat("0123456789", 999)
	if data, err := Bytes(iotest.HalfReader(strings.NewReader(long)), 9990); string(data) != long || err != nil {
		t.Errorf("a stream gives %d bytes, %v", len(data), err)
	}
	if _, err := Bytes(iotest.HalfReader(strings.NewReader(long)), 9989); err == nil {
		t.Error("a stream passes the limit")
	}
}

// FuzzDecode checks that any bytes give clean text or an *Error, and that taking the
// marks off a line moves none of the rest.
func FuzzDecode(f *testing.F) {
	for _, data := range []string{
		Stamp + "> 1. 「ねこ」 # cat\r", "\x82\xcb\x82\xb1", "\xff\xfem0", "\x1b$B$M\x1b(B", "Q1: 3 (注)",
	} {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data string) {
		text, _, err := DecodeAs([]byte(data), "")
		_, typed := errors.AsType[*Error](err)
		if err != nil && !typed || !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00") {
			t.Fatalf("got %q, %v", text, err)
		}
		for line := range strings.SplitSeq(text, "\n") {
			typed := []rune(line)
			for i, r := range []rune(Bare(line)) {
				if r != ' ' && r != typed[i] {
					t.Fatalf("%q becomes %q", line, Bare(line))
				}
			}
		}
	})
}

func TestDamageStaysOnItsLine(t *testing.T) {
	for _, c := range []charset{utf8Text, cp932, eucJP} {
		data := encode(t, c, "ねこ、\nいぬ\n") + "\xff" + encode(t, c, "\nさる\n")
		_, _, err := Read(strings.NewReader(data), 100)
		want := Error{Cause: Damaged, Line: 3, Encoding: c.name}
		if got, ok := errors.AsType[*Error](err); !ok || *got != want {
			t.Errorf("%s: Read gives %v", c.name, err)
		}
		text, _, err := DecodeAs([]byte(data), strings.ToLower(c.name))
		if text != "ねこ、\nいぬ\n"+Replacement+"\nさる\n" || err != nil {
			t.Errorf("%s: DecodeAs gives %q, %v", c.name, text, err)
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
