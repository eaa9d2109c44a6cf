package dict

import "slices"

// namesakes returns the columns that have the name of one, itself included.
func (s *tableSample) namesakes(column int) []int {
	name := plainName(cell(s.names, column))
	if name == "" {
		return []int{column}
	}
	return s.where(func(i int) bool { return plainName(s.names[i]) == name })
}

// sideBySide adds a block for each repeat of the reading's name. A part whose name is not
// repeated is shared, as in "表記,読み1,読み2".
func (s *tableSample) sideBySide(first block) []block {
	readings := s.namesakes(first.reading[0])
	if len(readings) == 1 {
		return []block{first}
	}
	blocks := make([]block, len(readings))
	for n, reading := range readings {
		nth := func(part []int) (moved []int) {
			for _, i := range part {
				all := s.namesakes(i)
				moved = append(moved, all[min(n, len(all)-1)])
			}
			return moved
		}
		blocks[n] = block{[]int{reading}, nth(first.spelling), nth(first.meaning)}
	}
	return blocks
}

// separateTables returns a block for each of the tables that empty columns part, or nil if
// there are not several. Without names, only tables of one width are taken for that.
func (s *tableSample) separateTables() (blocks []block) {
	var tables [][]int
	isGap := true
	for i := range s.names {
		wasGap := isGap
		isGap = s.names[i] == "" && len(s.cells(i)) == 0
		if wasGap && !isGap {
			tables = append(tables, nil)
		}
		if !isGap {
			tables[len(tables)-1] = append(tables[len(tables)-1], i)
		}
	}
	if len(tables) < 2 {
		return nil
	}
	for _, columns := range tables {
		table := s.only(columns)
		reading, err := table.findReading()
		if err != nil {
			return nil
		}
		i := reading[0]
		if i == len(s.names) || !s.isKana(i) {
			continue
		}
		isNamed := s.roles[i] == readingRole || s.roles[i] == wordRole
		isAlike := s.names[i] == "" && len(columns) > 1 && len(columns) == len(tables[0]) && !s.repeats(i)
		if isNamed || isAlike {
			blocks = append(blocks, table.sideBySide(table.blockOf(reading))...)
		}
	}
	if len(blocks) < 2 {
		return nil
	}
	return blocks
}

// only returns the tableSample with no role for the other columns.
func (s *tableSample) only(columns []int) *tableSample {
	part := &tableSample{body: s.body}
	for i := range s.names {
		if slices.Contains(columns, i) {
			part.addColumn(s.names[i], s.roles[i])
		} else {
			part.addColumn("", otherRole)
		}
	}
	return part
}
