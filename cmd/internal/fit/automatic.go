package fit

import (
	"encoding/json"

	"stepwell/domain/calibration"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/mastery"
)

// Automatic returns the weights that a live course would have once it had calibrated itself on a log.
// They are the baseline itself if it would take up no others. Progress goes from 0 to 1.
func Automatic(log *Log, baseline *course.Weights, progress func(float64)) (*course.Weights, error) {
	defer progress(1)
	pieces := log.pieces()
	if pieces < calibration.NextAt(0) {
		return baseline, nil
	}
	learnersRead := 0
	source := func(after int64) ([]calibration.Learner, bool, error) {
		progress(float64(learnersRead) / float64(2*len(log.learners))) // A job reads everyone twice.
		page := log.page(int(after))
		learnersRead += len(page)
		return page, int(after)+len(page) < len(log.learners), nil
	}
	job := calibration.NewJob(baseline, pieces)
	for !job.Done() {
		if err := job.Slice(source, baseline, baseline); err != nil {
			return nil, err
		}
		// Like the Worker, this keeps nothing between slices but the stored job.
		stored := encode.JSON(job)
		job = new(calibration.Job)
		if err := json.Unmarshal(stored, job); err != nil {
			return nil, err
		}
	}
	result := job.Result()
	if result == nil {
		return baseline, nil
	}
	return baseline.Plus(result.Correction), nil
}

// page returns as many whole learners as fit in a page, or the first one cut short. Their numbers count from 1.
func (l *Log) page(after int) (page []calibration.Learner) {
	room := calibration.PagePieces
	for i, learner := range l.learners[after:] {
		var answers []mastery.Answer
		for _, a := range learner.answers {
			room -= l.piecesOf(a)
			if room < 0 {
				break
			}
			answers = append(answers, mastery.Answer{Question: &l.items[a.item], Right: a.right})
		}
		if room >= 0 || i == 0 {
			page = append(page, calibration.Learner{Number: int64(after + i + 1), Answers: answers})
		}
		if room <= 0 {
			break
		}
	}
	return page
}

// piecesOf returns how many pieces of evidence an answer would be in a live course.
func (l *Log) piecesOf(a answer) int { return max(1, len(l.items[a.item].Indicators)) }

func (l *Log) pieces() (count int) {
	for _, learner := range l.learners {
		for _, a := range learner.answers {
			count += l.piecesOf(a)
		}
	}
	return count
}
