package coaching

import (
	"slices"

	"stepwell/domain/calendar"
)

const (
	linksMax = 3
	// changesMax ends the benefit of the doubt for a page that differs on every visit.
	changesMax = 7
	// lookPatience is how long a nudge waits to hear about a link.
	lookPatience = 2 * calendar.Minute
)

// Link is a site or a repository that the learner has named. A change to it counts as activity.
type Link struct {
	URL     string        `json:"url"`
	Digest  string        `json:"digest,omitempty"`
	AskedAt calendar.Time `json:"askedAt"`
	Waiting bool          `json:"waiting,omitempty"`
}

// Name starts watching a link, in place of the oldest if there are too many.
func (w *Watch) Name(url, digest string, now calendar.Time) {
	others := slices.DeleteFunc(slices.Clone(w.Links), func(l Link) bool { return l.URL == url })
	w.Links = slices.Concat(others[max(0, len(others)-linksMax+1):], []Link{{URL: url, Digest: digest, AskedAt: now}})
}

// Look returns the links to visit before a silence is believed, and until when to wait for them.
// The time is zero if all are known.
func (w *Watch) Look(now calendar.Time) (visit []string, until calendar.Time) {
	if w.Changes >= changesMax {
		return nil, 0
	}
	w.Links = slices.Clone(w.Links)
	for i := range w.Links {
		link := &w.Links[i]
		if link.AskedAt <= max(w.ActiveAt, w.NudgedAt) {
			link.AskedAt, link.Waiting, visit = now, true, append(visit, link.URL)
		}
		if patience := link.AskedAt.Add(lookPatience); link.Waiting && patience > now {
			until = max(until, patience)
		}
	}
	return visit, until
}

// Sighted takes in what a visit found. The digest is empty if the link did not open.
func (w *Watch) Sighted(url, digest string, now calendar.Time) {
	i := slices.IndexFunc(w.Links, func(l Link) bool { return l.URL == url })
	if i < 0 {
		return
	}
	w.Links = slices.Clone(w.Links)
	link := &w.Links[i]
	if link.Waiting && digest != "" && digest != link.Digest {
		w.Changes++
		w.stir(now)
	}
	if link.Waiting = false; digest != "" {
		link.Digest = digest
	}
}
