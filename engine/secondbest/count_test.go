package secondbest

import "testing"

func TestBothCountsGiveThePublishedTable(t *testing.T) {
	published := [...]Count{
		{1, 1}, {8, 1}, {72, 6}, {360, 27}, {1932, 139}, {7280, 478}, {28560, 1826}, {86520, 5487},
		{267610, 16933}, {671328, 42192}, {1695456, 106332}, {3570336, 223700}, {7477008, 468444},
		{13261248, 829912}, {23090496, 1444680}, {34285680, 2144640}, {49202010, 3078229},
	}
	if got := CountByLemma(); got != published {
		t.Errorf("the lemma gives %v", got)
	}
	if got := must(CountByEnumeration(t.Context())); got != published {
		t.Errorf("enumeration gives %v", got)
	}
}
