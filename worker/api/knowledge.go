package api

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"stepwell/domain/cohort"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/support"
	"stepwell/worker/paging"
	"stepwell/worker/wire"
)

const knowledgeQuestionRunesMax = 500

func (e *Edge) addKnowledge(r request) (wire.Reply, error) {
	if _, err := e.Catalog.Newest(r.Context(), r.course()); err != nil {
		return wire.Reply{}, err
	}
	entry, err := parseKnowledge(r.body)
	if err != nil {
		return wire.Reply{}, err
	}
	entry.Author = r.caller.Name()
	entry.CreatedAt = e.Now()
	entry.Number, err = e.DB.AddKnowledge(r.Context(), r.course(), entry)
	if err != nil {
		return wire.Reply{}, err
	}
	if entry.Number == 0 {
		const why = "a course has at most %d entries from mentors; move some into its file"
		return wire.Reply{}, fault.New(fault.Conflict, "knowledge_full", why, cohort.KnowledgeMax)
	}
	return wire.JSON(http.StatusCreated, entry), nil
}

func parseKnowledge(data []byte) (cohort.Knowledge, error) {
	var sent struct {
		Question string `json:"question" doc:"required"`
		Answer   string `json:"answer" doc:"required"`
	}
	if err := document.Unmarshal(data, &sent); err != nil {
		return cohort.Knowledge{}, err
	}
	entry := cohort.Knowledge{Question: strings.TrimSpace(sent.Question), Answer: strings.TrimSpace(sent.Answer)}
	var problems fault.Problems
	checkLength(&problems, "question", entry.Question, knowledgeQuestionRunesMax)
	checkLength(&problems, "answer", entry.Answer, support.AnswerRunesMax)
	return entry, problems.Err()
}

func checkLength(problems *fault.Problems, path, text string, runesMax int) {
	message := fmt.Sprintf("must have from 1 to %d characters", runesMax)
	if text == "" {
		problems.Append(fault.Problem{Path: path, Code: fault.Required, Message: message})
	}
	if utf8.RuneCountInString(text) > runesMax {
		problems.Append(fault.Problem{Path: path, Code: fault.TooLong, Message: message, Limit: runesMax})
	}
}

func (e *Edge) listKnowledge(r request) (wire.Reply, error) {
	var after int64
	limit, err := e.readCohortPage(r, &after)
	if err != nil {
		return wire.Reply{}, err
	}
	entries, err := e.DB.Knowledge(r.Context(), r.course(), after, limit+1)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(paging.Of(entries, limit, func(k cohort.Knowledge) any { return k.Number })), nil
}

func (e *Edge) removeKnowledge(r request) (wire.Reply, error) {
	id := r.PathValue("id")
	number, _ := strconv.ParseInt(id, 10, 64) // What is not a number gives 0, which no entry has.
	removed, err := e.DB.RemoveKnowledge(r.Context(), r.course(), number)
	if err != nil {
		return wire.Reply{}, err
	}
	if !removed {
		return wire.Reply{}, fault.New(fault.NotFound, "knowledge_not_found", "this course has no entry %s", fault.Quote(id))
	}
	return wire.Reply{Status: http.StatusNoContent}, nil
}
