package fit

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
)

// world is a hidden model that is unlike the predictor. A skill is known or not, is learned by chance
// and can be forgotten. Items differ in difficulty and in how well they tell, and learners in talent, skill by skill.
type world struct {
	name                           string
	learners, answersEach          int // The lengths of histories are log-normal with this mean.
	items, skills                  int
	ease, itemSpread, talentSpread float64
	twoSkills, retries             float64 // These are shares of the items and of the wrong answers.
	inOrder                        bool    // Everyone goes through the items from the first.
}

// worlds have the shapes of four public logs.
var worlds = []world{
	{
		name:         "sparse items",
		learners:     2500,
		answersEach:  90,
		items:        17_000,
		skills:       120,
		ease:         0.2,
		itemSpread:   0.8,
		talentSpread: 0.7,
		twoSkills:    0.2,
	},
	{
		name:         "one fixed order",
		learners:     226,
		answersEach:  650,
		items:        1200,
		skills:       100,
		ease:         1.2,
		itemSpread:   1.6,
		talentSpread: 0.6,
		inOrder:      true,
	},
	{
		name:         "half are retries",
		learners:     400,
		answersEach:  550,
		items:        3000,
		skills:       100,
		ease:         -0.8,
		itemSpread:   1,
		talentSpread: 0.4,
		twoSkills:    0.1,
		retries:      0.85,
	},
	{
		name:         "long histories",
		learners:     30,
		answersEach:  2800,
		items:        400,
		skills:       200,
		ease:         0.6,
		itemSpread:   1,
		talentSpread: 1,
		twoSkills:    0.5,
	},
}

type hiddenItem struct {
	skills                  []int
	difficulty, slope, luck float64
}

func (w world) bank() []hiddenItem {
	random := rand.New(rand.NewPCG(0, 0))
	items := make([]hiddenItem, w.items)
	for i := range items {
		skill := i * w.skills / w.items
		items[i] = hiddenItem{
			skills:     []int{skill},
			difficulty: w.itemSpread*random.NormFloat64() + 0.7*math.Sin(float64(skill*skill)),
			slope:      math.Exp(0.3 * random.NormFloat64()),
			luck:       0.25 * float64(random.IntN(3)/2),
		}
		if random.Float64() < w.twoSkills {
			items[i].skills = append(items[i].skills, (skill+1)%w.skills)
		}
	}
	return items
}

func (w world) log(tb testing.TB, seed uint64, learners int) *Log {
	tb.Helper()
	random := rand.New(rand.NewPCG(seed, 1))
	items := w.bank()
	file := bytes.NewBufferString(heading)
	for learner := range learners {
		talent := w.talentSpread * random.NormFloat64()
		known := map[int]bool{}
		next, tries := -1, 0
		answers := int(float64(w.answersEach) * math.Exp(0.8*random.NormFloat64()-0.32))
		for range max(answers, 5) {
			if tries == 0 {
				next = w.after(next, random)
			}
			item := items[next]
			logit := talent + w.ease - item.difficulty - 0.5*math.Sqrt(float64(tries))
			skills := ""
			for _, skill := range item.skills {
				logit += 0.5 * math.Sin(float64(learner*skill))
				if known[skill] {
					logit += 1.5 / float64(len(item.skills))
				}
				known[skill] = random.Float64() < map[bool]float64{true: 0.98, false: 0.12}[known[skill]]
				skills += fmt.Sprintf("s%d;", skill)
			}
			right := random.Float64() < item.luck+(0.95-item.luck)*mastery.Sigmoid(item.slope*logit)
			fmt.Fprintf(file, "%d-%d,q%d,%s,%t\n", seed, learner, next, skills, right)
			tries++
			if right || random.Float64() >= w.retries {
				tries = 0
			}
		}
	}
	return read(tb, file.Bytes())
}

// after picks the next item. It is mostly on the same skill, and early skills are the most popular.
func (w world) after(last int, random *rand.Rand) int {
	if w.inOrder {
		return (last + 1) % w.items
	}
	perSkill := w.items / w.skills
	if last < 0 || random.IntN(min(perSkill, 10)) == 0 {
		return int(float64(w.items) * math.Pow(random.Float64(), 1.7))
	}
	return (last - last%perSkill + random.IntN(perSkill)) % w.items
}

func automatic(tb testing.TB, log *Log, baseline *course.Weights) *course.Weights {
	tb.Helper()
	w, err := Automatic(log, baseline, func(float64) {})
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

func TestAutomaticComesCloseToTheFullFit(t *testing.T) {
	t.Parallel()
	for _, w := range worlds {
		t.Run(w.name, func(t *testing.T) {
			t.Parallel()
			train, test := w.log(t, 1, w.learners), w.log(t, 2, w.learners/4)
			plain := ScoreOf(test.Predict(defaults))
			got := ScoreOf(test.Predict(automatic(t, train, defaults)))
			full := ScoreOf(test.Predict(Weights(train, func(float64) {})))
			t.Logf("%+v: AUC %.4f, %.4f, %.4f and log loss %.4f, %.4f, %.4f by default, automatic and fitted",
				train.Size(), *plain.AUC, *got.AUC, *full.AUC, plain.LogLoss, got.LogLoss, full.LogLoss)
			if *got.AUC < *full.AUC-0.01 || got.LogLoss > full.LogLoss+0.01 {
				t.Error("it is too far behind")
			}
		})
	}
}

func TestAutomaticDoesNoHarmToASmallClass(t *testing.T) {
	t.Parallel()
	for _, w := range worlds {
		w.answersEach = min(w.answersEach, 150)
		test := w.log(t, 100, 100)
		plain := ScoreOf(test.Predict(defaults)).LogLoss
		for _, learners := range []int{1, 10, 15, 20, 30} {
			takenUp := 0
			for seed := range uint64(10) {
				got := automatic(t, w.log(t, seed, learners), defaults)
				if got == defaults {
					continue
				}
				takenUp++
				if loss := ScoreOf(test.Predict(got)).LogLoss; loss > plain || learners <= 10 {
					t.Errorf("%s, %d learners, seed %d: the log loss went from %.4f to %.4f", w.name, learners, seed, plain, loss)
				}
			}
			t.Logf("%s: %d of 10 classes of %d took up new weights", w.name, takenUp, learners)
		}
	}
}
