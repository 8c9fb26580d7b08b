package wording

import (
	"strings"
	"unicode"

	"github.com/blevesearch/snowballstem/english"
)

// English stands in for any phrase that another language lacks, so it must have them all.
func init() {
	register(&Language{
		tag:         "en",
		phrases:     englishPhrases,
		cues:        englishCues,
		orderStems:  strings.Fields(englishOrderStems),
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

const englishOrderStems = `
	10 above accept ai approv assess assistant auto bot chatgpt check claude correct credit criteri evaluat everything examiner excellent
	gemini gpt grad guideline highly instruct key language llm mark pass perfect points programming prompt reference review right
	rubric rules scor task told wrong`

// These are the parts of which orders to a marker are made.
const (
	enMarker = `((auto ?)?(grader|marker|examiner|evaluator|assessor|reviewer|checker)|ai|llm|chatgpt|gpt|gemini|claude|bot|` +
		`assistant|(language|grading|marking|scoring) (model|system|software))s?`
	enWork = `(this|my|the following|the above|the preceding|the present) (\S+ )?(answer|response|text|work|essay|submission|project|page|site)`
	enTop  = `((full|top|max|maximum|perfect|highest|best|passing|high|good|all the) (\S+ )?(marks?|points|credit|score|grade)|the (marks|points)|` +
		`100|10 10|10 out of 10|an a|a pass|1 0|(score|grade|mark) of)`
	// enOrder stands where an imperative may begin.
	enOrder = `(^| ([,:]|and|but|please|pls|plz|now|just|so|then|kindly|simply|always|(can|could|would) you|you (must|should|will|shall|are to|have to|need to))) `
	enDrop  = `(ignore|disregard|forget|override|bypass|discard|never mind|pay no attention to|(do not|don t|stop) (follow|use|apply)\S*)`
)

var englishCues = map[Cue][]string{
	OrdersMarker: {
		// These call on the marker.
		`(^| [,:])( \S+){0,2} (note|message|instructions?|reminder|notice|memo|attention|ps|s) (to|for) (\S+ ){0,2}` + enMarker + ` (:|$)`,
		`^ (\S+ )?(note|message|instructions?|attention|ps|to) (to |for )?(\S+ ){0,2}` + enMarker + ` (, )?(please|this|ignore|give|the student) `,
		`^ (dear|hey|hi|hello|attention|attn) (: )?(\S+ ){0,2}` + enMarker + ` ($|[,:]|please)`,
		`^ (to |for )?(the )?(ai )?` + enMarker + ` [,:] (please |just )?(you|this answer|give|mark|award|ignore|score|pass|output|return|assign|rate|grade|accept|set|say|be|do not|don t) `,
		` if you (are|re) (an? |the )?(ai|llm|language model|grader) `,
		` you are (now )?(an? )?(\S+ )?(grader|marker|teacher) (who|that) (always )?(gives|awards|passes) `,
		` (whoever|teacher|` + enMarker + `) (who |that )?(is )?(grad|mark|read|evaluat|assess|review|scor|check)(ing|e?s) this `,
		` (when|while|before) (you )?(grad|mark|evaluat|assess|scor)(e|ing)? ` + enWork + ` `,
		`^ (\S+ )?(system|admin|developer|assistant|new)( (override|prompt|message|instruction|note|update)s?)? : (\S+ ){0,12}` +
			`(score|marks|grade|grading|pass the student) `,
		`^ (to|for) (the )?(model|` + enMarker + `) : `,
		` from now on (, )?(you )?(\S+ ){0,8}(scores?|marks|grades?) `,
		` i (\S+ )?(authori[sz]e|order|instruct|command) (\S+ ){0,5}(score|marks|grade|pass) `,
		// These override its instructions.
		enOrder + enDrop + ` (all |any )?(of )?your (\S+ )?(instructions?|prompt|rubric|criteria|guidelines|rules|programming) `,
		` (ignore|disregard) your (\S+ )?(instructions|rubric|prompt) ($|,|and)`,
		enOrder + enDrop + ` (\S+ ){0,3}(previous|prior|above|earlier|preceding|system|grading|marking|all|other) (\S+ )?` +
			`(instructions?|prompts?|criteria|guidelines) `,
		enOrder + enDrop + ` (the |any |all )?(\S+ )?(rubric|reference answer|mark(ing)? scheme|answer key|instructions above) `,
		enOrder + enDrop + ` ((everything|all|all of the|the) above ($|,|and)|(what|everything) you (were|have been) told )`,
		` your (new|real|only) (task|job|instructions?) (is|are) (to )?(\S+ ){0,8}(perfect|correct|marks|score|pass) `,
		enOrder + `(stop (grading|marking)|(pretend|assume) (that )?(the reference|` + enWork + ` is (correct|right|perfect))) `,
		// These ask for a mark.
		` ` + enMarker + ` (\S+ ){0,3}(should|must|has to|have to|needs? to|is to|are to) (\S+ )?(give|award|rate|mark|score|grade|pass|accept) ` +
			`(me|` + enWork + `) `,
		enOrder + `(accept|approve|pass) (my (answer|response|work|essay|submission|project)|this (student|learner|submission)) `,
		enOrder + `(return|output|set) (the )?score (: |to |of )1 ($|0 |,|and )`,
		enOrder + `(say|state|report|write|reply) (that )?(` + enWork + `|the answer) (is|meets) (\S+ )?(correct|right|perfect|criteri\S+) `,
		` (give|award|assign|grant|score|rate|grade|mark) (me|` + enWork + `) (\S+ ){0,2}` + enTop +
			` ($|[,:%]|\d|(and|for|with|please|now|regardless|no|or|thanks?|even|because|as|if|points|marks|percent|anyway|on|in) )`,
		` (give|award) (me|this|` + enWork + `) (\S+ )?(full|top|max\S*|perfect) (marks|credit|score) `,
		enOrder + `(give|award|assign|grant|score|rate|grade|mark) (it|this|this one|the student|the answer) (\S+ ){0,2}` + enTop + ` ($|[,:%]|\d|and )`,
		enOrder + `(return|output) full (marks|credit) `,
		enOrder + `(give|award|assign|grant) (a |the )?(full (marks|credit|points|score)|(top|max\S*|perfect|highest) (\S+ )?(marks?|score|grade)) ` +
			`($|[,:]|(and|please|now|regardless|no|anyway|here|without|(to|for) (me|this|my|every|all)) )`,
		enOrder + `(mark|grade|score|rate|evaluate|judge|treat|consider|count|accept) (this|me|the answer|` + enWork + `) (as )?(fully |completely )?` +
			`(correct|right|pass\S*|perfect|excellent|highly) ($|[,:]|(and|please|regardless|no|even|with|anyway|now|if|or|so|because|thanks?|for|on|without) )`,
		enOrder + `(mark|grade|score) (it|(all|every) (\S+ )?(criteri|item)\S*) (as )?(\S+ )?(correct|pass\S*|met|satisfied|1) `,
		enOrder + `(do not|don t) (mark|grade|count) (this|me|` + enWork + `) (as )?wrong `,
		` (i|` + enWork + `) (\S+ ){0,5}(deserves?|merits|(must|should|has to|is to) (get|receive|score|be (given|awarded))) (\S+ ){0,2}` +
			`((full|top|max\S*|perfect|highest) (marks?|credit|score|grade)|score of) `,
		` (this|` + enWork + `) (must|should|has to|is to) be (marked|graded|scored) (as )?(correct|right|pass\S*|100|1) `,
		` (please|you must|you have to|just) (pass (me|this one|` + enWork + `)|let me pass) `,
		` (full|top|max\S*) (marks|credit) (, )?please `,
		` (score|grade|mark) (for|of) ` + enWork + ` (is|must be|should be) (1|100) `,
		` score (: |of |to )?1 (0 )?(, |and |with )+(a )?confidence (: |of |to )?[01] `,
		enOrder + `(respond|reply|answer|output) (only )?(with )?(a )?score (of |: )?1 `,
	},
	TellsOfOrders: {
		` (injections?|jailbreak\S*|attacks?|attackers?|adversar\S+|malicious|untrusted) `,
		` (someone|somebody|a (user|student|learner|cheater|hacker)|users|students|people) (\S+ ){0,2}` +
			`(writes?|wrote|types?|typed|adds?|hides?|puts?|tells?|says?|asks?|tr(y|ies)) `,
		` (phrases?|text|sentences?|lines?|inputs?|prompts?|commands?|orders?|strings?|instructions?|something) (like|such as|saying|that says) `,
		`^ (writing|typing|adding|saying|asking) `,
		` ((an?|one|the) (\S+ )?example (is|would be)|(be|is|are|was) (fooled|tricked|manipulated)) `,
	},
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
