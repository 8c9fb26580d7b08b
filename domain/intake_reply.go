package domain

import (
	"cmp"
	"slices"

	"stepwell/domain/authorship"
	"stepwell/domain/event"
	"stepwell/domain/feedback"
	"stepwell/domain/grading"
	"stepwell/domain/record"
	"stepwell/domain/support"
	"stepwell/domain/ticket"
)

// This file takes in a mentor's reply, and the verdict that it may carry.

func takeReply(s *step, _ *event.Event, reply event.Reply) (news, error) {
	tickets, err := addressedBy(s, reply)
	if err != nil {
		return news{}, err
	}
	// A mentor's word is a fresh start.
	s.Watch.Reset(s.At)
	s.Progress.RenewAll(s.At)
	if i := slices.IndexFunc(tickets, ticket.OnWork); i >= 0 && !s.Take.BeganAfter(tickets[i].EvaluationID) {
		return replyOnWork(s, tickets[i], reply)
	}
	s.say(record.Message{Kind: record.MentorMessage, Text: reply.Text, From: s.mentor})
	for _, t := range tickets {
		if err := noteReply(s, t, reply); err != nil {
			return news{}, err
		}
	}
	return replan, nil
}

// addressedBy returns the tickets that a reply is to.
func addressedBy(s *step, reply event.Reply) ([]record.Ticket, error) {
	if reply.TicketID == "" {
		return s.Tickets.Addressed(reply)
	}
	t, err := s.ticket(reply.TicketID)
	if err != nil {
		return nil, err
	}
	if reply.Verdict != "" && s.Take.BeganAfter(t.EvaluationID) {
		return nil, errEarlierTake
	}
	return []record.Ticket{t}, ticket.CheckReply(t, reply)
}

// noteReply puts the reply that was just made on a ticket for other mentors to read, and resolves the ticket if it is to.
func noteReply(s *step, t record.Ticket, reply event.Reply) error {
	if t.Status != record.TicketOpen && !ticket.Settles(reply, t) {
		return nil
	}
	messages, err := s.history.Dialogue(support.DialogueMessagesMax)
	if err != nil {
		return err
	}
	if ticket.Settles(reply, t) {
		ruling := s.ruling(cmp.Or(reply.Verdict, record.Replied))
		s.Tickets.Resolve(ticket.WithID(t.ID), ruling)
		t = ticket.Resolved(t, ruling)
		if ticket.LearnerStuck(t) {
			s.Progress.MentorResolved(s.course.Policy, s.At)
		}
	}
	s.saveTicket(t, support.Dialogue(ticket.Concerning(t, slices.Concat(messages, s.out.Messages))))
	return nil
}

func replyOnWork(s *step, t record.Ticket, reply event.Reply) (news, error) {
	w, err := s.work(t.EvaluationID)
	if err != nil {
		return news{}, err
	}
	if reply.Text != "" {
		s.say(feedback.FromMentor(w, s.mentor, reply.Text, s.voice()))
	}
	if err := noteReply(s, t, reply); err != nil {
		return news{}, err
	}
	if reply.Verdict != "" {
		return takeVerdict(s, w, s.ruling(reply.Verdict))
	}
	if t.Kind == record.AppealTicket {
		settles := ticket.Settles(reply, t)
		if settles {
			ticket.NoteRuling(w.Evaluation, s.ruling(record.Replied))
		}
		ticket.NoteHearing(w.Evaluation, record.AppealReply{Text: reply.Text, From: s.mentor, At: s.At}, settles)
		s.save(w)
	}
	return replan, nil
}

// takeVerdict has a doubted project, and the drafts that share its doubt, count as the learner's own or as copied.
func takeVerdict(s *step, judged grading.Work, verdict record.Ruling) (news, error) {
	attempts, err := s.history.Attempts(judged.TaskID)
	if err != nil {
		return news{}, err
	}
	s.Owed = s.Owed.With(judged.TaskID, verdict.How == record.FoundCopied)
	brought := replan
	for _, id := range authorship.Covered(judged.Evaluation, attempts) {
		w, err := s.work(id)
		if err != nil {
			return news{}, err
		}
		wasCopied := w.Copied
		s.Doubts.Judge(w.Evaluation, verdict)
		s.resolveTickets(ticket.About(record.AuthorshipTicket, id), verdict.How)
		marking, requests := w.TakeVerdict(verdict)
		s.request(requests)
		if w.Copied == wasCopied {
			brought.reweighed = append(brought.reweighed, w)
		} else {
			brought.markings = append(brought.markings, marking)
		}
	}
	return brought, nil
}
