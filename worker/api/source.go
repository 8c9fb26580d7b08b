package api

import (
	"net/http"
	"strconv"

	"stepwell/domain/draft"
	"stepwell/worker/catalog"
	"stepwell/worker/paging"
	"stepwell/worker/wire"
)

// sourcePartBytes is all that is held at a time of a course's file.
const sourcePartBytes = 512 << 10

// sourcePlace is the cursor of a course's file. It holds the version, so that parts of two are never joined.
type sourcePlace struct {
	Version int
	draft.Place
}

// showSource replies with one part of the newest version as a course file, which the shim joins with the rest.
func showSource(e *Edge, r request) (wire.Reply, error) {
	var place sourcePlace
	if err := paging.ReadPart(r.URL.Query(), &place); err != nil {
		return wire.Reply{}, err
	}
	version := catalog.Latest
	if !paging.IsFirst(r.URL.Query()) {
		newest, err := e.DB.Courses().NewestVersion(r.Context(), r.course())
		if err != nil {
			return wire.Reply{}, err
		}
		if place.Version < 1 || place.Version > newest || min(place.Stretch, place.Offset) < 0 {
			return wire.Reply{}, paging.ForeignPart()
		}
		version = place.Version
	}
	c, err := e.Catalog.Load(r.Context(), r.course(), version)
	if err != nil {
		return wire.Reply{}, err
	}
	text, next := draft.New(c.ID, c, nil).Part(place.Place, sourcePartBytes)
	reply := wire.Reply{Status: http.StatusOK, Body: text}
	if next != nil {
		reply.Rest = paging.Cursor(sourcePlace{Version: c.Version, Place: *next})
	}
	r.replyHeader.Set("Stepwell-Version", strconv.Itoa(c.Version))
	return reply, nil
}
