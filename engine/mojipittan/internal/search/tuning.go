package search

// These settle how fast the annealer finds good plays, never what is legal.
const (
	// The heat falls from hottest to coldest, as shares of a large move's score.
	hottest = 0.27
	coldest = 0.004

	// Each round is longer than the last, and may start from the best play.
	firstRound   = 2048
	longestRound = 1 << 24
	roundGrowth  = 1.25
	reheatChance = 0.7

	// Fines are in units of heat. Each epoch they rise if paid, and else fall.
	leastFaultFine = 1.5
	leastGoalFine  = 0.2
	greatestFine   = 1e4
	fineRise       = 1.1
	fineFall       = 0.9

	// The shares of the kinds of change. The rest empty a cell.
	wordShare   = 0.35
	letterShare = 0.3
	timeShare   = 0.25

	// takeLetterChance lets a new letter come from elsewhere on the board, and
	// takeWordChance does so for each further letter of a new word.
	takeLetterChance = 0.2
	takeWordChance   = 0.5
	// anyLengthChance draws a word of any length, not the longest that fits.
	anyLengthChance = 0.6
	// favouriteChance draws the stage's favourite word.
	favouriteChance = 0.1
	// keepEndChance keeps the letters at one end of the word being replaced.
	keepEndChance = 0.2
	// crossingHeat is the worth, in heat, of a crossing that is kept half the time.
	crossingHeat = 3
	// strengthBias is the power that draws words from the strong end of a shelf.
	strengthBias = 3
	// shelfTries is how many matching words are tried against the rack.
	shelfTries = 24

	// A change is mended in up to mendPasses, while it is within mendHope, in
	// heat, of being accepted.
	mendPasses = 3
	mendHope   = 2
	// dropChance has up to mostDrops moves make way when a change passes the goal.
	dropChance = 0.8
	mostDrops  = 4
)
