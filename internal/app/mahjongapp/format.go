// Package mahjongapp is what the window and the command line both do with Formula Mahjong:
// it opens files, and puts scores and errors into words.
package mahjongapp

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/open"
)

// MaxFile is the size of the largest file, in bytes.
const MaxFile = 256 << 10

// Format tells and reads a saved game, a hand, or the hands of a round.
var Format = open.Format{Game: "mahjong", Order: 40, Recognises: recognises, Inspect: inspect}

// otherGames has the characters of hands, but is a roll of dice or a record of Second Best.
var otherGames = regexp.MustCompile(`(\d\s*){12}\s([-+*/×÷−]\s*){3}(:|$|\n)|\A\s*([1-8]([-!][1-8]?)?[\s,]+){5}`)

// bareHands returns the hands of a text that is nothing else.
func bareHands(text string) []string {
	list, err := mahjong.ParseHandList(text)
	if err != nil || len(list.Hands) > mahjong.MaxPlayers || otherGames.MatchString(width.Fold.String(text)) {
		return nil
	}
	return list.Hands
}

// IsOneHand reports whether a text is one hand, of any size.
func IsOneHand(text string) bool { return len(text) <= MaxFile && len(bareHands(text)) == 1 }

func wrongSize(text string) bool {
	hand, _ := mahjong.ParseHand(text)
	return mahjong.Rules{}.CheckSize(hand) != nil
}

func recognises(head string, _ open.File) bool {
	hands := bareHands(head)
	return len(hands) > 0 && !slices.ContainsFunc(hands, wrongSize) || mahjong.IsDocument(head)
}

// Contents is what a file holds.
type Contents struct {
	mahjong.Document
	// Bare is the hands of a file that has no keys. One is also Document.Hand, and several
	// are its sheet's first round.
	Bare    []string
	Ignored []open.Ignored
}

// Read reads a file, or returns the reason why the window refuses it.
func Read(file open.File) (Contents, error) {
	text, err := file.Text(MaxFile)
	if err != nil {
		return Contents{}, err
	}
	if !mahjong.IsDocument(text) {
		return readBare(text)
	}
	document, unused, err := mahjong.ParseDocument(text)
	contents := Contents{Document: document}
	for _, line := range unused {
		contents.Ignored = append(contents.Ignored, open.Ignored(line))
	}
	return contents, err
}

func readBare(text string) (Contents, error) {
	list, err := mahjong.ParseHandList(text)
	contents := Contents{Document: mahjong.Document{Sheet: mahjong.NewSheet()}, Bare: list.Hands}
	place := mahjong.HandPlace
	switch count := len(list.Hands); {
	case err != nil:
		return Contents{}, err
	case count == 0:
		return Contents{}, &mahjong.Error{Cause: mahjong.EmptyHand, Index: -1}
	case count > mahjong.MaxPlayers:
		return Contents{}, &mahjong.Error{Cause: mahjong.PlayerCount, Index: -1, Got: count}
	case count == 1:
		contents.Hand = list.Hands[0]
	default:
		contents.Sheet.AddRound(list.Hands)
		place = mahjong.RoundPlace(0)
	}
	for _, comment := range list.Comments {
		contents.Comments = append(contents.Comments, mahjong.Comment{Above: place, Text: comment})
	}
	return contents, nil
}

// Text is a document as Save writes it. That is the bare hand if there is nothing else to
// keep, and if the hand alone shows which game it is of.
func Text(document mahjong.Document) string {
	handOnly := mahjong.Document{Hand: document.Hand, Sheet: mahjong.NewSheet()}
	hand, _ := mahjong.ParseHand(document.Hand)
	text := document.String()
	// Digits, minus signs and ! alone could be a record of Second Best.
	distinct := strings.Trim(document.Hand, "12345678-!()") != ""
	if text == handOnly.String() && hand.String() == document.Hand && distinct && recognises(document.Hand, open.File{}) {
		return document.Hand + "\n"
	}
	return text
}

func inspect(file open.File) (open.Summary, error) {
	contents, err := Read(file)
	if err != nil {
		return open.Summary{}, err
	}
	contents.Comments = nil
	return open.Summary{
		Records: 1, Position: strings.TrimSpace(Text(contents.Document)),
		Ignored: contents.Ignored, Faults: Faults(contents.Document),
	}, nil
}

// Faults lists the entered hands that cannot be ranked: those of the sheet or, if that is
// blank, the hand under study.
func Faults(document mahjong.Document) (faults []error) {
	unscored := func(mahjong.Hand) (mahjong.Score, bool) { return mahjong.Score{}, false }
	if document.Sheet.Blank() {
		if v := mahjong.Judge(document.Hand, document.Rules, unscored); Entered(v) && v.Fault != nil {
			faults = append(faults, v.Fault)
		}
	}
	for round, result := range document.Sheet.Judge(document.Rules, unscored).Rounds {
		for seat, v := range result.Verdicts {
			if Entered(v) && v.Fault != nil {
				faults = append(faults, &seatError{round, seat, v.Fault})
			}
		}
	}
	return faults
}

// Entered reports whether anything has been entered for a hand.
func Entered(v mahjong.Verdict) bool { return len(v.Hand) > 0 || v.Unreadable() }
