package api

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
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

func addKnowledge(e *Edge, r request) (wire.Reply, error) {
	entry, err := readEntry(e, r)
	if err != nil {
		return wire.Reply{}, err
	}
	entry.Number, err = e.DB.Knowledge().Add(r.Context(), r.course(), entry)
	if err != nil {
		return wire.Reply{}, err
	}
	if entry.Number == 0 {
		const why = "a course has at most %d entries from mentors; move some into its file"
		return wire.Reply{}, fault.New(fault.Conflict, "knowledge_full", why, cohort.KnowledgeMax)
	}
	return wire.JSON(http.StatusCreated, entry), nil
}

func editKnowledge(e *Edge, r request) (wire.Reply, error) {
	entry, err := readEntry(e, r)
	if err != nil {
		return wire.Reply{}, err
	}
	entry.Number = entryNumber(r)
	edited, err := e.DB.Knowledge().Edit(r.Context(), r.course(), entry)
	if err != nil || edited {
		return wire.OK(entry), err
	}
	held, err := e.DB.Knowledge().Entry(r.Context(), r.course(), entry.Number)
	if err != nil || held == nil {
		return wire.Reply{}, cmp.Or(err, noSuchEntry(r))
	}
	return wire.Reply{}, fault.New(fault.Conflict, "knowledge_exists", "another entry has this question; edit or remove that one")
}

// entryNumber returns 0, which no entry has, if the path's id is not a number.
func entryNumber(r request) int64 {
	number, _ := strconv.ParseInt(r.PathValue("id"), 10, 64)
	return number
}

func noSuchEntry(r request) error {
	return fault.New(fault.NotFound, "knowledge_not_found", "this course has no entry %s", fault.Quote(r.PathValue("id")))
}

// readEntry checks that the course exists, and reads the entry that the caller is saving.
func readEntry(e *Edge, r request) (cohort.Knowledge, error) {
	if _, err := e.Catalog.Newest(r.Context(), r.course()); err != nil {
		return cohort.Knowledge{}, err
	}
	entry, err := parseKnowledge(r.body)
	entry.Author = r.caller.Name()
	entry.CreatedAt = e.Now()
	return entry, err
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
	checkLength(&problems, "question", entry.Question, support.QuestionRunesMax)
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

func listKnowledge(e *Edge, r request) (wire.Reply, error) {
	var after int64
	limit, err := readCohortPage(e, r, &after)
	if err != nil {
		return wire.Reply{}, err
	}
	entries, err := e.DB.Knowledge().List(r.Context(), r.course(), after, limit+1)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(paging.Of(entries, limit, func(entry cohort.Knowledge) any { return entry.Number })), nil
}

func removeKnowledge(e *Edge, r request) (wire.Reply, error) {
	removed, err := e.DB.Knowledge().Remove(r.Context(), r.course(), entryNumber(r))
	if err != nil || !removed {
		return wire.Reply{}, cmp.Or(err, noSuchEntry(r))
	}
	return wire.Reply{Status: http.StatusNoContent}, nil
}

// similarMax is as many entries as a mentor will read before they save another.
const similarMax = 3

// similarEntry is an entry whose question is like another. One from the course's file has no number.
type similarEntry struct {
	Number   int64  `json:"id,string,omitempty"`
	Question string `json:"question"`
	Answer   string `json:"answer"`
	// Twin says that it asks the very same, so that a new entry would be given in its place.
	Twin bool `json:"twin"`

	likeness float64
}

// findSimilarKnowledge lists the entries that may answer a question already, the likest first.
func findSimilarKnowledge(e *Edge, r request) (wire.Reply, error) {
	c, err := e.Catalog.Newest(r.Context(), r.course())
	if err != nil {
		return wire.Reply{}, err
	}
	question := strings.TrimSpace(r.URL.Query().Get("question"))
	var problems fault.Problems
	checkLength(&problems, "question", question, support.QuestionRunesMax)
	if err := problems.Err(); err != nil {
		return wire.Reply{}, err
	}
	entries, err := e.DB.Knowledge().Questions(r.Context(), c.ID)
	if err != nil {
		return wire.Reply{}, err
	}
	slices.Reverse(entries)
	for _, written := range support.Flatten(c.Knowledge) {
		entries = append(entries, cohort.Knowledge{Question: written.Title, Answer: written.Text})
	}
	similar := likestOf(entries, question)
	for i, entry := range similar {
		if entry.Number == 0 {
			continue
		}
		whole, err := e.DB.Knowledge().Entry(r.Context(), c.ID, entry.Number)
		if err != nil {
			return wire.Reply{}, err
		}
		if whole != nil {
			similar[i].Answer = whole.Answer
		}
	}
	return wire.OK(paging.Page[similarEntry]{Items: similar}), nil
}

func likestOf(entries []cohort.Knowledge, question string) []similarEntry {
	asked := support.ReadQuestion(question)
	similar := []similarEntry{}
	for _, entry := range entries {
		title := support.ReadQuestion(entry.Question)
		found := similarEntry{Number: entry.Number, Question: entry.Question, Answer: entry.Answer, likeness: asked.Likeness(title)}
		if asked.IsTwinOf(title) || entry.Question == question {
			found.Twin = true
			found.likeness = 2 // This is more than any other can have.
		}
		if found.likeness >= support.AlikeFrom {
			similar = append(similar, found)
		}
	}
	slices.SortStableFunc(similar, func(a, b similarEntry) int { return cmp.Compare(b.likeness, a.likeness) })
	return similar[:min(len(similar), similarMax)]
}

// unansweredMax is how many of the latest questions that support could not answer are looked at.
const unansweredMax = 300

// listGaps groups the questions that support could not answer, and that no mentor has saved an answer to since.
func listGaps(e *Edge, r request) (wire.Reply, error) {
	if _, err := e.Catalog.Newest(r.Context(), r.course()); err != nil {
		return wire.Reply{}, err
	}
	groups, err := r.groups()
	if err != nil {
		return wire.Reply{}, err
	}
	asked, err := e.DB.Facts().Unanswered(r.Context(), r.course(), groups, unansweredMax)
	if err != nil {
		return wire.Reply{}, err
	}
	entries, err := e.DB.Knowledge().Questions(r.Context(), r.course())
	if err != nil {
		return wire.Reply{}, err
	}
	saved := make([]support.Dated, len(entries))
	for i, entry := range entries {
		saved[i] = support.Dated{Text: entry.Question, At: entry.CreatedAt}
	}
	return wire.OK(paging.Page[support.Gap]{Items: support.Gaps(asked, saved)}), nil
}
