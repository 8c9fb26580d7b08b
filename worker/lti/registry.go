package lti

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"

	"stepwell/d1"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
)

// Limits on a registration.
const (
	deploymentsMax = 100
	coursesMax     = 200
	originsMax     = 20
	// labelRunesMax is for a name, a client id or a deployment id.
	labelRunesMax = 255
)

var (
	errNoPlatform     = fault.New(fault.NotFound, unknownPlatform, "no platform has this id")
	errPlatformExists = fault.New(fault.Conflict, "platform_exists", "a platform with this issuer and client id is registered already")
)

// Registry keeps the platforms that may launch courses.
type Registry struct {
	db     d1.Platforms
	client client
}

// Get returns a platform, or refuses an id that none has.
func (r Registry) Get(ctx context.Context, id string) (d1.Platform, error) {
	found, err := r.db.Get(ctx, id)
	if err != nil {
		return d1.Platform{}, err
	}
	if found == nil {
		return d1.Platform{}, errNoPlatform
	}
	return *found, nil
}

// Add registers a platform on the admin's word. One that was removed gets its id, and so its people, back.
func (r Registry) Add(ctx context.Context, p d1.Platform) (d1.Platform, error) {
	if len(p.DeploymentIDs) == 0 {
		return p, fault.Field("deploymentIds", fault.Required, "must have at least one deployment id")
	}
	// The first id is taken if a platform was registered like this one, and has since moved.
	return r.add(ctx, p, digestOf(p.Issuer, p.ClientID), digestOf(rand.Text()))
}

// add registers a platform under the first of the ids that is free.
func (r Registry) add(ctx context.Context, p d1.Platform, ids ...string) (d1.Platform, error) {
	if err := r.check(p); err != nil {
		return p, err
	}
	for _, id := range ids {
		p.ID = id
		added, err := r.db.Add(ctx, p)
		if err != nil {
			return p, err
		}
		if added {
			return r.Get(ctx, id)
		}
	}
	return p, errPlatformExists
}

// Change replaces all that is held of the platform with this one's id. Its people stay its own, even under a new issuer.
func (r Registry) Change(ctx context.Context, p d1.Platform) (d1.Platform, error) {
	if err := r.check(p); err != nil {
		return p, err
	}
	changed, err := r.db.Change(ctx, p)
	if err != nil {
		return p, err
	}
	stored, err := r.Get(ctx, p.ID)
	if err == nil && !changed {
		err = errPlatformExists
	}
	return stored, err
}

// Remove ends a platform's launches and its grades. Its learners stay enrolled.
func (r Registry) Remove(ctx context.Context, id string) error {
	if _, err := r.Get(ctx, id); err != nil {
		return err
	}
	return r.db.Remove(ctx, id)
}

func (r Registry) check(p d1.Platform) error {
	var report validate.Report
	report.Line("issuer", p.Issuer, addressBytesMax)
	report.Line("clientId", p.ClientID, labelRunesMax)
	report.Count("deploymentIds", "deployment ids", len(p.DeploymentIDs), 0, deploymentsMax)
	for i, id := range p.DeploymentIDs {
		report.Line(document.Index("deploymentIds", i), id, labelRunesMax)
	}
	checkAddress := func(path, address string) {
		if !r.client.mayCall(address) {
			report.Add(path, fault.Malformed, "must be an https address with a public host name, unless ALLOW_PRIVATE_FETCH is set")
		}
	}
	checkAddress("authUrl", p.AuthURL)
	checkAddress("tokenUrl", p.TokenURL)
	checkAddress("jwksUrl", p.JWKSURL)
	Terms{Name: p.Name, Courses: p.Courses, Origins: p.Origins}.check(&report)
	return report.Err()
}

// Terms are the part of a registration that is the admin's to say, and never the platform's.
type Terms struct {
	Name    string   `json:"name,omitempty"`
	Courses []string `json:"courses" doc:"required"`
	Origins []string `json:"origins,omitempty"`
}

func (t Terms) check(report *validate.Report) {
	if t.Name != "" {
		report.Line("name", t.Name, labelRunesMax)
	}
	report.Count("courses", "courses", len(t.Courses), 1, coursesMax)
	for i, id := range t.Courses {
		report.ID(document.Index("courses", i), id)
	}
	report.Count("origins", "origins", len(t.Origins), 0, originsMax)
	for i, origin := range t.Origins {
		if origin == "" || originOf(origin) != strings.TrimSuffix(origin, "/") {
			const why = "must be like https://school.example.org, in small letters and with no path"
			report.Add(document.Index("origins", i), fault.Malformed, why)
		}
	}
}

// framersOf returns the origins whose pages may hold a platform's frames.
func framersOf(p d1.Platform) []string {
	var origins []string
	for _, address := range append([]string{p.Issuer, p.AuthURL}, p.Origins...) {
		if origin := originOf(address); origin != "" && !slices.Contains(origins, origin) {
			origins = append(origins, origin)
		}
	}
	return origins
}
