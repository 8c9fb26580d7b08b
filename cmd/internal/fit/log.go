// Package fit finds the weights of the answer model from a log of answers, and scores weights on such a log.
package fit

import (
	"crypto/sha256"
	"errors"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
)

// Log holds answers by learner, each learner's in the order given.
type Log struct {
	items    []course.Metadata // There is one for each pairing of an item with a list of skills.
	learners []learner
}

type learner struct {
	id      string
	answers []answer
}

type answer struct {
	place int32 // Where it is among the answers of the file.
	item  int32 // Its index in Log.items.
	right bool
}

// Size is how much a log holds.
type Size struct {
	Learners int `json:"learners"`
	Answers  int `json:"answers"`
}

// Size counts the log's learners and answers.
func (l *Log) Size() Size {
	size := Size{Learners: len(l.learners)}
	for _, learner := range l.learners {
		size.Answers += len(learner.answers)
	}
	return size
}

// HoldOut sets a fifth of the learners apart, by a hash of their ids, so that the order of a file does not choose them.
func (l *Log) HoldOut() (train, test *Log, err error) {
	if len(l.learners) < 2 {
		return nil, nil, errors.New("one learner is too few to both fit and test on")
	}
	hashes := make(map[string]string, len(l.learners))
	for _, learner := range l.learners {
		sum := sha256.Sum256([]byte(learner.id))
		hashes[learner.id] = string(sum[:])
	}
	byHash := func(a, b learner) int { return strings.Compare(hashes[a.id], hashes[b.id]) }
	shuffled := slices.SortedFunc(slices.Values(l.learners), byHash)
	kept := len(shuffled) * 4 / 5
	train = &Log{items: l.items, learners: shuffled[:kept]}
	test = &Log{items: l.items, learners: shuffled[kept:]}
	return train, test, nil
}

// Shared counts the learner ids that both logs have.
func (l *Log) Shared(other *Log) (count int) {
	ids := make(map[string]bool, len(l.learners))
	for _, learner := range l.learners {
		ids[learner.id] = true
	}
	for _, learner := range other.learners {
		if ids[learner.id] {
			count++
		}
	}
	return count
}

// replay visits each answer with a predictor that has seen only that learner's earlier ones.
func (l *Log) replay(visit func(*mastery.Predictor, answer)) {
	for _, learner := range l.learners {
		var predictor mastery.Predictor
		for _, a := range learner.answers {
			visit(&predictor, a)
			predictor.Observe(&l.items[a.item], a.right)
		}
	}
}
