package app_test

import (
	"fmt"
	"net/http"

	"stepwell/worker/effect"
)

// simTasks each have a column of the same name, once the learner has opened their link.
var simTasks = []string{"comparing", "explain"}

// arriveByLTI brings in one of the learners while all is still calm.
func (s *simulation) arriveByLTI() {
	s.lms = s.addLMS("lms", nil)
	s.fetch = s.answer
	s.lms.readToolKeys()
	cy := s.lms.arrive(s.lms.graded(simTasks[0], simTasks[0]))
	cy.ok(cy.call(adminToken, "POST", cy.path+"/events", obj{"type": "PROFILE_UPDATED", "data": obj{"email": cy.id + "@example.org"}}))
	// This gives the agent a site to visit whenever the learner falls silent.
	cy.ok(cy.call(adminToken, "POST", cy.path+"/events", projectEvent("recipe", simRecipe)))
	s.pass(minute)
	s.launched = cy.id
	s.opened = map[string]bool{simTasks[0]: true}
	s.learners = append(s.learners, cy.id)
}

func (s *simulation) relaunch() {
	task := oneOf(s.chance, simTasks...)
	s.begin(func() {
		if s.lms.launch(s.lms.graded(task, task)).Code == http.StatusFound && !s.running.dead {
			s.opened[task] = true
		}
	})
}

// callLMS is a platform in bad weather. It may also take a score and then fail to say so.
func (w *world) callLMS(r effect.Request) (effect.Response, error) {
	if w.happens("calls that a platform cannot take", 4) {
		return *says(http.StatusServiceUnavailable, nil), nil
	}
	if w.happens("access tokens withdrawn", 10) {
		clear(w.lms.scopes)
	}
	response := w.lms.answer(r)
	if response.Status == http.StatusConflict {
		w.met["scores that came late or twice"]++
	}
	if !w.wait() || w.happens("platforms' replies lost", 4) {
		return effect.Response{}, effect.ErrTimeout
	}
	return response, nil
}

// checkColumns wants the best score in each column. Only a job that was parked, of which a mentor is told, excuses that.
func (s *simulation) checkColumns() {
	if s.wasParked(s.launched, "lti") {
		return
	}
	for task := range s.opened {
		best := s.rows(s.launched, fmt.Sprintf(`
			SELECT iif(score ISNULL, 'none', printf('%%.4g', 100 * score)) FROM (SELECT state ->> '$.best.%s.score' AS score FROM enrolments)`,
			task))[0][0]
		if got := s.lms.grade(task, "u1"); got != best {
			s.breach(gradeArrives, "the column %s has %s, and the best score is %s", task, got, best)
		} else if best != "none" {
			s.met["columns that ended right"]++
		}
	}
}
