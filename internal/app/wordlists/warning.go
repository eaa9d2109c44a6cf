package wordlists

import (
	"slices"

	"kaiseki/dict"
	"kaiseki/internal/app/i18n"
)

// IsLoss reports whether a note's entry gave no word, and was not a mere heading.
func IsLoss(cause dict.Cause) bool { return cause.Skips() && cause != dict.Heading }

// PassedOver returns the numbers of the notes on entries that gave no word.
func PassedOver(report *dict.Report) []int { return report.Select(IsLoss) }

// CountPassedOver is the length of PassedOver.
func CountPassedOver(report *dict.Report) int { return report.Skipped() - report.Count(dict.Heading) }

// Warning returns what the user must be told of a file that was read, or nil. A real
// dictionary has many entries that are no word of the game, which is no cause for one.
func Warning(report *dict.Report) error {
	lost, entries := CountPassedOver(report), report.Len()-report.Count(dict.Heading)
	unreadable := report.Count(dict.Malformed) + report.Count(dict.Damaged) + report.Count(dict.Quoted)
	outside := report.Count(dict.OtherColumn) + report.Count(dict.Unused)
	switch {
	case lost*2 > entries:
		causes := slices.DeleteFunc(dict.NoteCauses(), func(cause dict.Cause) bool { return !IsLoss(cause) })
		commonest := slices.MaxFunc(causes, func(a, b dict.Cause) int { return report.Count(a) - report.Count(b) })
		label := i18n.Errorf("dict-cause." + string(commonest))
		return i18n.Errorf("dict-warning.most", lost, entries, report.Count(dict.Kept), label)
	case unreadable > 0:
		return i18n.Errorf("dict-warning.unreadable", unreadable)
	case outside > 0:
		return i18n.Errorf("dict-warning.outside", outside)
	}
	return nil
}
