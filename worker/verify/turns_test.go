package verify

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/worker/effect"
)

var (
	smallPage = record.Handed{ID: "site", Type: course.URLDeliverable, Value: "https://example.org/small"}
	largePage = record.Handed{ID: "site", Type: course.URLDeliverable, Value: "https://example.org/large"}
	longText  = record.Handed{ID: "notes", Value: strings.Repeat("soup ", 100_000)}
)

// crowd is a Verifier on a moved clock.
type crowd struct {
	Verifier
	now calendar.Time
}

func newCrowd() *crowd {
	c := &crowd{now: 1, Verifier: Verifier{Fingerprints: nobodyElse{}, Courses: &oneCourse{}}}
	c.Now = func() calendar.Time { return c.now }
	c.Fetch = func(_ context.Context, r effect.Request) (effect.Response, error) {
		body := "Soup"
		if r.URL == largePage.Value {
			body = longText.Value
		}
		if len(body) > r.BytesMax {
			return effect.Response{Status: http.StatusOK, TooLarge: true}, nil
		}
		return serving("text/plain", body)(r.URL), nil
	}
	return c
}

// takeAllTurns starts tries that open a large page and never end.
func (c *crowd) takeAllTurns(t *testing.T) {
	t.Helper()
	for range turnsMax {
		if _, err := c.start(effect.Try{}).open(t.Context(), largePage.Value); err != nil {
			t.Fatal(err)
		}
	}
}

// inspect makes a last try, which settles for what it has unless that is our own doing.
func (c *crowd) inspect(t *testing.T, handed record.Handed) error {
	t.Helper()
	work := &record.Inspect{Deliverables: []record.Handed{handed}}
	outcome, err := c.Inspect(t.Context(), effect.Try{Effect: record.Effect{Inspect: work}, Last: true})
	if err == nil && len(outcome.Inspection.Snapshots) != 1 {
		t.Errorf("%s was not read: %+v", handed.ID, outcome.Inspection)
	}
	return err
}

func TestOnlyLargeWorkWaitsForATurn(t *testing.T) {
	t.Parallel()
	c := newCrowd()
	c.takeAllTurns(t)
	if err := c.inspect(t, smallPage); err != nil {
		t.Errorf("a small page gave %v", err)
	}
	for _, large := range []record.Handed{largePage, longText} {
		if err := c.inspect(t, large); !errors.Is(err, errBusy) {
			t.Errorf("%s gave %v, and should wait", large.ID, err)
		}
		found, err := c.Preview(t.Context(), &record.Inspect{Deliverables: []record.Handed{large}})
		if err != nil || len(found.Faults) > 0 || found.Work != "" {
			t.Errorf("a preview of %s gave %+v and %v, and should find nothing", large.ID, found, err)
		}
	}
}

func TestATurnIsGivenBackOrLapses(t *testing.T) {
	t.Parallel()
	c := newCrowd()
	for range 2 * turnsMax {
		if err := c.inspect(t, largePage); err != nil {
			t.Fatalf("a page that followed another gave %v", err)
		}
	}
	c.takeAllTurns(t)
	c.now = c.now.Add(Longest)
	if err := c.inspect(t, largePage); err != nil {
		t.Errorf("after the turns had lapsed, a page gave %v", err)
	}
}
