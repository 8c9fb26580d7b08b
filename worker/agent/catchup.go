package agent

import "stepwell/domain"

// CatchUp commits a step in which nothing happens to the learner but the passing of time.
// It gives a subscriber the chance to act on something that it has learnt by other means.
func (a *Agent) CatchUp(l Learner) error { return a.apply(l, domain.Input{}) }
