package search

// Tuned are the weights that the engine plays with.
var Tuned = *Material()
