package domain

import (
	"fmt"

	"stepwell/domain/attempt"
	"stepwell/domain/event"
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// news is what an input has brought, for the rest of the step to draw the consequences of.
type news struct {
	changes
	// markings holds the work whose marks were given or changed.
	markings []grading.Marking
	// lesson is one that was read to its end, or nil.
	lesson *attempt.Paper
	// evidence rests on no marked work: it is a mentor's observation, or a learner's reflection.
	evidence []record.Evidence
	// reweighed holds projects whose outcome stays as it is, while a verdict may have changed how much they prove.
	reweighed []grading.Work
}

// replan is the news of an input that changes only what the plan rests on.
var replan = news{changes: changes{replan: true}}

// A handler takes in one type of event.
type handler func(*step, *event.Event) (news, error)

var handlers = map[event.Type]handler{
	event.TaskStarted:         startTask,
	event.TaskAbandoned:       abandonTask,
	event.WorkSaved:           saveWork,
	event.HintRequested:       withData(showHint),
	event.StepAnswered:        withData(answerStep),
	event.SolutionRequested:   withData(showSolution),
	event.QuizCompleted:       withData(completeQuiz),
	event.TaskSubmitted:       withData(submitTask),
	event.WebsitePublished:    withData(publishWebsite),
	event.FeedbackViewed:      withData(viewFeedback),
	event.AppealRequested:     withData(appeal),
	event.ReflectionSubmitted: withData(takeReflection),
	event.SupportRated:        withData(rateSupport),
	event.SupportAsked:        withData(askSupport),
	event.TutorAsked:          withData(askTutor),
	event.RunRequested:        withData(startTrial),
	event.ProfileUpdated:      withData(updateProfile),
	event.Paused:              withData(pause),
	event.Resumed:             withData(resume),
	event.Withdrawn:           withdraw,
	event.DeadlineMissed:      missDeadline,
	event.CourseCheckpoint:    callForReview,
	event.TicketClaimed:       withData(claimTicket),
	event.MentorGraded:        withData(takeMentorMarks),
	event.MentorObserved:      withData(takeObservation),
	event.MentorReplied:       withData(takeReply),
	event.MailChosen:          withData(chooseMail),
	event.Invited:             invite,
	event.DeadlineExtended:    withData(extendDeadline),
	event.Announced:           withData(announce),
	event.RetakeStarted:       withData(retake),
	event.CourseClosed:        closeCourse,
	event.CourseReopened:      reopenCourse,
}

// withData reads and checks an event's data before it is handled.
func withData[Data any](handle func(*step, *event.Event, Data) (news, error)) handler {
	return func(s *step, e *event.Event) (news, error) {
		data, err := event.Read[Data](e)
		if err != nil {
			return news{}, err
		}
		return handle(s, e, data)
	}
}

func takeIn(s *step, in Input) (news, error) {
	switch {
	case (in.Enrolment != nil) != (s.Seq == 1):
		return news{}, fmt.Errorf("an enrolment must be the first input, and this is input %d", s.Seq)
	case in.Enrolment != nil:
		return enrol(s, *in.Enrolment), nil
	case in.Event != nil:
		return takeEvent(s, in.Event)
	case in.Result != nil && s.Take.BeganAfter(in.Result.Effect.Subject.EvaluationID):
		// It was on its way when the learner began again.
		return news{}, nil
	case in.Result != nil:
		return takeResult(s, in.Result)
	case in.Regrade != nil:
		return regrade(s, *in.Regrade)
	default:
		return news{}, nil
	}
}

func takeEvent(s *step, e *event.Event) (news, error) {
	if err := s.Hold.CheckRunning(); err != nil && e.IsWork() {
		return news{}, err
	}
	if !e.ShowsActivity() {
		s.mentor = e.Actor.Name()
	}
	if e.EndsIdleness() {
		s.Watch.Saw(s.At)
		s.Reviews.Saw(s.At)
	}
	return handlers[e.Type](s, e)
}

// takeResult applies what came of an effect to the state as it is by now.
func takeResult(s *step, r *record.Result) (news, error) {
	switch effect := r.Effect; {
	case effect.Grade != nil:
		return takeMarks(s, r, grading.Graders.TakeGrade)
	case effect.Run != nil:
		return takeRun(s, r)
	case effect.Comment != nil:
		return news{}, takeComment(s, r)
	case effect.Inspect != nil:
		return takeInspection(s, r)
	case effect.Visit != nil:
		takeVisit(s, r)
	case effect.Personalise != nil:
		return news{}, takeSetting(s, r)
	case effect.Support != nil:
		return news{}, takeAdvice(s, r)
	case effect.Tutor != nil:
		return takeProposal(s, r)
	case effect.Notice != nil:
		// A webhook comes back only if it was given up on.
		s.tallyLoss(record.Undelivered, effect.Notice.Type, effect.Notice.ID)
	case effect.Statements != nil:
		// Statements come back only if they were given up on.
		s.tallyLoss(record.Unreported, "", effect.Key)
	case effect.Mail != nil:
		takeDelivery(s, r)
	}
	return news{}, nil
}
