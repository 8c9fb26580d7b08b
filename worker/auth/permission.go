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
	Operate       Action = "operate"        // Check, back up or restore the deployment.
	ManageTokens  Action = "manage-tokens"  // Issue or revoke tokens. The handler keeps an owner to their own courses.
	StartCourse   Action = "start-course"   // Make a new course, which is then one's own.
	ListCourses   Action = "list-courses"   // See which courses one may open.
	ManageCourse  Action = "manage-course"  // Publish, regrade, rebuild or put away a course, choose its staff, and see its cost.
	Enrol         Action = "enrol"          // Put a learner into a course, take them out, or give them a link.
	ReadFile      Action = "read-file"      // See one of a course's own files, or how a typed expression is read.
	ReadCohort    Action = "read-cohort"    // See a course across its learners.
	AddressCohort Action = "address-cohort" // Begin or stop work over a roster. The kind of work narrows this further.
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

var everyRole = []record.Role{record.Admin, record.Owner, record.Mentor, record.Learner}

var (
	admin           = audience{[]record.Role{record.Admin}, "the admin"}
	owners          = audience{[]record.Role{record.Admin, record.Owner}, "an owner of the course or the admin"}
	staff           = audience{[]record.Role{record.Admin, record.Owner, record.Mentor}, "a mentor of this course"}
	learnerAndStaff = audience{everyRole, "this learner and their mentors"}
	learnerAndAdmin = audience{[]record.Role{record.Admin, record.Learner}, "this learner and the admin"}
	anyoneInCourse  = audience{everyRole, "those who are in this course"}
	anyone          = audience{everyRole, "the holder of a token"}
	tokenHolder     = audience{[]record.Role{record.Owner, record.Mentor, record.Learner}, "a learner, a mentor or an owner"}
)

// untargeted are the actions whose routes name no course and no learner.
var untargeted = []Action{KeepSession, ManageTokens, StartCourse, ListCourses}

// permissions has a row for each action. The linter names one that is missing.
var permissions = map[Action]audience{
	Public:        {}, // It is never checked, since there is no caller to check.
	Operate:       admin,
	ManageTokens:  owners,
	StartCourse:   owners,
	ListCourses:   anyone,
	ManageCourse:  owners,
	Enrol:         owners,
	AddressCohort: staff,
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
// The rest is left to the learner's object, which knows who is enrolled in each course, and in which group.
func (c Caller) Permit(action Action, target Target) error {
	allowed := permissions[action]
	if action == ReadFile {
		target.Learner = c.Subject // A learner reads a course's files in their own name.
	}
	if slices.Contains(allowed.roles, c.Role) && (slices.Contains(untargeted, action) || c.reaches(target)) {
		return nil
	}
	return fault.New(fault.Forbidden, "forbidden", "only %s may do this", allowed.name)
}

func (c Caller) reaches(target Target) bool {
	switch c.Role {
	case record.Admin:
		return true
	case record.Owner, record.Mentor:
		return target.Course != "" && slices.Contains(c.Courses, target.Course)
	case record.Learner:
		inScope := !c.Confined || target.Course == "" || slices.Contains(c.Courses, target.Course)
		return inScope && target.Learner == c.Subject
	default:
		return false
	}
}
