package lti

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"stepwell/d1"
	"stepwell/domain/enrolment"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/effect"
)

const (
	rosterService = "the platform's roster"
	// Canvas gives 50 members to a page.
	rosterPagesMax = 250
	membersMax     = 10_000
)

type member struct {
	person
	UserID string `json:"user_id"`
	Roles  roles  `json:"roles"`
	Status string `json:"status"`
}

// isLearner asks for a role in the course. Someone with none is taken for a learner only if they come by themselves.
func (m member) isLearner() bool {
	isActive := m.Status == "" || m.Status == "Active"
	return isActive && isLabel(m.UserID) && len(m.Roles.inCourse()) > 0 && m.Roles.ours() == record.Learner
}

// Roster asks a platform for the learners of a class, and returns the rows that enrol or correct them.
func (t *Tool) Roster(ctx context.Context, courseID, classID string) ([]enrolment.Enrolment, error) {
	classes := t.db.Classes(courseID)
	class, err := classes.Get(ctx, classID)
	if err != nil {
		return nil, err
	}
	if class == nil {
		return nil, fault.New(fault.NotFound, "class_not_found", "no teacher has opened this course from such a class")
	}
	platform, err := t.Registry.Get(ctx, class.Platform)
	if err != nil {
		return nil, err
	}
	members, err := t.readMembers(ctx, platform, class.MembersURL)
	if failure := asCallError(err); failure != nil {
		return nil, fault.New(fault.Conflict, platformFailed, "%s", failure)
	}
	if err != nil {
		return nil, err
	}

	var rows []enrolment.Enrolment
	var nameless []string
	// Someone who joins while the pages are read may push another onto two of them.
	taken := map[string]bool{}
	for _, m := range members {
		id := idOf(platform.ID, m.UserID)
		if !m.isLearner() || taken[id] {
			continue
		}
		taken[id] = true
		rows = append(rows, m.enrolment(id))
		if m.fullName() == "" {
			nameless = append(nameless, id)
		}
	}
	// A roster that withholds names must not wipe out those that launches gave.
	known, err := classes.Enrolled(ctx, nameless)
	slices.Sort(known)
	return slices.DeleteFunc(rows, func(row enrolment.Enrolment) bool {
		_, isKnown := slices.BinarySearch(known, row.LearnerID)
		return isKnown
	}), err
}

func (t *Tool) readMembers(ctx context.Context, platform d1.Platform, address string) ([]member, error) {
	refuse := func(problem string) error { return &callError{service: rosterService, problem: problem} }
	var members []member
	var visited []string
	for address != "" {
		if slices.Contains(visited, address) {
			return nil, refuse("leads back to a page that was read already")
		}
		if len(visited) == rosterPagesMax {
			return nil, refuse(fmt.Sprintf("has more than %d pages", rosterPagesMax))
		}
		visited = append(visited, address)
		if originOf(address) != originOf(visited[0]) {
			return nil, refuse("goes on at another host, which must not be given the access token")
		}
		response, err := t.services.call(ctx, platform, rosterScope, rosterService, effect.Request{
			Method: http.MethodGet,
			URL:    address,
			Header: headers{"Accept": "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"},
		})
		if err != nil {
			return nil, err
		}
		var page struct {
			Members []member `json:"members"`
		}
		if json.Unmarshal(response.Body, &page) != nil || page.Members == nil {
			return nil, refuse("is not a list of members")
		}
		members = append(members, page.Members...)
		if len(members) > membersMax {
			return nil, refuse(fmt.Sprintf("has more than %d members", membersMax))
		}
		address = nextPage(address, response.Header.Values("Link"))
	}
	return members, nil
}

// nextPage returns the full address of the link whose relation is next, or "".
func nextPage(current string, links []string) string {
	// An address may hold commas, but no angle bracket.
	for link := range strings.SplitSeq(strings.Join(links, ","), "<") {
		target, parameters, _ := strings.Cut(link, ">")
		for parameter := range strings.SplitSeq(strings.ToLower(parameters), ";") {
			name, value, _ := strings.Cut(parameter, "=")
			if strings.TrimSpace(name) == "rel" && slices.Contains(strings.Fields(strings.Trim(value, `", `)), "next") {
				return resolve(current, target)
			}
		}
	}
	return ""
}

// resolve leaves a reference as it is if it cannot be read, so that calling it fails.
func resolve(base, reference string) string {
	address, err := url.Parse(base)
	if err == nil {
		address, err = address.Parse(reference)
	}
	if err != nil {
		return reference
	}
	return address.String()
}
