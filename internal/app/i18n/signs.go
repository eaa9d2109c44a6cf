package i18n

import "strings"

var printedSigns = strings.NewReplacer("*", "×", "/", "÷", "-", "−")

// Signs writes arithmetic with the signs that are used in print.
func Signs(text string) string { return printedSigns.Replace(text) }
