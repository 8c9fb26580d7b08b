package event

import (
	"slices"

	"stepwell/domain/record"
)

// Type says what happened.
type Type string

// The types of event.
const (
	TaskStarted         Type = "TASK_STARTED"
	TaskAbandoned       Type = "TASK_ABANDONED"
	WorkSaved           Type = "WORK_SAVED"
	QuizCompleted       Type = "QUIZ_COMPLETED"
	TaskSubmitted       Type = "TASK_SUBMITTED"
	WebsitePublished    Type = "WEBSITE_PUBLISHED"
	HintRequested       Type = "HINT_REQUESTED"
	StepAnswered        Type = "STEP_ANSWERED"
	SolutionRequested   Type = "SOLUTION_REQUESTED"
	FeedbackViewed      Type = "FEEDBACK_VIEWED"
	AppealRequested     Type = "APPEAL_REQUESTED"
	ReflectionSubmitted Type = "REFLECTION_SUBMITTED"
	ProfileUpdated      Type = "PROFILE_UPDATED"
	SupportAsked        Type = "SUPPORT_ASKED"
	SupportRated        Type = "SUPPORT_RATED"
	TutorAsked          Type = "TUTOR_ASKED"
	RunRequested        Type = "RUN_REQUESTED"
	Paused              Type = "PAUSED"
	Resumed             Type = "RESUMED"
	Withdrawn           Type = "WITHDRAWN"
	DeadlineMissed      Type = "DEADLINE_MISSED"
	CourseCheckpoint    Type = "COURSE_CHECKPOINT"
	TicketClaimed       Type = "TICKET_CLAIMED"
	MentorGraded        Type = "MENTOR_GRADED"
	MentorObserved      Type = "MENTOR_OBSERVED"
	MentorReplied       Type = "MENTOR_REPLIED"
	DeadlineExtended    Type = "DEADLINE_EXTENDED"
	Announced           Type = "ANNOUNCED"
	RetakeStarted       Type = "RETAKE_STARTED"
	CourseClosed        Type = "COURSE_CLOSED"
	CourseReopened      Type = "COURSE_REOPENED"
	MailChosen          Type = "MAIL_CHOSEN"
	Invited             Type = "INVITED"
)

// Limits on the data of an event.
const (
	// SubmissionBytesMax is for a quiz, a project or its draft, or a mentor's marks on either.
	SubmissionBytesMax = 512 << 10
	dataBytesMax       = 64 << 10
)

// sender says whose event a type is. An owner may send a mentor's too, and the admin any.
type sender string

const (
	learner sender = "learner"
	mentor  sender = "mentor"
	owner   sender = "course's owner"
	either  sender = "learner or mentor"
)

// terms are what an event of one type must keep to.
type terms struct {
	sender   sender
	bytesMax int
}

var termsOf = map[Type]terms{
	TaskStarted:         {learner, dataBytesMax},
	TaskAbandoned:       {learner, dataBytesMax},
	WorkSaved:           {learner, dataBytesMax},
	QuizCompleted:       {learner, SubmissionBytesMax},
	TaskSubmitted:       {learner, SubmissionBytesMax},
	WebsitePublished:    {learner, dataBytesMax},
	HintRequested:       {learner, dataBytesMax},
	StepAnswered:        {learner, dataBytesMax},
	SolutionRequested:   {learner, dataBytesMax},
	FeedbackViewed:      {learner, dataBytesMax},
	AppealRequested:     {learner, dataBytesMax},
	ReflectionSubmitted: {learner, dataBytesMax},
	SupportAsked:        {learner, dataBytesMax},
	SupportRated:        {learner, dataBytesMax},
	TutorAsked:          {learner, SubmissionBytesMax},
	RunRequested:        {learner, SubmissionBytesMax},
	ProfileUpdated:      {either, dataBytesMax},
	Paused:              {either, dataBytesMax},
	Resumed:             {either, dataBytesMax},
	Withdrawn:           {mentor, dataBytesMax},
	DeadlineMissed:      {mentor, dataBytesMax},
	CourseCheckpoint:    {mentor, dataBytesMax},
	TicketClaimed:       {mentor, dataBytesMax},
	MentorGraded:        {mentor, SubmissionBytesMax},
	MentorObserved:      {mentor, dataBytesMax},
	MentorReplied:       {mentor, dataBytesMax},
	DeadlineExtended:    {mentor, dataBytesMax},
	Announced:           {mentor, dataBytesMax},
	RetakeStarted:       {owner, dataBytesMax},
	CourseClosed:        {owner, dataBytesMax},
	CourseReopened:      {owner, dataBytesMax},
	MailChosen:          {learner, dataBytesMax},
	Invited:             {mentor, dataBytesMax},
}

func (s sender) includes(role record.Role) bool {
	if s == either || role == record.Admin {
		return true
	}
	if role == record.Learner {
		return s == learner
	}
	return s == mentor || s == owner && role == record.Owner
}

// Types returns the name of every type of event, sorted.
func Types() []string {
	var names []string
	for eventType := range termsOf {
		names = append(names, string(eventType))
	}
	slices.Sort(names)
	return names
}
