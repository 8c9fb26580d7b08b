package wording

// Phrase names something that the agent says. Each language's file puts it into words.
type Phrase string

// These say why a task was chosen. The argument, if there is one, is a skill's title.
const (
	WhyDiagnose Phrase = "WhyDiagnose"
	WhyPlace    Phrase = "WhyPlace"
	WhyLearn    Phrase = "WhyLearn"
	WhyShow     Phrase = "WhyShow"
	WhyRedo     Phrase = "WhyRedo"
	WhyUnlock   Phrase = "WhyUnlock"
	WhyFinish   Phrase = "WhyFinish"
	WhyPractise Phrase = "WhyPractise"
	WhyRefresh  Phrase = "WhyRefresh"
	WhyProbe    Phrase = "WhyProbe"
	WhyRemedy   Phrase = "WhyRemedy"
	WhyExplain  Phrase = "WhyExplain"
	WhyChosen   Phrase = "WhyChosen"
)

// These say why there is no task.
const (
	WhyWaitFresh Phrase = "WhyWaitFresh"
	WhyWaitGrade Phrase = "WhyWaitGrade"
	WhyWaitWork  Phrase = "WhyWaitWork"
	WhyWithdrawn Phrase = "WhyWithdrawn"
	WhyMentor    Phrase = "WhyMentor"
	WhyDone      Phrase = "WhyDone"
)

// These say what is expected to come of an action.
const (
	ExpectPicture Phrase = "ExpectPicture"
	ExpectReady   Phrase = "ExpectReady"
	ExpectScore   Phrase = "ExpectScore"
	ExpectTask    Phrase = "ExpectTask"
	ExpectMentor  Phrase = "ExpectMentor"
	ExpectNews    Phrase = "ExpectNews"
	ExpectReturn  Phrase = "ExpectReturn"
	ExpectRest    Phrase = "ExpectRest"
)

// These announce tasks, and name the ones that the agent makes up.
const (
	Assigned      Phrase = "Assigned"
	DueBy         Phrase = "DueBy"
	Finished      Phrase = "Finished"
	Contact       Phrase = "Contact"
	PracticeTitle Phrase = "PracticeTitle"
	ProbeTitle    Phrase = "ProbeTitle"
	ExplainTitle  Phrase = "ExplainTitle"
	ExplainPrompt Phrase = "ExplainPrompt"
	GeneralHint   Phrase = "GeneralHint"
)

// These open feedback with what went well.
const (
	AllRight     Phrase = "AllRight"
	SomeRight    Phrase = "SomeRight"
	CriteriaMet  Phrase = "CriteriaMet"
	GoodAttempt  Phrase = "GoodAttempt"
	MendedIssues Phrase = "MendedIssues"
)

// These say what is missing from a piece of work. Each follows the name of a question or a criterion.
const (
	QuestionName  Phrase = "QuestionName"
	NoAnswer      Phrase = "NoAnswer"
	NotShown      Phrase = "NotShown"
	TooFewMatches Phrase = "TooFewMatches"
	TooFewWords   Phrase = "TooFewWords"
)

// These say why a link did not open. The argument is the link.
const (
	LinkNotFound    Phrase = "LinkNotFound"
	LinkNotPublic   Phrase = "LinkNotPublic"
	LinkPrivateHost Phrase = "LinkPrivateHost"
	LinkRedirects   Phrase = "LinkRedirects"
	LinkTooLarge    Phrase = "LinkTooLarge"
	LinkNoAnswer    Phrase = "LinkNoAnswer"
)

// These close feedback with why it matters and what to do next.
const (
	WhyItMatters   Phrase = "WhyItMatters"
	WhyLastSkill   Phrase = "WhyLastSkill" // a skill on which no other builds
	WhyLinksMatter Phrase = "WhyLinksMatter"
	NextGoOn       Phrase = "NextGoOn"
	NextRevise     Phrase = "NextRevise"
	NextRemediate  Phrase = "NextRemediate"
	ReachPassMark  Phrase = "ReachPassMark"
	LinksOpen      Phrase = "LinksOpen"
	MarkChanged    Phrase = "MarkChanged"
)

// These say why a mark has changed. The argument is the question's number.
const (
	KeyCorrected      Phrase = "KeyCorrected"
	QuestionWithdrawn Phrase = "QuestionWithdrawn"
)

// These nudge a learner who is stuck. The first argument is a task's title.
const (
	Reminder     Phrase = "Reminder"
	Overdue      Phrase = "Overdue"
	OverdueSince Phrase = "OverdueSince"
	HintFor      Phrase = "HintFor"
	ExampleFor   Phrase = "ExampleFor"
	MentorCalled Phrase = "MentorCalled"
)

