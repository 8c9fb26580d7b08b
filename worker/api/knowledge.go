package api

import (
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"stepwell/domain/cohort"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/support"
)

const knowledgeQuestionRunesMax = 500

func (e *Edge) addKnowledge(r request) (Reply, error) {
	var body struct {
		Question string `json:"question" doc:"required"`
		Answer   string `json:"answer" doc:"required"`
	}
	if _, err := e.Catalog.Newest(r.Context(), r.course()); err != nil {
		return Reply{}, err
	}
	if err := document.Unmarshal(r.body, &body); err != nil {
		return Reply{}, err
	}
	var problems fault.Problems
	check := func(path, text string, runesMax int) string {
		if text = strings.TrimSpace(text); text == "" || utf8.RuneCountInString(text) > runesMax {
			problems.Add(path, fault.TooLong, "must have from 1 to %d characters", runesMax)
		}
		return text
	}
	entry := cohort.Knowledge{
		Question: check("question", body.Question, knowledgeQuestionRunesMax), Answer: check("answer", body.Answer, support.AnswerRunesMax),
		Author: r.caller.Name(), CreatedAt: e.Now(),
	}
	err := problems.Err()
	if err == nil {
		entry.Number, err = e.DB.AddKnowledge(r.Context(), r.course(), entry)
	}
	if err == nil && entry.Number == 0 {
		err = fault.New(
			fault.Conflict,
			"knowledge_full",
			"a course has at most %d entries from mentors; move some into its file",
			cohort.KnowledgeMax,
		)
	}
	return replyWith(http.StatusCreated, entry), err
}

func (e *Edge) listKnowledge(r request) (Reply, error) {
	var after int64
	limit, err := e.cohortPage(r, &after)
	if err != nil {
		return Reply{}, err
	}
	entries, err := e.DB.Knowledge(r.Context(), r.course(), after, limit+1)
	if err != nil {
		return Reply{}, err
	}
	return ok(pageOf(entries, limit, asItIs, func(k cohort.Knowledge) any { return k.Number }))
}

func (e *Edge) removeKnowledge(r request) (Reply, error) {
	number, _ := strconv.ParseInt(r.PathValue("id"), 10, 64) // no entry has the number 0
	removed, err := e.DB.RemoveKnowledge(r.Context(), r.course(), number)
	if err == nil && !removed {
		err = fault.New(fault.NotFound, "knowledge_not_found", "this course has no entry %s", fault.Quote(r.PathValue("id")))
	}
	return Reply{Status: http.StatusNoContent}, err
}
