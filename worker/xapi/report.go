package xapi

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/event"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/agent"
)

const (
	patience = 7 * calendar.Day
	pauseMax = 6 * calendar.Hour
	// batchMax bounds the statements of one request.
	batchMax = 50
)

// Reporter words what a step did as statements.
type Reporter struct {
	// HomePage names the school in every account, and starts the id of every activity.
	HomePage string
}

// sent is what the store has been told of one evaluation, so that a correction voids just that.
type sent struct {
	Millis int64 `json:"millis"` // that the attempt took
	// Statements is by question, with "" for the task.
	Statements map[string]receipt `json:"statements"`
}

type receipt struct {
	ID      string `json:"id"`
	Content string `json:"content"` // a digest
}

// report is one step's statements in the making.
type report struct {
	Reporter
	agent.Change
	files      map[string]string
	statements []json.RawMessage
}

// Report is the agent.Subscriber that queues a step's statements. They are encoded here, so that every try sends the same.
func (r Reporter) Report(c agent.Change) (agent.Reaction, error) {
	if c.Input.Parked != nil {
		return agent.Reaction{}, nil
	}
	made := &report{Reporter: r, Change: c, files: map[string]string{}}
	if !c.Before.Enrolled() {
		made.add(made.about("registered", made.course()))
	}
	if err := made.event(); err != nil {
		return agent.Reaction{}, err
	}
	for i := range c.Output.Evaluations {
		if err := made.evaluation(&c.Output.Evaluations[i]); err != nil {
			return agent.Reaction{}, err
		}
	}
	if c.After.FinishedAt != c.Before.FinishedAt {
		s := made.about("completed", made.course())
		s.Result = &result{Completion: true}
		made.add(s)
	}
	var effects []record.Effect
	for batch := range slices.Chunk(made.statements, batchMax) {
		effects = append(effects, record.Effect{
			Key:      "xapi/" + strconv.Itoa(c.After.Seq) + "/" + strconv.Itoa(len(c.Output.Effects)+len(effects)),
			Patience: patience, PauseMax: pauseMax, Statements: batch,
		})
	}
	return agent.Reaction{Effects: effects, Files: made.files}, nil
}

func (r *report) add(s statement) (id string) {
	state := r.After
	// The time tells this step from one that had its number before a backup was restored.
	s.ID = uuid(state.Incarnation, strconv.Itoa(state.Seq), state.At.String(), strconv.Itoa(len(r.statements)))
	r.statements = append(r.statements, encode.JSON(s))
	return s.ID
}

// about starts a statement. The activities after the first are those that it is part of, from the inside out.
func (r *report) about(verb string, activity object, within ...object) statement {
	state := r.After
	s := statement{
		Actor: actor{"Agent", account{r.HomePage, state.LearnerID}}, Verb: did(verb), Object: activity,
		Context: &setting{Registration: uuid(state.Incarnation), Activities: map[string][]object{}}, Timestamp: state.At,
	}
	for i, outer := range within {
		s.Context.Activities[[]string{"parent", "grouping"}[i]] = []object{{ObjectType: "Activity", ID: outer.ID}}
	}
	return s
}

func (r *report) activity(c *course.Course, path, kind string, name course.Text) object {
	named := map[course.Locale]string{c.Language: wording.Voice{Locale: c.Language}.Name(name)}
	return object{"Activity", r.HomePage + "/courses/" + url.PathEscape(c.ID) + path, &definition{Type: activities + kind, Name: named}}
}

func (r *report) course() object {
	return r.activity(r.Course, "", "course", r.Course.Title)
}

func (r *report) task(p attempt.Paper) object {
	kind := "assessment"
	if p.Task.Type == course.Lesson {
		kind = "lesson"
	}
	return r.activity(p.Course, "/tasks/"+url.PathEscape(p.Task.ID), kind, p.Task.Title)
}

