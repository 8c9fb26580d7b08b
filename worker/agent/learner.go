package agent

import (
	"context"

	"stepwell/domain"
	"stepwell/domain/enrolment"
)

// Enrol starts a learner in a course, and changes nothing if they are in it already. It then lets view read them.
func (a *Agent) Enrol(ctx context.Context, course string, e enrolment.Enrolment, view func(l Learner, created bool) error) error {
	// This outlives the closure, which runs again if view needs another version of the course.
	created := false
	return a.withLearner(ctx, course, func(l Learner) error {
		if !l.State.Enrolled() {
			if err := checkNotErased(a.Store, e.Incarnation); err != nil {
				return err
			}
			if err := a.apply(l, domain.Input{Enrolment: &e}); err != nil {
				return err
			}
			created = true
		}
		return view(l, created)
	})
}

// View lets view read a learner, after bringing their plan up to date if that is needed.
func (a *Agent) View(ctx context.Context, course string, view func(Learner) error) error {
	return a.withEnrolled(ctx, course, func(l Learner) error {
		if l.waitsForNewPlan() {
			if err := a.apply(l, domain.Input{}); err != nil {
				return err
			}
		}
		return view(l)
	})
}

// waitsForNewPlan reports whether the learner has no task, and a new version of the course or an overdue plan
// might give them one. Such a learner sends no events, so only a view can set the rules going.
func (l Learner) waitsForNewPlan() bool {
	progress := &l.State.Progress
	courseChanged := l.State.CourseVersion < l.Shelf.Newest.Version
	planOverdue := 0 < progress.ReplanAt && progress.ReplanAt <= l.Now
	return progress.Current == "" && (courseChanged || planOverdue)
}

// NoteShown notes that the learner has read a task, or the list of all tasks for "". It writes only
// if that is news, which it is at most once for each task and version of the course.
func (a *Agent) NoteShown(l Learner, taskID string) error {
	shown, isNews := l.State.Reading(taskID, l.Shelf.Newest)
	if !isNews {
		return nil
	}
	return a.apply(l, domain.Input{Shown: &shown})
}
