package kirby

import (
	"strconv"
	"strings"

	"kaiseki/internal/base/textfile"
)

// logNames has the USA's and Japan's addresses too. 7ED9D6 is vy in one and vx in the
// other, which fieldsOf sorts out.
var logNames = map[string]int{
	"frame": frameField, "frames": frameField, "f": frameField, "t": frameField,
	"フレーム": frameField, "フレーム数": frameField,
	"vx": xField, "v": xField, "speed": xField, "velocity": xField, "xspeed": xField, "speedx": xField,
	"velx": xField, "xvel": xField, "速度": xField, "x速度": xField, "速度x": xField,
	"7ed9d4": xField, "7ed9d6": xField,
	"vy": yField, "yspeed": yField, "speedy": yField, "vely": yField, "yvel": yField,
	"y速度": yField, "速度y": yField, "7ed9d8": yField,
}

var nameNoise = strings.NewReplacer("_", "", "$", "", "0x", "", " ", "", "(", "", ")", "", "hex", "", "dec", "")

// fieldsOf finds which word names each field, or −1. It is nil if no speed is named.
func fieldsOf(words []string) []int {
	at := []int{-1, -1, -1}
	for i, word := range words {
		if isValue(word, i) {
			continue
		}
		word = nameNoise.Replace(word)
		field, known := logNames[word]
		if word == "7ed9d6" && at[xField] >= 0 {
			field = yField
		}
		if known && (at[field] < 0 || word == "vx") {
			at[field] = i
		}
	}
	if at[xField] < 0 && at[yField] < 0 {
		return nil
	}
	return at
}

// logWords cuts a line at its tabs, semicolons or commas, or else at spaces. A line
// such as "frame 12: vx=1102" is cut at everything.
func logWords(line string) (words []string) {
	line, _, _ = cutComment(line)
	if isDecoration(line) {
		return nil
	}
	separator := ""
	for _, s := range []string{",", ";", "\t"} {
		if strings.Contains(line, s) {
			separator = s
		}
	}
	if separator == "" || strings.ContainsAny(line, "=:") {
		return strings.FieldsFunc(fold(line), func(r rune) bool { return strings.ContainsRune(" ,、;:=|[]()\"", r) })
	}
	for row := range textfile.Rows(line, separator) {
		for _, cell := range row.Cells {
			cell = fold(cell)
			if strings.ContainsAny(cell, ",.") || separator != "\t" && strings.Contains(cell, " ") {
				digits, _ := strings.CutPrefix(cell, "-")
				if n, cause := wholeNumber(digits); cause == "" { // as a spreadsheet writes it
					cell = cell[:len(cell)-len(digits)] + strconv.Itoa(n)
				}
			}
			words = append(words, cell)
		}
	}
	for len(words) > 0 && words[len(words)-1] == "" {
		words = words[:len(words)-1]
	}
	return words
}

// logNumber reads a word in a base, or in hex if it is marked so.
func logNumber(word string, base int) (n int, ok bool) {
	digits, negative := strings.CutPrefix(word, "-")
	if bare := strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(digits, "0x"), "$"), "h"); bare != digits {
		digits, base = bare, 16
	}
	value, err := strconv.ParseUint(strings.TrimPrefix(digits, "+"), base, 31)
	return int(value) * (1 - 2*boolToInt(negative)), err == nil
}

func isLogNumber(word string) bool {
	_, ok := logNumber(word, 16)
	return ok
}

// isValue tells a number from the names that are hex too: an address, and a first "f".
func isValue(word string, at int) bool {
	return isLogNumber(word) && !strings.Contains(word, "7ed9d") && (word != "f" || at > 0)
}
