package search

import (
	"math/bits"
	"slices"

	"kaiseki/dict"
)

type word struct {
	letters [maxWord]uint8
	length  uint8
	wanted  bool
	doubt   uint8 // the chance that the game refuses it, in percent
}

func (w *word) text() string {
	runes := make([]rune, w.length)
	for i := range runes {
		runes[i] = letterRunes[w.letters[i]]
	}
	return string(runes)
}

// A trie holds the words of a stage. Node 0 is the root, and also means "no node".
type trie struct {
	words     []word
	nodes     []node
	anyWanted bool
	caution   float64 // as in Stage
	hasDoubts bool    // some word has a chance under 1
	*pairFilter
}

// A node's children lie side by side, in the order of their letters.
type node struct {
	low   uint64 // the letters under 64 that have a child
	high  uint16 // the others
	ends  uint8  // isWord and isWanted
	doubt uint8  // of the word
	first uint32
}

func (n *node) children() set { return set{n.low, uint64(n.high)} }

const (
	isWord = 1 << iota
	isWanted
)

func newTrie(d *dict.Dictionary, supply *letterCounts, longest int, s Stage) *trie {
	x := &trie{words: make([]word, 0, d.Len()), caution: s.Caution}
	size := 1
	var previous word
	for i := range d.Len() {
		w, ok := newWord(d.Word(i), supply)
		if !ok || int(w.length) > longest {
			continue
		}
		w.wanted = s.Wants != nil && s.Wants(d.Word(i))
		w.doubt = uint8(100.5 - 100*d.Chance(i))
		x.hasDoubts = x.hasDoubts || w.doubt > 0 && s.Caution > 0
		x.anyWanted = x.anyWanted || w.wanted
		x.words = append(x.words, w)
		shared := 0
		for w.letters[shared] == previous.letters[shared] {
			shared++
		}
		size, previous = size+int(w.length)-shared, w
	}
	x.nodes = make([]node, 1, size)
	x.grow(0, x.words, 0)
	x.pairFilter = newPairFilter(x.words)
	return x
}

// newWord numbers the letters of text, and reports whether supply has them all.
func newWord(text string, supply *letterCounts) (w word, ok bool) {
	ok = true
	for ; len(text) >= 3; text = text[3:] {
		letter := letterNumbers[text[1]<<6|text[2]&0x3F] // the low byte of a letter's three in UTF-8
		w.letters[w.length] = letter
		w.length++
		supply[letter]--
		ok = ok && supply[letter] >= 0
	}
	for _, letter := range w.letters[:w.length] {
		supply[letter]++
	}
	return w, ok
}

// grow fills in a node from the sorted words that share its depth letters.
func (x *trie) grow(at uint32, words []word, depth int) {
	n := node{first: uint32(len(x.nodes))}
	if len(words) > 0 && int(words[0].length) == depth {
		n.ends, n.doubt = isWord, words[0].doubt
		if words[0].wanted {
			n.ends |= isWanted
		}
		words = words[1:]
	}
	var next set
	for i := range words {
		next.add(words[i].letters[depth])
	}
	n.low, n.high = next.low, uint16(next.high)
	x.nodes[at] = n
	x.nodes = x.nodes[:len(x.nodes)+next.size()]
	for child := n.first; len(words) > 0; child++ {
		end := 1
		for end < len(words) && words[end].letters[depth] == words[0].letters[depth] {
			end++
		}
		x.grow(child, words[:end], depth+1)
		words = words[end:]
	}
}

// without returns the trie with some words no longer counting.
func (x *trie) without(words []string) *trie {
	if len(words) == 0 {
		return x
	}
	rest := *x
	rest.nodes = slices.Clone(x.nodes)
	for _, text := range words {
		w, _ := newWord(text, new(letterCounts))
		rest.nodes[x.find(&w)].ends = 0
	}
	return &rest
}

// find returns the node that w leads to, or 0.
func (x *trie) find(w *word) (at uint32) {
	for _, letter := range w.letters[:w.length] {
		at = x.child(at, letter)
		if at == 0 {
			break
		}
	}
	return at
}

func (x *trie) has(w *word) bool { return x.nodes[x.find(w)].ends != 0 }

// child returns the node after one more letter, or 0. No letter gives 0 too.
func (x *trie) child(at uint32, letter uint8) uint32 {
	n := &x.nodes[at]
	if letter < 64 {
		if n.low>>letter&1 == 0 {
			return 0
		}
		return n.first + uint32(bits.OnesCount64(n.low&(1<<letter-1)))
	}
	if n.high>>(letter-64)&1 == 0 {
		return 0
	}
	return n.first + uint32(bits.OnesCount64(n.low)+bits.OnesCount16(n.high&(1<<(letter-64)-1)))
}

// wordSum returns the wordSum of the word that ends at a node, or 0.
func (x *trie) wordSum(at uint32, length int) wordSum {
	switch x.nodes[at].ends {
	case 0:
		return 0
	case isWord:
		return oneWordOf(length)
	default:
		return oneWordOf(length) + oneWanted
	}
}
