package object

import (
	"context"
	"encoding/json"

	"github.com/tidwall/gjson"

	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/worker/agent"
	"stepwell/worker/paging"
	"stepwell/worker/store"
	"stepwell/worker/wire"
)

// part is one reply's worth of an object in a school's backup. The first has the share, and any others the snapshots that did not fit in it.
type part struct {
	agent.Share
	Pieces []store.Piece `json:"pieces,omitempty"`
	Next   *string       `json:"next"`
}

// BackUpPart replies with one part.
func BackUpPart(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	var after store.PiecePlace
	if _, err := paging.Read(call.Query(), &after); err != nil {
		return wire.Reply{}, err
	}
	if !paging.IsFirst(call.Query()) {
		return backUpPieces(a, after)
	}
	share, lacksSnapshots, err := agent.School{Agent: a}.BackUpShare(ctx)
	if err != nil {
		return wire.Reply{}, err
	}
	first := part{Share: share}
	if lacksSnapshots {
		first.Next = paging.Cursor(store.PiecePlace{})
	}
	return wire.OK(first), nil
}

func backUpPieces(a *agent.Agent, after store.PiecePlace) (wire.Reply, error) {
	pieces, err := a.Store.School().Pieces(after)
	if err != nil {
		return wire.Reply{}, err
	}
	later := part{Pieces: pieces}
	if len(pieces) == store.PiecesMax {
		later.Next = paging.Cursor(pieces[len(pieces)-1].PiecePlace)
	}
	return wire.OK(later), nil
}

// RestorePart takes in one part.
func RestorePart(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	sent, err := parsePart(call.Body, call.Learner)
	if err != nil {
		return wire.Reply{}, err
	}
	leftOut, err := agent.School{Agent: a}.RestoreShare(ctx, sent.Share)
	if err != nil {
		return wire.Reply{}, err
	}
	if len(sent.Pieces) > 0 {
		err = a.Store.School().AddPieces(sent.Pieces)
	}
	return wire.OK(map[string]bool{"leftOut": leftOut}), err
}

func parsePart(body, learner string) (part, error) {
	var sent part
	if json.Unmarshal([]byte(body), &sent) != nil || sent.Guards.Erasure.UnderWay() {
		return part{}, fault.Field("", fault.Malformed, "must be a part, just as GET on this route gave it")
	}
	if sent.Backup != nil && sent.Backup.LearnerID != learner {
		const why = "is %s, but the path names another learner"
		return part{}, fault.Field("backup.learnerId", fault.Inconsistent, why, fault.Quote(sent.Backup.LearnerID))
	}
	for i, piece := range sent.Pieces {
		if gjson.ParseBytes(piece.Content).Type != gjson.String {
			return part{}, fault.Field(document.Index("pieces", i)+".content", fault.WrongType, "must be text")
		}
	}
	return sent, nil
}
