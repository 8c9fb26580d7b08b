package api

import (
	"net/http"
	"slices"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/spreadsheet"
	"stepwell/domain/validate"
	"stepwell/worker/catalog"
	"stepwell/worker/paging"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

const (
	// The reply waits a moment for a job of up to so many items, so that a small class needs no second request.
	awaitedItemsMax  = 100
	longestLookAfter = 2 * calendar.Second
	firstLookAfter   = calendar.Second / 20

	// linksPerPart bounds one part of a file of links.
	linksPerPart = 1000
)

func startJob(e *Edge, r request) (wire.Reply, error) {
	var sent jobRequest
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	if err := sent.check(); err != nil {
		return wire.Reply{}, err
	}
	return beginJob(e, r, sent)
}

func announce(e *Edge, r request) (wire.Reply, error) {
	var sent struct {
		ID    string `json:"id"`
		Text  string `json:"text" doc:"required"`
		Group string `json:"group"`
	}
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	var report validate.Report
	report.Words("text", sent.Text, event.NoteRunesMax)
	if sent.ID != "" {
		report.ID("id", sent.ID)
	}
	if err := report.Err(); err != nil {
		return wire.Reply{}, err
	}
	announcement := &cohort.JobEvent{Type: event.Announced, Data: encode.JSON(event.Note{Text: sent.Text})}
	return beginJob(e, r, jobRequest{ID: sent.ID, Kind: cohort.EventJob, Group: sent.Group, Event: announcement})
}

func archive(e *Edge, r request) (wire.Reply, error) {
	return beginJob(e, r, jobRequest{Kind: cohort.ArchiveJob, Event: &cohort.JobEvent{Type: event.CourseClosed}})
}

func unarchive(e *Edge, r request) (wire.Reply, error) {
	return beginJob(e, r, jobRequest{Kind: cohort.UnarchiveJob, Event: &cohort.JobEvent{Type: event.CourseReopened}})
}

func beginJob(e *Edge, r request, sent jobRequest) (wire.Reply, error) {
	if err := sent.permit(r.caller, r.course()); err != nil {
		return wire.Reply{}, err
	}
	// A corrected key may have been published a moment ago, in another isolate.
	latest, err := e.Catalog.Load(r.Context(), r.course(), catalog.Latest)
	if err != nil {
		return wire.Reply{}, err
	}
	planned, err := sent.plan(r.caller, latest)
	if err != nil {
		return wire.Reply{}, err
	}
	if err := checkFeasible(e, r, sent, latest); err != nil {
		return wire.Reply{}, err
	}
	job, err := e.Upkeep.Jobs().Start(r.Context(), latest, planned)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.JSON(http.StatusAccepted, view.JobOf(awaitJob(e, r, *job))), nil
}

func checkFeasible(e *Edge, r request, sent jobRequest, c *course.Course) error {
	if _, err := finishedRestore(r.Context(), e.DB.School()); err != nil {
		return err
	}
	if (sent.Invite || sent.Kind == cohort.InviteJob) && !e.Mail.On() {
		return errNoMail
	}
	if sent.Kind == cohort.EventJob {
		if err := checkJobEvent(*sent.Event, r.caller, c); err != nil {
			return err
		}
	}
	if sent.Group == "" {
		return nil
	}
	some, err := e.DB.People().Learners(r.Context(), d1.LearnerQuery{Course: c.ID, Groups: []string{sent.Group}, Limit: 1})
	if err == nil && len(some) == 0 {
		return fault.Field("group", fault.UnknownID, "no learner is in the group %s", fault.Quote(sent.Group))
	}
	return err
}

// awaitJob returns a small job once it has ended, or else as it stands after a moment.
func awaitJob(e *Edge, r request, job cohort.Job) cohort.Job {
	for pause := firstLookAfter; pause <= longestLookAfter; pause *= 2 {
		if job.Status != cohort.JobRunning || job.Total > awaitedItemsMax {
			break
		}
		e.Sleep(pause)
		later, err := e.DB.Jobs(r.course()).Get(r.Context(), job.ID)
		if err != nil || later == nil {
			break // The job has begun, and the caller must hear that.
		}
		job = *later
	}
	return job
}

// onlyOwnOf returns whose jobs a caller may see, or "" for everyone's.
func onlyOwnOf(r request) string {
	if r.caller.Role == record.Mentor {
		return r.caller.Subject
	}
	return ""
}

func listJobs(e *Edge, r request) (wire.Reply, error) {
	var before int64
	limit, err := readCohortPage(e, r, &before)
	if err != nil {
		return wire.Reply{}, err
	}
	jobs, err := e.DB.Jobs(r.course()).Newest(r.Context(), onlyOwnOf(r), before, limit+1)
	if err != nil {
		return wire.Reply{}, err
	}
	shown := make([]view.Job, len(jobs))
	for i, job := range jobs {
		shown[i] = view.JobOf(job)
	}
	return wire.OK(paging.Of(shown, limit, func(job view.Job) any { return job.Number })), nil
}

// namedJob returns the job that the path names.
func namedJob(e *Edge, r request) (cohort.Job, error) {
	job, err := e.DB.Jobs(r.course()).Get(r.Context(), r.PathValue("id"))
	if err != nil {
		return cohort.Job{}, err
	}
	if own := onlyOwnOf(r); job == nil || own != "" && own != job.Order.By.Subject {
		return cohort.Job{}, fault.New(fault.NotFound, "job_not_found", "you have no job %s in this course", fault.Quote(r.PathValue("id")))
	}
	return *job, nil
}

func showJob(e *Edge, r request) (wire.Reply, error) {
	job, err := namedJob(e, r)
	return wire.OK(view.JobOf(job)), err
}

func stopJob(e *Edge, r request) (wire.Reply, error) {
	job, err := namedJob(e, r)
	if err != nil {
		return wire.Reply{}, err
	}
	if job.Order.Kind == cohort.ArchiveJob || job.Order.Kind == cohort.UnarchiveJob {
		return wire.Reply{}, fault.New(fault.Conflict, "cannot_stop", "a course is put away or brought back whole; undo that instead")
	}
	if err := e.DB.Jobs(r.course()).Stop(r.Context(), job.Number, e.Now()); err != nil {
		return wire.Reply{}, err
	}
	return showJob(e, r)
}

var outcomes = []cohort.Outcome{cohort.Pending, cohort.Created, cohort.Changed, cohort.Unchanged, cohort.Failed}

func listJobItems(e *Edge, r request) (wire.Reply, error) {
	job, err := namedJob(e, r)
	if err != nil {
		return wire.Reply{}, err
	}
	wanted := d1.ItemQuery{Job: job.Number, Outcome: cohort.Outcome(r.URL.Query().Get("outcome"))}
	if wanted.Outcome != "" && !slices.Contains(outcomes, wanted.Outcome) {
		return wire.Reply{}, fault.Field("outcome", fault.Malformed, "must be one of %v", outcomes)
	}
	limit, err := paging.Read(r.URL.Query(), &wanted.After)
	if err != nil {
		return wire.Reply{}, err
	}
	wanted.Limit = limit + 1
	items, err := e.DB.Jobs(r.course()).Items(r.Context(), wanted)
	if err != nil {
		return wire.Reply{}, err
	}
	shown := make([]view.JobItem, len(items))
	for i, item := range items {
		// A mentor can name anyone in a job, and must not learn from that who is in another group.
		if item.Seated != nil && !r.caller.ReachesGroup(item.Seated.Group) {
			item.Seated = nil
		}
		if shown[i], err = view.JobItemOf(item); err != nil {
			return wire.Reply{}, err
		}
	}
	return wire.OK(paging.Of(shown, limit, func(item view.JobItem) any { return item.Key })), nil
}

// linksSheet makes the links as they are asked for, so that no token is ever stored.
func linksSheet(e *Edge, r request) (wire.Reply, error) {
	job, err := namedJob(e, r)
	if err != nil {
		return wire.Reply{}, err
	}
	if job.Status == cohort.JobRunning {
		return wire.Reply{}, fault.New(fault.Conflict, "job_running", "this job has not ended yet")
	}
	wanted := d1.ItemQuery{Job: job.Number, Limit: linksPerPart + 1}
	if err := paging.ReadPart(r.URL.Query(), &wanted.After); err != nil {
		return wire.Reply{}, err
	}
	items, err := e.DB.Jobs(r.course()).Items(r.Context(), wanted)
	if err != nil {
		return wire.Reply{}, err
	}
	part := paging.Of(items, linksPerPart, func(item cohort.JobItem) any { return item.ItemKey })

	var file spreadsheet.Sheet
	if paging.IsFirst(r.URL.Query()) {
		file.Add("\uFEFFlearnerId", "name", "email", "link") // The byte order mark tells Excel that the file is UTF-8.
	}
	for _, item := range part.Items {
		// A row that was refused may be about someone other than the holder of its id.
		if item.Seated == nil || item.Outcome == cohort.Failed || item.Outcome == cohort.Pending {
			continue
		}
		ttl := learnerTTL(item.Seated.StartsAt, e.Now())
		link, err := linkFor(e, r, record.Actor{Role: record.Learner, Subject: item.Learner}, ttl)
		if err != nil {
			return wire.Reply{}, err
		}
		file.Add(item.Learner, item.Seated.Name, item.Seated.Email, link.Link)
	}
	return sheetReply(&file, "links.csv", part.Next), nil
}
