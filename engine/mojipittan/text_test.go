package mojipittan_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"

	"kaiseki/dict"
	moji "kaiseki/engine/mojipittan"
)

func readStage(t testing.TB, text string) moji.Stage {
	t.Helper()
	s, _, err := moji.Read(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return s
}

func wantError(t *testing.T, input string, err error, want moji.Error) {
	t.Helper()
	if got, ok := errors.AsType[*moji.Error](err); !ok || *got != want {
		t.Errorf("%q:\n got %#v\nwant %#v", input, err, &want)
	}
}

func TestReadAsUsersType(t *testing.T) {
	const want = "rack: がつー\ngoal: words 3 length 2-4\nboard:\n#.ぱ\n...\n*.#\n"
	const head = "rack: がつー\ngoal: words 3 length 2-4\n"
	cp932, err := japanese.ShiftJIS.NewEncoder().String(strings.ReplaceAll(want, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		want, cp932, "\uFEFF" + want,
		"ＲＡＣＫ：ガ、ッ　ー\nＧｏａｌ：ｗｏｒｄｓ　３　ｌｅｎｇｔｈ　２～４\nboard：\n＃．パ\n…\n＊．＃",
		"えらぶくん: ｶﾞﾂｰ\n目標: words 3 length 2 - 4\n盤面:\n■ □ は゜\n・・・\n* □ ■\n",
		head + "board:\t\t\n#\t\tは\u309a\n\t\t\n*\t\t#\n\n",
		head + "board:\n\t#.ぱ\n\t...\t\n\t*.#\n\t\n",
		"# a note: here\n\nboard:\n# top row first\n# . ぱ\n// middle\n...\n*.#\n" + head,
	} {
		if got := readStage(t, text).String(); got != want {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestReadErrors(t *testing.T) {
	const head = "goal: fill\nboard:\n"
	for text, want := range map[string]moji.Error{
		"":                                  {Cause: moji.MissingKey, Text: "board"},
		"board:\nあ.":                        {Cause: moji.MissingKey, Text: "goal"},
		"\x00\x01\x02\x03\x04":              {Cause: moji.Binary},
		"rack: あいう\nname: \xff":             {Cause: moji.Damaged, Line: 2, Text: "UTF-8"},
		"あ..":                               {Cause: moji.BadLine, Line: 1, Text: "あ.."},
		"rak: あ":                            {Cause: moji.UnknownKey, Line: 1, Text: "rak"},
		head + "あ.\nrak: あ":                 {Cause: moji.UnknownKey, Line: 4, Text: "rak"},
		head + "goal: none":                 {Cause: moji.RepeatedKey, Line: 3, Text: "goal"},
		"rack: か゛Ｘ":                         {Cause: moji.BadLetter, Line: 1, Column: 9, Text: "Ｘ"},
		"rack: " + strings.Repeat("あ", 301): {Cause: moji.RackTooLarge, Line: 1, Count: 301, Limit: 300},
		"rules: fast":                       {Cause: moji.UnknownRule, Line: 1, Text: "fast"},
		"goal: win":                         {Cause: moji.UnknownGoal, Line: 1, Text: "win"},
		"goal: chain 3":                     {Cause: moji.BadGoal, Line: 1, Text: "chain C X"},
		"goal: place 0":                     {Cause: moji.BadNumber, Line: 1, Text: "0", Limit: 9999},
		"goal: words 1 length 5-3":          {Cause: moji.BadLength, Line: 1, Text: "5-3"},
		"goal: word 猫 1":                    {Cause: moji.BadWord, Line: 1, Text: "猫"},
		head + "あ..\n# x .":                 {Cause: moji.BadCell, Line: 4, Column: 3, Text: "x"},
		head + "あ..\n\n#.":                  {Cause: moji.RaggedBoard, Line: 5, Count: 2, Limit: 3},
		head + strings.Repeat(".", 14):      {Cause: moji.TooManyColumns, Line: 3, Count: 14, Limit: 13},
		head + strings.Repeat("..\n", 10):   {Cause: moji.TooManyRows, Line: 12, Count: 10, Limit: 9},
		head + "あ.\nplay:\n1 い":             {Cause: moji.BadMove, Line: 5, Text: "1 い"},
		head + "あ.\nplay:\n1 2 X":           {Cause: moji.BadLetter, Line: 5, Column: 5, Text: "X"},
	} {
		_, _, err := moji.Read(strings.NewReader(text))
		wantError(t, text, err, want)
	}
}

func TestHalfDrawnStagesAreSavedButNotPlayed(t *testing.T) {
	for text, cause := range map[string]moji.Cause{
		"rack: あ\ngoal: none\nboard:\n":       moji.NoBoard,
		"rack: あ\ngoal: none\nboard:\n#\n#\n": moji.NoGivenLetter,
		"rack: あ\ngoal: none\nboard:\n#あ\n":   moji.NoOpenCell,
		"rack:\ngoal: none\nboard:\n.あ\n":     moji.EmptyRack,
		"rack: あ\ngoal: marked\nboard:\n.あ\n": moji.NoMarkedCell,
	} {
		s := readStage(t, text)
		if s.String() != text {
			t.Errorf("%q comes back as %q", text, s)
		}
		wantError(t, text, s.Validate(), moji.Error{Cause: cause})
	}
	s := moji.Stage{Rack: "あ", Board: moji.Board{{'あ', moji.Open}, {moji.Open, 'ア'}}}
	wantError(t, "unfolded cell", s.Validate(), moji.Error{Cause: moji.BadCell, Row: 2, Col: 2, Text: "ア"})
}

func TestRoundTrip(t *testing.T) {
	play := []moji.Move{{Row: 0, Col: 12, Letter: 'ー'}, {Row: 8, Col: 0, Letter: 'ぽ'}}
	for i := range 32 {
		s := clearableStage(uint64(i), dict.Builtin(), 3, 4, 2, goalKinds[i%len(goalKinds)])
		s.Name, s.Unlimited = "＃１: ア  b", strings.Repeat("ん", i%2)
		s.Rules = moji.Rules{PlayOn: i&4 != 0, OncePerMove: i&8 != 0, OncePerStage: i&16 != 0}
		got, gotPlay, err := moji.Read(strings.NewReader(moji.Format(s, play)))
		if err != nil || !reflect.DeepEqual(got, s) || !slices.Equal(gotPlay, play) {
			t.Fatalf("%v\ncomes back as\n%v%v, %v", s, got, gotPlay, err)
		}
	}
}

func TestReadPlay(t *testing.T) {
	want := []moji.Move{{Row: 0, Col: 1, Letter: 'が'}, {Row: 2, Col: 10, Letter: 'つ'}}
	for _, text := range []string{
		moji.FormatPlay(want),
		"# best so far\n１　２　カ゛ # chain: 2\n\n3,11,っ\n,,\n",
		"goal: fill\nboard:\nあ.\nplay:\n1\t2\tが\n3 11つ",
	} {
		if got, err := moji.ReadPlay(strings.NewReader(text)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	_, err := moji.ReadPlay(strings.NewReader("goal: fill\nboard:\nあ."))
	wantError(t, "a stage alone", err, moji.Error{Cause: moji.MissingKey, Text: "play"})
}

func FuzzRead(f *testing.F) {
	for _, text := range pastedStages {
		f.Add(text)
	}
	f.Add("name: a\nrack: あ\ngoal: word ねこ、いぬ 2\nrules: play-on\nboard:\n#\t\tあ\nplay:\n1 2 あ")
	f.Fuzz(func(t *testing.T, text string) {
		s, play, err := moji.Read(strings.NewReader(text))
		if err != nil {
			if _, typed := errors.AsType[*moji.Error](err); !typed {
				t.Fatalf("untyped error %v", err)
			}
			return
		}
		if again := readStage(t, moji.Format(s, play)); again.String() != s.String() {
			t.Fatalf("%q comes back as %q", s, again)
		}
	})
}
