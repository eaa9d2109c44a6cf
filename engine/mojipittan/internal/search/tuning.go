package search

// These settle how fast the annealer finds good plays, never what is legal. They
// were tuned together, by trials on stages of every goal.

// The rounds.
const (
	// Each round is longer than the last.
	firstRound   = 2048
	longestRound = 1 << 24
	roundGrowth  = 1.3

	// The heat falls from hottest to coldest, as shares of a large move's score.
	hottest = 0.26
	coldest = 0.005
	// orderHeat scales the heat when only the order is left to settle.
	orderHeat = 0.1
	// reheatChance starts a round from the best play, not from an empty board.
	reheatChance = 0.55
	// albumChance lets a round use the album. The others are free to find new motifs.
	albumChance = 0.6

	// Patches follow a round, and take patchShare of its steps.
	patchShare = 0.5
	// A patch is a band of up to widestPatch rows or, by columnChance, of columns.
	widestPatch  = 4
	columnChance = 0.4
	// patchPace is a patch's steps for each cell, over the root of the round's steps.
	patchPace = 0.25
	// A patch starts up to patchSpread times cooler than hottest, and cools by patchCooling.
	patchSpread  = 10
	patchCooling = 50
	// polishChance has it start from polishHeat or a little more, to settle small moves.
	polishChance = 0.15
	polishHeat   = 4
)

// Fines are in units of heat. Each epoch they rise if paid, and else fall.
const (
	leastFaultFine = 2.5
	leastGoalFine  = 0.06
	greatestFine   = 1e4
	fineGrowth     = 1.1
)

// The changes.
const (
	// faultChance aims a change near a fault, and pivotChance at a move that makes
	// pivotShare of the score.
	faultChance = 0.45
	pivotChance = 0.2
	pivotShare  = 0.06

	// motifChance writes a motif. The other changes go by shares, and the rest write a word.
	motifChance = 0.18
	timeShare   = 0.24
	letterShare = 0.17
	emptyShare  = 0.05

	// takeLetterChance lets a new letter come from elsewhere on the board, and
	// takeWordChance does so for each further letter of a new word. A word may always
	// take letters that are worth less than the heat where they are.
	takeLetterChance = 0.07
	takeWordChance   = 0.25
	// anyLengthChance draws a word of any length, not the longest that fits.
	anyLengthChance = 0.5
	// favouriteChance draws the stage's favourite word.
	favouriteChance = 0.1
	// keepEndChance keeps the letters at one end of the word being replaced.
	keepEndChance = 0.35
	// crossingHeat is the worth, in heat, of a crossing that is kept half the time.
	crossingHeat = 2.5
	// strengthBias is the power that draws words from the strong end of a shelf.
	strengthBias = 8
	// shelfTries is how many matching words are tried against the rack.
	shelfTries = 18

	// The album holds albumSize motifs, each of at least leastMotif of the strongest word.
	albumSize  = 256
	leastMotif = 0.125
	// bothArmsChance writes the crossing arm too, and homeChance uses the old place.
	bothArmsChance = 0.35
	homeChance     = 0.1
	// Up to motifTries places are tried, to find motifPlaces where a motif fits.
	motifTries  = 24
	motifPlaces = 3

	// A change is mended in up to mendPasses, while it is within mendHope, in
	// heat, of being accepted.
	mendPasses = 3
	mendHope   = 1.4
	// dropChance has up to mostDrops moves make way when a change passes the goal.
	dropChance = 0.75
	mostDrops  = 8
)
