package domain

// catchUp takes in what has changed with no input to say so: a new version of the course, a pause
// or a wait that is over, and progress. It returns those changes together with the earlier ones.
func catchUp(s *step, before *State, changed changes) changes {
	if s.CourseVersion != s.course.Version {
		s.CourseVersion = s.course.Version
		s.Progress.CourseChanged()
		changed.replan = true
	}
	if s.Hold.Over(s.At) {
		changed = changed.and(release(s))
	}
	if s.Progress.ReplanAt.ReachedBy(s.At) {
		changed.replan = true
	}
	// Counting the milestones takes time, and they cannot have risen if the plan still stands.
	if changed.replan && s.Progress.Milestones() > before.Progress.Milestones() {
		changed.progressed = true
	}

	if changed.progressed {
		s.Watch.Reset(s.At)
	}
	if before.Progress.Awaiting() {
		// The learner was not idle, but waiting on us.
		s.Watch.RestartIdleClock(s.At)
	}
	return changed
}
