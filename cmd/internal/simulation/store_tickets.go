package simulation

import "stepwell/domain/record"

// Ticket is empty, since simulated mentors name no ticket that is closed.
func (*memoryStore) Ticket(string) (*record.Ticket, error) { return nil, nil }
