package wording

import (
	"strings"
	"unicode"

	"github.com/blevesearch/snowballstem/german"
	"golang.org/x/text/feature/plural"
)

// The German is machine-made.
func init() {
	register(&Language{
		tag:         "de",
		phrases:     germanPhrases,
		plurals:     germanPlurals,
		cues:        germanCues,
		stopWords:   setOf(germanStopWords),
		Script:      unicode.Latin,
		IsOwnLetter: func(r rune) bool { return strings.ContainsRune("äöüß", r) },
		Stem:        snowball(german.Stem),
		Verdicts:    []string{"ist wahr", "ist richtig", "ist falsch"},
		OptionLeads: []string{"antwort", "antwort ist"},
	})
}

var germanPhrases = map[Phrase]string{
	WhyDiagnose:       "Ein paar Fragen zeigen, wo du stehst, damit du an der richtigen Stelle anfängst.",
	WhyPlace:          "Vielleicht kennst du „%s“ schon. Antworte gut, dann überspringst du die Lektion.",
	WhyLearn:          "Diese Lektion behandelt „%s“. Das brauchst du für dein Ziel.",
	WhyShow:           "Mit dieser Aufgabe zeigst du, was du in „%s“ kannst.",
	WhyRedo:           "Dein letzter Versuch hat noch nicht gereicht. Nutze die Rückmeldung und versuche es noch einmal.",
	WhyUnlock:         "Diese Aufgabe kommt vor anderen, die du brauchst.",
	WhyFinish:         "Für dein Ziel brauchst du diese Aufgabe.",
	WhyPractise:       "Ein paar weitere Fragen klären deinen Stand in „%s“.",
	WhyRefresh:        "Du hast „%s“ schon länger nicht geübt.",
	WhyProbe:          "Ein kurzer Test zeigt, wie du „%s“ verstehst.",
	WhyRemedy:         "Deine Antworten zeigen eine Hürde bei „%s“, und diese Aufgabe räumt sie aus.",
	WhyExplain:        "Wenn du deine Arbeit erklärst, zeigst du, was du gelernt hast.",
	WhyChosen:         "Du hast diese Aufgabe gewählt.",
	WhyWaitFresh:      "Für den Moment hast du alles getan, was hilft. Nach einer Pause zählen Fragen wieder, ab %s.",
	WhyWaitGrade:      "Deine Arbeit wird gerade bewertet, und der nächste Schritt hängt davon ab.",
	WhyMentor:         "Der Kurs hat gerade nichts, was weiterhilft. Deshalb wurde eine Lehrkraft hinzugezogen.",
	WhyDone:           "Du hast deine Ziele erreicht.",
	ExpectPicture:     "Ein erstes Bild deiner Fähigkeiten. Durchfallen kannst du nicht.",
	ExpectReady:       "Du bist bereit für die nächsten Fragen.",
	ExpectScore:       "Ein neuer Nachweis deines Könnens, mit etwa %.0f %%.",
	ExpectTask:        "Danach folgt eine weitere Aufgabe.",
	ExpectMentor:      "Eine Lehrkraft schreibt dir.",
	ExpectRest:        "Du musst nichts weiter tun.",
	Assigned:          "Als Nächstes: %s. %s",
	DueBy:             "Abgabe bis %s.",
	Finished:          "Glückwunsch! Du hast deine Ziele in „%s“ erreicht.",
	Contact:           "Einen Menschen erreichst du auch hier: %s",
	PracticeTitle:     "Übung: %s",
	ProbeTitle:        "Kurztest: %s",
	ExplainTitle:      "Erkläre deine Arbeit: %s",
	ExplainPrompt:     "Wie hast du diesen Teil deines Projekts gemacht, und warum funktioniert er? Antworte in eigenen Worten. %s",
	GeneralHint:       "Lies die Aufgabe noch einmal langsam, notiere Gegebenes und Gesuchtes, und probiere erst einen einfacheren Fall.",
	AllRight:          "Alle Antworten sind richtig.",
	SomeRight:         "%d Antworten von %d sind richtig.",
	CriteriaMet:       "Erfüllte Kriterien: %d von %d.",
	GoodAttempt:       "Du hast es versucht, und jetzt ist klar, woran du arbeiten kannst.",
	MendedIssues:      "Seit dem letzten Mal hast du %d Punkte verbessert.",
	QuestionName:      "Frage %d",
	WrongAnswer:       "das stimmt noch nicht. Geh es noch einmal Schritt für Schritt durch.",
	PartlyRight:       "das stimmt teilweise. Prüfe jeden Teil noch einmal.",
	NoAnswer:          "die Antwort fehlt, deshalb wissen wir nicht, was du kannst.",
	NotShown:          "deine Arbeit zeigt das noch nicht.",
	TooFewMatches:     "%d gefunden, %d nötig.",
	TooFewWords:       "%d Wörter gefunden, %d nötig.",
	LinkNotFound:      "Der Link %s führt zu keiner Seite. Prüfe die Schreibweise, und ob die Arbeit veröffentlicht ist.",
	LinkNotPublic:     "Der Link %s öffnet sich nicht für alle. Mach ihn öffentlich und teste ihn in einem privaten Fenster.",
	LinkPrivateHost:   "Der Link %s führt zu keiner öffentlichen Website. Veröffentliche deine Arbeit und schicke ihre Adresse.",
	LinkRedirects:     "Der Link %s leitet immer weiter und erreicht keine Seite.",
	LinkTooLarge:      "Die Seite %s ist zu groß zum Prüfen. Lagere Bilder und andere Daten in eigene Dateien aus.",
	LinkNoAnswer:      "Die Website %s hat mehrmals nicht geantwortet. Prüfe, ob sie läuft.",
	WhyItMatters:      "Das ist wichtig für „%s“, worauf spätere Aufgaben aufbauen.",
	WhyLinksMatter:    "Eine Arbeit kann nur bewertet werden, wenn alle sie öffnen können. Das hat keinen Versuch gekostet.",
	NextGoOn:          "Mach mit dem nächsten Schritt weiter.",
	NextRevise:        "Verbessere diese Punkte und versuche es noch einmal.",
	NextRemediate:     "Wiederhole erst die Grundlagen und komm dann hierher zurück.",
	ReachPassMark:     "Mindestens %.0f %%.",
	LinksOpen:         "Jeder Link öffnet sich für alle.",
	MarkChanged:       "Deine Bewertung wurde noch einmal geprüft.",
	KeyCorrected:      "Unsere Lösung zu Frage %d war falsch. Wir haben deine Antwort neu bewertet.",
	QuestionWithdrawn: "Frage %d wurde gestrichen, und du bekommst dafür die volle Punktzahl.",
	Reminder:          "„%s“ wartet auf dich.",
	Overdue:           "„%s“ ist überfällig. Du kannst noch abgeben.",
	OverdueSince:      "„%s“ war bis %s fällig. Du kannst noch abgeben.",
	HintFor:           "Ein Tipp zu „%s“: %s",
	ExampleFor:        "Hier ist ein gelöstes Beispiel zu „%s“.",
	MentorCalled:      "„%s“ scheint dich aufzuhalten. Deshalb wurde eine Lehrkraft um Hilfe gebeten.",
	AdviseSkill:       "Es hilft vielleicht, zuerst „%s“ zu wiederholen.",
	AdviseBasics:      "Es hilft vielleicht, die früheren Lektionen zu wiederholen.",
	AdviseTools:       "Wenn ein Programm oder ein Link stört, beschreibe dem Support, was du siehst.",
	AdviseAsking:      "Wenn unklar ist, was zu tun ist, frag in eigenen Worten.",
	AdviseSmallStep:   "Ein paar Minuten heute halten dich in Schwung.",
	ReviewTitle:       "Dein Fortschritt",
	GoalProgress:      "%s: %.0f %% geschafft.",
	GoalLikely:        "In diesem Tempo bist du etwa am %s so weit.",
	ReviewRising:      "Wird besser: %s.",
	ReviewFalling:     "Noch einmal ansehen: %s.",
	ReviewEasy:        "Fiel dir leicht: %s.",
	ReviewHard:        "Fiel dir schwer: %s.",
	ReviewShort:       "Noch zu wenig gezeigt: %s.",
	ReviewFocus:       "Zuerst dran: %s.",
	Escalated:         "Ich habe deine Frage an eine Lehrkraft weitergegeben. Sie antwortet hier.",
	NoSpoilers:        "Die Antwort würde einen Teil deiner Aufgabe verraten. Bitte dort lieber um einen Tipp.",
	NothingHandedIn:   "Du hast noch nichts abgegeben.",
	StatusMarking:     "„%s“ wird gerade bewertet.",
	StatusWithMentor:  "„%s“ wartet auf die Bewertung durch eine Lehrkraft.",
	StatusPassed:      "„%s“ ist bewertet und mit %.0f %% bestanden.",
	StatusNotPassed:   "„%s“ ist bewertet und mit %.0f %% noch nicht bestanden.",
	StatusVoid:        "„%s“ konnte nicht bewertet werden.",
}

var germanPlurals = []pluralForm{
	{SomeRight, plural.One, "%d Antwort von %d ist richtig."},
	{MendedIssues, plural.One, "Seit dem letzten Mal hast du %d Punkt verbessert."},
	{TooFewWords, plural.One, "%d Wort gefunden, %d nötig."},
}

var germanCues = map[Cue][]string{
	WantsPerson:     {` mit (einem|einer) (menschen|lehrkraft|lehrer) `},
	AsksWhyItFailed: {` warum .*(nicht bestanden|durchgefallen|falsch)`},
	AsksForStatus:   {` meine? .*(bewertet|korrigiert) `, ` meine note `},
	ToolsFail:       {`(ladt|startet|offnet sich) nicht`},
	LacksBasics:     {`grundlagen`, `vergessen`},
	TaskUnclear:     {`unklar`, `verstehe die aufgabe nicht`},
	LosesInterest:   {`langweilig`, `keine (zeit|lust)`, `aufgeben`},
}

const germanStopWords = `
	aber am an auch auf bei bekomme bin bitte das dem den der die ein eine einem einen einer es finde fur habe ich im in ist
	kann mein meine meinen mir mit nicht oder schon sind und von wann warum was wie wo zu`
