package api

import (
	"cmp"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"stepwell/domain/fault"
	"stepwell/worker/wire"
)

// restHeader tells the shim that a reply is one part of a long file, and with which query to ask for
// the next. The shim streams the parts as one body, so that memory holds only one of them at a time.
const restHeader = "Stepwell-Rest"

func writeReply(w http.ResponseWriter, r *http.Request, reply wire.Reply) {
	header := w.Header()
	header.Set("Content-Type", mediaTypeOf(reply))
	header.Set("Cache-Control", cmp.Or(header.Get("Cache-Control"), "no-store"))
	header.Set("X-Content-Type-Options", "nosniff")
	if reply.Status == http.StatusUnauthorized {
		header.Set("WWW-Authenticate", "Bearer")
	}
	if reply.RetryAfter > 0 {
		header.Set("Retry-After", strconv.Itoa(reply.RetryAfter))
	}
	if reply.FileName != "" {
		header.Set("Content-Disposition", `attachment; filename="`+reply.FileName+`"`)
	}
	if reply.Rest != nil {
		pointToRest(header, r, *reply.Rest)
	}
	if reply.Location != "" {
		header.Set("Location", lineBreaks.Replace(reply.Location))
	}
	for _, cookie := range reply.Cookies {
		http.SetCookie(w, cookie)
	}
	w.WriteHeader(reply.Status)
	_, _ = io.WriteString(w, reply.Body) // It fails only if the caller has gone.
}

// lineBreaks escapes what would end a header, since headers cross to the shim as lines.
var lineBreaks = strings.NewReplacer("\r", "%0D", "\n", "%0A")

func mediaTypeOf(reply wire.Reply) string {
	if reply.Code != "" {
		return "application/problem+json"
	}
	return cmp.Or(reply.MediaType, "application/json")
}

// pointToRest names the next part of a long file, to the caller if they join the parts and otherwise to the shim.
func pointToRest(header http.Header, r *http.Request, cursor string) {
	after := url.Values{"after": {cursor}}.Encode()
	if r.URL.Query().Get("parts") == "true" {
		header.Set("Link", "<"+r.URL.EscapedPath()+"?parts=true&"+after+`>; rel="next"`)
		return
	}
	header.Set(restHeader, "?"+after)
}

// isRefusal reports whether an error is a refusal with this code.
func isRefusal(err error, code string) bool {
	refusal := fault.As(err)
	return refusal != nil && refusal.Code == code
}
