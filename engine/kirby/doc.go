// Package kirby deduces Kirby Bowl's hidden speeds from frame counts, and plays and plans its shots.
//
// A shot leaves at a speed V0, loses r of it each frame, and so rolls for a number
// of frames that can be counted on a recording. The game loses one more toward −
// than toward +, which lets the two counts fix r. [Solve] finds every r and V0 that
// agree with a [Table] of counts, and [ReadLog] takes speeds straight from an emulator.
//
// [Stroke.Play] follows a whole shot in the game's arithmetic, and [Goal.Plan] finds the
// strokes that reach a point. [Launch.Run] rolls a ball under any friction.
package kirby
