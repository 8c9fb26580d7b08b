package api

import "stepwell/worker/auth"

func init() {
	for i, r := range routes {
		if r.path == "/v1/tokens" || r.path == "/v1/tokens/revocations" {
			routes[i].action = auth.ManageTokens
		}
	}
	routes = append(routes, []route{
		{"GET", "/v1/courses", auth.ListCourses, noBody, atEdge(listCourses)},

		// A course's staff.
		{"GET", "/v1/courses/{course}/access", auth.ReadCohort, noBody, forStaff(courseStaff.showAccess)},
		{"GET", "/v1/courses/{course}/staff", auth.ReadCohort, noBody, forStaff(courseStaff.list)},
		{"PUT", "/v1/courses/{course}/staff/{id}", auth.ManageCourse, smallJSON, forStaff(courseStaff.invite)},
		{"DELETE", "/v1/courses/{course}/staff/{id}", auth.ManageCourse, noBody, forStaff(courseStaff.remove)},

		// Its cohort.
		{"GET", "/v1/courses/{course}/overview", auth.ReadCohort, noBody, atEdge(showOverview)},
		{"GET", "/v1/courses/{course}/groups", auth.ReadCohort, noBody, atEdge(listGroups)},
		{"POST", "/v1/courses/{course}/learners/{learner}/links", auth.Enrol, smallJSON, atEdge(makeLink)},

		// Work over its roster.
		{"POST", "/v1/courses/{course}/announcements", auth.AddressCohort, smallJSON, forJobs(courseJobs.announce)},
		{"PUT", "/v1/courses/{course}/archive", auth.ManageCourse, noBody, forJobs(courseJobs.archive)},
		{"DELETE", "/v1/courses/{course}/archive", auth.ManageCourse, noBody, forJobs(courseJobs.unarchive)},
		{"POST", "/v1/courses/{course}/jobs", auth.AddressCohort, jobJSON, forJobs(courseJobs.start)},
		{"GET", "/v1/courses/{course}/jobs", auth.ReadCohort, noBody, forJobs(courseJobs.list)},
		{"GET", "/v1/courses/{course}/jobs/{id}", auth.ReadCohort, noBody, forJobs(courseJobs.show)},
		{"DELETE", "/v1/courses/{course}/jobs/{id}", auth.AddressCohort, noBody, forJobs(courseJobs.stop)},
		{"GET", "/v1/courses/{course}/jobs/{id}/items", auth.ReadCohort, noBody, forJobs(courseJobs.listItems)},
		{"GET", "/v1/courses/{course}/jobs/{id}/links.csv", auth.Enrol, noBody, forJobs(courseJobs.links)},
	}...)
}
