package domain_test

import (
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
)

type object = map[string]any

// someOf draws a subset, in order.
func someOf(t *rapid.T, ids []string, label string, atMost int) []string {
	if len(ids) == 0 {
		return nil
	}
	picked := rapid.SliceOfNDistinct(rapid.SampledFrom(ids), 0, min(atMost, len(ids)), rapid.ID).Draw(t, label)
	return slices.Sorted(slices.Values(picked))
}

func names(prefix string, n int) []string {
	ids := make([]string, n)
	for i := range ids {
		ids[i] = fmt.Sprint(prefix, i)
	}
	return ids
}

// drawCourse draws any course that loads, however badly it works. Its ids overlap with those of
// any other that it draws, as the versions of one course do.
func drawCourse(t *rapid.T, version int) *course.Course {
	skills := names("s", rapid.IntRange(1, 4).Draw(t, "skills"))
	questionIDs, taskIDs := names("q", rapid.IntRange(0, 16).Draw(t, "questions")), names("t", rapid.IntRange(0, 6).Draw(t, "tasks"))
	var indicators, misconceptions, questions, tasks []object
	targets := object{}
	for i, id := range skills {
		indicators = append(indicators, object{"id": id, "title": id, "requires": someOf(t, skills[:i], "requires", 2)})
		misconceptions = append(misconceptions, object{"id": "m-" + id, "indicator": id, "title": id, "explanation": id})
		if level := rapid.IntRange(0, 4).Draw(t, "target"); level > 0 || i == 0 {
			targets[id] = max(1, level)
		}
	}
	for _, id := range questionIDs {
		questions = append(questions, drawQuestion(t, id, skills))
	}
	content := object{"id": "c", "title": "C", "language": "en", "misconceptions": misconceptions, "questions": questions}
	for i, id := range taskIDs {
		task := drawTask(t, skills, questionIDs)
		task["id"], task["title"], task["requires"] = id, id, someOf(t, taskIDs[:i], "requires", 2)
		if tasks = append(tasks, task); i == 0 && task["type"] == "quiz" && rapid.Bool().Draw(t, "diagnostic") {
			content["diagnostic"] = id
		}
	}
	content["tasks"], content["competencies"] = tasks, []object{{"id": "k", "title": "K", "indicators": indicators}}
	content["goals"] = []object{{"id": "g", "title": "G", "targets": targets, "tasks": someOf(t, taskIDs, "goal tasks", 2)}}
	content["policy"] = object{
		"maxAttempts": rapid.IntRange(1, 4).Draw(t, "maxAttempts"),
		"maxRepeats":  rapid.IntRange(1, 4).Draw(t, "maxRepeats"),
		"llmMarks":    "trusted",
	}
	source, err := coursefile.Load(encode.JSON(content))
	if err != nil {
		t.Fatal(err)
	}
	c, err := course.Unpack(source.Pack(), version)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func drawQuestion(t *rapid.T, id string, skills []string) object {
	on := rapid.SliceOfNDistinct(rapid.SampledFrom(skills), 1, min(2, len(skills)), rapid.ID).Draw(t, "indicators")
	q := object{
		"id":         id,
		"prompt":     id,
		"indicators": on,
		"family":     rapid.SampledFrom([]string{"", "", "", "f"}).Draw(t, "family"),
		"hints":      []string{"hint"},
	}
	if rapid.IntRange(0, 9).Draw(t, "open") == 9 {
		q["type"], q["answer"] = "open", "right"
		return q
	}
	q["type"], q["answer"] = "choice", "right"
	q["options"] = []object{
		{"id": "right", "text": "1"},
		{"id": "wrong", "text": "2"},
		{"id": "trap", "text": "3", "misconception": "m-" + on[0]},
	}
	return q
}

func drawTask(t *rapid.T, skills, questionIDs []string) object {
	skill := rapid.SampledFrom(skills).Draw(t, "skill")
	task := object{"type": "lesson", "indicators": []string{skill}, "example": "example"}
	switch asked := someOf(t, questionIDs, "asked", 6); {
	case rapid.IntRange(0, 5).Draw(t, "project") == 5:
		task["type"], task["deliverables"] = "project", []object{{"id": "d", "type": "text"}}
		task["rubric"] = []object{{"id": "r", "text": "R", "indicator": skill}}
	case len(asked) > 0:
		task["type"], task["questions"], task["pick"] = "quiz", asked, rapid.IntRange(0, len(asked)).Draw(t, "pick")
	}
	if rapid.IntRange(0, 3).Draw(t, "dated") == 3 {
		task["opens"] = rapid.SampledFrom([]string{"start", "start+2d", "2026-10-20"}).Draw(t, "opens")
		task["due"] = rapid.SampledFrom([]string{"start+3d", "2026-10-21", "1d"}).Draw(t, "due")
	}
	if rapid.IntRange(0, 3).Draw(t, "remedy") == 3 {
		task["remedies"] = []string{"m-" + skill}
	}
	return task
}