// These give advice for each likely cause of being stuck.
const (
	AdviseSkill     Phrase = "AdviseSkill"
	AdviseBasics    Phrase = "AdviseBasics"
	AdviseTools     Phrase = "AdviseTools"
	AdviseAsking    Phrase = "AdviseAsking"
	AdviseSmallStep Phrase = "AdviseSmallStep"
)

// These make up a progress review.
const (
	ReviewTitle   Phrase = "ReviewTitle"
	GoalProgress  Phrase = "GoalProgress"
	GoalLikely    Phrase = "GoalLikely"
	ReviewRising  Phrase = "ReviewRising"
	ReviewFalling Phrase = "ReviewFalling"
	ReviewEasy    Phrase = "ReviewEasy"
	ReviewHard    Phrase = "ReviewHard"
	ReviewShort   Phrase = "ReviewShort"
	ReviewFocus   Phrase = "ReviewFocus"
)

// These are support's own replies.
const (
	Escalated  Phrase = "Escalated"
	NoSpoilers Phrase = "NoSpoilers"
)

// These say where grading stands. The first argument is a task's title.
const (
	NothingHandedIn  Phrase = "NothingHandedIn"
	StatusMarking    Phrase = "StatusMarking"
	StatusWithMentor Phrase = "StatusWithMentor"
	StatusPassed     Phrase = "StatusPassed"
	StatusNotPassed  Phrase = "StatusNotPassed"
	StatusVoid       Phrase = "StatusVoid"
)

// These say what sort of mistake a number shows.
const (
	WrongSign       Phrase = "WrongSign"
	PercentForShare Phrase = "PercentForShare"
	ShareForPercent Phrase = "ShareForPercent"
	UpsideDown      Phrase = "UpsideDown"
	PowerOfTenOff   Phrase = "PowerOfTenOff"
	UnitOff         Phrase = "UnitOff"
	OtherPart       Phrase = "OtherPart"
	OffByOne        Phrase = "OffByOne"
	RoundedTooFar   Phrase = "RoundedTooFar"
	RoundedTooEarly Phrase = "RoundedTooEarly"
	DigitsSwapped   Phrase = "DigitsSwapped"
	FactorMissed    Phrase = "FactorMissed"
	PowerMissed     Phrase = "PowerMissed"
	OneDigitOff     Phrase = "OneDigitOff"
	NearMiss        Phrase = "NearMiss"
	WrongForm       Phrase = "WrongForm"
)

// These say what sort of mistake a typed text shows.
const (
	WrongCase        Phrase = "WrongCase"
	WrongAccent      Phrase = "WrongAccent"
	WrongMarks       Phrase = "WrongMarks"
	WrongWordOrder   Phrase = "WrongWordOrder"
	LettersSwapped   Phrase = "LettersSwapped"
	OneLetterOff     Phrase = "OneLetterOff"
	SpellingOff      Phrase = "SpellingOff"
	WrongEnding      Phrase = "WrongEnding"
	TooMuchWritten   Phrase = "TooMuchWritten"
	SomethingLeftOut Phrase = "SomethingLeftOut"
	OneWordOff       Phrase = "OneWordOff"
	WrongAlphabet    Phrase = "WrongAlphabet"
)

// These say what sort of mistake a choice, some ticks or some pairs show.
const (
	DetailOff      Phrase = "DetailOff"
	EveryBoxTicked Phrase = "EveryBoxTicked"
	TooFewTicked   Phrase = "TooFewTicked"
	TooManyTicked  Phrase = "TooManyTicked"
	NoTickRight    Phrase = "NoTickRight"
	SomeTicksRight Phrase = "SomeTicksRight"
	PairsLeftOut   Phrase = "PairsLeftOut"
	NoPairRight    Phrase = "NoPairRight"
	PairsSwapped   Phrase = "PairsSwapped"
	SomePairsWrong Phrase = "SomePairsWrong"
)

// These give a learner something to do when nothing more is known. The argument, if there is one, is their answer.
const (
	TestYourOption    Phrase = "TestYourOption"
	TestYourNumber    Phrase = "TestYourNumber"
	TestYourTerm      Phrase = "TestYourTerm"
	ApproachOptions   Phrase = "ApproachOptions"
	ApproachTicks     Phrase = "ApproachTicks"
	ApproachStatement Phrase = "ApproachStatement"
	ApproachNumber    Phrase = "ApproachNumber"
	ApproachTerm      Phrase = "ApproachTerm"
	ApproachPairs     Phrase = "ApproachPairs"
	ApproachOwnWords  Phrase = "ApproachOwnWords"
	ApproachCriterion Phrase = "ApproachCriterion"
)

