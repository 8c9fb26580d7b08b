package support

import (
	"cmp"
	"slices"
	"strings"

	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/feedback"
	"stepwell/domain/grading"
	"stepwell/domain/misconception"
	"stepwell/domain/planning"
	"stepwell/domain/program"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
	"stepwell/domain/wording"
)

// linesMax bounds the tasks that one answer tells of.
const linesMax = 5

// Results is what support may tell a learner of their own work.
type Results struct {
	// Course is the newest version.
	Course         *course.Course
	Tasks          map[string]planning.Task
	Tickets        ticket.List
	Misconceptions misconception.Cases
	Voice          wording.Voice
	LastTrial      program.LastTrial
	// Work opens one of the learner's evaluations.
	Work func(evaluationID string) (grading.Work, error)
	// UnderExam reports whether a question is part of an exam in progress.
	UnderExam func(questionID string) bool

	// meant picks the tasks that a question is about. If it is nil, all are.
	meant func(*course.Task) bool
}

// Status says how the marking stands of the newest work, and of any that still waits.
func (r Results) Status() (string, error) {
	var lines []string
	for i, id := range r.newestFirst() {
		if len(lines) == linesMax {
			break
		}
		if i > 0 && !r.Tasks[id].Pending {
			continue
		}
		w, err := r.Work(r.Tasks[id].Evaluation)
		if err != nil {
			return "", err
		}
		lines = append(lines, r.statusOf(w))
	}
	if len(lines) == 0 {
		return r.nothingToTell(), nil
	}
	return strings.Join(lines, "\n\n"), nil
}

// LastEvaluation says what was found in the newest work that fell short, or else in the newest of all.
func (r Results) LastEvaluation() (string, error) { return r.whyItFailed(0) }

// whyItFailed is LastEvaluation for one question of that work, counted from 1, or for all of it for 0.
func (r Results) whyItFailed(number int) (string, error) {
	if trial := r.onLastTrial(); trial != "" && number == 0 {
		return trial, nil
	}
	id := r.taskThatFailed(number)
	if id == "" {
		return r.nothingToTell(), nil
	}
	w, err := r.Work(r.Tasks[id].Evaluation)
	if err != nil {
		return "", err
	}
	writer := feedback.Writer{Work: w, Misconceptions: r.Misconceptions, Voice: r.Voice}
	if number > 0 {
		return r.adviceOn(number, writer)
	}
	found := w.Feedback
	if w.Pending() {
		found.Issues = writer.IssuesSoFar()
	}
	return paragraphs(r.statusOf(w), feedback.Markdown(found), r.offerOfSteps(w, found.Issues)), nil
}

// onLastTrial says how the learner's last trial run went. It is "" if they more likely mean work that they handed in:
// since that is newer, or since the run went well and a hidden test may not have.
func (r Results) onLastTrial() string {
	trial := r.LastTrial
	if trial.At == 0 || !r.isMeant(trial.TaskID) {
		return ""
	}
	handedIn := r.newestFirst()
	switch {
	case len(handedIn) > 0 && r.Tasks[handedIn[0]].At > trial.At:
		return ""
	case trial.Advice != "":
		return paragraphs(r.Voice.Say(wording.LastRun), trial.Advice)
	case slices.ContainsFunc(handedIn, r.mayHaveIssues):
		return ""
	default:
		return r.Voice.Say(wording.LastRunWell)
	}
}

// taskThatFailed returns the task that whyItFailed tells of, or "".
func (r Results) taskThatFailed(number int) string {
	ids := r.newestFirst()
	switch {
	case len(ids) == 0:
		return ""
	case number > 0:
		// A question is known by its number only on the page that the learner has just seen.
		return ids[0]
	default:
		return ids[max(0, slices.IndexFunc(ids, r.mayHaveIssues))]
	}
}

