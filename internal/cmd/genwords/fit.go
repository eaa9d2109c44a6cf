package main

import (
	"fmt"
	"os"

	"kaiseki/dict"
)

// A class is the words with the same traits, and how many of them another list holds.
type class struct {
	degrees   []byte // by trait
	all, held float64
	logOdds   float64
}

// fit prints the weights that best tell which words another list holds, by logistic
// regression, with the number of words that each rests on.
func fit(words map[string]*word, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	other, err := dict.Read(file, path)
	if err != nil {
		return err
	}
	members := make([][]*class, len(traits))
	for _, c := range classify(words, other) {
		for i, degree := range c.degrees {
			if degree != 0 {
				members[i] = append(members[i], c)
			}
		}
	}
	const rounds = 1000
	weights := make([]float64, len(traits))
	for range rounds {
		for i := range traits {
			weights[i] = refit(members[i], i, weights[i])
		}
	}
	for i, t := range traits {
		count := 0.0
		for _, c := range members[i] {
			count += c.all
		}
		fmt.Printf("%-40s %5.2f %7.0f\n", t.name, weights[i], count)
	}
	return nil
}

// classify leaves out the lengths that the other list has no word of, since it says
// nothing about those.
func classify(words map[string]*word, other *dict.Dictionary) map[string]*class {
	classes := map[string]*class{}
	for reading, w := range words {
		if other.CountOfLength(w.length) == 0 {
			continue
		}
		degrees := make([]byte, len(traits))
		for i, t := range traits {
			degrees[i] = byte(t.degree(w))
		}
		c := classes[string(degrees)]
		if c == nil {
			c = &class{degrees: degrees}
			classes[string(degrees)] = c
		}
		c.all++
		if other.Contains(reading) {
			c.held++
		}
	}
	return classes
}

// refit takes one step of Newton's method for a trait's weight. A prior keeps it small
// where the words are few.
func refit(members []*class, trait int, weight float64) float64 {
	const prior = 5.0
	slope, curvature := -prior*weight, prior
	for _, c := range members {
		degree, p := float64(c.degrees[trait]), logistic(c.logOdds)
		slope += degree * (c.held - c.all*p)
		curvature += degree * degree * c.all * p * (1 - p)
	}
	step := min(max(slope/curvature, -1), 1)
	for _, c := range members {
		c.logOdds += step * float64(c.degrees[trait])
	}
	return weight + step
}
