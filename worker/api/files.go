package api

import (
	"net/http"
	"net/url"
	"strings"

	"stepwell/domain/fault"
	"stepwell/domain/media"
	"stepwell/domain/record"
	"stepwell/worker/paging"
	"stepwell/worker/wire"
)

// filePolicy keeps a file that is opened by itself, above all an SVG, from running or loading anything.
const filePolicy = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"

// putFile does not ask that the course exists, since its files are sent before it goes live.
func putFile(e *Edge, r request) (wire.Reply, error) { return storeFile(e, r, r.course()) }

// storeFile keeps the request's body as a file of a course, or of a preview.
func storeFile(e *Edge, r request, courseID string) (wire.Reply, error) {
	name := r.PathValue("name")
	if err := media.CheckName(name); err != nil {
		return wire.Reply{}, fault.FieldError("name", err)
	}
	if err := media.CheckSize(int64(len(r.body))); err != nil {
		return wire.Reply{}, fault.FieldError("body", err)
	}
	if _, err := finishedRestore(r.Context(), e.DB.School()); err != nil {
		return wire.Reply{}, err
	}
	file := media.Describe(name, r.body)
	return wire.OK(file), e.DB.Files(courseID).Put(r.Context(), file, r.body)
}

func removeFile(e *Edge, r request) (wire.Reply, error) {
	if _, err := finishedRestore(r.Context(), e.DB.School()); err != nil {
		return wire.Reply{}, err
	}
	name := r.PathValue("name")
	// No folder has a copy of a file that was added in the console, so nothing could bring it back.
	inDraft, err := e.DB.Draft(r.course()).Mentions(r.Context(), addressesOf(name))
	if err != nil {
		return wire.Reply{}, err
	}
	if inDraft {
		return wire.Reply{}, fault.New(fault.Conflict, "file_in_draft",
			"the draft uses %s; take it out of the draft, or discard the draft, and then remove it", fault.Quote(name))
	}
	return wire.Reply{Status: http.StatusNoContent}, e.DB.Files(r.course()).Remove(r.Context(), name)
}

// addressesOf returns the ways in which a text may refer to a file.
func addressesOf(name string) []string {
	asComponent := strings.ReplaceAll(url.QueryEscape(name), "+", "%20")
	spellings := []string{name, strings.ReplaceAll(name, " ", "%20"), url.PathEscape(name), asComponent}
	for i, spelling := range spellings {
		spellings[i] = media.Folder + "/" + spelling
	}
	return spellings
}

func listFiles(e *Edge, r request) (wire.Reply, error) {
	var after string
	limit, err := paging.Read(r.URL.Query(), &after)
	if err != nil {
		return wire.Reply{}, err
	}
	files, err := e.DB.Files(r.course()).List(r.Context(), after, limit+1)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(paging.Of(files, limit, func(f media.File) any { return f.Name })), nil
}

// filePlace is the cursor of a file. It holds the digest, so that parts of two contents are never joined.
type filePlace struct {
	Position int
	Digest   string
}

// showFile replies with one chunk of a file, which the shim joins with the rest.
func showFile(e *Edge, r request) (wire.Reply, error) {
	if err := checkEnrolled(e, r); err != nil {
		return wire.Reply{}, err
	}
	var place filePlace
	if err := paging.ReadPart(r.URL.Query(), &place); err != nil {
		return wire.Reply{}, err
	}
	name := r.PathValue("name")
	// A proxy may mark a tag as weak, and a cache may send several, so the digest is looked for anywhere in this.
	held := r.Header.Get("If-None-Match")
	chunk, err := e.DB.Files(r.course()).Chunk(r.Context(), name, place.Position, held)
	switch {
	case err != nil:
		return wire.Reply{}, err
	case chunk == nil:
		return wire.Reply{}, fault.New(fault.NotFound, "file_not_found", "the course has no file %s", fault.Quote(name))
	case place.Position > 0 && place.Digest != chunk.Digest:
		return wire.Reply{}, fault.New(fault.Conflict, "file_changed", "the file was replaced while it was being read; read it again")
	}

	r.replyHeader.Set("Content-Security-Policy", filePolicy)
	r.replyHeader.Set("ETag", `"`+chunk.Digest+`"`)
	// A browser keeps the file but asks before each use, so its copy is never stale and never outlives the reader's right to it.
	r.replyHeader.Set("Cache-Control", "private, no-cache")
	reply := wire.Reply{Status: http.StatusOK, MediaType: media.TypeOf(name), Body: string(chunk.Content)}
	switch {
	case strings.Contains(held, chunk.Digest):
		reply.Status = http.StatusNotModified
	case !chunk.IsLast:
		reply.Rest = paging.Cursor(filePlace{Position: place.Position + 1, Digest: chunk.Digest})
	}
	return reply, nil
}

// checkEnrolled asks a learner's object whether their token opens the course. Other callers were checked when they were admitted.
func checkEnrolled(e *Edge, r request) error {
	if r.caller.Role != record.Learner {
		return nil
	}
	call := wire.Call{Op: wire.CheckEnrolled, Course: r.course(), Caller: r.caller}
	return e.Objects.Ask(r.Context(), r.caller.Subject, call, new(struct{}))
}
