package feedback

import (
	"strings"

	"stepwell/domain/grading"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Message returns what the learner is told of a marking. Changed says that the work had an outcome
// before. While a mark is awaited there is no feedback yet, and only a regrade's note is told.
func Message(m grading.Marking, changed bool, voice wording.Voice) record.Message {
	heading := "**" + voice.Name(m.Task.Title) + "**"
	if changed {
		heading += " " + voice.Say(wording.MarkChanged)
	}
	text := paragraphs(heading, Markdown(m.Feedback), m.Note(voice))
	return record.Message{Kind: record.FeedbackMessage, TaskID: m.TaskID, Text: text}
}

// FromMentor returns what a mentor says of some work, as a message that names the work.
func FromMentor(w grading.Work, mentor, text string, voice wording.Voice) record.Message {
	return record.Message{
		Kind:         record.MentorMessage,
		Text:         text,
		From:         mentor,
		TaskID:       w.TaskID,
		EvaluationID: w.ID,
		About:        voice.Name(w.Task.Title),
	}
}

// Markdown returns feedback as one text.
func Markdown(f record.Feedback) string {
	var issues []string
	for _, issue := range f.Issues {
		// The indent keeps a quoted passage inside its item of the list.
		issues = append(issues, "- "+strings.ReplaceAll(issue.Text, "\n", "\n  "))
	}
	return paragraphs(f.WentWell, strings.Join(issues, "\n"), strings.TrimSpace(f.Why+" "+f.Next))
}

// paragraphs joins the texts that are not empty.
func paragraphs(texts ...string) string { return strings.Join(withoutEmpty(texts), "\n\n") }

// DeadLink returns the message that tells a learner why the site that they published does not open.
func DeadLink(url string, cause record.LinkCause, voice wording.Voice) record.Message {
	return record.Message{Kind: record.FeedbackMessage, Text: linkText(voice, cause, url)}
}

// linkRunesMax is more than any address that is typed by hand.
const linkRunesMax = 300

var linkPhrases = map[record.LinkCause]wording.Phrase{
	record.LinkNotFound:    wording.LinkNotFound,
	record.LinkNotPublic:   wording.LinkNotPublic,
	record.LinkPrivateHost: wording.LinkPrivateHost,
	record.LinkRedirects:   wording.LinkRedirects,
	record.LinkTooLarge:    wording.LinkTooLarge,
	record.LinkNoAnswer:    wording.LinkNoAnswer,
}

// linkText says why a link did not open, and what to do about it.
func linkText(voice wording.Voice, cause record.LinkCause, link string) string {
	return voice.Say(linkPhrases[cause], wording.Literal(wording.Shorten(link, linkRunesMax)))
}
