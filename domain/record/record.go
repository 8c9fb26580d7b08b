// Package record holds the shapes that are stored about a learner, and the payloads of effects.
// They are read by later releases, so a field is never renamed or given a new meaning.
package record

import (
	"cmp"
	"math"
)

// Batch is what one input adds to a learner's history.
// An evaluation or a ticket appears again, whole, each time it changes.
type Batch struct {
	Evidence    []Evidence
	Evaluations []Evaluation
	Decisions   []Decision
	Messages    []Message
	Tickets     []Ticket
	Reviews     []Review
	Facts       []Fact
}

// Role says what a caller may do.
type Role string

// The roles.
const (
	Learner Role = "learner"
	Mentor  Role = "mentor"
	// Owner runs their own courses, and may do in them all that a mentor may.
	Owner Role = "owner"
	Admin Role = "admin"
)

// Teaches reports whether the role is that of a course's staff, who act in their own name.
func (r Role) Teaches() bool { return r == Mentor || r == Owner }

// Actor is who sent something.
type Actor struct {
	Role    Role   `json:"role"`
	Subject string `json:"subject,omitempty"`
}

// Name returns who the actor is. The admin has no subject, and goes by their role.
func (a Actor) Name() string { return cmp.Or(a.Subject, string(a.Role)) }

// Round keeps four decimals. Whatever is stored goes through it, because the last bits of a
// float differ between native code and Wasm.
func Round(x float64) float64 { return math.Round(x*1e4) / 1e4 }
