// Package i18n holds the words of the window and the command line, in English
// and Japanese, and puts the engines' errors into them.
package i18n

import (
	"io/fs"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"

	"kaiseki/resources"
)

// A Lang is a language, by its code.
type Lang string

// The languages.
const (
	English  Lang = "en"
	Japanese Lang = "ja"
)

// System is Japanese if the user's first locale is, and otherwise English.
func System() Lang {
	if code, err := locale.GetLanguage(); err == nil && strings.HasPrefix(code, "ja") {
		return Japanese
	}
	return English
}

// Load reads the translations, which the first message would otherwise wait for.
func Load() { printers() }

// T formats the message of a key. Numbers get thousands separators.
func (l Lang) T(key string, args ...any) string { return printers()[l].Sprintf(key, args...) }

// Number writes n with thousands separators.
func (l Lang) Number(n int) string { return printers()[l].Sprint(n) }

// Duration names a time limit in seconds, where 0 is none.
func (l Lang) Duration(seconds int) string {
	switch {
	case seconds == 0:
		return l.T("answer.no-limit")
	case seconds%60 == 0:
		return l.T("answer.minutes", seconds/60)
	}
	return l.T("answer.seconds", seconds)
}

// Rules returns a tab's rules page, in Markdown.
func (l Lang) Rules(tab string) string {
	return string(must(resources.Files.ReadFile("rules/" + tab + "." + string(l) + ".md")))
}

// messages maps "section.key" to its English, its Japanese and, if it differs,
// the English for when the first argument is 1.
func messages() map[string][]string {
	all := map[string][]string{}
	for _, name := range must(fs.Glob(resources.Files, "translations/*.toml")) {
		var sections map[string]map[string][]string
		must(toml.DecodeFS(resources.Files, name, &sections))
		for section, keys := range sections {
			for key, texts := range keys {
				all[section+"."+key] = texts
			}
		}
	}
	return all
}

var printers = sync.OnceValue(func() map[Lang]*message.Printer {
	texts := catalog.NewBuilder()
	for key, forms := range messages() {
		english := catalog.String(forms[0])
		if len(forms) > 2 {
			english = plural.Selectf(1, "%d", plural.One, forms[2], plural.Other, forms[0])
		}
		must(key, texts.Set(language.English, key, english))
		must(key, texts.SetString(language.Japanese, key, forms[1]))
	}
	return map[Lang]*message.Printer{
		English:  message.NewPrinter(language.English, message.Catalog(texts)),
		Japanese: message.NewPrinter(language.Japanese, message.Catalog(texts)),
	}
})

// must is for embedded files, which the tests have read already.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
