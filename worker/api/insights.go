package api

import (
	"stepwell/d1"
	"stepwell/domain"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// What makes a question worth an author's look.
const (
	insightAnswersMin = 5
	insightEasyFrom   = 0.9
	insightHardUpTo   = 0.3
	insightsPerKind   = 200
)

type insights struct {
	Questions          []questionInsight      `json:"questions"`
	Tasks              []taskInsight          `json:"tasks"`
	Misconceptions     []misconceptionInsight `json:"misconceptions"`
	UnansweredTopics   []topicInsight         `json:"unansweredTopics"`
	LLMMarks           []overruleInsight      `json:"llmMarks"`
	UndeliveredNotices int                    `json:"undeliveredWebhooks"`
	UndeliveredXAPI    int                    `json:"undeliveredXapiBatches"`
}

type questionInsight struct {
	ID        string  `json:"id"`
	Prompt    string  `json:"prompt"`
	Verdict   string  `json:"verdict"`
	Answers   int     `json:"answers"`
	MeanScore float64 `json:"meanScore"`
}

type taskInsight struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Verdict  string `json:"verdict"`
	Learners int    `json:"learners"`
}

type misconceptionInsight struct {
	ID        string `json:"id"`
	Title     string `json:"title,omitempty"` // an unnamed one has none
	Indicator string `json:"indicator"`
	Learners  int    `json:"learners"` // who were ever suspected of it
	Holding   int    `json:"holding"`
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

func (e *Edge) showInsights(r request) (Reply, error) {
	c, err := e.Catalog.Newest(r.Context(), r.course())
	if err != nil {
		return Reply{}, err
	}
	tallies, err := e.DB.Tallies(r.Context(), d1.TallyQuery{
		Course: c.ID, AnswersMin: insightAnswersMin, EasyFrom: insightEasyFrom, HardUpTo: insightHardUpTo, PerKind: insightsPerKind,
	})
	if err != nil {
		return Reply{}, err
	}
	view := insights{[]questionInsight{}, []taskInsight{}, []misconceptionInsight{}, []topicInsight{}, []overruleInsight{}, 0, 0}
	for _, tally := range tallies {
		view.add(tally, c)
	}
	return ok(view)
}

// add leaves out what the course no longer has.
func (v *insights) add(t cohort.Tally, c *course.Course) {
	voice := wording.Voice{Locale: c.Language}
	switch t.Kind {
	case record.FirstAnswer:
		verdict, mean := record.TaskTooHard, record.Round(t.Total/float64(t.Count))
		if mean >= insightEasyFrom {
			verdict = record.TaskTooEasy
		}
		if c.HasQuestion(t.Subject) {
			v.Questions = append(
				v.Questions,
				questionInsight{t.Subject, voice.Name(c.Question(t.Subject).Prompt), string(verdict), t.Count, mean},
			)
		}
	case record.TaskTooEasy, record.TaskTooHard:
		if task := c.Task(t.Subject); task != nil {
			v.Tasks = append(v.Tasks, taskInsight{task.ID, voice.Name(task.Title), string(t.Kind), t.Count})
		}
	case record.HeldWrongIdea:
		m := misconceptionInsight{
			ID:        t.Subject,
			Indicator: domain.MisconceptionIndicator(c, t.Subject),
			Learners:  t.Count,
			Holding:   int(t.Total),
		}
		if named := c.Misconception(t.Subject); named != nil {
			m.Title = voice.Name(named.Title)
		}
		if m.Indicator != "" {
			v.Misconceptions = append(v.Misconceptions, m)
		}
	case record.Unanswered:
		v.UnansweredTopics = append(v.UnansweredTopics, topicInsight{t.Subject, t.Count})
	case record.LLMMark:
		v.LLMMarks = append(v.LLMMarks, overruleInsight{t.Subject, t.Count, int(t.Total)})
	case record.Undelivered:
		v.UndeliveredNotices += t.Count
	case record.Unreported:
		v.UndeliveredXAPI += t.Count
	}
}
