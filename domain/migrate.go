package domain

// fromFormat1 brings a state that the first release stored to format 2. Whatever else is new in
// format 2 starts from its zero value.
func (s *State) fromFormat1() {
	s.Format = 2
	s.Misconceptions.FromFormat1()
	s.Tickets.FromFormat1()
	s.Guidance.FromFormat1(s.Progress.Attempts)
}
