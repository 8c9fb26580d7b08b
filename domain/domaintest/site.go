package domaintest

import (
	"cmp"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// site is what lies behind any link of the learner's. The zero site opens and never changes.
type site struct {
	content string
	varies  bool             // it differs on every visit, as a page with a clock does
	fault   record.LinkCause // why it does not open, if it does not
}

func siteShows(s *Story, l *line) error {
	s.site = site{content: l.word()}
	return nil
}

func siteKeepsVarying(s *Story, _ *line) error {
	s.site = site{varies: true}
	return nil
}

func siteIsDead(s *Story, l *line) error {
	s.site = site{fault: cmp.Or(record.LinkCause(l.word()), record.LinkNotFound)}
	return nil
}

func (w site) digest(now calendar.Time) string {
	if w.varies {
		return now.String()
	}
	return "digest of " + w.content
}

func (w site) visit(effect record.Effect, now calendar.Time) record.Result {
	if w.fault != "" {
		return record.Result{Effect: effect, Visit: &record.VisitResult{Fault: &record.LinkFault{Cause: w.fault}}}
	}
	return record.Result{Effect: effect, Visit: &record.VisitResult{Digest: w.digest(now)}}
}

// open returns a project's deliverables as an inspection finds them, before any check is run.
func (w site) open(deliverables []record.Handed, now calendar.Time) *record.Inspection {
	found := new(record.Inspection)
	for _, handed := range deliverables {
		snapshot := record.Snapshot{Deliverable: handed.ID, At: now}
		switch {
		case handed.Type != course.URLDeliverable:
			found.Work += handed.Value
			found.Passage = handed.Value
		case w.fault != "":
			found.Faults = append(found.Faults, record.LinkFault{Deliverable: handed.ID, URL: handed.Value, Cause: w.fault})
			continue
		default:
			snapshot.URL = handed.Value
			snapshot.Digest = w.digest(now)
		}
		found.Snapshots = append(found.Snapshots, snapshot)
	}
	return found
}

func isInspection(e record.Effect) bool { return e.Inspect != nil }

// checksRun inspects the project that was handed in. Every check is met unless the line says otherwise.
func checksRun(s *Story, l *line) error {
	effect, err := s.findEffect("a project's checks", isInspection)
	if err != nil {
		return err
	}
	found := s.site.open(effect.Inspect.Deliverables, s.learner.Now)
	if len(found.Faults) == 0 {
		judgeChecks(found, effect.Inspect.Checks, l)
		s.runChecks(found, effect.Inspect)
	}
	if share := l.number("overlap", 0); share > 0 {
		found.Overlaps = []record.Overlap{{LearnerID: l.option("with"), Share: share}}
	}
	return s.finish(record.Result{Effect: effect, Inspection: found})
}

func judgeChecks(found *record.Inspection, checks []record.Check, l *line) {
	failing := splitList(l.option("failing"))
	undecided := splitList(l.option("undecided"))
	shortfall := record.Judgement{Found: int(l.number("found", 0)), Comment: l.option("comment")}
	found.Judgements = map[string]record.Judgement{}
	for _, check := range checks {
		if slices.Contains(undecided, check.CriterionID) {
			found.Unchecked = append(found.Unchecked, "a check could not be run")
			continue
		}
		judgement := record.Judgement{Score: 1}
		if slices.Contains(failing, check.CriterionID) {
			judgement = shortfall
		}
		judgement.By = record.Rule()
		if check.Type == course.Service {
			judgement.By = record.Evaluator{Kind: record.ByService, Name: check.Service, Confidence: 1}
		}
		found.Judgements[check.CriterionID] = judgement
	}
}

// checksBreak ends the inspection with nothing, through no fault of the learner's.
func checksBreak(s *Story, _ *line) error {
	effect, err := s.findEffect("a project's checks", isInspection)
	if err != nil {
		return err
	}
	return s.finish(record.Result{Effect: effect, Failure: &record.Failure{Reason: "the checks could not be run"}})
}
