package dict

import "slices"

// Inside returns the numbers of the words that lie in text once it is folded,
// text itself included: from left to right, and the shorter first. A word comes
// once for each place that it is at, as the game counts it.
func (d *Dictionary) Inside(text string) []int {
	var found []int
	run := []rune(foldTyped(text))
	for start := range run {
		var k key
		for n, r := range run[start:min(start+MaxLength, len(run))] {
			if !IsLetter(r) {
				break
			}
			k |= key(code(r)) << (firstShift - n*letterBits)
			if i, listed := slices.BinarySearch(d.keys, k); listed {
				found = append(found, i)
			}
		}
	}
	return found
}

// ChainValue returns how many words word number i holds: the length of Inside for
// it. No move that completes the word fires more than that along it.
func (d *Dictionary) ChainValue(i int) int { return len(d.Inside(d.Word(i))) }

// ByChain returns words sorted by falling ChainValue. Equals keep their order.
func (d *Dictionary) ByChain(words []int) []int {
	const highest = MaxLength * (MaxLength - 1) / 2
	d.chainsOnce.Do(d.countChains)
	var byValue [highest + 1][]int
	for _, i := range words {
		rank := highest - d.chains[i]
		byValue[rank] = append(byValue[rank], i)
	}
	return slices.Concat(byValue[:]...)
}

// countChains finds every ChainValue at once. Most parts of a word are no word,
// and a table of hashed bits says so without a look-up.
func (d *Dictionary) countChains() {
	const hashBits = 23
	hash := func(k key) key { return k * 0x9E3779B97F4A7C15 >> (64 - hashBits) }
	maybe := make([]uint64, 1<<hashBits/64)
	listed := make(map[key]struct{}, d.Len())
	for _, k := range d.keys {
		maybe[hash(k)/64] |= 1 << (hash(k) % 64)
		listed[k] = struct{}{}
	}
	d.chains = make([]uint8, d.Len())
	for i, rest := range d.keys {
		for length := rest.length(); length >= MinLength; length-- {
			for n := MinLength; n <= length; n++ {
				part := rest.prefix(n)
				if h := hash(part); maybe[h/64]>>(h%64)&1 == 0 {
					continue
				}
				if _, ok := listed[part]; ok {
					d.chains[i]++
				}
			}
			_, rest = rest.cut()
		}
	}
}
