package simulation

import "slices"

// Report is what a run showed. Its JSON is the output of simulate --json.
type Report struct {
	Course   string    `json:"course"`
	Learners int       `json:"learners"`
	Seed     uint64    `json:"seed"`
	Cohorts  []*cohort `json:"cohorts"`
	// Troubles and Misconceptions count only the kinds of learner who learn.
	Troubles       []*trouble   `json:"places"`
	Misconceptions []*detection `json:"misconceptions"`
	// Remedies is empty unless the course has dead ends. It then has a sentence or two for each place.
	Remedies []string `json:"remedies,omitempty"`

	targets       int
	troubleByID   map[string]*trouble
	detectionByID map[string]*detection
}

// cohort is the learners of one kind.
type cohort struct {
	Kind     learnerKind    `json:"kind"`
	Learners int            `json:"learners"`
	Endings  map[ending]int `json:"endings"`
	// FalseGoals counts finishes with any hidden skill short of its target, and FalseSkills counts those skills.
	FalseGoals  share `json:"falseGoals"`
	FalseSkills share `json:"falseSkills"`
	// Found is out of the misconceptions planted in those who finished, and FalseAlarms is out of all confirmations.
	Found       share `json:"misconceptionsConfirmed"`
	FalseAlarms share `json:"falseConfirmations"`

	// Skilled is the time until the hidden skills meet the goals, and Complete until the goals' tasks are passed too.
	Skilled  studyTimes `json:"skilled"`
	Complete studyTimes `json:"complete"`
	// Declared is the mean time until the agent says that the goals are met.
	Declared float64 `json:"declaredMinutes"`

	// OneQuestion is out of all the quizzes that the agent gave.
	OneQuestion  share        `json:"quizzesOfOneQuestion"`
	FirstProject firstProject `json:"firstProject"`
}

// trouble counts the learners who had each kind of trouble at one skill, or at one of the goals' tasks.
type trouble struct {
	ID           string `json:"id"`
	RanOut       int    `json:"ranOutOfQuestions"`
	Waited       int    `json:"waited"`
	CalledMentor int    `json:"calledMentor"`
	Stuck        int    `json:"deadEndOrLoop"`
	LeftWithout  int    `json:"leftOutOfQuestions"` // They stopped coming while on a skill that had no new question for them.
	FalselyMet   int    `json:"falselyMet"`
}

// detection is how well the agent found one of the course's misconceptions.
type detection struct {
	ID          string `json:"id"`
	Found       share  `json:"confirmed"`
	FalseAlarms share  `json:"falseConfirmations"`
}

func newReport(c *curriculum, plan Plan) *Report {
	r := &Report{
		Course:         c.ID,
		Learners:       plan.Learners,
		Seed:           plan.Seed,
		Troubles:       []*trouble{},
		Misconceptions: []*detection{},
		targets:        len(c.targets),
		troubleByID:    map[string]*trouble{},
		detectionByID:  map[string]*detection{},
	}
	for _, kind := range learnerKinds {
		counts := map[ending]int{finished: 0, left: 0, deadEnd: 0, loop: 0}
		r.Cohorts = append(r.Cohorts, &cohort{Kind: kind, Endings: counts})
	}
	// The rows are made beforehand, so that they stand in the course's order.
	for _, indicator := range c.Indicators {
		r.troubleAt(indicator.ID)
	}
	for _, id := range c.goalTasks {
		r.troubleAt(id)
	}
	for _, m := range c.Misconceptions {
		row := &detection{ID: m.ID}
		r.detectionByID[m.ID] = row
		r.Misconceptions = append(r.Misconceptions, row)
	}
	return r
}

// troubleAt returns the row of a skill or a task, and adds it if it is new.
func (r *Report) troubleAt(id string) *trouble {
	row := r.troubleByID[id]
	if row == nil {
		row = &trouble{ID: id}
		r.troubleByID[id] = row
		r.Troubles = append(r.Troubles, row)
	}
	return row
}

func (r *Report) add(o outcome) {
	c := r.Cohorts[slices.Index(learnerKinds, o.kind)]
	c.Learners++
	c.Endings[o.ending]++
	// For those who never learn any finish is false, so the share is out of them all.
	if o.ending == finished || !o.kind.learns() {
		c.FalseGoals.add(len(o.falselyMet) > 0)
		c.FalseSkills.Count += len(o.falselyMet)
		c.FalseSkills.Of += r.targets
	}
	if !o.kind.learns() {
		return
	}
	c.Skilled.add(o.withAgent.skilled, o.inFixedOrder.skilled, o.byRandomChoice.skilled)
	c.Complete.add(o.withAgent.complete, o.inFixedOrder.complete, o.byRandomChoice.complete)
	c.OneQuestion.Count += o.oneQuestion.Count
	c.OneQuestion.Of += o.oneQuestion.Of
	c.FirstProject.add(o.firstProject)
	for id, held := range o.confirmed {
		c.FalseAlarms.add(!held)
		r.detectionByID[id].FalseAlarms.add(!held)
	}
	if o.ending == finished {
		c.Declared += (o.minutes - c.Declared) / float64(c.Endings[finished]) // This keeps a running mean.
		for _, id := range o.planted {
			c.Found.add(o.confirmed[id])
			r.detectionByID[id].Found.add(o.confirmed[id])
		}
	}
	r.addTroubles(o.agentResult)
}

func (r *Report) addTroubles(result agentResult) {
	for id := range result.ranOut {
		r.troubleAt(id).RanOut++
	}
	for id := range result.waited {
		r.troubleAt(id).Waited++
	}
	for id := range result.calledMentor {
		r.troubleAt(id).CalledMentor++
	}
	if result.isStuck() {
		r.troubleAt(result.stuckOn).Stuck++
	}
	if result.ending == left && result.ranOut[result.stuckOn] {
		r.troubleAt(result.stuckOn).LeftWithout++
	}
	for _, id := range result.falselyMet {
		r.troubleAt(id).FalselyMet++
	}
}

func (r *Report) finish() {
	for _, c := range r.Cohorts {
		c.Skilled.finish()
		c.Complete.finish()
		c.FirstProject.finish()
	}
}
