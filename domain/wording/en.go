package wording

import (
	"strings"
	"unicode"

	"github.com/blevesearch/snowballstem/english"
	"golang.org/x/text/feature/plural"
)

// English stands in for any phrase that another language lacks, so it must have them all.
func init() {
	register(&Language{
		tag:         "en",
		phrases:     englishPhrases,
		plurals:     englishPlurals,
		cues:        englishCues,
		orderStems:  strings.Fields(englishOrderStems),
		stopWords:   setOf(englishStopWords),
		Script:      unicode.Latin,
		Stem:        snowball(english.Stem),
		Synonyms:    englishSynonyms,
		Verdicts:    []string{"is true", "is false"},
		OptionLeads: []string{"option", "answer is"},
	})
}

var englishPlurals = []pluralForm{
	{TooFewWords, plural.One, "This has %d word, and needs at least %d."},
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
	WhyRemedy:   "Your answers show a snag in “%s”, and this task goes over it.",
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
	NoAnswer:      "You left this blank.",
	NotShown:      "Your work does not show this yet.",
	TooFewMatches: "Your work has %d of these, and needs at least %d.",
	TooFewWords:   "This has %d words, and needs at least %d.",

	LinkNotFound:    "The link %s leads to no page. Check its spelling, and that the work is published and public.",
	LinkNotPublic:   "The link %s does not open for everyone. Make it public, and try it in a private window.",
	LinkPrivateHost: "The link %s does not lead to a public website. Publish your work and send its public address.",
	LinkRedirects:   "The link %s keeps redirecting and never reaches a page.",
	LinkTooLarge:    "The page at %s is too large to check. Move pictures and other data into files of their own.",
	LinkNoAnswer:    "The site at %s did not answer after several tries. Check that it is running.",

	WhyItMatters:   "This matters for “%s”, which later work builds on.",
	WhyLastSkill:   "This matters for “%s”, one of the skills of this course.",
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

	WrongSign:       "Check the sign. Follow each plus and minus through your working, and see which way round you subtracted.",
	PercentForShare: "The digits are right, but the size is not. Did you give a percentage where a share of the whole is asked for, or misplace the decimal point?",
	ShareForPercent: "The digits are right, but the size is not. Did you give a share of the whole where a percentage is asked for?",
	UpsideDown:      "A division or a fraction seems to be upside down. Say in words what is divided by what.",
	PowerOfTenOff:   "The digits are right, but the size is not. Check the decimal point, the zeros and the units.",
	UnitOff:         "This looks like the amount in another unit. See which unit is asked for, and check each conversion.",
	OtherPart:       "You may have found the other part of the whole. Read again which part is asked for.",
	OffByOne:        "You are very close. Count or work it out again, and watch for something left out or counted twice.",
	RoundedTooFar:   "This is close, but rounded too far. Keep more digits, or give the exact value.",
	RoundedTooEarly: "This is close. Did you round along the way? Keep every digit until the last step.",
	DigitsSwapped:   "Some digits seem to have changed places. Compare what you typed with your working.",
	FactorMissed:    "A factor seems to be missing, or to be there once too often. Check where you double or halve.",
	PowerMissed:     "A square or a root seems to be missing, or not to belong. Check your last step against what is asked.",
	OneDigitOff:     "A single digit is off. Work it out again column by column, and watch what you carry.",
	NearMiss:        "This is close, so your method may be sound. Check the arithmetic line by line.",
	WrongForm:       "The value is right, but it is not written in the form that is asked for. Read that part of the question again.",

	WrongCase:        "Nearly. Capital and small letters count here, so check each one.",
	WrongAccent:      "Nearly. The letters are right, but an accent is missing or out of place.",
	WrongMarks:       "The letters and digits are right. Check the signs and spaces around them.",
	WrongWordOrder:   "All the parts are there, but not in the right order. Decide which must come first.",
	LettersSwapped:   "Nearly. Neighbouring characters have changed places, so read what you typed slowly.",
	OneLetterOff:     "Nearly. A single character is wrong, missing or extra, so spell it out slowly.",
	SpellingOff:      "This is close to the answer. Check its spelling, letter by letter.",
	WrongEnding:      "It starts well. Check the ending: which form does the question need?",
	TooMuchWritten:   "You wrote more than is asked for. Keep only the part that answers the question.",
	SomethingLeftOut: "What you wrote is part of the answer. See what else the question needs.",
	OneWordOff:       "All but one of the words are right. Check each against the question.",
	WrongAlphabet:    "The answer is written in another alphabet. Check your keyboard's layout, and which language is asked for.",

	DetailOff:      "Much of what you chose is right, but a detail is not. Find where the options differ, and decide on just that.",
	EveryBoxTicked: "You ticked every box, and not all of them belong. Find a reason against each, and keep those that have none.",
	TooFewTicked:   "What you ticked is right, but there is more. Go through the boxes that you left empty.",
	TooManyTicked:  "You found all that belong, but ticked too many. Give a reason for each tick, and drop any that has none.",
	NoTickRight:    "What you ticked does not belong. Read the question again: does it ask for the opposite of what you looked for?",
	SomeTicksRight: "Part of what you ticked is right and part is not, and something is still missing. Judge each box by itself.",
	PairsLeftOut:   "Some pairs are still to be made, and none that you made is wrong. Match the rest from what is left.",
	NoPairRight:    "No pair fits yet. Say what each item means before you look at its possible partners.",
	PairsSwapped:   "Two items have each other's partner, and the rest are right. Look for the two that are easiest to confuse.",
	SomePairsWrong: "Pairs that do not fit yet: %d of %d. Keep those that you can give a reason for, and try the others again.",

	TestYourOption:    "You chose “%s”. Say in your own words what that means, and find the words in the question that it does not fit. Then test the other options against those words.",
	TestYourNumber:    "Make a rough estimate, and compare it with your %s. Then work it out again, a step to each line, and check the result against the question.",
	TestYourTerm:      "You wrote %s. Say what that means, and compare it with each part of the question: the part that does not fit points to the answer.",
	ApproachOptions:   "Cover the options and answer in your own words first. Then rule out each option that you can give a reason against.",
	ApproachTicks:     "Take each box as a question of its own, and tick it only if you can say why.",
	ApproachStatement: "Find the word on which the statement turns. Then try it on an example of your own, and look for a case that would break it.",
	ApproachNumber:    "Write down what is given and what is asked, with units. Estimate the result, and then work it out, a step to each line.",
	ApproachTerm:      "Pick out the key words of the question, list the terms that you know on that subject, and test each against them.",
	ApproachPairs:     "Start with the pair that you are surest of, and give a reason for each of the others.",
	ApproachOwnWords:  "List what the question asks for. Answer each point in a sentence, and back it with a reason or an example.",
	ApproachCriterion: "Find the place in your work that should show this, and compare it with the task's words.",

	HintOffered:  "A hint: %s",
	AdviceUsedUp: "If this is still unclear, ask for a person, and tell the mentor what you have tried.",
	LessonQuoted: "From the lesson “%s”:",
	LessonLinked: "The lesson “%s” covers this.",
	SkillAsked:   "This question is about “%s”, so give that some time.",

	WhyOpens:          "You need this to open %s.",
	WhySound:          "You have shown the skills that this task needs, so it is time to put them to use.",
	WhyBasics:         "Go over “%s” first, since %s builds on it.",
	WhyStudy:          "Your answers show a snag in “%s”, so here is another way to look at it.",
	WhyGuided:         "“%s” is giving you trouble, so take these questions slowly. Ask for a hint whenever you need one.",
	WhyAnotherGo:      "Here is another go at “%s”, with something that you have not seen yet. It is for practice, and your level can rise after a break.",
	WhyShared:         "The quiz also checks other skills that you have worked on.",
	WhyMentorAttempts: "You have used all your attempts for now, so a mentor has been asked to help you.",
	WhyMentorUntaught: "More reading is unlikely to help, so a mentor has been asked to go through this with you.",
	SkillReferred:     "“%s” is still hard, so a mentor has been asked to help you with it. You can go on with other work meanwhile.",
	WhyMentorStalled:  "The last tasks have not moved you on, so a mentor has been asked to help you.",
	ExpectPractice:    "You see how questions of this kind are solved.",
	SharedTitle:       "%s, and more",
	StudyTitle:        "Another look: %s",
	StudyMixUp:        "An easy thing to mix up",
	StudyExample:      "A worked example",

	ClosedMarking:     "Your work is being marked. You can hand it in again once it has its mark.",
	ClosedLocked:      "This opens once you have finished %s.",
	ClosedResting:     "You have used all your attempts. They come back on %s, or sooner if a mentor writes to you.",
	ClosedUntilLesson: "You have used all your attempts. They come back when you read %s, or else on %s.",

	OffersPerson:  "If this did not help, ask for a person, and a mentor will reply here.",
	OffersRelated: "While you wait, here is the nearest that I found. It may not answer your question.",
	DidNotHelp:    "I am sorry that my answer to “%s” did not help. I have passed it to a mentor, who will reply here.",
	KindWord:      "I am sorry that it feels so hard right now. Many learners feel this way, and it is good that you said so. I have asked a mentor to write to you here.",
	FromLesson:    "The lesson “%s” says:",

	TaskDue:          "“%s” is due by %s.",
	TaskDueOnceGiven: "“%s” gets its deadline when it is given to you.",
	TaskNeverDue:     "“%s” has no deadline.",
	NothingDue:       "No deadline is set for that.",
	AnswerWasRight:   "Your answer to question %d was right.",
	OffersSteps:      "Question %d can be worked through step by step. Ask for a hint on it, and the steps follow the hints.",
	OffersMentor:     "If you would like to go through it step by step, ask for a mentor.",

	MathsUnknown:    "“%s” is not understood. Type only the mathematics, like 2x^2 - 3/4 or sqrt(x).",
	MathsMisplaced:  "“%s” cannot stand where it does. Check what comes before and after it.",
	MathsUnfinished: "Something is missing after “%s”.",
	MathsUnclosed:   "“%s” has no partner. Check your brackets.",
	MathsAmbiguous:  "“%s” can be read in several ways. Type ^ before a power, * before a factor, or _ before an index.",
	MathsTooLarge:   "This is too long, or too deeply nested, to be read.",

	HandedBack:         "That is what the question gave you. Read what it asks you to do with it, and take the first step.",
	NotSolved:          "That is true, but it is not solved yet. Go on until the variable stands alone on its side.",
	NotSimplified:      "That has the right value, but it can be made simpler. Look for terms to collect, factors to cancel, and powers or roots to work out.",
	NotExpanded:        "That has the right value, but it is not fully expanded. Multiply out every bracket, and then collect like terms.",
	NotFactored:        "That has the right value, but it is not fully factored. Take out any common factor, and see whether each bracket can be factored again.",
	OtherVariable:      "Your answer has a letter that does not belong here. Check which variables the question uses.",
	NeedsValue:         "The answer here is a number or an expression, with no sign of equality or inequality.",
	NeedsEquation:      "The answer here is an equation. Write both sides, with an equals sign between them.",
	NeedsInequality:    "The answer here is an inequality. Say which side is the greater.",
	NeedsTuple:         "The answer here goes in brackets, as a point or an interval does.",
	TooFewSolutions:    "What you have is right, but there is more to find. Check whether you have covered every case.",
	TooManySolutions:   "Not all that you list belongs here. Put each value back into the question, and see whether it holds.",
	CoordinatesSwapped: "Check the order inside your brackets. Which value comes first?",
	InequalityReversed: "Check which way the inequality points. It turns round when you multiply or divide by a negative number.",
	BoundaryOff:        "Look at the boundary itself. Try it in the question, and decide whether it is included.",
	NotExact:           "That is close, but this needs the exact value. Keep fractions and roots as they are, and do not round.",
	PositiveOnly:       "That holds only while the variables are positive. Try a negative value, and see what happens.",
	TermSignOff:        "The sign of a term seems to be wrong. Follow each minus through your working, above all before a bracket.",
	MultipleOff:        "A numerical factor seems to be missing or left over. Check the coefficients wherever you multiply or cancel.",
	ExponentOff:        "An exponent seems to be off. Check when exponents are added, subtracted and multiplied.",
	TermOff:            "A term seems to be missing, left over or wrong. Go through your working term by term.",
	DivisorUnbracketed: "Check how your fraction is read. A denominator with several factors needs brackets around it.",

	TestYourExpression: "Test your %s: try easy numbers in it and in the question, and see whether they agree. Then work it out again, a step to each line.",
	ApproachExpression: "Copy the question, and change just a little on each line. Check the result by trying easy numbers in it and in the question.",

	NoTutorLLM:   "There is no AI tutor here, so this is the course's own help.",
	TutorLLMAway: "The AI tutor cannot answer that just now, so this is the course's own help.",
	NoHelpLeft:   "You have seen all the help that the course has on this. Have a try, or write “I want a mentor” to reach a person.",
	DraftChecked: "Here is what the automatic checks can tell. Read your draft against the other criteria yourself. No attempt was used.",

	UnitMisnamed:      "Check the unit that you wrote. Which unit was your working in?",
	NeighboursSwapped: "Nearly. Two neighbours have changed places, so ask of each pair why one must come before the other.",
	OneItemMisplaced:  "One item is out of place, and the others are in order. Look for the one that you were least sure of.",
	ItemsSwapped:      "Two items have each other's place, and the others are right. Look for the two that are easiest to confuse.",
	StartsAmiss:       "Your first item belongs elsewhere. Read again what the order goes by and which end it starts from.",
	StartsWell:        "You start well, and go astray later. At each item, ask what has to come next.",
	PartsWrong:        "Not right yet: %s.",
	PartsEmpty:        "Still empty: %s.",
	ApproachOrder:     "Say what the order goes by. Find the first item and the last, and then fit each of the others between them.",
	ApproachParts:     "Do the parts that you are surest of first. Then read the whole question with your answers in it, and check each against the rest.",

	AllSkipped: "You skipped every question, so the course takes you through it all from the beginning.",

	FoundCopied:   "A mentor has found that this is not your own work, so it does not count.",
	NextOwnWork:   "Do it again by yourself, and hand it in.",
	Extended:      "You have a new deadline for %s: %s.",
	WhyWaitOpens:  "You have done all that is open. %s opens on %s.",
	ClosedUntil:   "It opens on %s.",
	WhyArchived:   "This course has ended.",
	ExpectArchive: "You can still read your work and its feedback.",

	MailReminder:     "A task is waiting for you",
	MailHelp:         "Some help with your task",
	MailMentor:       "Your mentor has written to you",
	MailMarks:        "Your work has been marked",
	MailReview:       "Your progress",
	MailAnnouncement: "An announcement",
	MailMessage:      "A new message",
	MailOpen:         "Open the course",
	MailLinkLasts:    "This link signs you in once, within %d days. Please do not pass it on.",
	MailStop:         "Stop mail from this course",
	MailInvitation:   "Your invitation",
	MailEnrolled:     "You are enrolled in “%s”. You need no password: the link below lets you in.",
	MailOnStaff:      "You are on the staff of “%s”. You need no password: the link below opens the console.",
	MailSignIn:       "Your sign-in link",
	MailSignInText:   "Here is the link that you asked for. It works once, within %d minutes.",
	MailSignInAction: "Sign in",
	MailNotYou:       "If you did not ask for it, you need do nothing.",
	MailDigest:       "Waiting in your inbox: %d",
	MailDigestSince:  "The longest wait began on %s.",
	MailInbox:        "Open the inbox",
	MailStuck:        "Learners who are stuck: %d",
	MailQuestions:    "Questions: %d",
	MailToMark:       "Work to mark: %d",
	MailAppeals:      "Appeals: %d",
	MailDoubts:       "Doubts about authorship: %d",

	AtLine:             "Line %d: %s",
	RanTooLong:         "Your program ran out of time, so it was stopped. It may be in an endless loop: check that each loop's condition becomes false in the end.",
	RanOutOfMemory:     "Your program ran out of memory. Look for a list or a text that keeps growing.",
	RecursedTooDeep:    "Your program's recursion went too deep: a function keeps calling itself. It needs a case in which it stops, and each call must come closer to that case.",
	PrintedTooMuch:     "Your program printed too much output, so it was stopped. Look for a loop that prints and does not end.",
	ExitedEarly:        "Your program ended itself with an exit before its work could be checked, or with a status other than 0. Take that call out.",
	NotAvailable:       "Your program tried to use a file, the network or another program. Here it has only its input and output.",
	ProgramCrashed:     "Your program made the interpreter crash. Try a simpler way to do the same thing.",
	MissingColon:       "A colon is missing. A line that starts with `if`, `else`, `for`, `while` or `def` ends with `:`.",
	MissingIndent:      "After a line that ends with `:`, the lines that belong to it must be indented. Put four spaces before them.",
	UnevenIndent:       "This line's indent does not fit the lines above it. Lines of one block start with the same number of spaces.",
	UnpairedBracket:    "A bracket has no partner. Each `(`, `[` and `{` needs one `)`, `]` or `}` to close it.",
	UnclosedQuote:      "A text is not closed. It must end with the same quotation mark that it starts with.",
	StrangeCharacter:   "There is a character here that code cannot hold, such as a curly quotation mark from a document. Type it again by hand.",
	AssignsToCompare:   "One `=` gives a value to the name on its left. To compare two values, write `==`.",
	PrintNeedsBrackets: "`print` needs brackets around what it prints, as in `print(42)`.",
	ReturnOutside:      "`return` can stand only inside a function. Check where the function begins and ends.",
	DeclaredTwice:      "A name is declared twice. Write `let` or `const` only the first time.",
	BadSyntax:          "The code cannot be read here. Look on this line and the one before for a missing or extra comma, bracket or sign.",
	UnknownName:        "The name %s is not defined. Check its spelling, and give it a value before you use it. If it is meant as text, put it in quotation marks.",
	MisspeltName:       "The name %s is not defined. Did you mean %s?",
	NotImported:        "The module %s must be imported before it is used. Add an `import` line at the top.",
	NameForTest:        "The test needs %s, which your program does not define. Spell the name just as the task does.",
	UsedBeforeSet:      "The variable %s is used before it has been given a value.",
	ConstChanged:       "%s was declared with `const`, so it cannot be given another value. Declare it with `let`.",
	TextAndNumber:      "A text and a number are mixed here. `input()` always gives text: `int(…)` makes it a number, and `str(…)` makes a number text.",
	NotANumber:         "The text %s cannot be read as that kind of number.",
	NeedsWholeNumber:   "A whole number is needed here. `/` always gives a decimal, while `//` and `int(…)` give a whole number.",
	NothingUsed:        "A value here is %s, which stands for nothing. It often comes from a function with no `return`, or from looking up what is not there.",
	DividedByZero:      "Something is divided by zero. Deal with that case before you divide.",
	IndexTooLarge:      "There is no item at this position. Positions start at 0, so the last is one less than the length.",
	MissingKey:         "There is no key %s here. Check with `in` before you look a key up.",
	NoSuchMember:       "This value has nothing called %s. Check the spelling, and that the value is of the type that you expect.",
	NotAFunction:       "Something is called with `(…)` that is not a function. Check its spelling, and that no variable has taken its name.",
	WrongArguments:     "A function is called with more or fewer values than it has parameters. Compare the call with the function's `def` line.",
	NotASequence:       "This value is used as if it were a list or a text, but it has no items.",
	TextIsFixed:        "A text or a tuple cannot be changed in place. Build a new one.",
	NeedsInput:         "Your program reads more input than it was given. Type its input, one value on each line, and run it again.",
	ReadsTooMuch:       "Your program reads more input than the test gives. Read only what the task names.",
	NoSuchModule:       "There is no module %s here. Check its spelling, and keep to what comes with the language.",
	OtherError:         "The program stopped with the error %s.",

	TestFailed:       "The test %s fails.",
	TestFailedOn:     "The test %s fails, with the input %s.",
	HiddenTestFailed: "Your program fails a hidden test. Read the task again, and try cases at its edges, such as nothing, zero or the same value twice.",
	WrongValue:       "%s should give %s, but gave %s.",
	WrongResult:      "The result should be %s, but is %s.",
	ReturnsNothing:   "A function gives its result with `return`. Printing it is not the same.",
	CheckFailed:      "This does not hold: %s.",
	PrintedNothing:   "Nothing was printed, and the output should begin with %s.",
	WrongLine:        "Line %d of the output should be %s, but is %s.",
	MissingLine:      "The output ends too soon: line %d should be %s.",
	ExtraLine:        "The output goes on too long: line %d is %s, and should not be there.",
	EmptyLine:        "an empty line",
	DiffersInCase:    "They differ only in capital letters.",
	DiffersInSpaces:  "They differ only in their spaces.",
	PrintsMoreFirst:  "Print only what the task asks for. A prompt in `input(…)` counts as output too.",
	LastRun:          "This is what went wrong when you last ran your program.",
	LastRunWell:      "Nothing went wrong when you last ran your program.",
	ApproachProgram:  "Run your program on a small example, and print its values as it goes. Find the first that is not what you expect.",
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
		` (talk|speak|chat) (to|with) (a |an |my |the |some )?(real |live |actual )?(mentor|teacher|tutor|instructor|person|someone|somebody|staff|support|you)`,
		` (real|live|actual) person `,
		` (a|real|live|to|with) human `,
		` (need|want|like|call|contact|get me|ask|ask for) (a |my |the )?(mentor|teacher|tutor|instructor|person) `,
		`^ (a )?(mentor|teacher|person|human) (please )?$`,
	},
	AsksWhyItFailed: {
		` why (\S+ )*(fail\S*|(not|t) (\S+ ){0,3}(pass\S*|accepted|right|correct)|rejected|wrong|incorrect|sent back|low) `,
		` (what|whats|where) (\S+ ){0,4}(wrong|mistakes?) `,
		` what (\S+ )*(fix|failed) `,
		` (explain|help (me )?with) question \d`,
	},
	AsksForStatus: {
		` (my|it|i) .*(graded|marked|reviewed|checked) `,
		` my (\S+ )?(grade|mark|score|result)s? `,
		` (grading|marking) status `,
		` status of my `,
		` (graded|marked|checked|reviewed) my `,
		` did (i|my \S+) pass `,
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
	AsksForDeadline: {` deadlines? `, ` (due|overdue) `, ` (when) (\S+ ){0,2}(have to|must|need to|should) (i )?(submit|hand|finish)`},
	AsksWhatIsNext: {
		` (what|whats|which) (\S+ ){0,5}next `,
		` what (should|do|shall) i (do|study|learn|work on) (now|today) `,
		` where (do|should) i (start|begin) `,
	},
	AsksForTheKey: {
		` (the|right|correct) (answer|option|solution)s? `,
		` (answer|solution|hint)s? (to|for|on) `,
		` (a|any) hints? `,
		` which (option|one) `,
		` (solve|this question) `,
	},
	NamesProject:  {` projects? `},
	NamesQuiz:     {` quiz(zes)? `},
	NamesQuestion: {` (question|q|problem|exercise|number) ?\d{1,3} `},
	ReportsFault: {
		` (not|t|cannot) (\S+ )?(load|open|show|appear|display|save|submit|click|see)\S* `,
		` (broken|frozen|freezes|crash\S*|blank) `,
	},
	AboutStudy: {
		`^(work|homework|code|program|project|quiz|quizzes|test|exam|task|assignment|exercise|essay|submission|attempt|try|answer|question|lesson|course|step|thing|check|solution|problem)s?$`,
		`^(fail|pass|reject|accept|mark|review|check|fix|hand|finish|start|explain|learn)(s|es|ed|ing)?$`,
		`^(grade[sd]?|grading|scores?|results?|status|feedback|wrong|incorrect|right|correct|mistakes?|low|sent|back|submit|submitted|went|keeps?|q\d+)$`,
		`^(deadlines?|due|overdue|date|next|last|latest|current|final|first|yet|already|today|tomorrow|week|soon|must|shall|study|begin|comes?|done|exactly|number|understand)$`,
	},
	FeelsLost: {
		` (i am|i m|im|i feel|feeling|i got|getting|i get) ((so|just|really|very|totally|completely|utterly|hopelessly|quite|still|a bit|a little|kind of|feeling) )*(lost|hopeless|overwhelmed|stupid) `,
		`^ ((so|totally|completely) )?lost $`,
		` (don t|dont|do not|can t|cannot) understand (anything|any of (this|it)|a thing) (at all |anymore |here |in this |and |i |$)`,
		` i understand nothing `,
		` (can t|cant|cannot) (do|take) (this|it) (anymore|any more) `,
		` i hate (this|the) course `,
	},
	GivesUp: {
		` (i|to|just|of|about|like|m|im|am|might|ll|will|should|gonna|wanna) (just )?(give|giving) up (on |now |and |because |this |it |i |$)`,
		`^ giving up `,
		` (quit|quitting|drop|dropping|leave|leaving|abandon) (this|the|my) (whole )?(course|class|studies) (now |and |because |for |this |it |i |$)`,
		` (i|(want|going|ready|about|like|decided) to|just|of|about|like|m|im|am|might|ll|will|gonna|wanna) (quit|quitting) (now |and |because |this is |it s |i |$)`,
		` (i|to|of|about|m|im|am|might|ll|will) (drop|dropping) out `,
	},
	GoesOn: {` (not|never|t|dont|wont|refuse) ((want|going|ready|about|plan|to) )*(give up|giving up|quit|drop|leave)`},
	// Banks in other Latin-script languages carry Moodle's own verdicts, so English knows those too.
	BareVerdict: {
		`^((completely|sorry,?|that's|that is) )?((wrong|incorre\w+|no|false|falsch|faux|try again)[.,! ]*)+$`,
		`^(\w+ )?(answer|antwort|r.ponse|respuesta) (is |ist |est |es )?(\w+ )?(wrong|(in)?corre\w+|falsch|richtig)[.!]*$`,
	},
}

const englishStopWords = `
	a able about after again all allowed also am an and any anything are aren as at be because been before best
	but by can cannot cant could d did didn do does doesn doing don dont find for from get give go going good got
	had has hasn have haven he hello help her here hi him his how i if im in into is isn it its just know like ll
	m make many may me much my need no not now of ok on one or our out over please possible put re really
	recommend s see she should since so some something still t tell than thanks that the their them then there
	these they this those to too until up us use ve very want was wasn way we were what whats when where whether
	which while who why will with won wont would you your`

var englishSynonyms = [][]string{
	{"show", "appear", "load", "visible"},
	{"picture", "image", "photo"},
	{"site", "website"},
	{"cost", "price", "fee"},
	{"mentor", "teacher", "tutor", "instructor"},
	{"remove", "delete"},
	{"start", "begin"},
}
