package object

import (
	"context"
	"encoding/json"
	"net/url"
	"slices"

	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/paging"
	"stepwell/worker/store"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

// taskPageBytesMax ends a page of tasks early, as the store does with a page of history.
const taskPageBytesMax = 1 << 20

// read loads the learner and replies with what draw returns. Draw may run more than once, and must not wait.
func read(ctx context.Context, a *agent.Agent, call wire.Call, draw func(agent.Learner, view.Source) (any, error)) (wire.Reply, error) {
	var reply wire.Reply
	err := a.View(ctx, call.Course, func(l agent.Learner) error {
		value, err := draw(l, sourceOf(l, view.AudienceOf(call.Caller.Role)))
		if err != nil {
			return err
		}
		reply = wire.OK(value)
		return nil
	})
	return reply, err
}

func sourceOf(l agent.Learner, audience view.Audience) view.Source {
	return view.Source{State: l.State, Newest: l.Shelf.Newest, Versions: l.Shelf, Now: l.Now, Audience: audience}
}

// Learner replies with the learner and their current task.
func Learner(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	return read(ctx, a, call, func(l agent.Learner, source view.Source) (any, error) {
		learner, err := learnerWithDraft(l, source)
		if err != nil || l.State.Progress.Current == "" {
			return learner, err
		}
		return learner, noteShown(a, l, call, l.State.Progress.Current)
	})
}

// Course replies with the course in the learner's language.
func Course(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	return read(ctx, a, call, func(_ agent.Learner, source view.Source) (any, error) {
		return source.Course()
	})
}

// Model replies with the learner's model.
func Model(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	return read(ctx, a, call, func(_ agent.Learner, source view.Source) (any, error) {
		return source.Model(), nil
	})
}

// Task replies with one task.
func Task(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	return read(ctx, a, call, func(l agent.Learner, source view.Source) (any, error) {
		task, err := taskWithDraft(l, source, call.ID)
		if err != nil {
			return nil, err
		}
		return task, noteShown(a, l, call, call.ID)
	})
}

// Tasks replies with a page of tasks.
func Tasks(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	return read(ctx, a, call, func(l agent.Learner, source view.Source) (any, error) {
		var start uint32
		limit, err := paging.Read(call.Query(), &start)
		if err != nil {
			return nil, err
		}
		ids := source.TaskIDs()
		page := paging.Page[json.RawMessage]{Items: []json.RawMessage{}}
		bytes := 0
		for i := int(start); i < len(ids); i++ {
			if len(page.Items) == limit || bytes > taskPageBytesMax {
				page.Next = paging.Cursor(i)
				break
			}
			task, err := taskWithDraft(l, source, ids[i])
			if err != nil {
				return nil, err
			}
			item := encode.JSON(task)
			page.Items = append(page.Items, item)
			bytes += len(item)
		}
		return page, noteShown(a, l, call, "")
	})
}

// noteShown keeps which version of a task, or of all tasks for "", the learner has read. The admin
// may be a school's own front end that reads for them, which a mentor never is.
func noteShown(a *agent.Agent, l agent.Learner, call wire.Call, taskID string) error {
	if call.Caller.Role.Teaches() {
		return nil
	}
	return a.NoteShown(l, taskID)
}

// History returns the handler of one list in the learner's history.
func History(list store.List, show view.Stored) Handler {
	return history(list, func(view.Source) view.Stored { return show })
}

// Evaluations replies with a page of the learner's evaluations, each with its title.
func Evaluations(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	return history(store.Evaluations, func(source view.Source) view.Stored { return source.TitledEvaluation })(ctx, a, call)
}

func history(list store.List, showFor func(view.Source) view.Stored) Handler {
	return func(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
		return read(ctx, a, call, func(l agent.Learner, source view.Source) (any, error) {
			after, limit, err := readPlace(l, call.Query())
			if err != nil {
				return nil, err
			}
			items, more, err := l.Page(list, after, limit)
			if err != nil {
				return nil, err
			}
			var page paging.Page[any]
			if more && len(items) > 0 {
				last := items[len(items)-1]
				page.Next = paging.Cursor([2]int{last.Seq, last.Index})
			}
			page.Items, err = showEach(items, showFor(source), source.Audience)
			return page, err
		})
	}
}

// readPlace returns where the page that a query asks for starts, and its size. It may start after a message that is named.
func readPlace(l agent.Learner, query url.Values) (after store.Cursor, limit int, err error) {
	var place [2]uint32
	limit, err = paging.Read(query, &place)
	since := query.Get("since")
	if err != nil || since == "" || !paging.IsFirst(query) {
		return store.Cursor{Seq: int(place[0]), Index: int(place[1])}, limit, err
	}
	after, found, err := l.MessageCursor(since)
	if err == nil && !found {
		err = fault.Field("since", fault.UnknownID, "must be the id of one of this learner's messages")
	}
	return after, limit, err
}

// Tutoring replies with a page of the learner's dialogue with the tutor.
func Tutoring(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	return History(store.Tutoring(call.Query().Get("taskId")), view.StoredAsIs)(ctx, a, call)
}

func showEach(items []store.Item, show view.Stored, audience view.Audience) ([]any, error) {
	values := make([]any, 0, len(items))
	for _, item := range items {
		value, err := show([]byte(item.JSON), audience)
		if err != nil {
			return nil, err
		}
		if value != nil {
			values = append(values, value)
		}
	}
	return values, nil
}

// Evaluation replies with one evaluation and its paper.
func Evaluation(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	return read(ctx, a, call, func(l agent.Learner, source view.Source) (any, error) {
		evaluation, err := findEvaluation(l, call.ID)
		if err != nil {
			return nil, err
		}
		return source.EvaluationDetail(evaluation)
	})
}

// Snapshot replies with one deliverable as it was when it was marked.
func Snapshot(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	return read(ctx, a, call, func(l agent.Learner, _ view.Source) (any, error) {
		evaluation, err := findEvaluation(l, call.ID)
		if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(evaluation.Snapshots, func(s record.Snapshot) bool { return s.Deliverable == call.Part })
		if i < 0 {
			return nil, fault.New(fault.NotFound, "snapshot_not_found", "this evaluation has no snapshot of %s", fault.Quote(call.Part))
		}
		snapshot, err := loadSnapshot(l, evaluation.ID, evaluation.Snapshots[i])
		if snapshot.Missing {
			return nil, fault.New(fault.NotFound, "snapshot_missing",
				"the content of this snapshot is missing, since the learner was restored from a backup that left it out")
		}
		return snapshot, err
	})
}

func findEvaluation(l agent.Learner, id string) (*record.Evaluation, error) {
	evaluation, err := l.Evaluation(id)
	if err != nil {
		return nil, err
	}
	if evaluation == nil {
		return nil, fault.New(fault.NotFound, "evaluation_not_found", "this learner has no evaluation %s", fault.Quote(id))
	}
	return evaluation, nil
}

func loadSnapshot(l agent.Learner, evaluationID string, snapshot record.Snapshot) (view.Snapshot, error) {
	content, err := l.Snapshot(evaluationID, snapshot.Deliverable)
	if err != nil {
		return view.Snapshot{}, err
	}
	if content == "" && snapshot.Bytes > 0 {
		return view.Snapshot{Snapshot: snapshot, Missing: true}, nil
	}
	return view.Snapshot{Snapshot: snapshot, Content: &content}, nil
}
