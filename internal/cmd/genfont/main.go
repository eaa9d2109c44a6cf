// Command genfont builds the embedded font from Debian's
// fonts-morisawa-bizud-gothic. Run it at the root of the repository:
//
//	go run ./internal/cmd/genfont
//
// BIZ UDPGothic declares a line exactly one em high, which clips g, y and the
// underscore. The copies get a taller line. They also lose their table of substitutions,
// which Fyne would index anew for every string that it measures. No glyph changes.
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

// The new line, in thousandths of an em above and below the baseline.
const ascent, descent = 1000, 240

var be = binary.BigEndian

func main() {
	from := flag.String("from", "/usr/share/fonts/truetype/bizud-gothic", "folder of the package's fonts")
	notice := flag.String("copyright", "/usr/share/doc/fonts-morisawa-bizud-gothic/copyright",
		"the package's copyright file")
	to := flag.String("to", "resources/font", "folder to write")
	flag.Parse()
	if err := build(*from, *notice, *to); err != nil {
		log.Fatal(err)
	}
}

func build(from, notice, to string) error {
	for _, name := range []string{"BIZUDPGothic-Regular.ttf", "BIZUDPGothic-Bold.ttf"} {
		font, err := os.ReadFile(filepath.Join(from, name))
		if err != nil {
			return err
		}
		if err := adapt(font); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := os.WriteFile(filepath.Join(to, name), font, 0o644); err != nil {
			return err
		}
	}
	text, err := os.ReadFile(notice)
	if err != nil {
		return err
	}
	at := bytes.LastIndex(text, []byte("License: SIL-1.1"))
	if at < 0 {
		return errors.New("no SIL licence in " + notice)
	}
	head := "BIZ UDPGothic, with a taller line and no substitutions.\nCopyright 2022 The BIZ UDGothic Project Authors\n\n"
	return os.WriteFile(filepath.Join(to, "LICENSE.txt"), append([]byte(head), text[at:]...), 0o644)
}

// adapt makes both changes in place, and rewrites the checksums over them.
func adapt(font []byte) error {
	records := map[string][]byte{}
	for i := range int(be.Uint16(font[4:])) {
		record := font[12+16*i:][:16]
		records[string(record[:4])] = record
	}
	if records["head"] == nil || records["hhea"] == nil || records["OS/2"] == nil {
		return errors.New("not a TrueType font")
	}
	table := func(tag string) []byte {
		r := records[tag]
		return font[be.Uint32(r[8:]):][:(be.Uint32(r[12:])+3)&^3]
	}
	head, hhea, os2 := table("head"), table("hhea"), table("OS/2")
	em := int(be.Uint16(head[18:]))
	up, down := uint16(em*ascent/1000), uint16(em*descent/1000)
	for _, metrics := range [][]byte{hhea[4:], os2[68:]} {
		be.PutUint16(metrics, up)
		be.PutUint16(metrics[2:], -down)
		be.PutUint16(metrics[4:], 0)
	}
	be.PutUint16(os2[74:], up)
	be.PutUint16(os2[76:], down)
	be.PutUint32(records["hhea"][4:], checksum(hhea))
	be.PutUint32(records["OS/2"][4:], checksum(os2))
	copy(records["GSUB"], "GSUX") // no reader knows this tag, and it sorts the same
	be.PutUint32(head[8:], 0)
	be.PutUint32(head[8:], 0xB1B0AFBA-checksum(font))
	return nil
}

func checksum(data []byte) (sum uint32) {
	for ; len(data) >= 4; data = data[4:] {
		sum += be.Uint32(data)
	}
	return sum
}
