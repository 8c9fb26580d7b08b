package simulation

import (
	"math"
	"slices"
)

// Report is what a run showed.
type Report struct {
	Course   string    `json:"course"`
	Learners int       `json:"learners"`
	Seed     uint64    `json:"seed"`
	Cohorts  []*Cohort `json:"cohorts"`
	// Places and Ideas count only those who learn.
	Places []*Place `json:"places"`
	Ideas  []*Idea  `json:"misconceptions"`

	targets int
	places  map[string]*Place
	ideas   map[string]*Idea
}

// Cohort is the learners of one kind.
type Cohort struct {
	Kind     Kind           `json:"kind"`
	Learners int            `json:"learners"`
	Endings  map[Ending]int `json:"endings"`
	// FalseGoals counts finishes with any hidden skill short of its target, and FalseSkills those skills.
	FalseGoals  Share `json:"falseGoals"`
	FalseSkills Share `json:"falseSkills"`
	// Found counts the misconceptions planted in those who finished, and FalseAlarms all confirmations.
	Found       Share `json:"misconceptionsConfirmed"`
	FalseAlarms Share `json:"falseConfirmations"`

	// Study time until the hidden skills meet the goals, until the goals' tasks are passed too, and until the agent says so.
	Skilled  Race    `json:"skilled"`
	Complete Race    `json:"complete"`
	Declared float64 `json:"declaredMinutes"`
}

// Share is a count out of a total.
type Share struct {
	Count int `json:"count"`
	Of    int `json:"of"`
}

// Percent is 0 of nothing.
func (s Share) Percent() float64 { return 100 * float64(s.Count) / float64(max(1, s.Of)) }

func (s *Share) add(counts bool) {
	if s.Of++; counts {
		s.Count++
	}
}

// Race compares the tutors on the way to one mark.
type Race struct {
	Fixed  Comparison `json:"againstFixedOrder"`
	Random Comparison `json:"againstRandomChoice"`

	agent, fixed, random []float64 // the minutes of each who got there, sorted
}

// Comparison covers the learners who got there under both tutors.
type Comparison struct {
	Learners int     `json:"learners"`
	Agent    float64 `json:"agentMinutes"`
	Other    float64 `json:"otherMinutes"`
	Saving   float64 `json:"savingPercent"`
	Margin   float64 `json:"marginPercent"` // half of the saving's 95% interval

	pairs [][2]float64
}

// Place is a skill or a goal's task, and how many learners had trouble there.
type Place struct {
	ID         string `json:"id"`
	RanOut     int    `json:"ranOutOfQuestions"`
	Waited     int    `json:"waited"`
	Called     int    `json:"calledMentor"`
	Stuck      int    `json:"deadEndOrLoop"`
	FalselyMet int    `json:"falselyMet"`
}

// Idea is one of the course's misconceptions.
type Idea struct {
	ID          string `json:"id"`
	Found       Share  `json:"confirmed"`
	FalseAlarms Share  `json:"falseConfirmations"`
}

func newReport(g *ground, plan Plan) *Report {
	r := &Report{
		Course: g.ID, Learners: plan.Learners, Seed: plan.Seed, Places: []*Place{}, Ideas: []*Idea{},
		targets: len(g.targets), places: map[string]*Place{}, ideas: map[string]*Idea{},
	}
	for _, kind := range Kinds {
		r.Cohorts = append(r.Cohorts, &Cohort{Kind: kind, Endings: map[Ending]int{Finished: 0, Left: 0, DeadEnd: 0, Loop: 0}})
	}
	for _, indicator := range g.Indicators {
		r.place(indicator.ID)
	}
	for _, id := range g.goalTasks {
		r.place(id)
	}
	for _, m := range g.Misconceptions {
		r.ideas[m.ID] = &Idea{ID: m.ID}
		r.Ideas = append(r.Ideas, r.ideas[m.ID])
	}
	return r
}

func (r *Report) place(id string) *Place {
	if r.places[id] == nil {
		r.places[id] = &Place{ID: id}
		r.Places = append(r.Places, r.places[id])
	}
	return r.places[id]
}

// Cohort returns the learners of one kind.
func (r *Report) Cohort(kind Kind) *Cohort { return r.Cohorts[slices.Index(Kinds, kind)] }

func (r *Report) add(f fate) {
	c := r.Cohort(f.kind)
	c.Learners++
	c.Endings[f.ending]++
	if f.ending == Finished || !f.kind.Learns() { // for those who never learn, the share is of them all
		c.FalseGoals.add(len(f.falselyMet) > 0)
		c.FalseSkills.Count, c.FalseSkills.Of = c.FalseSkills.Count+len(f.falselyMet), c.FalseSkills.Of+r.targets
	}
	if !f.kind.Learns() {
		return
	}
	c.Skilled.add(f.agent.Skilled, f.fixed.Skilled, f.random.Skilled)
	c.Complete.add(f.agent.Complete, f.fixed.Complete, f.random.Complete)
	for id, held := range f.confirmed {
		c.FalseAlarms.add(!held)
		r.ideas[id].FalseAlarms.add(!held)
	}
	if f.ending == Finished {
		c.Declared += (f.minutes - c.Declared) / float64(c.Endings[Finished])
		for _, id := range f.planted {
			c.Found.add(f.confirmed[id])
			r.ideas[id].Found.add(f.confirmed[id])
		}
	}
	r.addPlaces(f.trail)
}

func (r *Report) addPlaces(t trail) {
	for id := range t.ranOut {
		r.place(id).RanOut++
	}
	for id := range t.waited {
		r.place(id).Waited++
	}
	for id := range t.called {
		r.place(id).Called++
	}
	for _, id := range t.stuckOn[:min(1, len(t.stuckOn))] { // the rest wait behind the first
		r.place(id).Stuck++
	}
	for _, id := range t.falselyMet {
		r.place(id).FalselyMet++
	}
}

func (r *Race) add(agent, fixed, random float64) {
	for minutes, arrivals := range map[*float64]*[]float64{&agent: &r.agent, &fixed: &r.fixed, &random: &r.random} {
		if *minutes != never {
			*arrivals = append(*arrivals, *minutes)
		}
	}
	r.Fixed.add(agent, fixed)
	r.Random.add(agent, random)
}

func (c *Comparison) add(agent, other float64) {
	if agent != never && other != never {
		c.pairs = append(c.pairs, [2]float64{agent, other})
	}
}

func (r *Report) finish() {
	for _, c := range r.Cohorts {
		for _, race := range []*Race{&c.Skilled, &c.Complete} {
			race.Fixed.finish()
			race.Random.finish()
			slices.Sort(race.agent)
			slices.Sort(race.fixed)
			slices.Sort(race.random)
		}
	}
}

// finish takes the ratio of the means, with its error by the delta method.
func (c *Comparison) finish() {
	c.Learners = len(c.pairs)
	n := float64(c.Learners)
	for _, pair := range c.pairs {
		c.Agent, c.Other = c.Agent+pair[0]/n, c.Other+pair[1]/n
	}
	if c.Other == 0 {
		return
	}
	ratio, squares := c.Agent/c.Other, 0.0
	for _, pair := range c.pairs {
		residual := pair[0] - ratio*pair[1]
		squares += residual * residual
	}
	c.Saving, c.Margin = 100*(1-ratio), 100*1.96*math.Sqrt(squares)/(n*c.Other)
}