// These bring in a hint, a lesson or a skill.
const (
	HintOffered  Phrase = "HintOffered"
	AdviceUsedUp Phrase = "AdviceUsedUp"
	LessonQuoted Phrase = "LessonQuoted"
	LessonLinked Phrase = "LessonLinked"
	SkillAsked   Phrase = "SkillAsked"
)

// These say why a task cannot be started, and what opens it.
const (
	ClosedMarking     Phrase = "ClosedMarking"
	ClosedLocked      Phrase = "ClosedLocked"      // the tasks to pass
	ClosedResting     Phrase = "ClosedResting"     // a time
	ClosedUntilLesson Phrase = "ClosedUntilLesson" // a lesson, a time
)

// These say why a task was chosen, or why there is none.
const (
	WhyOpens          Phrase = "WhyOpens" // a later task
	WhySound          Phrase = "WhySound"
	WhyBasics         Phrase = "WhyBasics"    // a skill, the task that was sent back
	WhyStudy          Phrase = "WhyStudy"     // a skill
	WhyGuided         Phrase = "WhyGuided"    // a skill
	WhyAnotherGo      Phrase = "WhyAnotherGo" // a skill
	WhyShared         Phrase = "WhyShared"
	WhyMentorAttempts Phrase = "WhyMentorAttempts"
	WhyMentorUntaught Phrase = "WhyMentorUntaught"
	SkillReferred     Phrase = "SkillReferred" // a skill
	WhyMentorStalled  Phrase = "WhyMentorStalled"
	ExpectPractice    Phrase = "ExpectPractice"
)

// These are in the tasks that the agent makes up.
const (
	SharedTitle  Phrase = "SharedTitle" // the title that the quiz would have alone
	StudyTitle   Phrase = "StudyTitle"  // a skill
	StudyMixUp   Phrase = "StudyMixUp"
	StudyExample Phrase = "StudyExample"
)

// These are what support says of itself.
const (
	OffersPerson  Phrase = "OffersPerson"
	OffersRelated Phrase = "OffersRelated"
	DidNotHelp    Phrase = "DidNotHelp"
	KindWord      Phrase = "KindWord"
	FromLesson    Phrase = "FromLesson"
)

// These answer a question from the learner's own record.
const (
	TaskDue          Phrase = "TaskDue"
	TaskDueOnceGiven Phrase = "TaskDueOnceGiven"
	TaskNeverDue     Phrase = "TaskNeverDue"
	NothingDue       Phrase = "NothingDue"
	AnswerWasRight   Phrase = "AnswerWasRight"
	OffersSteps      Phrase = "OffersSteps"
	OffersMentor     Phrase = "OffersMentor"
)

// These say why a typed expression cannot be read. The argument, if there is one, is the part at fault.
const (
	MathsUnknown    Phrase = "MathsUnknown"
	MathsMisplaced  Phrase = "MathsMisplaced"
	MathsUnfinished Phrase = "MathsUnfinished"
	MathsUnclosed   Phrase = "MathsUnclosed"
	MathsAmbiguous  Phrase = "MathsAmbiguous"
	MathsTooLarge   Phrase = "MathsTooLarge"
)

// These say what sort of mistake an expression shows.
const (
	HandedBack         Phrase = "HandedBack"
	NotSolved          Phrase = "NotSolved"
	NotSimplified      Phrase = "NotSimplified"
	NotExpanded        Phrase = "NotExpanded"
	NotFactored        Phrase = "NotFactored"
	OtherVariable      Phrase = "OtherVariable"
	NeedsValue         Phrase = "NeedsValue"
	NeedsEquation      Phrase = "NeedsEquation"
	NeedsInequality    Phrase = "NeedsInequality"
	NeedsTuple         Phrase = "NeedsTuple"
	TooFewSolutions    Phrase = "TooFewSolutions"
	TooManySolutions   Phrase = "TooManySolutions"
	CoordinatesSwapped Phrase = "CoordinatesSwapped"
	InequalityReversed Phrase = "InequalityReversed"
	BoundaryOff        Phrase = "BoundaryOff"
	NotExact           Phrase = "NotExact"
	PositiveOnly       Phrase = "PositiveOnly"
	TermSignOff        Phrase = "TermSignOff"
	MultipleOff        Phrase = "MultipleOff"
	ExponentOff        Phrase = "ExponentOff"
	TermOff            Phrase = "TermOff"
	DivisorUnbracketed Phrase = "DivisorUnbracketed"
)

