package domaintest

import (
	"fmt"
	"strings"

	"stepwell/domain/record"
)

func showResult(s *Story, l *line) error {
	work, err := s.findWork(l.word(), l)
	if err != nil {
		return err
	}
	verdict := string(work.Outcome) + " with " + percent(work.Score)
	switch {
	case work.Pending():
		verdict = "pending"
	case work.Void():
		verdict = string(work.Outcome) + " with nothing marked"
	}
	s.print("%s, attempt %d: %s%s", taskName(work.TaskID), work.Attempt, verdict, when(work.Late, ", late")+when(work.Copied, ", copied"))
	return nil
}

// showAppeal prints what stands beside a piece of work once it has been appealed.
func showAppeal(s *Story, l *line) error {
	work, err := s.findWork(l.word(), l)
	if err != nil || work.Hearing == nil {
		return err
	}
	s.print("The appeal is %s, at revision %d.", work.AppealStatus(), work.Revision)
	if reply := work.Hearing.Reply; reply != nil {
		s.print("%s replied: %s", reply.From, reply.Text)
	}
	return nil
}

func showMarks(s *Story, l *line) error {
	work, err := s.findWork(l.word(), l)
	if err != nil {
		return err
	}
	for _, mark := range work.Marks {
		text := mark.ID + ": " + markName(mark)
		if judgement := mark.Judgement; judgement != nil {
			text += ", by " + evaluatorName(judgement.By)
			text += when(judgement.Quote != "", "\nquote: "+judgement.Quote)
			text += when(judgement.Comment != "", "\ncomment: "+judgement.Comment)
			text += describeNotes(judgement.Notes)
			text += when(judgement.MarkerComment != "", "\nfor mentors only: "+judgement.MarkerComment)
		}
		if mark.Suggested != nil {
			text += "\nthe LLM suggests: " + scoreName(mark.Suggested.Score)
			text += when(mark.Suggested.MarkerComment != "", "\nfor mentors only: "+mark.Suggested.MarkerComment)
		}
		if mark.Overruled != nil {
			text += "\noverruled: " + scoreName(mark.Overruled.Score) + ", by " + evaluatorName(mark.Overruled.By)
		}
		s.print("%s", text)
	}
	return nil
}

// showFeedback prints all the parts of the feedback, or with the word "issues" only those.
func showFeedback(s *Story, l *line) error {
	onlyIssues := l.flag("issues")
	work, err := s.findWork(l.word(), l)
	if err != nil {
		return err
	}
	printPart := func(heading, text string) {
		if text != "" && !onlyIssues {
			s.print("%s: %s", heading, text)
		}
	}
	feedback := work.Feedback
	printPart("Went well", feedback.WentWell)
	for _, issue := range feedback.Issues {
		s.print("Issue (%s, %s): %s%s", issue.Class, issue.Source, onOneLine(issue.Text), describePlace(issue.Lesson))
	}
	printPart("Why it matters", feedback.Why)
	printPart("What next", feedback.Next)
	printPart("A revision is checked for", strings.Join(feedback.Criteria, "; "))
	printPart("The mentor says", feedback.Comment)
	return nil
}

// onOneLine leaves out a text's blank lines and breaks, since a blank line would end the scene.
func onOneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func describePlace(place *record.LessonPlace) string {
	if place == nil {
		return ""
	}
	return " [reread " + place.TaskID + when(place.Section != "", ": "+place.Section) + "]"
}

// showAdvice prints the advice that goes with each mark.
func showAdvice(s *Story, l *line) error {
	work, err := s.findWork(l.word(), l)
	if err != nil {
		return err
	}
	for _, mark := range work.Marks {
		if advice := mark.Advice; advice != nil {
			s.print("%s (%s): %s%s", mark.ID, advice.Source, onOneLine(advice.Text), describePlace(advice.Lesson))
		}
	}
	return nil
}

// showFollowUp prints whether the feedback was read, and which issues of the attempt before were mended.
func showFollowUp(s *Story, l *line) error {
	work, err := s.findWork(l.word(), l)
	if err != nil {
		return err
	}
	if viewedAt := work.Feedback.ViewedAt; viewedAt > 0 {
		s.print("The feedback was read on %s.", s.localTime(viewedAt))
	} else {
		s.print("The feedback is unread.")
	}
	for _, earlier := range work.Feedback.Earlier {
		s.print("%s: %smended", earlier.About, when(!earlier.Mended, "not "))
	}
	return nil
}

func showSnapshots(s *Story, l *line) error {
	work, err := s.findWork(l.word(), l)
	if err != nil {
		return err
	}
	for _, snapshot := range work.Snapshots {
		s.print("%s: kept on %s%s", snapshot.Deliverable, s.localTime(snapshot.At), when(snapshot.URL != "", ", from "+snapshot.URL))
	}
	return nil
}

func describeNotes(notes []record.Note) string {
	var text strings.Builder
	for _, note := range notes {
		fmt.Fprintf(&text, "\nnote on “%s”: %s", note.Quote, note.Text)
	}
	return text.String()
}
