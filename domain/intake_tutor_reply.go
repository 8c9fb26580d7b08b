package domain

import (
	"cmp"

	"stepwell/domain/dialogue"
	"stepwell/domain/record"
	"stepwell/domain/support"
	"stepwell/domain/wording"
)

// This file gives the tutor's reply: the LLM's proposal if that is fit to give, and the course's own help if not.

func takeProposal(s *step, r *record.Result) (news, error) {
	request := r.Effect.Tutor
	reply := record.TutorReply{EventID: request.EventID, TaskID: r.Effect.Subject.TaskID}
	reply.Tutoring = record.Tutoring{Source: record.FromRules, QuestionID: request.QuestionID, Attempt: r.Effect.Subject.Attempt}
	topic, err := topicOfResult(s, r)
	if err != nil {
		// The task has gone, or has become an exam, since the turn was taken. It is too late for a refusal.
		reply.Text = s.voice().Say(wording.GeneralHint)
		deliver(s, request, reply)
		return news{}, unlessRefusal(err)
	}
	proposal, err := vetProposal(s, topic, r)
	if err != nil {
		return news{}, err
	}
	var changed changes
	if proposal != nil {
		reply.Source = record.FromLLM
		reply.Text = proposal.Text
		reply.Ready = proposal.Ready
		changed = suspect(s, topic, proposal.Misconception)
	}
	if request.Review {
		draft := cmp.Or(r.Inspection, new(record.Inspection))
		reply.Review = topic.Review(draft, proposal)
		reply.Text = topic.Summary(draft, reply.Text)
	} else if proposal == nil {
		if reply.Text, err = ownHelp(s, topic, r); err != nil {
			return news{}, err
		}
	}
	s.Model.NoteHelp(topic.NoteTalk(topic.Discussed()), s.At)
	s.Progress.Attempts.Update(topic.Sitting)
	if proposal == nil && request.Kind == record.TutorMessage {
		reply.Text = dialogue.WhyOwnHelp(s.llm, s.voice()) + "\n\n" + reply.Text
	}
	if err := callPersonIfWanted(s, request.Said, &reply); err != nil {
		return news{}, err
	}
	deliver(s, request, reply)
	return news{changes: changed}, nil
}

// vetProposal returns nil if the LLM proposed nothing, or words that give a key away.
func vetProposal(s *step, topic *dialogue.Topic, r *record.Result) (*record.Proposal, error) {
	if r.Proposal == nil || sitsExam(s) {
		return nil, nil
	}
	said, keepsKeys := topic.Vet(r.Effect.Tutor.Said, r.Proposal.Text)
	if !keepsKeys {
		return nil, nil
	}
	// The reply is known to be on its topic, so another question's key in it may be there by chance.
	fit, err := vetReply(s, said, true)
	if err != nil || !fit {
		return nil, err
	}
	return r.Proposal, nil
}

// ownHelp returns the first there is of an answer from the learner's own record, the next hint or step, and a passage.
func ownHelp(s *step, topic *dialogue.Topic, r *record.Result) (string, error) {
	said := r.Effect.Tutor.Said
	if topic.QuestionID == "" || r.Effect.Tutor.Kind == record.SupportMessage {
		fromRecord, err := answerFromRecord(s, said)
		if err := unlessRefusal(err); err != nil {
			return "", err
		}
		if fromRecord != nil {
			return fromRecord.Text, nil
		}
	}
	if hint, found := topic.NextHint(topic.QuestionID); found && hint.Fresh {
		countHint(s, &topic.Sitting, topic.QuestionID)
		s.Model.NoteHelp(topic.ShowHint(hint), s.At)
		return s.voice().Read(hint.Text), nil
	}
	related, err := openLessons(s, said).Passages(said, topic.Discussed())
	return topic.OwnHelp(r.Inspection, related), err
}

// suspect takes the LLM's word that a dialogue showed a misconception as a reason to probe for it, and as nothing more.
func suspect(s *step, topic *dialogue.Topic, misconceptionID string) changes {
	if !topic.MayReveal(misconceptionID) {
		return changes{}
	}
	raised := s.Misconceptions.Suspect(misconceptionID, s.At)
	if len(raised) == 0 {
		return changes{}
	}
	s.ModelVersion = s.branch.NextModelVersion(s.ModelVersion)
	s.tally(s.Misconceptions.Facts(raised)...)
	s.log(record.Decision{Kind: record.ModelDecision, Misconceptions: raised})
	// The probe waits until the work in hand is done.
	return changes{replan: !s.Progress.Attempts[s.Progress.Current].Started()}
}

// callPersonIfWanted brings in a mentor for a learner who asks for one or is giving up, and adds that to the reply.
func callPersonIfWanted(s *step, said string, reply *record.TutorReply) error {
	phrase, wanted := dialogue.CallsPerson(said)
	if !wanted {
		return nil
	}
	ticketID, err := escalate(s, said, "")
	reply.TicketID = ticketID
	reply.Text = s.voice().Say(phrase) + "\n\n" + reply.Text
	return err
}

// deliver keeps a reply among the learner's messages, and gives it to the request that waits for it.
func deliver(s *step, request *record.Tutor, reply record.TutorReply) {
	message := record.Message{
		Kind:     request.Kind,
		Text:     reply.Text,
		TaskID:   reply.TaskID,
		Question: request.Said,
		TicketID: reply.TicketID,
		Tutoring: reply.Tutoring,
	}
	s.out.Answer = &Answer{EventID: request.EventID, Reply: reply}
	if request.Kind == record.SupportMessage {
		message.SupportID = request.EventID
		s.out.Answer.Reply = support.FromTutor(reply, s.voice())
	}
	s.say(message)
}
