package api

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"

	"stepwell/d1"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/worker/paging"
	"stepwell/worker/wire"
)

// startCourse makes a new course of a bundle, and the caller its owner.
func startCourse(e *Edge, r request) (wire.Reply, error) {
	asDraft, err := paging.ReadFlag(r.URL.Query(), "draft", false)
	if err != nil {
		return wire.Reply{}, err
	}
	start := startPublished
	if asDraft {
		start = startDraft
	}
	var started struct {
		publication
		Token string `json:"token,omitempty"`
	}
	started.publication, err = start(e, r)
	if err != nil {
		return wire.Reply{}, err
	}
	started.Token, err = makeOwner(e, r, started.ID)
	return wire.JSON(http.StatusCreated, started), err
}

func startPublished(e *Edge, r request) (publication, error) {
	defer e.Catalog.Reserve(coursefile.LoadingBytes(r.body))()
	source, err := coursefile.LoadPacked(r.body)
	if err != nil {
		return publication{}, err
	}
	source.ID = newCourseID(source.ID)
	if err := checkWritable(r.Context(), e, source.ID); err != nil {
		return publication{}, err
	}
	published := publicationOf(e, source)
	published.Version, err = storeVersion(r.Context(), e, source, d1.Publication{Base: 0})
	return published, err
}

func startDraft(e *Edge, r request) (publication, error) {
	if err := coursefile.CheckUpload(r.body); err != nil {
		return publication{}, err
	}
	bundle, err := document.Parse(r.body)
	if err != nil {
		return publication{}, err
	}
	id := newCourseID(document.Scalar(bundle.Root().Get("id")))
	return publication{ID: id, Warnings: []fault.Problem{}}, newEditor(e, id, r.caller).add(r.Context(), r.body)
}

// newCourseID gives an id a random ending. An id that the caller could choose might be one that another's token
// already names, or that another means to publish under.
func newCourseID(wanted string) string {
	const keptRunes, randomRunes = 100, 10
	if course.CheckID(wanted) != nil {
		wanted = "course"
	}
	return fmt.Sprintf("%.*s-%s", keptRunes, wanted, strings.ToLower(rand.Text()[:randomRunes]))
}
