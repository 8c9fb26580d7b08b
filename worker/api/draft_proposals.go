package api

import (
	"errors"

	"stepwell/domain/document"
	"stepwell/domain/draft"
	"stepwell/domain/fault"
	"stepwell/worker/effect"
	"stepwell/worker/wire"
)

// propose has the LLM draft questions on a task, or the help that a question lacks. All of it waits in the draft for a person.
func (ed editor) propose(r request) (wire.Reply, error) {
	var key draft.Key
	if err := document.Unmarshal(r.body, &key); err != nil {
		return wire.Reply{}, err
	}
	if err := checkWritable(r.Context(), ed.edge, ed.course); err != nil {
		return wire.Reply{}, err
	}
	d, err := ed.open(r.Context())
	if err != nil {
		return wire.Reply{}, err
	}
	brief, err := draft.NewBrief(d, key)
	if err != nil {
		return wire.Reply{}, err
	}
	if err := ed.edge.LLM.Draft(r.Context(), ed.course, brief); err != nil {
		return wire.Reply{}, refusalOfLLM(err)
	}
	var keys []draft.Key
	for _, c := range brief.Changes {
		ed.sign(&c)
		if err := ed.db.Save(r.Context(), c); err != nil {
			return wire.Reply{}, err
		}
		keys = append(keys, c.Key)
	}
	return wire.OK(map[string]any{"items": d.Summaries(keys)}), nil
}

// refusalOfLLM tells an author why the LLM gave nothing. It is no 5xx, since a client would repeat that and pay for each try.
func refusalOfLLM(err error) error {
	if outage, ok := errors.AsType[*effect.PassingError](err); ok {
		return fault.New(fault.Conflict, "llm_unavailable", "%s", outage.Reason)
	}
	if unusable, ok := errors.AsType[effect.UnusableError](err); ok {
		return fault.New(fault.Conflict, "llm_unusable", "%v", unusable)
	}
	return err
}
