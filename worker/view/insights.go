package view

import (
	"cmp"
	"slices"

	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/misconception"
	"stepwell/domain/record"
	"stepwell/domain/search"
	"stepwell/domain/support"
	"stepwell/domain/trust"
	"stepwell/domain/wording"
)

// A question is worth an author's look once it has been met by this many learners, if their mean score is this high or this low.
const (
	InsightAnswersMin = 5
	InsightEasyFrom   = 0.9
	InsightHardUpTo   = 0.3
)

// Insights is what a cohort's work says about the course itself.
type Insights struct {
	Questions          []questionInsight      `json:"questions"`
	Tasks              []taskInsight          `json:"tasks"`
	Misconceptions     []misconceptionInsight `json:"misconceptions"`
	UnansweredTopics   []topicInsight         `json:"unansweredTopics"`
	LLMMarks           []overruleInsight      `json:"llmMarks"`
	LLMTrust           *trustInsight          `json:"llmTrust"`
	Calibration        *Calibration           `json:"calibration"`
	UndeliveredNotices int                    `json:"undeliveredWebhooks"`
	UndeliveredXAPI    int                    `json:"undeliveredXapiBatches"`
	UndeliveredMail    int                    `json:"undeliveredMail"`
}

type questionInsight struct {
	ID      string          `json:"id"`
	Prompt  string          `json:"prompt"`
	Verdict record.FactKind `json:"verdict"`
	questionFigures
}

type taskInsight struct {
	ID       string          `json:"id"`
	Title    string          `json:"title"`
	Verdict  record.FactKind `json:"verdict"`
	Learners int             `json:"learners"`
}

type misconceptionInsight struct {
	ID string `json:"id"`
	// Title is empty for a misconception that the author has not named.
	Title     string `json:"title,omitempty"`
	Indicator string `json:"indicator"`
	// Learners counts those who were ever suspected of it, and Holding those who still are.
	Learners int `json:"learners"`
	Holding  int `json:"holding"`
}

type topicInsight struct {
	Word      string `json:"word"`
	Questions int    `json:"questions"`
}

type overruleInsight struct {
	TaskID    string `json:"taskId"`
	Marks     int    `json:"marks"`
	Overruled int    `json:"overruled"`
}

// trustInsight says how far the model in use has come toward the mentors' trust.
type trustInsight struct {
	Policy     course.LLMMarks `json:"policy"`
	Model      string          `json:"model"`
	Prompt     string          `json:"prompt"`
	Earned     bool            `json:"earned"`
	MarksStand bool            `json:"marksStand"`
	Wanted     int             `json:"wanted"`
	Passing    agreement       `json:"passing"`
	Failing    agreement       `json:"failing"`
}

type agreement struct {
	Agreed    int `json:"agreed"`
	Disagreed int `json:"disagreed"`
	Wanted    int `json:"wanted"`
}

// trustOf returns nil if there is no LLM.
func trustOf(policy course.LLMMarks, marker trust.Marker, r trust.Record) *trustInsight {
	if marker.Model == "" {
		return nil
	}
	return &trustInsight{
		Policy:     policy,
		Model:      marker.Model,
		Prompt:     marker.Prompt,
		Earned:     r.Earned(),
		MarksStand: policy == course.Trusted || policy == course.Earned && r.Earned(),
		Wanted:     r.Wanted,
		Passing:    agreement{Agreed: r.Passing.Agreed, Disagreed: r.Passing.Disagreed, Wanted: r.WantedPassing},
		Failing:    agreement{Agreed: r.Failing.Agreed, Disagreed: r.Failing.Disagreed, Wanted: r.WantedFailing},
	}
}

