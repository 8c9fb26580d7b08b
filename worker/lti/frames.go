package lti

import (
	"context"
	"net/http"

	"stepwell/d1"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/wire"
)

// The static pages forbid all framing, and never pass through the Worker. So a platform's
// frame gets the same HTML from another address, with a policy that names that platform.

// ReadPage returns one of the static pages, with its content security policy.
type ReadPage func(ctx context.Context, path string) (html, policy string, err error)

// staticPath returns where the page with a name is, or "".
func staticPath(name string) string {
	return map[string]string{"learner": "/", "mentor": "/mentor/"}[name]
}

// pathOfPage returns where a launch ends.
func pathOfPage(v *Visit, platform d1.Platform, role record.Role) string {
	name := "learner"
	if role.Teaches() {
		name = "mentor"
	}
	if v.mayBeInFrame() {
		return framesPath + platform.ID + "/" + name
	}
	return staticPath(name)
}

// Frame serves the learner's page or the console for one platform to frame.
func (t *Tool) Frame(v *Visit) (Response, error) {
	path := staticPath(v.PathValue("page"))
	if path == "" {
		return Response{}, fault.New(fault.NotFound, linkInvalid, "the page must be learner or mentor")
	}
	platform, err := t.Registry.Get(v.Context(), v.PathValue("id"))
	if err != nil {
		return Response{}, err
	}
	html, policy, err := t.readPage(v.Context(), path)
	return Response{
		Reply:  wire.Reply{Status: http.StatusOK, MediaType: htmlType, Body: html},
		Policy: framedBy(policy, framersOf(platform)),
	}, err
}