// These give a learner something to do about an expression when nothing more is known.
const (
	TestYourExpression Phrase = "TestYourExpression"
	ApproachExpression Phrase = "ApproachExpression"
)

// These are what the tutor says when the words are not the LLM's.
const (
	NoTutorLLM   Phrase = "NoTutorLLM"
	TutorLLMAway Phrase = "TutorLLMAway"
	NoHelpLeft   Phrase = "NoHelpLeft"
	DraftChecked Phrase = "DraftChecked"
)

// These say what sort of mistake an amount, an order or a question in parts shows. An argument lists parts by their numbers.
const (
	UnitMisnamed      Phrase = "UnitMisnamed"
	NeighboursSwapped Phrase = "NeighboursSwapped"
	OneItemMisplaced  Phrase = "OneItemMisplaced"
	ItemsSwapped      Phrase = "ItemsSwapped"
	StartsAmiss       Phrase = "StartsAmiss"
	StartsWell        Phrase = "StartsWell"
	PartsWrong        Phrase = "PartsWrong"
	PartsEmpty        Phrase = "PartsEmpty"
)

// These give a learner something to do when nothing more is known.
const (
	ApproachOrder Phrase = "ApproachOrder"
	ApproachParts Phrase = "ApproachParts"
)

// AllSkipped is the feedback on a diagnostic in which nothing was answered.
const AllSkipped Phrase = "AllSkipped"

// What is said of copied work, of dates, and of a course that is put away.
const (
	FoundCopied   Phrase = "FoundCopied"
	NextOwnWork   Phrase = "NextOwnWork"
	Extended      Phrase = "Extended"     // a task's title, its new deadline
	WhyWaitOpens  Phrase = "WhyWaitOpens" // a task's title, when it opens
	ClosedUntil   Phrase = "ClosedUntil"  // when it opens
	WhyArchived   Phrase = "WhyArchived"
	ExpectArchive Phrase = "ExpectArchive"
)

// The phrases of mail.
const (
	MailReminder     Phrase = "MailReminder"     // The subject of a reminder.
	MailHelp         Phrase = "MailHelp"         // The subject of a hint or an example.
	MailMentor       Phrase = "MailMentor"       // The subject of a mentor's words.
	MailMarks        Phrase = "MailMarks"        // The subject of marks that came late.
	MailReview       Phrase = "MailReview"       // The subject of a review.
	MailAnnouncement Phrase = "MailAnnouncement" // The subject of an announcement.
	MailMessage      Phrase = "MailMessage"      // The subject of any other message.
	MailOpen         Phrase = "MailOpen"         // The label of a link.
	MailLinkLasts    Phrase = "MailLinkLasts"    // It takes the number of days.
	MailStop         Phrase = "MailStop"         // The label of the link that unsubscribes.
	MailInvitation   Phrase = "MailInvitation"   // The subject of an invitation.
	MailEnrolled     Phrase = "MailEnrolled"     // It takes the course's title.
	MailOnStaff      Phrase = "MailOnStaff"      // It takes the course's title.
	MailSignIn       Phrase = "MailSignIn"       // The subject of a link that was asked for.
	MailSignInText   Phrase = "MailSignInText"   // It takes the number of minutes.
	MailSignInAction Phrase = "MailSignInAction"
	MailNotYou       Phrase = "MailNotYou"
	MailDigest       Phrase = "MailDigest"      // It takes the number of tickets.
	MailDigestSince  Phrase = "MailDigestSince" // It takes a time.
	MailInbox        Phrase = "MailInbox"       // The label of a digest's link.
	MailStuck        Phrase = "MailStuck"       // This and the next four take a number of tickets.
	MailQuestions    Phrase = "MailQuestions"
	MailToMark       Phrase = "MailToMark"
	MailAppeals      Phrase = "MailAppeals"
	MailDoubts       Phrase = "MailDoubts"
)

