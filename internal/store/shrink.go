package store

import "context"

// Shrink gives back to the system what SQLite has cached, which the next queries read again.
// A query that is running keeps its connection.
func (s *Store) Shrink(ctx context.Context) error {
	s.reader.SetMaxIdleConns(0)
	s.reader.SetMaxIdleConns(s.reader.Stats().MaxOpenConnections)
	// The writer stays open, since it keeps other processes from migrating the database.
	_, err := s.writer.ExecContext(ctx, `PRAGMA shrink_memory`)
	trimHeap()
	return err
}
