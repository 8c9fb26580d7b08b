package api

import (
	"net/http"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/auth"
)

// fileReadsPerMinute counts each chunk. A page of thirty files of the largest size takes 360.
const fileReadsPerMinute = 3000

// admit finds out who is calling, and checks that they may use a route and are not using it too fast.
func (e *Edge) admit(r *request, matched route) error {
	if matched.action != auth.Public {
		var err error
		r.caller, err = e.authenticate(r.Request)
		if err != nil {
			return err
		}
		if err := r.caller.Permit(matched.action, auth.Target{Course: r.course(), Learner: r.learner()}); err != nil {
			return err
		}
	}
	if err := checkPathIDs(r.Request); err != nil {
		return err
	}
	return e.count(*r, matched)
}

func (e *Edge) authenticate(r *http.Request) (auth.Caller, error) {
	token, sent := bearerToken(r)
	if !sent {
		return auth.Caller{}, fault.New(fault.Unauthenticated, "token_missing", "send a token as Authorization: Bearer …")
	}
	caller, err := e.Keys.Verify(token, e.Now())
	if err != nil {
		return auth.Caller{}, err
	}
	// A learner's token is checked for revocation by their own object.
	if caller.Role.Teaches() {
		return e.Mentors.Check(r.Context(), caller, r.PathValue("course"))
	}
	return caller, nil
}

func bearerToken(r *http.Request) (token string, sent bool) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return strings.TrimSpace(token), strings.EqualFold(scheme, "Bearer")
}

func checkPathIDs(r *http.Request) error {
	for _, name := range []string{"course", "learner"} {
		id := r.PathValue(name)
		if id == "" {
			continue
		}
		if err := course.CheckID(id); err != nil {
			return fault.New(fault.NotFound, name+"_not_found", "no %s has such an id: it %v", name, err)
		}
	}
	return nil
}

// count applies the edge's rate limits. An object counts its own requests, and the admin has no limit here.
func (e *Edge) count(r request, matched route) error {
	switch {
	case matched.action == auth.Public:
		// Cloudflare sets this header, whatever the caller has sent in it.
		return e.Limiter.Take("address\n"+r.Header.Get("CF-Connecting-IP"), e.Now())
	case matched.served.isInObject(), r.caller.Role == record.Admin:
		return nil
	case matched.action == auth.ReadFile:
		return e.fileLimiter.Take(bucketOf(r.caller), e.Now())
	default:
		return e.Limiter.Take(bucketOf(r.caller), e.Now())
	}
}

// bucketOf names a token's courses too, since an owner may give their own staff and learners the ids of another course's.
func bucketOf(caller auth.Caller) string {
	return string(caller.Role) + "\n" + caller.Subject + "\n" + strings.Join(caller.Courses, "\n")
}
