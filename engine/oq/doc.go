// Package oq has the rules of OQ, a game of tiles whose faces nobody has seen, and a
// search that plays it. The rules are a reconstruction.
//
// No type here can hold a deal: a Position knows only how many of each face are still
// unrevealed. A player makes a Choice; with the face that a flip shows, it becomes an
// Action.
package oq
