// Package dice referees and solves Dice Columbus' Egg (サイコロコロンブスの卵).
//
// A player rolls digit dice and operator dice and lays true equations with them
// and with "=" chips. The score is the number of pieces left over, and 0 is a
// perfect. A Match scores the rounds of a game, and a File is its text form.
//
// In every text that this package returns, a piece is one byte: a digit, one of
// + - * /, or =.
package dice
