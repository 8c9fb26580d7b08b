// Package domaintest runs the tutoring rules in memory, for tests. A Learner stands in for a
// learner's Durable Object, and a Story plays the scripts that docs/stories.md describes.
package domaintest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/record"
)

// Start is where every learner's clock begins: Monday 5 October 2026, at 10:00 UTC.
const Start calendar.Time = 1_791_194_400_000

// Learner is one learner in one course, and is their own course.Versions and domain.History.
type Learner struct {
	Versions []*course.Course // from version 1 on
	Now      calendar.Time
	LLM      bool // whether one is set up

	State   *domain.State
	Journal []domain.Input
	// Records holds all that the inputs recorded. An evaluation is there once, as it stands now.
	Records record.Batch
	Effects []record.Effect // those that await a result
	Timers  calendar.Times
}

// NewLearner returns a learner who has yet to enrol in the course with these versions.
func NewLearner(versions ...*course.Course) *Learner {
	return &Learner{Versions: versions, Now: Start, State: new(domain.State)}
}

// Publish adds a version of the course, from JSON or YAML.
func (l *Learner) Publish(content []byte) error {
	source, err := coursefile.Load(content)
	if err != nil {
		return err
	}
	published, err := course.Unpack(source.Pack(), len(l.Versions)+1)
	if err != nil {
		return err
	}
	l.Versions = append(l.Versions, published)
	return nil
}

// Version implements course.Versions.
func (l *Learner) Version(version int) (*course.Course, error) {
	if version < 1 || version > len(l.Versions) {
		return nil, fmt.Errorf("the course has no version %d", version)
	}
	return l.Versions[version-1], nil
}

// Newest returns the version that was published last.
func (l *Learner) Newest() *course.Course { return l.Versions[len(l.Versions)-1] }

// Apply takes an input now, under the newest version of the course, and commits what comes of it.
func (l *Learner) Apply(in domain.Input) (domain.Output, error) {
	return l.commit(l.stamp(in))
}

// Preview returns what would come of an input, and commits nothing.
func (l *Learner) Preview(in domain.Input) (domain.Output, error) {
	_, out, err := l.step(l.stamp(in))
	return out, err
}

// Replay returns a new learner who has been through this one's journal.
func (l *Learner) Replay() (*Learner, error) {
	replayed := NewLearner(l.Versions...)
	for _, in := range l.Journal {
		if _, err := replayed.commit(in); err != nil {
			return nil, err
		}
	}
	return replayed, nil
}

// NextTimer returns when the first timer is due, or zero if there is none.
func (l *Learner) NextTimer() calendar.Time {
	var next calendar.Time
	for _, due := range l.Timers {
		next = calendar.Earliest(next, due)
	}
	return next
}

func (l *Learner) stamp(in domain.Input) domain.Input {
	in.At = l.Now
	in.CourseVersion = len(l.Versions)
	in.LLM = l.LLM
	return in
}

// step gives the rules the input as the journal would hold it, and checks that they leave the old state alone.
func (l *Learner) step(in domain.Input) (*domain.State, domain.Output, error) {
	before := encode(l.State)
	state, out, err := domain.Step(l, l, l.State, asStored(in))
	if !bytes.Equal(before, encode(l.State)) {
		return nil, out, errors.New("the step changed the state that it was given")
	}
	return state, out, err
}

// commit keeps the new state as the object does, so that whatever its JSON leaves out is lost.
func (l *Learner) commit(in domain.Input) (domain.Output, error) {
	state, out, err := l.step(in)
	if err != nil {
		return out, err
	}
	stored, err := domain.DecodeState(encode(state))
	if err != nil {
		return out, err
	}
	l.State = &stored
	l.Now = max(l.Now, stored.At)
	l.Journal = append(l.Journal, in)
	l.record(out.Batch)
	l.updateEffects(in, out)
	if out.Timers != nil {
		l.Timers = out.Timers
	}
	return out, nil
}

// updateEffects drops the effects that are answered, cancelled or replaced, and queues the new ones.
func (l *Learner) updateEffects(in domain.Input, out domain.Output) {
	ended := slices.Clone(out.Cancelled)
	if in.Result != nil {
		ended = append(ended, in.Result.Effect.Key)
	}
	for _, effect := range out.Effects {
		ended = append(ended, effect.Key)
	}
	l.Effects = slices.DeleteFunc(l.Effects, func(e record.Effect) bool { return slices.Contains(ended, e.Key) })
	l.Effects = append(l.Effects, out.Effects...)
}

// encode panics on a value that has no JSON, which is a bug in its type.
func encode(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// asStored returns a copy that has been through JSON, and so shares nothing with the value.
func asStored[T any](value T) T {
	var stored T
	if err := json.Unmarshal(encode(value), &stored); err != nil {
		panic(err)
	}
	return stored
}

// filter returns a new slice of the items to keep.
func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}
