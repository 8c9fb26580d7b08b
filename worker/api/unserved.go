package api

import (
	"fmt"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

const noService fault.Code = "no_service"

// need is a service that some of a course's work is to be marked by. The LLM has no name.
type need struct {
	service string
	// path is the first place that needs it.
	path   string
	places int
}

// unservedWork names what the course needs and this deployment lacks, once each. Such work goes to a mentor.
func unservedWork(e *Edge, source *coursefile.Packed) fault.Problems {
	var problems fault.Problems
	for _, n := range needsOf(source) {
		var lack string
		switch {
		case n.service == "" && e.LLM.Marker().Model == "":
			lack = "no LLM is set up"
		case n.service != "" && !slices.Contains(e.Services, n.service):
			lack = fmt.Sprintf("the service %s is not set up in SERVICES", fault.Quote(n.service))
		default:
			continue
		}
		message := lack + ", so this work goes to a mentor"
		if n.places > 1 {
			message += fmt.Sprintf(" (and %d more like it)", n.places-1)
		}
		problems.Append(fault.Problem{Path: n.path, Code: noService, Message: message})
	}
	return problems
}

func needsOf(source *coursefile.Packed) []*need {
	var needs []*need
	byService := map[string]*need{}
	note := func(service, path string) {
		if byService[service] == nil {
			byService[service] = &need{service: service, path: path}
			needs = append(needs, byService[service])
		}
		byService[service].places++
	}
	for i := range source.Questions {
		if source.Questions[i].Type == course.Open {
			note("", document.Index("questions", i))
		}
	}
	for i := range source.Tasks {
		rubric := document.Key(document.Index("tasks", i), "rubric")
		for j, criterion := range source.Tasks[i].Rubric {
			switch {
			case criterion.Check == nil:
				note("", document.Index(rubric, j))
			case criterion.Check.Type == course.Service:
				note(criterion.Check.Service, document.Index(rubric, j))
			}
		}
	}
	return needs
}
