package taskqueue

import (
	"slices"
	"testing"
)

func TestQueueKeepsTheNewestOfEachKey(t *testing.T) {
	var q Queue
	var got []string
	gate := make(chan struct{})
	q.Add("gate", func() { <-gate })
	for _, name := range []string{"a1", "b1", "a2"} {
		q.Add(name[:1], func() { got = append(got, name) })
	}
	close(gate)
	q.Wait()
	if !slices.Equal(got, []string{"a2", "b1"}) {
		t.Errorf("got %v", got)
	}
}
