package api

import (
	"cmp"
	"net/http"
	"net/url"
)

// RestHeader tells the shim that a reply is one part of a long file, and with which query to ask for
// the next. The shim streams the parts as one body, so that memory holds only one of them at a time.
const RestHeader = "Stepwell-Rest"

// readPart reads which part of a file is wanted into after.
func readPart(query url.Values, after any) error {
	_, flagErr := readFlag(query, "parts", false)
	_, err := readPage(query, after)
	return cmp.Or(flagErr, err)
}

func (reply Reply) describeFile(header http.Header, r *http.Request) {
	if reply.FileName != "" {
		header.Set("Content-Disposition", `attachment; filename="`+reply.FileName+`"`)
	}
	if reply.Rest == nil {
		return
	}
	if query := (url.Values{"after": {*reply.Rest}}); r.URL.Query().Get("parts") == "true" { // the caller joins them
		header.Set("Link", "<"+r.URL.EscapedPath()+"?parts=true&"+query.Encode()+`>; rel="next"`)
	} else {
		header.Set(RestHeader, "?"+query.Encode())
	}
}
