// Package trust decides whether a mark of the LLM stands, or is only a suggestion to a mentor.
//
// What a model says of its own confidence is no evidence that it can mark. The evidence is how often
// a course's mentors have agreed with it, on work that they passed and on work that they failed.
package trust

import (
	"stepwell/domain/chance"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

const (
	// confidenceMin is where the prompt tells the model to go below if a teacher should look.
	confidenceMin = 0.6
	// spotCheckOneIn is how rarely a mentor checks a model that has earned trust.
	spotCheckOneIn = 10
)

// Case is what is known of some work when the LLM's marks on it arrive.
type Case struct {
	Policy course.LLMMarks
	// Earned is set if the marker's Record had earned trust when it was asked.
	Earned bool
	// Addressed is set if the work speaks to its marker.
	Addressed bool
	// Seed picks the work for spot checks. A learner must not be able to choose it.
	Seed string
}

// Hold returns why a judgement must wait for a mentor, or "" if it stands.
func (c Case) Hold(j record.Judgement) record.Hold {
	switch {
	case c.Addressed:
		return record.HeldAddressed
	case j.By.Confidence < confidenceMin:
		return record.HeldUnsure
	case c.Policy == course.Trusted:
		return ""
	case c.Policy == course.Suggested:
		return record.HeldByPolicy
	case !c.Earned:
		return record.HeldUnproven
	case chance.Draw("spot check", c.Seed)%spotCheckOneIn == 0:
		return record.HeldSpotCheck
	default:
		return ""
	}
}

// Tests reports whether a suggestion that was held for this reason is a fair test of its marker.
// It is one if it would have stood, had the marker been trusted.
func Tests(hold record.Hold) bool {
	return hold == record.HeldUnproven || hold == record.HeldSpotCheck || hold == record.HeldByPolicy
}
