package dict_test

import (
	"fmt"
	"log"
	"strings"

	"kaiseki/dict"
)

func Example() {
	d, err := dict.Read(strings.NewReader("きって\nキッチン\nねこ\n猫\n"), "my words")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(d.Len(), "words,", d.Skipped(), "skipped")
	found, err := d.Search("きつ*")
	if err != nil {
		log.Fatal(err)
	}
	for _, i := range found {
		fmt.Println(d.Word(i), d.Spelling(i))
	}
	// Output:
	// 3 words, 1 skipped
	// きつちん キッチン
	// きつて きって
}

func ExampleDictionary_ByChain() {
	d := dict.New("my words", []dict.Entry{{Word: "いか"}, {Word: "すいか"}, {Word: "かい"}, {Word: "すし"}})
	found, err := d.Spellable(d.All(), "いかす", "")
	if err != nil {
		log.Fatal(err)
	}
	for _, i := range d.ByChain(found) {
		fmt.Println(d.Word(i), d.ChainValue(i))
	}
	// Output:
	// すいか 2
	// いか 1
	// かい 1
}
