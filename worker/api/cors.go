package api

import (
	"net/http"
	"slices"
)

// allowOrigin sets the CORS headers for a page on one of the allowed sites.
func (e *Edge) allowOrigin(header http.Header, r *http.Request) {
	if len(e.Origins) == 0 {
		return
	}
	header.Set("Vary", "Origin")
	origin := r.Header.Get("Origin")
	allowed := slices.Contains(e.Origins, origin) || slices.Contains(e.Origins, "*")
	if origin == "" || !allowed {
		return
	}
	header.Set("Access-Control-Allow-Origin", origin)
	header.Set("Access-Control-Expose-Headers", "Retry-After, Link, Content-Disposition, ETag")
	if r.Method == http.MethodOptions {
		header.Set("Access-Control-Allow-Methods", "GET, POST, PUT, DELETE")
		header.Set("Access-Control-Allow-Headers", "Authorization, Content-Type, If-None-Match")
		header.Set("Access-Control-Max-Age", "7200")
	}
}
