// Package secondbest plays, counts and solves Second Best (セカンドベスト！).
//
// Two players stack stones on a ring of eight spaces, and once a turn the opponent
// may refuse the move that is offered. A [Position] knows the rules, and a [Table]
// knows the exact value of every position. Spaces count from 0 in values and from 1
// in text.
package secondbest
