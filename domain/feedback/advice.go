package feedback

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/grading"
	"stepwell/domain/mastery"
	"stepwell/domain/program"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// adviceRunesMax keeps one long text from crowding out the rest, and an evaluation within its row.
const adviceRunesMax = 1000

// Adviser finds something to teach for each mark that falls short.
type Adviser struct {
	grading.Marking
	Voice wording.Voice
	Told  Told
	// TakeHint returns a question's next hint or step if it is fit to show, and then counts it as shown.
	TakeHint func(q *course.Question, fit func(attempt.Hint) bool) (attempt.Hint, bool)
	// CanRead reports whether a lesson is open to the learner.
	CanRead func(lesson *course.Task) bool
}

// Advise gives advice to the marks that need it, and returns the help that this amounts to.
// Work may be marked more than once. Advice on an answer whose mark has not changed then stands, and is not counted again.
func (a Adviser) Advise() mastery.Help {
	var help mastery.Help
	for i := range a.Marks {
		mark := &a.Marks[i]
		switch {
		case !a.needsAdvice(mark):
			mark.Advice = nil
			if mark.Judgement != nil && !a.Void() {
				delete(a.Told, a.subjectOf(mark))
			}
		case a.Task.Type == course.Project:
			advice, isHinted := a.onCriterion(a.Task.Rubric[i], mark)
			mark.Advice = advice
			if isHinted {
				help.Project = a.Task.ID
			}
		case mark.Advice == nil || slices.Contains(a.Judged, mark.ID):
			q := a.Questions[i]
			diagnosis := a.diagnose(q, mark)
			mark.Advice = a.onAnswer(q, mark, cmp.Or(diagnosis, a.onProgram(mark)))
			if diagnosis != "" {
				help.Questions = append(help.Questions, q)
			}
		}
	}
	return help
}

// needsAdvice counts an answer that passes but is partly wrong by its key. A grader's marks are
// seldom full, so theirs count only below the pass mark.
func (a Adviser) needsAdvice(mark *record.Mark) bool {
	if mark.Judgement == nil || a.Void() || isPassedOver(a.Work, mark) {
		return false
	}
	return mark.Judgement.Score < a.Course.Policy.PassMark || isAsFirstMarked(mark) && mark.Judgement.Score < 1
}

// isPassedOver reports whether a question of the diagnostic was skipped. That only says what is new to the learner, and is no fault.
func isPassedOver(w grading.Work, mark *record.Mark) bool { return mark.Skipped && w.IsDiagnostic() }

// isAsFirstMarked reports whether a mark rests on the key of the question as it was asked, and on nobody's opinion.
func isAsFirstMarked(mark *record.Mark) bool { return mark.Judgement.By == record.Rule() }

// diagnose says nothing where the author has spoken of this very answer, which is better.
func (a Adviser) diagnose(q *course.Question, mark *record.Mark) string {
	isForeseen := a.explain(mark.Judgement.Signs, q) != "" || teaches(a.feedbackOn(q, mark))
	// What they said of one part leaves the others to be spoken of.
	if isForeseen && q.Type != course.Parts || !isAsFirstMarked(mark) || a.Assesses(q) {
		return ""
	}
	return answer.Diagnose(q.Item(), mark.Answer, a.Voice)
}

// onProgram says why a program failed its tests, or returns "" for any other mark.
// It is no help, since the learner sees as much by running the program.
func (a Adviser) onProgram(mark *record.Mark) string {
	if mark.Judgement.Ran == nil {
		return ""
	}
	return program.Explain(mark.Judgement.Ran, a.Voice)
}

// subjectOf returns what a mark is remembered by. Two projects may give their criteria the same id.
func (a Adviser) subjectOf(mark *record.Mark) string {
	if a.Task.Type == course.Project {
		return a.Task.ID + "/" + mark.ID
	}
	return mark.ID
}

// isNews notes that a text is given as advice on a mark, and reports whether the learner has yet to try it.
// Work that is marked anew is no further try, so what was said of it may be said again.
func (a Adviser) isNews(mark *record.Mark, text string) bool {
	return a.Told.note(a.subjectOf(mark), text) || mark.Advice != nil
}

// onAnswer returns the best advice that there is on a wrong or missing answer.
// If the learner has had that and is wrong again, the next help that is new to them is added.
func (a Adviser) onAnswer(q *course.Question, mark *record.Mark, diagnosis string) *record.MarkAdvice {
	reading := a.readingFor(q)
	advice := a.aboutAnswer(q, mark, diagnosis)
	advice.Lesson = reading.place
	if advice.Text == "" || !a.isNews(mark, advice.Text) {
		advice = joined(advice, a.nextHelp(q, mark, reading))
	}
	if mark.Skipped {
		advice.Text = sentences(a.Voice.Say(wording.NoAnswer), advice.Text)
	}
	return &advice
}

// joined adds some help to advice that may be empty.
func joined(advice, help record.MarkAdvice) record.MarkAdvice {
	return record.MarkAdvice{
		Source: cmp.Or(advice.Source, help.Source),
		Text:   paragraphs(advice.Text, help.Text),
		Lesson: cmp.Or(help.Lesson, advice.Lesson),
	}
}

