package kirby

import "fmt"

// A Cause says why something was refused.
type Cause string

// Faults of a whole table or log, and the fields of Error that each fills.
const (
	NoShots        Cause = "no-shots"
	TooManyRows    Cause = "too-many-rows"    // Limit
	TooManyColumns Cause = "too-many-columns" // Line, Limit
	UnknownColumn  Cause = "unknown-column"   // Line, Text
	SecondColumn   Cause = "second-column"    // Line, Text
	NeedsHeader    Cause = "needs-header"     // Line
	LateHeader     Cause = "late-header"      // Line
	MissingCell    Cause = "missing-cell"     // Line
	BadWorkbook    Cause = "bad-workbook"     // Limit, in bytes
	ManySheets     Cause = "many-sheets"      // Text
	NoSpeeds       Cause = "no-speeds"
	LogNeedsHeader Cause = "log-needs-header" // Line
	UnclearBase    Cause = "unclear-base"     // Line, Text
	BadSpeed       Cause = "bad-speed"        // Line, Text
	BadFrame       Cause = "bad-frame"        // Line, Text
)

// Why something of a table or log was passed over. Each fills Text.
const (
	TotalRow    Cause = "total-row"    // Line, Row
	AboveHeader Cause = "above-header" // Line
	HiddenSheet Cause = "hidden-sheet"
	OtherSheet  Cause = "other-sheet"
)

// Faults of one cell. Each fills Line, Row, Cell and Text.
const (
	NotANumber    Cause = "not-a-number"
	BelowZero     Cause = "below-zero"
	Fractional    Cause = "fractional"
	UnclearNumber Cause = "unclear-number"
	TooLarge      Cause = "too-large" // Limit
	NoCount       Cause = "no-count"
	StrayNumber   Cause = "stray-number"
)

// Faults of a formula.
const (
	FormulaSyntax    Cause = "formula-syntax"    // Column
	FormulaUnknown   Cause = "formula-unknown"   // Column, Text
	FormulaAmbiguous Cause = "formula-ambiguous" // Column, Text
	FormulaTooLong   Cause = "formula-too-long"  // Limit
	FormulaTooDeep   Cause = "formula-too-deep"  // Limit
	FormulaDivision  Cause = "formula-division"  // Text: the values of v and r
	FormulaOverflow  Cause = "formula-overflow"  // Text: the values of v and r
	NoFormula        Cause = "no-formula"
)

// Faults of a question.
const (
	OutOfRange  Cause = "out-of-range" // Text: the setting; Least, Limit
	BadSlope    Cause = "bad-slope"
	BadTarget   Cause = "bad-target"  // Limit
	BadSquares  Cause = "bad-squares" // Text, Limit
	NoMeter     Cause = "no-meter"
	TooMuchWork Cause = "too-much-work"
)

// An Error is refused text or a refused setting.
type Error struct {
	Cause        Cause
	Line, Column int // in the text, from 1; 0 if there is none
	Row, Cell    int // in a Table, from 0
	Text         string
	Least, Limit int
}

func (e *Error) Error() string {
	text := "kirby: " + string(e.Cause)
	if e.Line > 0 {
		text += fmt.Sprintf(" on line %d", e.Line)
	}
	if e.Text != "" {
		text += fmt.Sprintf(": %q", e.Text)
	}
	return text
}

func checkRange(name string, value, least, most int) error {
	if value < least || value > most {
		return &Error{Cause: OutOfRange, Text: name, Least: least, Limit: most}
	}
	return nil
}
