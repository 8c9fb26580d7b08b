package api

import (
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/paging"
	"stepwell/worker/wire"
)

type listedCourse struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Archived bool   `json:"archived"`
	// Unpublished is set if the course is only a draft.
	Unpublished bool `json:"unpublished,omitempty"`
}

// listCourses goes by the caller's token alone. Another course may have given their id to someone else.
func listCourses(e *Edge, r request) (wire.Reply, error) {
	var after string
	limit, err := paging.Read(r.URL.Query(), &after)
	if err != nil {
		return wire.Reply{}, err
	}
	locale, err := r.locale()
	if err != nil {
		return wire.Reply{}, err
	}
	labels, err := openLabels(e, r, after, limit+1)
	if err != nil {
		return wire.Reply{}, err
	}
	var listed []listedCourse
	for _, label := range labels {
		title, err := e.Upkeep.NewestTitle(r.Context(), label)
		if err != nil {
			return wire.Reply{}, err
		}
		listed = append(listed, listedCourse{
			ID:          label.Course,
			Title:       title.Text.In(locale, title.Language),
			Archived:    label.Archived,
			Unpublished: label.Newest == 0,
		})
	}
	return wire.OK(paging.Of(listed, limit, func(c listedCourse) any { return c.ID })), nil
}

func openLabels(e *Edge, r request, after string, limit int) ([]cohort.Label, error) {
	stored := e.DB.Labels()
	if r.caller.Role == record.Admin {
		return stored.All(r.Context(), after, limit)
	}
	if r.caller.Role.Teaches() {
		return stored.Among(r.Context(), r.caller.Courses, after, limit)
	}
	var courses []string
	if err := e.Objects.Ask(r.Context(), r.caller.Subject, wire.Call{Op: wire.OpenCourses, Caller: r.caller}, &courses); err != nil {
		return nil, err
	}
	return stored.Among(r.Context(), courses, after, limit)
}

// locale returns the language that the query asks for, or "".
func (r request) locale() (course.Locale, error) {
	tag := r.URL.Query().Get("locale")
	if tag == "" {
		return "", nil
	}
	locale, err := course.ParseLocale(tag)
	if err != nil {
		return "", fault.FieldError("locale", err)
	}
	return locale, nil
}
