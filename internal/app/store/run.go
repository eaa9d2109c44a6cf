package store

// Run queues a write to a file that the caller formats itself, in place of any waiting one
// of that name, but never of a Save. If it fails it is reported and retried, as those are.
func (s *Store) Run(name string, write func() error) { s.queue("run "+name, write) }
