package search

import "iter"

// A pairFilter holds the letters x that can stand in the first places of a word. Most
// letters can start one, so it spares most of the steps through the trie.
type pairFilter struct {
	first  [numLetters + 1][numLetters + 1]set // [a][b]: xa is a word, or xab starts one
	second [numLetters + 1][numLetters + 1]set // [a][b]: ax is a word, or axb starts one
}

func newPairFilter(words []word) *pairFilter {
	o := new(pairFilter)
	for i := range words {
		w := &words[i].letters
		o.first[w[1]][w[2]].add(w[0])
		o.second[w[0]][w[2]].add(w[1])
	}
	for a := range o.first {
		for b := range o.first[a] {
			o.first[a][b] = o.first[a][b].or(o.first[a][0])
			o.second[a][b] = o.second[a][b].or(o.second[a][0])
		}
	}
	return o
}

// fits lists the letters that make words on a cell, with those words.
type fits struct {
	letters set
	words   [numLetters + 1]wordSum
}

// stems yields the starts of the words that may run through place at of a line.
func (x *trie) stems(g *grid, cells []uint8, at int) iter.Seq[stem] {
	return func(yield func(stem) bool) {
		var after [2]uint8
		for i := 0; i < len(after) && at+1+i < len(cells); i++ {
			after[i] = g[cells[at+1+i]]
		}
		next := x.first[after[0]][after[1]]
		for start, node := at, uint32(0); ; {
			if (node != 0 || start == at) && !yield(stem{start, node, next}) {
				return
			}
			start--
			if start < 0 || g[cells[start]] == 0 {
				return
			}
			node = x.child(0, g[cells[start]])
			for i := start + 1; i < at && node != 0; i++ {
				node = x.child(node, g[cells[i]])
			}
			next = x.nodes[node].children()
			if start == at-1 {
				next = x.second[g[cells[start]]][after[0]]
			}
		}
	}
}

// A stem is the start of a word, up to the cell that is to be filled.
type stem struct {
	start int    // its place in the line
	node  uint32 // in the trie
	next  set    // the letters that may follow
}

// wordsFrom returns the words that grow from a stem with a letter at place at.
func (x *trie) wordsFrom(s *stem, letter uint8, g *grid, cells []uint8, at int) (t wordSum) {
	for node, end := x.child(s.node, letter), at+1; node != 0; end++ {
		t += x.wordSum(node, end-s.start)
		if end == len(cells) {
			break
		}
		node = x.child(node, g[cells[end]])
	}
	return t
}

// addFits adds to f the words that each allowed letter would make at place at of
// a line, whatever lies there now.
func (x *trie) addFits(f *fits, g *grid, cells []uint8, at int, allowed set) {
	for s := range x.stems(g, cells, at) {
		for next := s.next.and(allowed); !next.empty(); {
			letter := next.pop()
			if t := x.wordsFrom(&s, letter, g, cells, at); t != 0 {
				f.letters.add(letter)
				f.words[letter] += t
			}
		}
	}
}

// fitting is addFits for the letters alone, which is much quicker. It may include
// letters that make only a barred word.
func (x *trie) fitting(g *grid, cells []uint8, at int, allowed set) (letters set) {
	if at > 0 {
		letters = x.second[g[cells[at-1]]][0]
	}
	if at+1 < len(cells) {
		letters = letters.or(x.first[g[cells[at+1]]][0])
	}
	for s := range x.stems(g, cells, at) {
		for next := s.next.and(allowed).without(letters); !next.empty(); {
			if letter := next.pop(); x.wordsFrom(&s, letter, g, cells, at) != 0 {
				letters.add(letter)
			}
		}
	}
	return letters.and(allowed)
}

// fitsAt returns the words that each allowed letter would make on a cell.
func (p *problem) fitsAt(g *grid, cell uint8, allowed set) (f fits) {
	if p.hasLarge {
		return p.branchingFits(g, cell, allowed)
	}
	for dir := range 2 {
		cells, at := p.lineAt(dir, cell)
		p.addFits(&f, g, cells, at, allowed)
	}
	return f
}
