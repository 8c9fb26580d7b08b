package app_test

import (
	"fmt"
	"testing"
)

func TestAReplyNamesTheRevisionsThatBringNothingNew(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	revision := l.get("").Get("revision").Int()
	// The first save also starts the attempt, which is a revision of its own.
	want(t, l.saveDraft("start", "a"), "quietRevisions", fmt.Sprintf("[%d,%d]", revision+1, revision+2))
	want(t, l.saveDraft("start", "ab"), "quietRevisions", fmt.Sprintf("[%d]", revision+3))

	handedIn := l.quiz("start", rightStart)
	want(t, handedIn, "quietRevisions", "")
	viewed := obj{"evaluationId": handedIn.Get("evaluation.id").Str}
	want(t, l.send("FEEDBACK_VIEWED", "", viewed), "quietRevisions", fmt.Sprintf("[%d]", revision+5))
	want(t, l.get(""), "revision", fmt.Sprint(revision+5))
}

func TestAnEventThatCatchesUpWithTheCourseIsNotQuiet(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	viewed := obj{"evaluationId": l.quiz("start", rightStart).Get("evaluation.id").Str}
	l.publish(obj{"title": "Fractions again"})
	want(t, l.send("FEEDBACK_VIEWED", "", viewed), "quietRevisions", "")
}
