// Package verify opens a project's deliverables as the public would, and runs the rubric's checks on them.
package verify

import (
	"context"
	"errors"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/worker/effect"
	"stepwell/worker/lease"
	"stepwell/worker/runner"
)

const (
	// timeBudget is how long a try goes on starting requests.
	timeBudget = 40 * calendar.Second
	// Longest is how long a try may take, since its last request may be the slowest there is.
	Longest = timeBudget + max(serviceTimeout, runner.Longest)
)

var errOutOfTime = &effect.PassingError{Reason: "the checks ran out of time"}

// Verifier runs the effects that look at a learner's work.
type Verifier struct {
	Fetch        effect.Fetch
	Services     effect.Services
	Runner       runner.Runner
	Fingerprints Fingerprints
	Courses      Courses
	Now          func() calendar.Time

	// AllowPrivate lets a learner's link lead to a private host, which is for local use only.
	AllowPrivate bool
	GitHubAPI    string
	GitHubToken  string

	turns lease.Pool
}

// run is one try at a visit or an inspection. Whoever starts one must end it.
type run struct {
	*Verifier
	try      effect.Try
	deadline calendar.Time
	found    record.Inspection

	heldBytes int
	// endTurn is nil unless the try holds much.
	endTurn func()
}

func (v *Verifier) start(try effect.Try) *run {
	found := record.Inspection{Judgements: map[string]record.Judgement{}}
	return &run{Verifier: v, try: try, deadline: v.Now().Add(timeBudget), found: found}
}

func (r *run) outOfTime() bool { return r.Now() >= r.deadline }

// Visit checks that a link opens.
func (v *Verifier) Visit(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	r := v.start(try)
	defer r.end()
	visited, err := r.visit(ctx)
	if err != nil {
		return effect.Outcome{}, err
	}
	return effect.Outcome{Result: record.Result{Visit: &visited}}, nil
}

func (r *run) visit(ctx context.Context) (record.VisitResult, error) {
	m, err := r.open(ctx, r.try.Visit.URL)
	if err == nil {
		return record.VisitResult{Digest: m.Digest}, nil
	}
	if err := r.recordOrRetry(err, record.Handed{}); err != nil {
		return record.VisitResult{}, err
	}
	if len(r.found.Faults) == 0 {
		// The link could not be checked, which says nothing of the link itself.
		return record.VisitResult{}, nil
	}
	return record.VisitResult{Fault: &r.found.Faults[0]}, nil
}

// recordOrRetry deals with the error of a link or a check. If another try might do better, or the error
// is a bug, it returns an error. Otherwise it records why that part of the work was not judged.
func (r *run) recordOrRetry(err error, handed record.Handed) error {
	if link, dead := errors.AsType[*deadLinkError](err); dead {
		if link.mayPass() && !r.try.Last {
			return &effect.PassingError{Reason: link.Error()}
		}
		link.Deliverable = handed.ID
		if handed.Type == course.URLDeliverable {
			link.URL = handed.Value
		}
		r.found.Faults = append(r.found.Faults, link.LinkFault)
		return nil
	}
	_, unusable := errors.AsType[effect.UnusableError](err)
	_, passing := errors.AsType[*effect.PassingError](err)
	final := unusable || passing && r.try.Last && !errors.Is(err, errBusy)
	if !final {
		return err
	}
	r.noteUnchecked(err.Error())
	return nil
}

// noteUnchecked keeps a reason to call in a mentor, once.
func (r *run) noteUnchecked(reason string) {
	if !slices.Contains(r.found.Unchecked, reason) {
		r.found.Unchecked = append(r.found.Unchecked, reason)
	}
}