// aboutAnswer returns what the author, a rule or a grader says of an answer, which may be nothing.
func (a Adviser) aboutAnswer(q *course.Question, mark *record.Mark, diagnosis string) record.MarkAdvice {
	switch author := a.authorOn(q, mark); {
	case author != "":
		// A diagnosis fits to this answer what was written for any wrong one, or for any program that fails a test.
		return record.MarkAdvice{Source: record.FromAuthor, Text: sentences(diagnosis, author)}
	case diagnosis != "":
		return record.MarkAdvice{Source: record.FromDiagnosis, Text: diagnosis}
	case graderOn(mark) != "":
		return record.MarkAdvice{Source: record.FromGrader, Text: graderOn(mark)}
	default:
		return record.MarkAdvice{}
	}
}

// nextHelp returns the first help with a question that the learner has not had. When they have had it all, it points to a person.
func (a Adviser) nextHelp(q *course.Question, mark *record.Mark, r reading) record.MarkAdvice {
	if hint, found := a.hintFor(q); found {
		return record.MarkAdvice{Source: record.FromHint, Text: a.Voice.Say(wording.HintOffered, a.Voice.Read(hint.Text))}
	}
	if r.place != nil && !a.Assesses(q) {
		if quotation, found := a.firstNews(mark, a.quotations(r, a.unsolvedOn(q.Indicators[0])...)); found {
			return quotation
		}
	}
	help := record.MarkAdvice{Source: record.FromStock, Text: sentences(a.stockFor(q, mark), r.text)}
	if r.place != nil {
		help.Source = record.FromLesson
	}
	if !a.isNews(mark, help.Text) {
		help.Text = sentences(help.Text, a.Voice.Say(wording.AdviceUsedUp))
	}
	return help
}

func (a Adviser) firstNews(mark *record.Mark, all iter.Seq[record.MarkAdvice]) (record.MarkAdvice, bool) {
	for advice := range all {
		if a.isNews(mark, advice.Text) {
			return advice, true
		}
	}
	return record.MarkAdvice{}, false
}

// authorOn returns the first there is of the author's feedback on this answer, the explanation of a
// misconception that it shows, and their feedback on any wrong answer. The last gives way to a grader,
// who has read this one.
func (a Adviser) authorOn(q *course.Question, mark *record.Mark) string {
	texts := []string{a.feedbackOn(q, mark), a.explain(mark.Judgement.Signs, q)}
	if graderOn(mark) == "" && !mark.Skipped {
		texts = append(texts, wording.Shorten(a.Voice.Read(q.Feedback), adviceRunesMax))
	}
	for _, text := range texts {
		spoils := a.Assesses(q) && answer.Leaks(text, q)
		if teaches(text) && !spoils {
			return text
		}
	}
	return ""
}

// feedbackOn returns what the author wrote for this very answer, or "".
func (a Adviser) feedbackOn(q *course.Question, mark *record.Mark) string {
	comment := mark.Judgement.Comment
	isForAnyAnswer := strings.HasPrefix(a.Voice.Read(q.Feedback), strings.TrimSuffix(comment, "…"))
	if mark.Judgement.By.Kind != record.ByRule || isForAnyAnswer {
		return ""
	}
	return comment
}

// graderOn returns the comment of the LLM or the mentor who marked an answer, or "".
func graderOn(mark *record.Mark) string {
	if mark.Judgement.By.Kind == record.ByRule {
		return ""
	}
	return mark.Judgement.Comment
}

// teaches tells feedback from a bare verdict such as "Your answer is incorrect.", of which imported banks are full.
func teaches(feedback string) bool {
	return feedback != "" && !wording.BareVerdict.In(answer.Plain(feedback))
}

// explain returns the explanation of the first of some misconceptions that the course has, or "". It is written for
// many questions, and may happen to state the key of a secret one. It is then kept for the lesson that remedies it.
func (a Adviser) explain(signs []string, secret ...*course.Question) string {
	for _, id := range signs {
		m := a.Course.Misconception(id)
		if m == nil {
			continue
		}
		if text := wording.Shorten(a.Voice.Read(m.Explanation), adviceRunesMax); !answer.Leaks(text, secret...) {
			return text
		}
	}
	return ""
}

// hintFor leaves a hint that states the key, or is too long to show here, for the learner to ask for.
func (a Adviser) hintFor(q *course.Question) (attempt.Hint, bool) {
	if a.Assesses(q) {
		return attempt.Hint{}, false
	}
	return a.TakeHint(q, func(hint attempt.Hint) bool {
		text := a.Voice.Read(hint.Text)
		return fitsAdvice(text) && !answer.Leaks(text, q)
	})
}

func fitsAdvice(text string) bool { return wording.Shorten(text, adviceRunesMax) == text }

// stockFor gives the learner something to do when nothing more is known.
func (a Adviser) stockFor(q *course.Question, mark *record.Mark) string {
	if a.IsDiagnostic() {
		// It is taken once, before anything is taught, so there is nothing to check or to try again.
		return a.Voice.Say(wording.SkillAsked, skillOf(a.Work, q, a.Voice))
	}
	return answer.Suggest(q.Item(), mark.Answer, a.Voice)
}

// skillOf returns the title of a question's main indicator. One that asks about the learner's own
// project has none, and goes by its task.
func skillOf(w grading.Work, q *course.Question, voice wording.Voice) string {
	if len(q.Indicators) == 0 {
		return voice.Name(w.Task.Title)
	}
	return voice.Name(w.Course.Indicator(q.Indicators[0]).Title)
}

// sentences joins the texts that are not empty.
func sentences(texts ...string) string { return strings.Join(withoutEmpty(texts), " ") }

func withoutEmpty(texts []string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}
