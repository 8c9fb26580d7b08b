package record

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// Inspect asks for a project's links to be opened and its checks to be run.
type Inspect struct {
	Deliverables []Handed `json:"deliverables"`
	Checks       []Check  `json:"checks,omitempty"`
	Starter      []string `json:"starter,omitempty"`  // text that anyone may copy
	Examples     []string `json:"examples,omitempty"` // text that nobody should
	// At is when the work was handed in, which is the time that a program under test is told.
	At calendar.Time `json:"at,omitempty"`
}

// Handed is one deliverable as it was submitted.
type Handed struct {
	ID    string                 `json:"id"`
	Type  course.DeliverableType `json:"type"`
	Name  string                 `json:"name,omitempty"`
	Value string                 `json:"value"`
}

// Check is a criterion that a rule or a service judges.
type Check struct {
	course.Check
	CriterionID string `json:"criterionId"`
	Criterion   string `json:"criterion"`
}

// Inspection is what was found in a project. What is in neither Judgements nor Unchecked had no check.
type Inspection struct {
	Faults     []LinkFault          `json:"faults,omitempty"`
	Snapshots  []Snapshot           `json:"snapshots,omitempty"`
	Judgements map[string]Judgement `json:"judgements,omitempty"`
	Unchecked  []string             `json:"unchecked,omitempty"` // why some of the work could not be seen or checked
	Partial    bool                 `json:"partial,omitempty"`   // Work is not all there is to judge
	Work       string               `json:"work,omitempty"`      // the deliverables as text, for a grader
	Passage    string               `json:"passage,omitempty"`   // a part that the learner could be asked about
	Overlaps   []Overlap            `json:"overlaps,omitempty"`
}

// Visit asks whether a link opens.
type Visit struct {
	URL  string `json:"url"`
	Tell bool   `json:"tell,omitempty"` // the learner, if it does not
}

// VisitResult is what a Visit found: a fault, a digest of the content, or neither if it could not check.
type VisitResult struct {
	Fault  *LinkFault `json:"fault,omitempty"`
	Digest string     `json:"digest,omitempty"`
}

// Snapshot describes a deliverable as it was judged. Its content is stored apart.
type Snapshot struct {
	Deliverable string        `json:"deliverable"`
	URL         string        `json:"url,omitempty"` // after redirects
	Name        string        `json:"name,omitempty"`
	MediaType   string        `json:"mediaType"`
	Bytes       int           `json:"bytes"`
	Digest      string        `json:"digest"`
	At          calendar.Time `json:"at"`
}

// SnapshotName names the file that holds a deliverable as it was judged.
func SnapshotName(evaluationID, deliverable string) string { return evaluationID + "/" + deliverable }

// LinkCause says why a link did not open.
type LinkCause string

// The causes.
const (
	LinkNotFound    LinkCause = "not_found"
	LinkNotPublic   LinkCause = "not_public"
	LinkPrivateHost LinkCause = "private_host"
	LinkRedirects   LinkCause = "redirects"
	LinkTooLarge    LinkCause = "too_large"
	LinkNoAnswer    LinkCause = "no_answer"
)

// LinkFault is a link that did not open for the public.
type LinkFault struct {
	Deliverable string    `json:"deliverable,omitempty"`
	URL         string    `json:"url,omitempty"` // as it was handed in
	Cause       LinkCause `json:"cause"`
	Status      int       `json:"status,omitempty"`
}
