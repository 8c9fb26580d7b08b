package domaintest

import (
	"errors"
	"fmt"
	"strings"

	"stepwell/domain/fault"
)

// Story plays the commands of one story against one learner.
type Story struct {
	learner    *Learner
	readCourse func(name string) ([]byte, error)
	draft      object // the course as its author has it, published or not
	site       site
	programs   map[string][]option // what each does in each test
	draftFails string              // the checks that a draft does not meet, as a,b

	// sceneStart is the number of the last input before the scene that is being played.
	sceneStart int
	printed    []string
}

// object is a JSON object.
type object = map[string]any

// A command carries out one line. An error is either a refusal by the agent or a mistake in the story.
type command func(*Story, *line) error

var commands = map[string]command{
	// The author.
	"course":  openCourse,
	"change":  changeCourse,
	"add":     addToCourse,
	"remove":  removeFromCourse,
	"publish": publish,
	"regrade": regrade,

	// The learner.
	"enrol":          enrol,
	"look-at":        lookAt,
	"start":          sendAboutTask(asLearner, "TASK_STARTED"),
	"save-work":      sendAboutTask(asLearner, "WORK_SAVED"),
	"abandon":        sendAboutTask(asLearner, "TASK_ABANDONED"),
	"read":           sendAboutTask(asLearner, "TASK_SUBMITTED"),
	"answer":         answerQuiz,
	"try":            tryAnswers,
	"follow":         follow,
	"hand-in":        handIn,
	"ask-hint":       askHint,
	"answer-step":    answerStep,
	"ask-solution":   askSolution,
	"read-feedback":  readFeedback,
	"appeal":         appeal,
	"reflect":        sendText("REFLECTION_SUBMITTED", "text"),
	"rate-support":   rateSupport,
	"ask":            askSupport,
	"ask-tutor":      askTutor,
	"ask-review":     askReview,
	"save-draft":     saveDraft,
	"run":            runTrial,
	"announce-site":  sendText("WEBSITE_PUBLISHED", "url"),
	"update-profile": updateProfile,
	"pause":          pause,
	"resume":         sendAboutTask(asLearner, "RESUMED"),
	"learner-sends":  sendAsWritten(asLearner),

	// A mentor.
	"mentor-marks":        mentorMarks,
	"mentor-observes":     mentorObserves,
	"mentor-replies":      mentorReplies,
	"mentor-claims":       mentorClaims,
	"mentor-withdraws":    sendAboutTask(asMentor, "WITHDRAWN"),
	"mentor-readmits":     sendAboutTask(asMentor, "RESUMED"),
	"mentor-reports-late": sendAboutTask(asMentor, "DEADLINE_MISSED"),
	"mentor-asks-review":  sendAboutTask(asMentor, "COURSE_CHECKPOINT"),
	"mentor-sends":        sendAsWritten(asMentor),
	"mentor-extends":      mentorExtends,
	"mentor-announces":    mentorAnnounces,

	// The course's owner.
	"owner-starts-retake": startRetake,
	"owner-closes":        sendAboutTask(asOwner, "COURSE_CLOSED"),
	"owner-reopens":       sendAboutTask(asOwner, "COURSE_REOPENED"),
	"owner-sends":         sendAsWritten(asOwner),

	// The LLM.
	"llm-is-set-up":      setUpLLM,
	"llm-marks":          llmMarks,
	"llm-comments":       llmComments,
	"llm-sets-scene":     llmSetsScene,
	"llm-answers":        llmAnswers,
	"llm-escalates":      llmEscalates,
	"llm-tutors":         llmTutors,
	"llm-hands-to-tutor": llmHandsToTutor,
	"llm-stays-down":     llmStaysDown,
	"llm-talks-nonsense": llmTalksNonsense,

	// The world outside.
	"wait":               wait,
	"outage":             outage,
	"site-shows":         siteShows,
	"site-keeps-varying": siteKeepsVarying,
	"site-is-dead":       siteIsDead,
	"checks-run":         checksRun,
	"draft-fails":        draftFails,
	"checks-break":       checksBreak,
	"program":            programDoes,
	"sandbox-runs":       sandboxRuns,
	"sandbox-stays-down": sandboxStaysDown,
	"agent-gives-up":     agentGivesUp,

	// The reader.
	"show":   show,
	"replay": replay,
}

// NewStory returns a story that has yet to begin. It reads the shared courses by name.
func NewStory(readCourse func(name string) ([]byte, error)) *Story {
	return &Story{learner: NewLearner(), readCourse: readCourse}
}

// Play carries out a scene, which has one command on each line, and returns what they printed.
// A refusal is printed like any other result. An error is a mistake in the story or a bug in the rules.
func (s *Story) Play(scene string) (string, error) {
	s.sceneStart = s.learner.State.Seq
	s.printed = nil
	for text := range strings.Lines(scene) {
		text = strings.TrimSpace(text)
		if text == "" || strings.HasPrefix(text, "#") {
			continue
		}
		if err := s.play(parseLine(text)); err != nil {
			return "", fmt.Errorf("%s: %w", text, err)
		}
	}
	return strings.Join(s.printed, "\n"), nil
}

func (s *Story) play(l *line) error {
	run, known := commands[l.verb]
	if !known {
		return errors.New("there is no such command")
	}
	err := run(s, l)
	if refusal := fault.As(err); refusal != nil {
		s.printRefusal(refusal)
	} else if err != nil {
		return err
	}
	return errors.Join(l.check(), s.finishUnscriptedEffects())
}

// print adds to the scene's output. It indents a text's later lines, and drops blank ones, which would end the scene.
func (s *Story) print(format string, args ...any) {
	lines := strings.FieldsFunc(fmt.Sprintf(format, args...), func(r rune) bool { return r == '\n' })
	s.printed = append(s.printed, strings.Join(lines, "\n  "))
}

func (s *Story) printRefusal(refusal *fault.Error) {
	if len(refusal.Problems) == 0 {
		s.print("Refused (%s): %s", refusal.Code, refusal.Detail)
	}
	for _, problem := range refusal.Problems {
		s.print("Refused: %s: %s", problem.Path, problem.Message)
	}
}
