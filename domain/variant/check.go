package variant

import (
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
)

// operationsMax bounds the work of trying all of a course's templates.
const operationsMax = 50_000_000

// Checker tries out the templates of one course.
type Checker struct {
	Language   course.Locale
	operations int // spent on the templates so far
}

// Check tries every combination of a template's values, and sets q.Variants to how many are allowed.
func (c *Checker) Check(r *validate.Report, path string, q *course.Question) {
	r.Count(path+".variables", "variables", len(q.Variables), 1, variablesMax)
	r.Count(path+".where", "conditions", len(q.Where), 0, course.OptionsMax)
	refusedAlready := c.operations > operationsMax || len(q.Variables) > variablesMax
	for _, item := range q.Items {
		refusedAlready = refusedAlready || len(item.Options)+len(item.Alternatives) > course.OptionsMax
	}
	if refusedAlready {
		return
	}
	variants, problem := c.countVariants(q)
	if problem != nil {
		r.AddError(path+"."+problem.path, problem.err)
		return
	}
	q.Variants = variants
}

func (c *Checker) countVariants(q *course.Question) (int, *flaw) {
	var t template
	problem := t.parse(q, c.Language)
	// A template with a flaw is charged too, since listing its values was work already.
	c.operations += t.operations()
	if problem != nil {
		return 0, problem
	}
	if c.operations > operationsMax {
		return 0, &flaw{"variables", fault.Value(fault.TooMany,
			"trying the course's templates up to this one takes over %d operations; give them fewer combinations", operationsMax)}
	}
	allowed, problem := t.tryAll()
	if problem != nil {
		return 0, problem
	}
	if len(q.Where) > 0 {
		// This spares the first learner the search.
		remember(q, func() places { return allowed })
	}
	return allowed.countBefore(t.size), nil
}
