// Package kirby deduces Kirby Bowl's hidden speeds from frame counts.
//
// A shot leaves at a speed V0, loses r of it each frame, and so rolls for a number
// of frames that can be counted on a recording. The game loses one more toward −
// than toward +, which lets the two counts fix r. [Solve] finds every r and V0 that
// agree with a [Table] of counts, [Launch.Run] plays a shot forward, and [ReadLog]
// takes speeds straight from an emulator.
package kirby
