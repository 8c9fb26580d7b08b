package calendar

// ReachedBy reports whether t is set, and is no later than now.
func (t Time) ReachedBy(now Time) bool { return 0 < t && t <= now }
