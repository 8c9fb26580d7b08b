package view

import (
	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// EvaluationDetail adds the paper as the learner saw it and, for staff, what to mark it against.
type EvaluationDetail struct {
	Evaluation
	Questions []question     `json:"questions"`
	Rubric    []criterion    `json:"rubric"`
	Keys      map[string]key `json:"keys,omitempty"`
}

type key struct {
	Answer   any       `json:"answer"`
	Criteria []string  `json:"criteria,omitempty"`
	Tests    []keyTest `json:"tests,omitempty"`
}

type keyTest struct {
	answer.ShownTest
	Hidden bool `json:"hidden,omitempty"`
}

func keyTestsOf(tests []course.Test) []keyTest {
	var views []keyTest
	for _, test := range tests {
		views = append(views, keyTest{ShownTest: answer.ShowTest(test), Hidden: test.Hidden})
	}
	return views
}

// EvaluationDetail shows one of the learner's evaluations in full.
func (s Source) EvaluationDetail(e *record.Evaluation) (EvaluationDetail, error) {
	paper, err := s.State.PaperOf(s.Versions, e)
	if err != nil {
		return EvaluationDetail{}, err
	}
	voice := s.State.Voice(paper.Course)
	work := grading.Work{Paper: paper, Evaluation: e}
	view := EvaluationDetail{
		Evaluation: evaluationOf(e, s.Audience),
		Questions:  s.questions(s.State.Revisit(s.Newest, work, s.Now)),
		Rubric:     rubricOf(paper.Task, voice),
	}
	view.Title = voice.Read(paper.Task.Title)
	for i, q := range paper.Questions {
		view.Questions[i].SolutionOpen = s.State.SolutionOpen(s.Newest, e, q)
	}
	if s.Audience == ForStaff {
		view.Keys, err = s.keys(work)
	}
	return view, err
}

func (s Source) keys(w grading.Work) (map[string]key, error) {
	voice := s.State.Voice(w.Course)
	keys := map[string]key{}
	for _, asked := range w.Questions {
		q, err := w.KeyOf(asked, s.Versions, s.Newest.Version)
		if err != nil {
			return nil, err
		}
		written := answer.WrittenKey(q.Item())
		// A grader reads the key as prose, so it is put into one language.
		if answer.TraitsOf(q.Type).NeedsGrader {
			written = voice.Read(q.Key.Reference)
		}
		keys[asked.ID] = key{Answer: written, Criteria: voice.ReadAll(q.Criteria), Tests: keyTestsOf(q.Tests)}
	}
	for _, c := range w.Task.Rubric {
		if c.Check != nil && c.Check.Type == course.Tests {
			keys[c.ID] = key{Answer: "", Tests: keyTestsOf(c.Check.Tests)}
		}
	}
	return keys, nil
}

// Snapshot holds a fetched page inside JSON, so that no browser ever runs it as one of ours.
type Snapshot struct {
	record.Snapshot
	// Content is nil if it is Missing, as it is after a backup without snapshots was restored.
	Content *string `json:"content"`
	Missing bool    `json:"missing,omitempty"`
}
