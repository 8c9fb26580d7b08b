package wording

import (
	"unicode"

	"github.com/blevesearch/snowballstem/english"
)

// English stands in for any phrase that another language lacks, so it must have them all.
func init() {
	register(&Language{
		tag:         "en",
		phrases:     englishPhrases,
		cues:        englishCues,
		stopWords:   setOf(englishStopWords),
		Script:      unicode.Latin,
		Stem:        snowball(english.Stem),
		Verdicts:    []string{"is true", "is false"},
		OptionLeads: []string{"option", "answer is"},
	})
}

var englishPhrases = map[Phrase]string{
	WhyDiagnose: "A few questions show where you are, so that you start in the right place.",
	WhyPlace:    "You may know “%s” already. Answer these well and you skip its lesson.",
	WhyLearn:    "This lesson teaches “%s”, which your goal needs.",
	WhyShow:     "This task lets you show what you can do in “%s”.",
	WhyRedo:     "Your last try did not pass yet. Use the feedback and try again.",
	WhyUnlock:   "This task comes before others that you need.",
	WhyFinish:   "Your goal needs this task.",
	WhyPractise: "A few more questions will make your level in “%s” clear.",
	WhyRefresh:  "It has been a while since you practised “%s”.",
	WhyProbe:    "A short check will show how you think about “%s”.",
	WhyRemedy:   "Your answers show a snag in “%s”, and this task clears it up.",
	WhyExplain:  "Explaining your own work shows what you learnt from it.",
	WhyChosen:   "You chose this task.",

	WhyWaitFresh: "You have done all that helps for now. Questions count again after a break, from %s.",
	WhyWaitGrade: "Your work is being marked, and the next step depends on it.",
	WhyWaitWork:  "You have done all that the course has for you now, and a mentor knows. If nothing new has come by %s, a mentor will be asked again.",
	WhyWithdrawn: "You are withdrawn from this course, so no new tasks are given.",
	WhyMentor:    "The course has nothing more that would help right now, so a mentor has been asked to step in.",
	WhyDone:      "You have met your goals.",

	ExpectPicture: "A first picture of your skills. It cannot be failed.",
	ExpectReady:   "You are ready for the next questions.",
	ExpectScore:   "New evidence of what you can do, with a score of about %.0f%%.",
	ExpectTask:    "A next task follows.",
	ExpectMentor:  "A mentor writes to you.",
	ExpectNews:    "A new task comes when the course has one.",
	ExpectReturn:  "A mentor can bring you back.",
	ExpectRest:    "Nothing more is asked of you.",

	Assigned:      "Next: %s. %s",
	DueBy:         "It is due by %s.",
	Finished:      "Congratulations! You have met your goals in “%s”.",
	Contact:       "You can also reach a person here: %s",
	PracticeTitle: "Practice: %s",
	ProbeTitle:    "Quick check: %s",
	ExplainTitle:  "Explain your work: %s",
	ExplainPrompt: "In your own words, how did you make this part of your project, and why does it work? %s",
	GeneralHint:   "Read the task again slowly, note what is given and what is asked, and try a simpler case first.",

	AllRight:     "Every answer is right.",
	SomeRight:    "Right answers: %d of %d.",
	CriteriaMet:  "Criteria met: %d of %d.",
	GoodAttempt:  "You had a go, and that shows what to work on.",
	MendedIssues: "Points mended since last time: %d.",

	QuestionName:  "Question %d",
	WrongAnswer:   "this is not right yet. Work through it again step by step.",
	PartlyRight:   "this is partly right. Check each part again.",
	NoAnswer:      "there is no answer, so we cannot tell what you know.",
	NotShown:      "your work does not show this yet.",
	TooFewMatches: "%d found, %d needed.",
	TooFewWords:   "words: %d found, %d needed.",

	LinkNotFound:    "The link %s leads to no page. Check its spelling, and that the work is published and public.",
	LinkNotPublic:   "The link %s does not open for everyone. Make it public, and try it in a private window.",
	LinkPrivateHost: "The link %s does not lead to a public website. Publish your work and send its public address.",
	LinkRedirects:   "The link %s keeps redirecting and never reaches a page.",
	LinkTooLarge:    "The page at %s is too large to check. Move pictures and other data into files of their own.",
	LinkNoAnswer:    "The site at %s did not answer after several tries. Check that it is running.",

	WhyItMatters:   "This matters for “%s”, which later work builds on.",
	WhyLinksMatter: "Work can be marked only if anyone can open it. This used up no attempt.",
	NextGoOn:       "Go on to your next step.",
	NextRevise:     "Mend these points and try again.",
	NextRemediate:  "Go over the basics first, then come back to this.",
	ReachPassMark:  "A score of %.0f%% or more.",
	LinksOpen:      "Every link opens for anyone.",
	MarkChanged:    "Your mark was looked at again.",

	KeyCorrected:      "We had a mistake in the key to question %d, and have marked your answer again.",
	QuestionWithdrawn: "Question %d has been withdrawn, and you have full marks for it.",

	Reminder:     "“%s” is waiting for you.",
	Overdue:      "“%s” is overdue. You can still hand it in.",
	OverdueSince: "“%s” was due by %s. You can still hand it in.",
	HintFor:      "A hint for “%s”: %s",
	ExampleFor:   "Here is a worked example for “%s”.",
	MentorCalled: "“%s” seems to be holding you up, so a mentor has been asked to help.",

	AdviseSkill:     "Going over “%s” first may help.",
	AdviseBasics:    "Going over the earlier lessons may help.",
	AdviseTools:     "If a tool or a link is in the way, tell support what you see.",
	AdviseAsking:    "If it is not clear what to do, ask in your own words.",
	AdviseSmallStep: "A few minutes today will keep you going.",

	ReviewTitle:   "Your progress",
	GoalProgress:  "%s: %.0f%% of the way.",
	GoalLikely:    "At this pace you get there around %s.",
	ReviewRising:  "Getting stronger: %s.",
	ReviewFalling: "Worth another look: %s.",
	ReviewEasy:    "Easy for you: %s.",
	ReviewHard:    "Hard going: %s.",
	ReviewShort:   "Not shown enough yet: %s.",
	ReviewFocus:   "Coming first: %s.",

	Escalated:  "I have passed your question to a mentor, who will reply here.",
	NoSpoilers: "Answering that would give away part of your task. Ask for a hint there instead.",

	NothingHandedIn:  "You have not handed anything in yet.",
	StatusMarking:    "“%s” is pending: it is being marked now.",
	StatusWithMentor: "“%s” is pending: it is waiting for a mentor to mark it.",
	StatusPassed:     "“%s” is marked, and passed with %.0f%%.",
	StatusNotPassed:  "“%s” is marked, and at %.0f%% has not passed yet.",
	StatusVoid:       "“%s” could not be marked.",
}

