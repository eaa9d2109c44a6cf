package secondbestapp

// Sum adds up counts of positions.
func Sum(counts []int) (total int) {
	for _, n := range counts {
		total += n
	}
	return total
}

// SideBySide makes the rows of a table from two columns of counts, of which one may be shorter.
func SideBySide(left, right []int) [][2]int {
	rows := make([][2]int, max(len(left), len(right)))
	for column, counts := range [][]int{left, right} {
		for row, count := range counts {
			rows[row][column] = count
		}
	}
	return rows
}
