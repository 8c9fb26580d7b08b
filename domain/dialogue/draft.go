package dialogue

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/feedback"
	"stepwell/domain/grading"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// CheckTurn refuses a request to review anything but a project.
func (t *Topic) CheckTurn(turn event.Turn) error {
	if turn.Review && t.Task.Type != course.Project {
		return fault.Field("data.review", fault.Misplaced, "%q is a %s, and only a project has a rubric", t.Task.ID, t.Task.Type)
	}
	return nil
}

// TakeDraft returns the request to check a project's draft. Any other draft, and one that cannot be read as
// deliverables, comes back unread: it can still be talked about, but not reviewed.
func (t *Topic) TakeDraft(draft json.RawMessage, forReview bool) (inspect *record.Inspect, unread json.RawMessage, err error) {
	if t.Task.Type != course.Project {
		return nil, draft, nil
	}
	inspect, unreadable := t.readDraft(draft)
	switch {
	case forReview && unreadable != nil:
		return nil, nil, unreadable
	case forReview && inspect == nil:
		return nil, nil, fault.Field("data.draft", fault.Required, "must hold some of the work, to be reviewed")
	case unreadable == nil:
		return inspect, nil, nil
	default:
		return nil, draft, nil
	}
}

// readDraft returns the request to open and check a project's draft, or nil if nothing is written yet.
// A draft holds any of the deliverables by id, or is the text of the first.
func (t *Topic) readDraft(draft json.RawMessage) (*record.Inspect, error) {
	value := gjson.ParseBytes(draft)
	if wrapped := value.Get("deliverables"); wrapped.IsObject() {
		value = wrapped
	}
	parts := value.Map()
	if value.Type == gjson.String {
		parts = map[string]gjson.Result{t.Task.Deliverables[0].ID: value}
	}
	given := map[string]json.RawMessage{}
	for id, part := range parts {
		if !isBlank(part) {
			given[id] = json.RawMessage(part.Raw)
		}
	}
	if len(given) == 0 {
		return nil, nil
	}
	begun := *t.Task
	begun.Deliverables = slices.DeleteFunc(slices.Clone(begun.Deliverables), func(d course.Deliverable) bool { return given[d.ID] == nil })
	handed, err := grading.ReadDeliverables(&begun, given, "data.draft")
	if err != nil {
		return nil, err
	}
	// A draft never meets a hidden test, and the visible ones alone would promise too much. A trial run has those.
	checks := slices.DeleteFunc(grading.ChecksOf(t.Task, t.Voice), func(c record.Check) bool { return c.Type == course.Tests })
	return &record.Inspect{Deliverables: handed, Checks: checks}, nil
}

// isBlank reports whether a text, a link or a file has nothing in it.
func isBlank(deliverable gjson.Result) bool {
	if content := deliverable.Get("content"); deliverable.IsObject() && content.Exists() {
		deliverable = content
	}
	return strings.TrimSpace(deliverable.String()) == ""
}

// Review returns the feedback on a draft, from what the checks found and what the LLM proposed, which may be nil.
// A criterion gets the same advice as it would in marked work.
func (t *Topic) Review(draft *record.Inspection, proposal *record.Proposal) *record.DraftReview {
	proposal = cmp.Or(proposal, new(record.Proposal))
	trial := new(record.Evaluation)
	for _, criterion := range t.Task.Rubric {
		judgements := proposal.Judgements
		if criterion.Check != nil {
			// The check will decide the mark, so the model's opinion would only mislead.
			judgements = draft.Judgements
		}
		mark := record.Mark{ID: criterion.ID}
		if judgement, judged := judgements[criterion.ID]; judged {
			mark.Judgement = &judgement
		}
		trial.Marks = append(trial.Marks, mark)
	}
	work := grading.Work{Paper: t.Paper, Evaluation: trial}
	feedback.Adviser{Told: feedback.Told{}, Marking: grading.Marking{Work: work}, Voice: t.Voice, CanRead: t.CanRead}.Advise()

	review := &record.DraftReview{Notes: append([]record.Note{}, proposal.Notes...)}
	for _, mark := range trial.Marks {
		review.Criteria = append(review.Criteria, reviewOf(mark))
	}
	return review
}

func reviewOf(mark record.Mark) record.CriterionReview {
	switch {
	case mark.Judgement == nil:
		return record.CriterionReview{ID: mark.ID}
	case mark.Advice == nil:
		return record.CriterionReview{ID: mark.ID, Met: new(true), Comment: shorten(mark.Judgement.Comment)}
	default:
		return record.CriterionReview{ID: mark.ID, Met: new(false), Comment: shorten(mark.Advice.Text)}
	}
}

// Summary returns the words that go with a review: the LLM's, or for "" the rules' own.
func (t *Topic) Summary(draft *record.Inspection, written string) string {
	summary := cmp.Or(written, t.Voice.Say(wording.DraftChecked))
	return strings.Join(append([]string{summary}, t.deadLinks(draft)...), "\n\n")
}

func (t *Topic) deadLinks(draft *record.Inspection) []string {
	var texts []string
	for _, dead := range draft.Faults {
		texts = append(texts, feedback.DeadLink(dead.URL, dead.Cause, t.Voice).Text)
	}
	return texts
}