// InsightsOf shows a cohort's tallies, without those about content that this version of the course lacks.
func InsightsOf(c *course.Course, voice wording.Voice, tallies []cohort.Tally, marker trust.Marker, trustRecord trust.Record) Insights {
	view := Insights{
		Questions:        []questionInsight{},
		Tasks:            []taskInsight{},
		Misconceptions:   []misconceptionInsight{},
		UnansweredTopics: []topicInsight{},
		LLMMarks:         []overruleInsight{},
		LLMTrust:         trustOf(c.Policy.LLMMarks.OrDefault(), marker, trustRecord),
	}
	for _, t := range tallies {
		switch t.Kind {
		case record.FirstAnswer:
			view.addQuestion(c, voice, t)
		case record.TaskTooEasy, record.TaskTooHard:
			view.addTask(c, voice, t)
		case record.HeldWrongIdea:
			view.addMisconception(c, voice, t)
		case record.UnansweredWord:
			view.UnansweredTopics = append(view.UnansweredTopics, topicInsight{Word: t.Subject, Questions: t.Count})
		case record.LLMMark:
			view.LLMMarks = append(view.LLMMarks, overruleInsight{TaskID: t.Subject, Marks: t.Count, Overruled: int(t.Total)})
		case record.LLMAgreement, record.Unanswered:
			// Only the latest of these count, so their sum says nothing.
		case record.Undelivered:
			view.UndeliveredNotices += t.Count
		case record.Unreported:
			view.UndeliveredXAPI += t.Count
		case record.Unmailed:
			view.UndeliveredMail += t.Count
		}
	}
	slices.SortStableFunc(view.Questions, worstFirst)
	return view
}

// worstFirst puts a likely wrong key before all else, since every learner who meets it is wronged.
func worstFirst(a, b questionInsight) int {
	return cmp.Or(cmp.Compare(record.OneIf(b.LikelyWrongKey), record.OneIf(a.LikelyWrongKey)), cmp.Compare(a.MeanScore, b.MeanScore))
}

// AddTopics counts the words of questions that support could not answer, and keeps the commonest.
func (v *Insights) AddTopics(questions []support.Dated, most int) {
	counts := map[string]int{}
	for _, topic := range v.UnansweredTopics {
		counts[topic.Word] = topic.Questions
	}
	for _, q := range questions {
		for _, word := range search.Topic(q.Text) {
			counts[word]++
		}
	}
	topics := []topicInsight{}
	for word, count := range counts {
		topics = append(topics, topicInsight{Word: word, Questions: count})
	}
	slices.SortFunc(topics, func(a, b topicInsight) int { return cmp.Or(b.Questions-a.Questions, cmp.Compare(a.Word, b.Word)) })
	v.UnansweredTopics = topics[:min(len(topics), most)]
}

func (v *Insights) addQuestion(c *course.Course, voice wording.Voice, t cohort.Tally) {
	if !c.HasQuestion(t.Subject) {
		return
	}
	q := c.Question(t.Subject)
	insight := questionInsight{ID: q.ID, Prompt: voice.Name(q.Prompt), Verdict: record.TaskTooHard, questionFigures: figuresOf(c, q, t)}
	if insight.MeanScore >= InsightEasyFrom {
		insight.Verdict = record.TaskTooEasy
	}
	v.Questions = append(v.Questions, insight)
}

func (v *Insights) addTask(c *course.Course, voice wording.Voice, t cohort.Tally) {
	task := c.Task(t.Subject)
	if task == nil {
		return
	}
	v.Tasks = append(v.Tasks, taskInsight{ID: task.ID, Title: voice.Name(task.Title), Verdict: t.Kind, Learners: t.Count})
}

func (v *Insights) addMisconception(c *course.Course, voice wording.Voice, t cohort.Tally) {
	insight := misconceptionInsight{
		ID:        t.Subject,
		Indicator: misconception.IndicatorOf(c, t.Subject),
		Learners:  t.Count,
		Holding:   int(t.Total),
	}
	if insight.Indicator == "" {
		return
	}
	if named := c.Misconception(t.Subject); named != nil {
		insight.Title = voice.Name(named.Title)
	}
	v.Misconceptions = append(v.Misconceptions, insight)
}
