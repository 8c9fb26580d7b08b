package dialogue

import (
	"slices"
	"strings"

	"stepwell/domain/lesson"
	"stepwell/domain/record"
	"stepwell/domain/support"
	"stepwell/domain/wording"
)

// OwnHelp returns what the course has left to say on the topic once its hints and steps are used
// up: what a check finds in the draft, or else a passage. Nothing that was said lately is said again.
// The draft may be nil, and related holds the passages that match the learner's words.
func (t *Topic) OwnHelp(draft *record.Inspection, related []lesson.Passage) string {
	for _, finding := range t.findings(draft) {
		if t.isNew(finding) {
			return finding
		}
	}
	isNew := func(p lesson.Passage) bool { return t.isNew(p.Text) }
	passages := append(slices.Clone(related), t.passages(1, isNew)...)
	if i := slices.IndexFunc(passages, isNew); i >= 0 {
		return t.quote(passages[i])
	}
	if general := t.Voice.Say(wording.GeneralHint); t.isNew(general) {
		return general
	}
	return t.Voice.Say(wording.NoHelpLeft)
}

func (t *Topic) isNew(text string) bool {
	return !slices.ContainsFunc(t.Earlier, func(m record.Message) bool { return strings.Contains(m.Text, text) })
}

func (t *Topic) quote(p lesson.Passage) string {
	task := t.Course.Task(p.TaskID)
	if task == nil {
		// It is the lesson in hand, which the agent put together, or one from a later version.
		return p.Text
	}
	return t.Voice.Say(wording.FromLesson, t.Voice.Name(task.Title)) + "\n\n" + p.Text
}

// findings returns what the checks have to say of a draft, a criterion at a time.
func (t *Topic) findings(draft *record.Inspection) []string {
	if draft == nil {
		return nil
	}
	findings := t.deadLinks(draft)
	for i, criterion := range t.Review(draft, nil).Criteria {
		if criterion.Met != nil && !*criterion.Met {
			findings = append(findings, "**"+t.Voice.Name(t.Task.Rubric[i].Text)+"**\n\n"+criterion.Comment)
		}
	}
	return findings
}

// WhyOwnHelp says why the reply is not the LLM's. It is the same for an outage and for a reply that was
// held back, since the latter would hint at the key.
func WhyOwnHelp(hasLLM bool, voice wording.Voice) string {
	if hasLLM {
		return voice.Say(wording.TutorLLMAway)
	}
	return voice.Say(wording.NoTutorLLM)
}

// CallsPerson reports whether a learner asks for a mentor or is giving up, and returns the words that tell them one is called.
func CallsPerson(said string) (wording.Phrase, bool) {
	words := support.Read(said)
	if words.GivesUp() {
		return wording.KindWord, true
	}
	return wording.Escalated, words.WantsPerson()
}
