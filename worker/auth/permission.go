package auth

import (
	"slices"

	"stepwell/domain/fault"
	"stepwell/domain/record"
)

// Action is something that a caller may be allowed to do. Each route names one.
type Action string

// Public is the action of a route that takes no token.
const Public Action = "public"

// The actions that need a token.
const (
	Operate       Action = "operate"        // Check, back up or restore the deployment, and issue or revoke tokens.
	ManageCourse  Action = "manage-course"  // Publish, regrade or rebuild a course, and see what it costs.
	Enrol         Action = "enrol"          // Put a learner into a course.
	ReadFile      Action = "read-file"      // See one of a course's own files, or how a typed expression is read.
	ReadCohort    Action = "read-cohort"    // See a course across its learners.
	EditKnowledge Action = "edit-knowledge" // Add to a course's knowledge base, or take from it.
	ReadLearner   Action = "read-learner"   // See one learner's work in a course.
	SendEvent     Action = "send-event"     // Act in one learner's record. The type of the event narrows this further.
	ExportLearner Action = "export-learner" // Take away one learner's work in every course.
	ManageLearner Action = "manage-learner" // Erase, back up or restore one learner.
	KeepSession   Action = "keep-session"   // Begin or end a session of one's own.
)

// audience is the roles that may take an action, and how a refusal names them.
type audience struct {
	roles []record.Role
	name  string
}

var (
	admin           = audience{[]record.Role{record.Admin}, "the admin"}
	staff           = audience{[]record.Role{record.Admin, record.Mentor}, "a mentor of this course"}
	learnerAndStaff = audience{[]record.Role{record.Admin, record.Mentor, record.Learner}, "this learner and their mentors"}
	learnerAndAdmin = audience{[]record.Role{record.Admin, record.Learner}, "this learner and the admin"}
	anyoneInCourse  = audience{[]record.Role{record.Admin, record.Mentor, record.Learner}, "those who are in this course"}
	tokenHolder     = audience{[]record.Role{record.Mentor, record.Learner}, "a learner or a mentor"}
)

// permissions has a row for each action. The linter names one that is missing.
var permissions = map[Action]audience{
	Public:        {}, // It is never checked, since there is no caller to check.
	Operate:       admin,
	ManageCourse:  admin,
	Enrol:         admin,
	ReadFile:      anyoneInCourse,
	ReadCohort:    staff,
	EditKnowledge: staff,
	ReadLearner:   learnerAndStaff,
	SendEvent:     learnerAndStaff,
	ExportLearner: learnerAndAdmin,
	ManageLearner: admin,
	KeepSession:   tokenHolder,
}

// Target is what an action is taken on. A field is empty if the route does not name one.
type Target struct {
	Course  string
	Learner string
}

// Permit is the one permission check. The caller's role must allow the action, and their token must reach the target.
// Which of a learner's courses their token opens is left to their object, which knows who is enrolled in each.
func (c Caller) Permit(action Action, target Target) error {
	allowed := permissions[action]
	if action == ReadFile {
		target.Learner = c.Subject // A learner reads a course's files in their own name.
	}
	// A session is the caller's own, so there is no target to reach.
	if slices.Contains(allowed.roles, c.Role) && (action == KeepSession || c.reaches(target)) {
		return nil
	}
	return fault.New(fault.Forbidden, "forbidden", "only %s may do this", allowed.name)
}

func (c Caller) reaches(target Target) bool {
	switch c.Role {
	case record.Admin:
		return true
	case record.Mentor:
		return target.Course != "" && slices.Contains(c.Courses, target.Course)
	case record.Learner:
		return target.Learner == c.Subject
	default:
		return false
	}
}
