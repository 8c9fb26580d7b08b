package lti

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"slices"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/wording"
)

const (
	choiceLifetime   = calendar.Hour
	resourceLinkType = "ltiResourceLink"
)

// choice is a teacher's permission to pick what a new link opens. It travels sealed in the forms of its pages.
type choice struct {
	Platform   string          `json:"platform"`
	Deployment string          `json:"deployment"`
	ReturnURL  string          `json:"returnUrl"`
	Data       json.RawMessage `json:"data,omitempty"`
	Locale     course.Locale   `json:"locale,omitempty"`
	ExpiresAt  calendar.Time   `json:"expiresAt"`
}

// chooser draws the pages of one choice.
type chooser struct {
	choice
	tool     *Tool
	visit    *Visit
	platform d1.Platform
}

// prepareChoice checks a request for deep linking, and returns the function that shows its first page.
func (t *Tool) prepareChoice(v *Visit, l launch) (func() (Response, error), error) {
	asked := l.DeepLinking
	switch {
	case !l.Roles.mayAddLinks():
		return nil, fault.New(fault.Forbidden, roleRefused, "only an Instructor, an Administrator or a ContentDeveloper may add a link")
	case parseAddress(asked.ReturnURL) == nil:
		return nil, invalid("the deep_linking_settings have no web address as their deep_link_return_url")
	case !slices.Contains(asked.AcceptTypes, resourceLinkType):
		return nil, fault.New(fault.Unreadable, linkInvalid, "this place takes no %s, which is all that Stepwell offers", resourceLinkType)
	}
	permitted := choice{
		Platform:   l.platform.ID,
		Deployment: l.Deployment,
		ReturnURL:  asked.ReturnURL,
		Data:       asked.Data,
		Locale:     v.locale,
		ExpiresAt:  t.now().Add(choiceLifetime),
	}
	return chooser{choice: permitted, tool: t, visit: v, platform: l.platform}.offerCourses, nil
}

// Choose takes a press on one of the pages of a choice.
func (t *Tool) Choose(v *Visit) (Response, error) {
	c := chooser{tool: t, visit: v}
	if !t.secrets.open(forChoice, v.Params.Get("choice"), &c.choice) {
		return Response{}, invalid("this form is not one of ours")
	}
	v.locale = c.Locale
	if c.ExpiresAt.ReachedBy(t.now()) {
		return Response{}, stale("the time to choose has run out")
	}
	var err error
	c.platform, err = t.Registry.Get(v.Context(), c.Platform)
	if err != nil {
		return Response{}, err
	}
	if v.Params.Has("cancel") {
		return c.sendBack([]object{})
	}
	taskID := v.Params.Get("task")
	chosen, err := t.courseOf(v.Context(), c.platform, v.Params.Get("course"), taskID)
	if err != nil {
		return Response{}, err
	}
	if !v.Params.Has("task") {
		return c.offerTasks(chosen), nil
	}
	return c.sendBack([]object{c.linkTo(chosen, taskID)})
}

// offerCourses goes straight on to the tasks if there is only one course.
func (c chooser) offerCourses() (Response, error) {
	ctx := c.visit.Context()
	labels, err := c.tool.db.Labels().Among(ctx, c.platform.Courses, "", coursesMax)
	if err != nil {
		return Response{}, err
	}
	voice := c.visit.voice()
	var buttons []markup
	var lastID string
	for _, label := range labels {
		if label.Newest == 0 || label.Archived {
			continue
		}
		title, err := c.tool.upkeep.NewestTitle(ctx, label)
		if err != nil {
			return Response{}, err
		}
		buttons = append(buttons, button("course", label.Course, title.Text.In(voice.Locale, title.Language)))
		lastID = label.Course
	}
	switch len(buttons) {
	case 0:
		return Response{}, fault.New(fault.NotFound, linkInvalid, "none of the courses of this platform is published and open")
	case 1:
		only, err := c.tool.upkeep.Catalog.Newest(ctx, lastID)
		if err != nil {
			return Response{}, err
		}
		return c.offerTasks(only), nil
	default:
		return c.offer(voice.Say(wording.LTIChooseCourse), fields{}, buttons), nil
	}
}

func (c chooser) offerTasks(chosen *course.Course) Response {
	voice := c.voiceIn(chosen)
	content := []markup{
		button("task", "", voice.Say(wording.LTIWholeCourse)),
		tag(`<p class="note">%s</p><h2>%s</h2><p class="note">%s</p>`,
			voice.Say(wording.LTICourseGrade), voice.Say(wording.LTIOneTask), voice.Say(wording.LTITaskGrade)),
	}
	for _, task := range chosen.Tasks {
		content = append(content, button("task", task.ID, voice.Name(task.Title)))
	}
	return c.offer(voice.Name(chosen.Title), fields{"course": chosen.ID}, content)
}

func (c chooser) voiceIn(chosen *course.Course) wording.Voice {
	return wording.Voice{Locale: c.visit.voice().Locale, Fallback: chosen.Language}
}

func button(name, value, label string) markup {
	return tag(`<button name="%s" value="%s" dir="auto">%s</button>`, name, value, label)
}

func (c chooser) offer(heading string, hidden fields, content []markup) Response {
	voice := c.visit.voice()
	hidden["choice"] = c.tool.secrets.seal(forChoice, c.choice)
	content = append(content, button("cancel", "", voice.Say(wording.LTICancel)))
	return page{
		voice:   voice,
		heading: heading,
		content: form(choicePath, hidden, content...),
		framers: framersOf(c.platform),
	}.respond(http.StatusOK)
}

// linkTo returns the content item that opens a task, or the whole course for "". It always asks for a grade column.
func (c chooser) linkTo(chosen *course.Course, taskID string) object {
	title := chosen.Title
	custom := object{"course": chosen.ID}
	if taskID != "" {
		title = chosen.Task(taskID).Title
		custom["task"] = taskID
	}
	name := oneLine(c.voiceIn(chosen).Name(title))
	return object{
		"type":     resourceLinkType,
		"title":    name,
		"url":      c.tool.addressOf(c.visit, launchPath),
		"custom":   custom,
		"lineItem": object{"scoreMaximum": scoreMaximum, "label": name},
	}
}

// sendBack has the browser post the signed answer to the platform.
func (c chooser) sendBack(items []object) (Response, error) {
	claims := object{
		"iss":   c.platform.ClientID,
		"aud":   c.platform.Issuer,
		"nonce": rand.Text(),

		specifications + "lti/claim/message_type":     "LtiDeepLinkingResponse",
		specifications + "lti/claim/version":          ltiVersion,
		specifications + "lti/claim/deployment_id":    c.Deployment,
		specifications + "lti-dl/claim/content_items": items,
	}
	if c.Data != nil {
		claims[specifications+"lti-dl/claim/data"] = c.Data
	}
	signed, err := c.tool.Keyring.sign(c.visit.Context(), claims)
	if err != nil {
		return Response{}, err
	}
	voice := c.visit.voice()
	return page{
		voice:   voice,
		heading: voice.Say(wording.LTIOpening),
		content: form(c.ReturnURL, fields{"JWT": signed}, tag(`<button>%s</button>`, voice.Say(wording.LTIContinue))),
		script:  fields{"step": "submit"},
		framers: framersOf(c.platform),
	}.respond(http.StatusOK), nil
}