// event reports a task that was started, or a lesson that was finished. Other work is reported as it is marked.
func (r *report) event() error {
	e := r.Input.Event
	if e == nil || e.Type != event.TaskStarted && e.Type != event.TaskSubmitted {
		return nil
	}
	sitting, err := r.Before.Sitting(r.Versions, r.Course, cmp.Or(e.TaskID, r.Before.Progress.Current), r.After.At)
	switch {
	case err != nil:
		return err
	case e.Type == event.TaskStarted:
		r.add(r.about("attempted", r.task(sitting.Paper), r.course()))
	case sitting.Task.Type == course.Lesson:
		s := r.about("completed", r.task(sitting.Paper), r.course())
		s.Result = &result{Completion: true}
		s.Result.took(r.timeOn(sitting.Task.ID))
		r.add(s)
	}
	return nil
}

// timeOn returns how long the attempt that this step hands in took, or zero if it opened with the submission.
func (r *report) timeOn(taskID string) calendar.Duration {
	attempt, open := r.Before.Progress.Attempts[taskID]
	if !open {
		return 0
	}
	return r.After.At.Since(cmp.Or(attempt.StartedAt, attempt.OpenedAt))
}

func (r *result) took(d calendar.Duration) {
	if d > 0 {
		r.Duration = duration(d)
	}
}

// evaluation reports whatever of an evaluation differs from what was sent, and voids what it replaces.
func (r *report) evaluation(e *record.Evaluation) error {
	name, c := "xapi/"+e.ID, r.Change
	stored, err := r.Files.File(name)
	if err != nil {
		return err
	}
	before, told := cmp.Or(r.files[name], stored), sent{Statements: map[string]receipt{}}
	if before != "" {
		if err := json.Unmarshal([]byte(before), &told); err != nil {
			return err
		}
	} else if e.At == c.After.At {
		told.Millis = int64(r.timeOn(e.TaskID))
	}
	paper, err := c.After.PaperOf(r.Versions, e)
	if err != nil {
		return err
	}
	standing := r.standing(paper, e, calendar.Duration(told.Millis))
	for _, part := range slices.Sorted(maps.Keys(standing)) {
		s := standing[part]
		old, content := told.Statements[part], uuid(s.Verb.ID, string(encode.JSON(s.Result)))
		if old.Content == content {
			continue
		}
		if old.ID != "" {
			r.add(r.about("voided", object{ObjectType: "StatementRef", ID: old.ID}))
		}
		s.Timestamp = e.At
		told.Statements[part] = receipt{r.add(s), content}
	}
	if after := string(encode.JSON(told)); after != before {
		r.files[name] = after
	}
	return nil
}

// standing returns the statements that are true of an evaluation now, keyed as in sent.
func (r *report) standing(p attempt.Paper, e *record.Evaluation, took calendar.Duration) map[string]statement {
	all, task := map[string]statement{}, r.task(p)
	outOf := 1.0
	for _, q := range p.Questions {
		outOf = float64(len(p.Questions))
		mark := e.Mark(q.ID)
		if mark.Judgement == nil || mark.Skipped || e.Explains != nil {
			continue
		}
		// A question is named by its id: a template's prompt differs from one learner to the next.
		question := r.activity(p.Course, "/questions/"+url.PathEscape(q.ID), "cmi.interaction", course.Plain(q.ID))
		question.Definition.InteractionType = interactionTypes[q.Type]
		s, earned := r.about("answered", question, task, r.course()), mark.Judgement.Score
		s.Result = &result{
			Score: &score{
				Scaled: earned,
				Raw:    earned,
				Max:    1,
			},
			Success:  new(earned >= p.Course.Policy.PassMark),
			Response: response(mark.Answer),
		}
		all[q.ID] = s
	}
	if e.Pending() || e.Void() {
		return all
	}
	s := r.about("completed", task, r.course())
	s.Result = &result{Score: &score{Scaled: e.Score, Raw: earnedIn(p, e), Max: outOf}, Completion: true}
	if s.Result.took(took); e.TaskID != p.Course.Diagnostic { // which only informs
		if s.Verb, s.Result.Success = did("failed"), new(e.Outcome == record.Pass); *s.Result.Success {
			s.Verb = did("passed")
		}
	}
	all[""] = s
	return all
}

// earnedIn returns the sum of a quiz's marks, or a project's weighted score.
func earnedIn(p attempt.Paper, e *record.Evaluation) (sum float64) {
	if p.Task.Type != course.Quiz {
		return e.Score
	}
	for _, mark := range e.Marks {
		sum += mark.Judgement.Score
	}
	return record.Round(sum)
}