// QuizAskedAbout returns the id of the evaluation of a quiz, if a question asks why an answer in it was wrong, and else "".
func (r Results) QuizAskedAbout(question string) string {
	words := Read(question)
	if !words.show(wording.AsksWhyItFailed) || words.WantsPerson() {
		return ""
	}
	r.meant = tasksMeant(question, r.Course)
	if r.meant == nil || r.onLastTrial() != "" && words.questionNumber() == 0 {
		return ""
	}
	id := r.taskThatFailed(words.questionNumber())
	if task := r.Course.Task(id); task != nil && task.Type != course.Quiz {
		return ""
	}
	return r.Tasks[id].Evaluation
}

// adviceOn returns the advice on one question of a quiz, and says what more help there is. It is "" if there is no such question.
func (r Results) adviceOn(number int, w feedback.Writer) (string, error) {
	if number > len(w.Questions) {
		return "", nil
	}
	q := w.Questions[number-1]
	if r.UnderExam(q.ID) {
		return "", attempt.ExamRefusal(q.ID)
	}
	status := r.statusOf(w.Work)
	if mark := w.Mark(q.ID); mark == nil || mark.Judgement == nil {
		return status, nil
	}
	issue, isWrong := w.IssueAbout(q.ID)
	if !isWrong {
		return paragraphs(status, r.Voice.Say(wording.AnswerWasRight, number)), nil
	}
	offer := r.offerOfSteps(w.Work, []record.Issue{issue})
	return paragraphs(status, issue.Text, cmp.Or(offer, r.Voice.Say(wording.OffersMentor))), nil
}

// offerOfSteps names the first of the questions with issues that has steps to go through. It is "" if none has.
func (r Results) offerOfSteps(w grading.Work, issues []record.Issue) string {
	for i, q := range w.Questions {
		hasIssue := slices.ContainsFunc(issues, func(issue record.Issue) bool { return issue.About == q.ID })
		if hasIssue && len(q.Steps) > 0 && !r.UnderExam(q.ID) {
			return r.Voice.Say(wording.OffersSteps, i+1)
		}
	}
	return ""
}

// HasWork reports whether the learner has handed in anything.
func (r Results) HasWork() bool {
	for _, task := range r.Tasks {
		if task.Evaluation != "" {
			return true
		}
	}
	return false
}

// nothingToTell is for a learner who has handed in none of the work that they ask about. If they have
// handed in other work, they may mean that, so it is "" and a mentor is asked.
func (r Results) nothingToTell() string {
	if r.HasWork() {
		return ""
	}
	return r.Voice.Say(wording.NothingHandedIn)
}

// paragraphs joins the texts that are not empty.
func paragraphs(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n\n")
}

// newestFirst returns the tasks that are meant and have an evaluation, the last handed in first.
func (r Results) newestFirst() []string {
	var ids []string
	for id, task := range r.Tasks {
		if task.Evaluation != "" && r.isMeant(id) {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(a, b string) int { return cmp.Compare(r.Tasks[b].At, r.Tasks[a].At) })
	return ids
}

func (r Results) isMeant(taskID string) bool {
	// A task that the agent made up is not in the course, and is always a quiz.
	task := cmp.Or(r.Course.Task(taskID), &course.Task{ID: taskID, Type: course.Quiz})
	return r.meant == nil || r.meant(task)
}

// mayHaveIssues reports whether the last attempt at an author's task is one that a learner would ask about.
func (r Results) mayHaveIssues(taskID string) bool {
	if course.IsMadeUp(taskID) {
		return false
	}
	past := r.Tasks[taskID]
	if past.Pending {
		// A project that awaits a grader has been through its checks.
		task := r.Course.Task(taskID)
		return task != nil && task.Type == course.Project
	}
	return past.Failures > 0 || past.Faults > 0
}

func (r Results) statusOf(w grading.Work) string {
	title := r.Voice.Name(w.Task.Title)
	switch {
	case w.Void():
		return r.Voice.Say(wording.StatusVoid, title)
	case w.Outcome == record.Pass:
		return r.Voice.Say(wording.StatusPassed, title, 100*w.Score)
	case !w.Pending():
		return r.Voice.Say(wording.StatusNotPassed, title, 100*w.Score)
	case r.Tickets.Has(ticket.About(record.GradingTicket, w.ID)):
		return r.Voice.Say(wording.StatusWithMentor, title)
	default:
		return r.Voice.Say(wording.StatusMarking, title)
	}
}
