package search

// These settle how fast the annealer finds good plays, never what is legal. They
// were tuned together, by trials on stages of every goal.

// The rounds.
const (
	// Each round is longer than the last.
	firstRound   = 2048
	longestRound = 1 << 24
	roundGrowth  = 1.3
	// The search ends after a round of hopelessRound if the stage plainly cannot be cleared, and
	// after one of roundAfterProof if it is so small that its highest score is proven.
	hopelessRound, roundAfterProof = 8 * firstRound, 16 * firstRound

	// The temperature falls from its start to its end, as shares of a large move's score.
	startTemperature = 0.26
	endTemperature   = 0.005
	// orderTemperature scales the temperature when only the order is left to settle.
	orderTemperature = 0.1
	// restartFromBestChance starts a round from the best play, not from an empty board.
	restartFromBestChance = 0.55
	// motifPoolChance lets a round use the motifPool. The others are free to find new motifs.
	motifPoolChance = 0.6

	// Bands follow a round, and take bandShare of its steps.
	bandShare = 0.5
	// A band is up to widestBand rows or, by columnChance, of columns.
	widestBand   = 4
	columnChance = 0.4
	// bandStepsFactor is a band's steps for each cell, over the root of the round's steps.
	bandStepsFactor = 0.25
	// A band starts up to bandTemperatureRange times cooler than a round, and cools by bandCooling.
	bandTemperatureRange = 10
	bandCooling          = 50
	// polishChance has it start from polishTemperature or a little more, to settle small moves.
	polishChance      = 0.15
	polishTemperature = 4
)

// Penalties are in units of temperature. Each epoch they rise if they apply, and else fall.
const (
	minIllegalPenalty = 2.5
	minGoalPenalty    = 0.06
	maxPenalty        = 1e4
	penaltyGrowth     = 1.1
)

// The changes.
const (
	// illegalCellChance aims a change near an illegal cell, and bigMoveChance at a move that makes
	// bigMoveShare of the score.
	illegalCellChance = 0.45
	bigMoveChance     = 0.2
	bigMoveShare      = 0.06

	// motifChance writes a motif. The other changes go by shares, and the rest write a word.
	motifChance = 0.18
	timeShare   = 0.24
	letterShare = 0.17
	emptyShare  = 0.05

	// takeLetterChance lets a new letter come from elsewhere on the board, and
	// takeWordChance does so for each further letter of a new word. A word may always
	// take letters that are worth less than the temperature where they are.
	takeLetterChance = 0.07
	takeWordChance   = 0.25
	// anyLengthChance draws a word of any length, not the longest that fits.
	anyLengthChance = 0.5
	// favouriteChance draws the stage's favourite word.
	favouriteChance = 0.1
	// keepEndChance keeps the letters at one end of the word being replaced.
	keepEndChance = 0.35
	// crossingWorth is the worth, in temperature, of a crossing that is kept half the time.
	crossingWorth = 2.5
	// strengthBias is the power that draws words from the strong end of a wordBucket.
	strengthBias = 8
	// bucketTries is how many matching words are tried against the rack.
	bucketTries = 18

	// The motifPool holds motifPoolSize motifs, each of at least leastMotif of the strongest word.
	motifPoolSize = 256
	leastMotif    = 0.125
	// bothArmsChance writes the crossing arm too, and samePlaceChance uses the old place.
	bothArmsChance  = 0.35
	samePlaceChance = 0.1
	// Up to motifTries places are tried, to find motifPlaces where a motif fits.
	motifTries  = 24
	motifPlaces = 3

	// A change is repaired in up to repairPasses, while it is within repairMargin, in
	// temperature, of being accepted.
	repairPasses = 3
	repairMargin = 1.4
	// dropChance has up to mostDrops moves make way when a change passes the goal.
	dropChance = 0.75
	mostDrops  = 8
)

// With chances.
const (
	// roundRiskWeight makes light of risky moves while the whole board is annealed, since
	// they are the way to many good plays. The bands that follow count them in full.
	roundRiskWeight = 0.25
	// A word is reliable, and a move not risky, if the game accepts it with reliableChance.
	reliableChance = 0.7
	// reliableLetterChance draws a new letter from those that make a reliable word.
	reliableLetterChance = 0.3
	// repairRiskChance has the risky moves of a change repaired like illegal ones.
	repairRiskChance = 0.3
)

// The beam search.
const (
	widestBeam = 1 << 13
	// beamHorizon is how many letters behind those in reach a position may count on.
	beamHorizon = 8
	// leastOptimism is the lowest weight for the moves that a position offers.
	leastOptimism = 0.2
	// beamRestartChance starts a round from the first moves of the best play.
	beamRestartChance = 0.5
)