// These explain why a program stopped.
const (
	AtLine             Phrase = "AtLine"
	RanTooLong         Phrase = "RanTooLong"
	RanOutOfMemory     Phrase = "RanOutOfMemory"
	RecursedTooDeep    Phrase = "RecursedTooDeep"
	PrintedTooMuch     Phrase = "PrintedTooMuch"
	ExitedEarly        Phrase = "ExitedEarly"
	NotAvailable       Phrase = "NotAvailable"
	ProgramCrashed     Phrase = "ProgramCrashed"
	MissingColon       Phrase = "MissingColon"
	ElseIf             Phrase = "ElseIf"
	MissingIndent      Phrase = "MissingIndent"
	UnevenIndent       Phrase = "UnevenIndent"
	UnpairedBracket    Phrase = "UnpairedBracket"
	UnclosedQuote      Phrase = "UnclosedQuote"
	StrangeCharacter   Phrase = "StrangeCharacter"
	AssignsToCompare   Phrase = "AssignsToCompare"
	PrintNeedsBrackets Phrase = "PrintNeedsBrackets"
	ReturnOutside      Phrase = "ReturnOutside"
	DeclaredTwice      Phrase = "DeclaredTwice"
	BadSyntax          Phrase = "BadSyntax"
	UnknownName        Phrase = "UnknownName"
	MisspeltName       Phrase = "MisspeltName"
	NotImported        Phrase = "NotImported"
	NameForTest        Phrase = "NameForTest"
	UsedBeforeSet      Phrase = "UsedBeforeSet"
	ConstChanged       Phrase = "ConstChanged"
	TextAndNumber      Phrase = "TextAndNumber"
	NotANumber         Phrase = "NotANumber"
	NeedsWholeNumber   Phrase = "NeedsWholeNumber"
	NothingUsed        Phrase = "NothingUsed"
	DividedByZero      Phrase = "DividedByZero"
	IndexTooLarge      Phrase = "IndexTooLarge"
	MissingKey         Phrase = "MissingKey"
	NoSuchMember       Phrase = "NoSuchMember"
	NotAFunction       Phrase = "NotAFunction"
	WrongArguments     Phrase = "WrongArguments"
	NotASequence       Phrase = "NotASequence"
	TextIsFixed        Phrase = "TextIsFixed"
	NeedsInput         Phrase = "NeedsInput"
	ReadsTooMuch       Phrase = "ReadsTooMuch"
	NoSuchModule       Phrase = "NoSuchModule"
	OtherError         Phrase = "OtherError"
)

// These explain how a program did in its tests.
const (
	TestFailed       Phrase = "TestFailed"
	TestFailedOn     Phrase = "TestFailedOn"
	HiddenTestFailed Phrase = "HiddenTestFailed"
	TryEdges         Phrase = "TryEdges"
	WrongValue       Phrase = "WrongValue"
	WrongResult      Phrase = "WrongResult"
	ReturnsNothing   Phrase = "ReturnsNothing"
	CheckFailed      Phrase = "CheckFailed"
	PrintedNothing   Phrase = "PrintedNothing"
	WrongLine        Phrase = "WrongLine"
	MissingLine      Phrase = "MissingLine"
	ExtraLine        Phrase = "ExtraLine"
	EmptyLine        Phrase = "EmptyLine"
	DiffersInCase    Phrase = "DiffersInCase"
	DiffersInSpaces  Phrase = "DiffersInSpaces"
	PrintsMoreFirst  Phrase = "PrintsMoreFirst"
	LastRun          Phrase = "LastRun"
	LastRunWell      Phrase = "LastRunWell"
	ApproachProgram  Phrase = "ApproachProgram"
)

// These are on the pages that someone meets on their way in from a school's learning system.
const (
	LTIRefused       Phrase = "LTIRefused"
	LTIDetail        Phrase = "LTIDetail" // It comes before the cause, which is in English.
	LTIUnknown       Phrase = "LTIUnknown"
	LTIInvalid       Phrase = "LTIInvalid"
	LTIStale         Phrase = "LTIStale"
	LTINoCookie      Phrase = "LTINoCookie"
	LTIBadLink       Phrase = "LTIBadLink"
	LTIWrongRole     Phrase = "LTIWrongRole"
	LTIClosed        Phrase = "LTIClosed"
	LTIBusy          Phrase = "LTIBusy"
	LTIUninvited     Phrase = "LTIUninvited"
	LTINotRegistered Phrase = "LTINotRegistered"
	LTIRegistered    Phrase = "LTIRegistered"
	LTIOpening       Phrase = "LTIOpening"
	LTINeedsWindow   Phrase = "LTINeedsWindow"
	LTIOpenWindow    Phrase = "LTIOpenWindow"
	LTIChooseCourse  Phrase = "LTIChooseCourse"
	LTIWholeCourse   Phrase = "LTIWholeCourse"
	LTICourseGrade   Phrase = "LTICourseGrade"
	LTIOneTask       Phrase = "LTIOneTask"
	LTITaskGrade     Phrase = "LTITaskGrade"
	LTICancel        Phrase = "LTICancel"
	LTIContinue      Phrase = "LTIContinue"
)
