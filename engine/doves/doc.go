// Package doves plays and analyses Tokyo Doves (トウキョウのハト エサバ・バトル).
//
// A [Position] knows the rules and their text forms. [ReadRecord] and [Replay] read
// games as people write them, name each fault and suggest a mend. An [Engine] proves
// forced wins, and estimates where it can prove nothing.
package doves
