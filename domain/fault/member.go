package fault

// Member refuses one member of an object whose path only the caller knows. Err says what is wrong with it.
func Member(key string, err error) error { return &MemberError{Key: key, Err: err} }

// MemberError is what Member returns.
type MemberError struct {
	Key string
	Err error
}

func (e *MemberError) Error() string { return "in " + Quote(e.Key) + ": " + e.Err.Error() }

func (e *MemberError) Unwrap() error { return e.Err }
