package xapi

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/record"
)

// wholeTask stands for the task where statements are kept by the id of their question.
const wholeTask = ""

// sentLog is what the record store has been told of one evaluation, so that a correction voids just what it changes.
// It is stored as a file in the learner's object.
type sentLog struct {
	// Millis is how long the attempt took, which the learner's state forgets once it is handed in.
	Millis int64 `json:"millis"`
	// Statements is by the id of the question, or wholeTask.
	Statements map[string]sentStatement `json:"statements"`
}

type sentStatement struct {
	ID string `json:"id"`
	// Digest is of the verb and the result.
	Digest string `json:"content"`
}

// addEvaluation reports whatever of an evaluation differs from what was sent, and voids what it replaces.
func (r *report) addEvaluation(e *record.Evaluation) error {
	file := "xapi/" + e.ID
	stored, err := r.Files.File(file)
	if err != nil {
		return err
	}
	// One step can record an evaluation twice, and the second time goes on from the first.
	before := cmp.Or(r.logs[file], stored)
	sent, err := r.openLog(e, before)
	if err != nil {
		return err
	}
	paper, err := r.After.PaperOf(r.Versions, e)
	if err != nil {
		return err
	}
	current := r.answerStatements(paper, e)
	if !e.Pending() && !e.Void() {
		current[wholeTask] = r.taskStatement(paper, e, calendar.Duration(sent.Millis))
	}
	for _, part := range slices.Sorted(maps.Keys(current)) {
		s := current[part]
		s.Timestamp = e.At
		sent.Statements[part] = r.replace(sent.Statements[part], s)
	}
	if after := string(encode.JSON(sent)); after != before {
		r.logs[file] = after
	}
	return nil
}

// openLog decodes an evaluation's log, or starts one if stored is empty.
func (r *report) openLog(e *record.Evaluation, stored string) (sentLog, error) {
	sent := sentLog{Statements: map[string]sentStatement{}}
	if stored != "" {
		err := json.Unmarshal([]byte(stored), &sent)
		return sent, err
	}
	// Work that was handed in before xAPI was set up has no known duration.
	if e.At == r.After.At {
		sent.Millis = int64(r.timeOn(e.TaskID))
	}
	return sent, nil
}

// replace adds a statement and voids the old one, unless they say the same. It returns the one that stands.
func (r *report) replace(old sentStatement, s statement) sentStatement {
	digest := uuid(s.Verb.ID, string(encode.JSON(s.Result)))
	if digest == old.Digest {
		return old
	}
	if old.ID != "" {
		r.add(r.newStatement("voided", object{ObjectType: "StatementRef", ID: old.ID}))
	}
	id := r.add(s)
	return sentStatement{ID: id, Digest: digest}
}

// answerStatements returns a statement for each question that was answered and has its mark, by the question's id.
func (r *report) answerStatements(p attempt.Paper, e *record.Evaluation) map[string]statement {
	statements := map[string]statement{}
	if e.Explains != nil {
		// An explanation of a project's authorship answers none of the course's questions.
		return statements
	}
	for _, q := range p.Questions {
		mark := e.Mark(q.ID)
		if mark.Judgement == nil || mark.Skipped {
			continue
		}
		earned := mark.Judgement.Score
		s := r.newStatement("answered", r.questionActivity(p.Course, q.ID, q.Type), r.taskActivity(p), r.courseActivity())
		s.Result = &result{
			Score:    &score{Scaled: earned, Raw: earned, Max: 1},
			Success:  new(earned >= p.Course.Policy.PassMark),
			Response: response(mark.Answer),
		}
		statements[q.ID] = s
	}
	return statements
}

// taskStatement reports work that is fully marked.
func (r *report) taskStatement(p attempt.Paper, e *record.Evaluation, took calendar.Duration) statement {
	s := r.newStatement("completed", r.taskActivity(p), r.courseActivity())
	s.Result = &result{
		Score:      &score{Scaled: e.Score, Raw: rawScore(p, e), Max: float64(max(1, len(p.Questions)))},
		Completion: true,
		Duration:   isoDuration(took),
	}
	if e.TaskID == p.Course.Diagnostic {
		// The diagnostic only finds the learner's level, so it is neither passed nor failed.
		return s
	}
	passed := e.Outcome == record.Pass
	s.Result.Success = &passed
	if passed {
		s.Verb = verbNamed("passed")
	} else {
		s.Verb = verbNamed("failed")
	}
	return s
}

// rawScore returns the sum of a quiz's marks, or a project's weighted score.
func rawScore(p attempt.Paper, e *record.Evaluation) float64 {
	if p.Task.Type != course.Quiz {
		return e.Score
	}
	sum := 0.0
	for _, mark := range e.Marks {
		sum += mark.Judgement.Score
	}
	return record.Round(sum)
}
