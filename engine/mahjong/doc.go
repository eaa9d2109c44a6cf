// Package mahjong scores and solves Formula Mahjong (数式麻雀), in which fourteen
// tiles are laid out as a beautiful number, an equation or a large value.
//
// ScoreHand is the referee of a hand as laid, and Rank compares scores. Best finds
// the best order of a hand's tiles, and Advise the draws and discards that raise it.
// A Sheet scores a whole game, and a Document is the file that holds one. A Table
// plays a round by the rules, and a Strength chooses the computer's actions at it.
package mahjong
