package coaching

import (
	"cmp"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

const (
	linksMax = 3
	// changesMax ends the benefit of the doubt for a page that differs on every visit.
	changesMax = 7
	// lookPatience is how long a nudge waits to hear about a link.
	lookPatience = 2 * calendar.Minute
	// visitPatience is short, since the learner is to be told at once of a link that does not open.
	visitPatience = 4 * calendar.Second
)

// Link is a site or a repository that the learner has named. A change to it counts as activity.
type Link struct {
	URL     string        `json:"url"`
	Digest  string        `json:"digest,omitempty"`
	AskedAt calendar.Time `json:"askedAt"`
	// Waiting is set while a nudge waits to hear whether the link has changed.
	Waiting bool `json:"waiting,omitempty"`
}

// Published starts to follow a site that the learner has just published, and returns the effect
// that checks whether it opens.
func (w *Watch) Published(url string, now calendar.Time) record.Effect {
	w.follow(Link{URL: url, AskedAt: now})
	return visitEffect(record.Visit{URL: url, Tell: true})
}

// Submitted starts to follow the links of a project, as they were when it was inspected.
func (w *Watch) Submitted(snapshots []record.Snapshot, now calendar.Time) {
	w.DeadLink = false
	for _, snapshot := range snapshots {
		if snapshot.URL != "" {
			w.follow(Link{URL: snapshot.URL, Digest: snapshot.Digest, AskedAt: now})
		}
	}
}

// follow drops the oldest link if there are too many.
func (w *Watch) follow(link Link) {
	links := slices.DeleteFunc(slices.Clone(w.Links), func(l Link) bool { return l.URL == link.URL })
	links = append(links, link)
	w.Links = links[max(0, len(links)-linksMax):]
}

// Look returns the visits to make before a silence is believed, and until when to wait for them.
// The time is zero if there is nothing to wait for.
func (w *Watch) Look(trouble Trouble, now calendar.Time) (visits []record.Effect, until calendar.Time) {
	silence := trouble.Trigger == idle || trouble.Trigger == recheck && w.Episode.Trigger.silent()
	if !silence || w.Changes >= changesMax {
		return nil, 0
	}
	w.Links = slices.Clone(w.Links)
	for i := range w.Links {
		link := &w.Links[i]
		if link.AskedAt <= max(w.ActiveAt, w.NudgedAt) {
			link.AskedAt = now
			link.Waiting = true
			visits = append(visits, visitEffect(record.Visit{URL: link.URL}))
		}
		if givesUpAt := link.AskedAt.Add(lookPatience); link.Waiting && givesUpAt > now {
			until = max(until, givesUpAt)
		}
	}
	return visits, until
}

func visitEffect(visit record.Visit) record.Effect {
	return record.Effect{Key: "visit/" + visit.URL, Patience: visitPatience, Visit: &visit}
}

// Visited takes in what a visit found. The digest is empty if the link did not open.
func (w *Watch) Visited(url, digest string, now calendar.Time) {
	i := slices.IndexFunc(w.Links, func(l Link) bool { return l.URL == url })
	if i < 0 {
		return
	}
	w.Links = slices.Clone(w.Links)
	link := &w.Links[i]
	if link.Waiting && digest != "" && digest != link.Digest {
		w.Changes++
		w.endSilence(now)
	}
	link.Waiting = false
	link.Digest = cmp.Or(digest, link.Digest)
}
