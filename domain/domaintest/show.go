package domaintest

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"stepwell/domain/record"
)

// topics holds what a story can ask to see. Messages, nudges, evidence and the like are those of the present scene.
var topics = map[string]command{
	"next":        showNext,
	"reason":      showReason,
	"ranking":     showRanking,
	"gaps":        showGaps,
	"locks":       showLocks,
	"task":        showTask,
	"text":        showText,
	"questions":   showQuestions,
	"scaffolding": showScaffolding,
	"help":        showHelp,
	"setting":     showSetting,

	"result":    showResult,
	"marks":     showMarks,
	"feedback":  showFeedback,
	"advice":    showAdvice,
	"follow-up": showFollowUp,
	"snapshots": showSnapshots,
	"appeal":    showAppeal,

	"levels":         showLevels,
	"estimates":      showEstimates,
	"evidence":       showEvidence,
	"weights":        showWeights,
	"changes":        showChanges,
	"misconceptions": showMisconceptions,
	"version":        showVersion,

	"messages": showMessages,
	"dialogue": showDialogue,
	"nudges":   showNudges,
	"timers":   showTimers,
	"reviews":  showReviews,
	"review":   showReview,
	"requests": showRequests,

	"tickets":     showTickets,
	"resolutions": showResolutions,
	"briefing":    showBriefing,
	"standing":    showStanding,
	"agreement":   showAgreement,
	"insights":    showInsights,
}

func show(s *Story, l *line) error {
	topic := l.word()
	run, known := topics[topic]
	if !known {
		return fmt.Errorf("there is no topic %q to show", topic)
	}
	asked := strings.Join(append(slices.Clone(l.words), topic), " ")
	before := len(s.printed)
	err := run(s, l)
	if err == nil && len(s.printed) == before {
		s.print("No %s.", asked)
	}
	return err
}

// inScene reports whether a record was made in the scene that is being played.
func (s *Story) inScene(recordID string) bool { return record.SeqOf(recordID) > s.sceneStart }

func (s *Story) sceneDecisions() []record.Decision {
	return filter(s.learner.Records.Decisions, func(d record.Decision) bool { return s.inScene(d.ID) })
}

// replay runs the journal again from nothing, and says whether it ends where the learner is.
func replay(s *Story, _ *line) error {
	replayed, err := s.learner.Replay()
	if err != nil {
		return err
	}
	lived := encode([]any{s.learner.State, s.learner.Records})
	if bytes.Equal(lived, encode([]any{replayed.State, replayed.Records})) {
		s.print("The replay gives the same model and the same records.")
	} else {
		s.print("The replay differs.")
	}
	return nil
}
