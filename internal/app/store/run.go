package store

// Run queues a write to a file that the caller formats itself, in place of any waiting one
// of that name. If it fails it is reported and retried, as the store's own writes are.
func (s *Store) Run(name string, write func() error) { s.queue(name, write) }
