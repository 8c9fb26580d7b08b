package lti

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/wording"
)

// Visit is a request from someone's browser.
type Visit struct {
	*http.Request
	// Params are those of the form if one was posted, and otherwise those of the query.
	Params url.Values

	// locale is the one that the platform has named, once that is known.
	locale course.Locale
}

// voice speaks the platform's language, or else the browser's.
func (v *Visit) voice() wording.Voice {
	const languagesMax = 10
	wanted := []course.Locale{v.locale}
	for _, entry := range strings.SplitN(v.Header.Get("Accept-Language"), ",", languagesMax) {
		tag, _, _ := strings.Cut(entry, ";")
		wanted = append(wanted, localeOf(tag))
	}
	return wording.Voice{Locale: wording.Choose(wanted...)}
}

// localeOf returns "" for a text that is no language tag.
func localeOf(tag string) course.Locale {
	locale, _ := course.ParseLocale(tag)
	return locale
}

// origin is where the browser has reached the service.
func (v *Visit) origin() string {
	return cmp.Or(v.URL.Scheme, "https") + "://" + cmp.Or(v.URL.Host, v.Host)
}

// isInFrame reports whether the browser says that it is loading a frame.
func (v *Visit) isInFrame() bool {
	return slices.Contains([]string{"iframe", "frame"}, v.Header.Get("Sec-Fetch-Dest"))
}

// mayBeInFrame also holds for a browser that does not say, such as Safari before 16.4.
func (v *Visit) mayBeInFrame() bool {
	return v.isInFrame() || v.Header.Get("Sec-Fetch-Dest") == "" && strings.HasPrefix(v.UserAgent(), "Mozilla/")
}

// addressOf returns the full address of one of the service's paths.
func (t *Tool) addressOf(v *Visit, path string) string { return cmp.Or(t.publicURL, v.origin()) + path }

// isOwn reports whether an address is one of this service's.
func (t *Tool) isOwn(v *Visit, address string) bool {
	origin := originOf(address)
	return origin != "" && (origin == originOf(t.publicURL) || origin == originOf(v.origin()))
}
