package api

import (
	"cmp"
	"context"
	"encoding/json"

	"stepwell/d1"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/draft"
	"stepwell/domain/fault"
	"stepwell/worker/auth"
	"stepwell/worker/catalog"
	"stepwell/worker/paging"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

// searchBytesMax bounds the words that are looked for, since each is tried on every text of the course.
const searchBytesMax = 200

// editor serves the routes of one course's draft, for one caller.
type editor struct {
	edge   *Edge
	course string
	db     d1.Draft
	caller auth.Caller
}

func newEditor(e *Edge, courseID string, caller auth.Caller) editor {
	return editor{edge: e, course: courseID, db: e.DB.Draft(courseID), caller: caller}
}

// forEditor serves one of those routes at the edge.
func forEditor(handle func(editor, request) (wire.Reply, error)) placement {
	return atEdge(func(e *Edge, r request) (wire.Reply, error) { return handle(newEditor(e, r.course(), r.caller), r) })
}

// open returns the draft with the changes to items of these kinds, or else with all.
func (ed editor) open(ctx context.Context, kinds ...draft.Kind) (*draft.Draft, error) {
	changes, err := ed.db.Changes(ctx, kinds...)
	if err != nil {
		return nil, err
	}
	return ed.overNewest(ctx, changes)
}

// openAt returns as much of the draft as one item needs.
func (ed editor) openAt(ctx context.Context, key draft.Key) (*draft.Draft, error) {
	if err := key.Check(); err != nil {
		return nil, err
	}
	changes, err := ed.db.ChangesTo(ctx, key)
	if err != nil {
		return nil, err
	}
	return ed.overNewest(ctx, changes)
}

func (ed editor) overNewest(ctx context.Context, changes []draft.Change) (*draft.Draft, error) {
	newest, err := ed.edge.Catalog.Load(ctx, ed.course, catalog.Latest)
	if err != nil && !isRefusal(err, "course_not_found") {
		return nil, err
	}
	return draft.New(ed.course, newest, changes), nil
}

// show replies with how much the draft holds.
func (ed editor) show(r request) (wire.Reply, error) {
	d, err := ed.open(r.Context())
	if err != nil {
		return wire.Reply{}, err
	}
	edited, err := ed.db.EditedVersion(r.Context())
	return wire.OK(struct {
		draft.Standing
		EditedVersion int `json:"editedVersion,omitempty"`
	}{d.Standing(), edited}), err
}

func (ed editor) showOutline(r request) (wire.Reply, error) {
	d, err := ed.open(r.Context(), draft.Settings, draft.Competencies, draft.Misconceptions, draft.Tasks, draft.Order)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(struct {
		draft.Outline
		LLM bool `json:"llm"`
	}{draft.OutlineOf(d), ed.edge.LLM.Marker().Model != ""}), nil
}

func (ed editor) discard(r request) (wire.Reply, error) {
	d, err := ed.open(r.Context())
	if err != nil {
		return wire.Reply{}, err
	}
	if stamps := d.Stamps(); len(stamps) > 0 {
		revision := r.URL.Query().Get("revision")
		if err := cmp.Or(d.CheckRevision(revision), checkWritable(r.Context(), ed.edge, ed.course)); err != nil {
			return wire.Reply{}, err
		}
		if err := ed.db.Discard(r.Context(), stamps); err != nil {
			return wire.Reply{}, err
		}
	}
	return ed.show(r)
}

func (ed editor) listItems(r request) (wire.Reply, error) {
	query := r.URL.Query()
	filter := draft.Filter{
		Kind:      draft.Kind(query.Get("kind")),
		Type:      query.Get("type"),
		Indicator: query.Get("indicator"),
		Words:     query.Get("q"),
	}
	var before uint16
	limit, pageErr := paging.Read(query, &before)
	changed, changedErr := paging.ReadFlag(query, "changed", false)
	if err := cmp.Or(pageErr, changedErr, cmp.Or(filter.Kind, draft.Settings).Check()); err != nil {
		return wire.Reply{}, err
	}
	if len(filter.Words) > searchBytesMax {
		return wire.Reply{}, fault.Field("q", fault.TooLong, "may have at most %d bytes", searchBytesMax)
	}
	d, err := ed.open(r.Context())
	if err != nil {
		return wire.Reply{}, err
	}
	filter.OnlyChanged = changed
	found := d.Find(filter)
	from := min(int(before), len(found))
	to := min(from+limit, len(found))
	page := paging.Page[draft.Summary]{Items: d.Summaries(found[from:to])}
	if to < len(found) {
		page.Next = paging.Cursor(to)
	}
	return wire.OK(struct {
		paging.Page[draft.Summary]
		Total int `json:"total"`
	}{page, len(found)}), nil
}

func (r request) item() draft.Key {
	return draft.Key{Kind: draft.Kind(r.PathValue("kind")), ID: r.PathValue("id")}
}

func (ed editor) showItem(r request) (wire.Reply, error) {
	d, err := ed.openAt(r.Context(), r.item())
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(d.Item(r.item())), nil
}

func (ed editor) putItem(r request) (wire.Reply, error) {
	var edit draft.Edit
	if err := document.Unmarshal(r.body, &edit); err != nil {
		return wire.Reply{}, err
	}
	item, err := ed.put(r.Context(), r.item(), edit)
	return wire.OK(item), err
}

// put saves an edit, and returns the item as it then is.
func (ed editor) put(ctx context.Context, key draft.Key, edit draft.Edit) (draft.Item, error) {
	return ed.change(ctx, key, func(d *draft.Draft) (draft.Change, error) { return d.Put(key, edit) })
}

func (ed editor) removeItem(r request) (wire.Reply, error) {
	key, revision := r.item(), r.URL.Query().Get("revision")
	item, err := ed.change(r.Context(), key, func(d *draft.Draft) (draft.Change, error) { return d.Remove(key, revision) })
	return wire.OK(item), err
}

func (ed editor) revertItem(r request) (wire.Reply, error) {
	key, revision := r.item(), r.URL.Query().Get("revision")
	item, err := ed.change(r.Context(), key, func(d *draft.Draft) (draft.Change, error) { return d.Revert(key, revision) })
	return wire.OK(item), err
}

// change saves the change that decide makes to an item, unless another has been saved since the item was read.
func (ed editor) change(ctx context.Context, key draft.Key, decide func(*draft.Draft) (draft.Change, error)) (draft.Item, error) {
	if err := checkWritable(ctx, ed.edge, ed.course); err != nil {
		return draft.Item{}, err
	}
	d, err := ed.openAt(ctx, key)
	if err != nil {
		return draft.Item{}, err
	}
	c, err := decide(d)
	if err != nil {
		return draft.Item{}, err
	}
	ed.sign(&c)
	d.Apply(c)
	return d.Item(key), ed.db.Save(ctx, c)
}

func (ed editor) sign(c *draft.Change) {
	c.EditedBy = cmp.Or(ed.caller.Subject, string(ed.caller.Role))
	c.EditedAt = ed.edge.Now()
}

func (ed editor) importBundle(r request) (wire.Reply, error) {
	if err := ed.add(r.Context(), r.body); err != nil {
		return wire.Reply{}, err
	}
	return ed.show(r)
}

// add puts each item of a bundle into the draft.
func (ed editor) add(ctx context.Context, bundle []byte) error {
	if err := checkWritable(ctx, ed.edge, ed.course); err != nil {
		return err
	}
	d, err := ed.open(ctx)
	if err != nil {
		return err
	}
	defer ed.edge.Catalog.Reserve(coursefile.LoadingBytes(bundle))()
	changes, err := d.Import(bundle)
	if err != nil {
		return err
	}
	for i := range changes {
		ed.sign(&changes[i])
	}
	return ed.db.Add(ctx, changes)
}

func (ed editor) viewItem(r request) (wire.Reply, error) {
	var sent struct {
		Kind    draft.Kind      `json:"kind" doc:"required"`
		Content json.RawMessage `json:"content" doc:"required"`
		view.Trial
	}
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	d, err := ed.open(r.Context(), sent.Kind.Context()...)
	if err != nil {
		return wire.Reply{}, err
	}
	examined, err := d.Examine(sent.Kind, sent.Content)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(view.DraftItemOf(examined, sent.Trial)), nil
}

// checkWritable refuses to change a course while the school is being restored, or under a preview's id.
func checkWritable(ctx context.Context, e *Edge, courseID string) error {
	if course.IsPreview(courseID) {
		return fault.Field("id", fault.Malformed, "has the form of a preview's id, which no course may have")
	}
	_, err := finishedRestore(ctx, e.DB.School())
	return err
}