var englishCues = map[Cue][]string{
	WantsPerson: {
		` (talk|speak|chat) (to|with) `,
		` (real|live) person `,
		` human `,
		` (need|want|call|contact|get me) (a |my |the )?(mentor|teacher|tutor|person) `,
	},
	AsksWhyItFailed: {
		` why .*(fail|not pass|t pass|t (\S+ ){1,3}pass|reject|wrong|sent back|low)`,
		` what (\S+ ){0,3}wrong `,
		` what .*(fix|failed)`,
	},
	AsksForStatus: {
		` (my|it|i) .*(graded|marked|reviewed|checked) `,
		` my (\S+ )?(grade|mark|score|result)s? `,
		` (grading|marking) status `,
		` status of my `,
		` (graded|marked|checked|reviewed) my `,
		` did i pass `,
	},
	ToolsFail: {
		`install`,
		`(won't|doesn't|does not|will not) (open|load|run)`,
		`internet`,
		`laptop`,
	},
	LacksBasics: {
		`basics`,
		`never learn`,
		`forgot`,
	},
	TaskUnclear: {
		`unclear`,
		`confus`,
		`what to do`,
		`understand (the task|the question|what)`,
	},
	LosesInterest: {
		`bored`,
		`boring`,
		`no time`,
		`give up`,
		`tired`,
	},
}

const englishStopWords = `
	a able about after again all allowed also am an and any anything are as at be been before but by can cannot
	could did do does doing don dont find for from get give go going got had has have hello help hi how i if in
	into is it its just know like ll m make many may me much my need no not now of ok on one or our please
	possible put really recommend s see should so some still t tell than thanks that the their them then there
	these they this to too up us use ve want was way we what when where whether which who why will with would you
	your`
