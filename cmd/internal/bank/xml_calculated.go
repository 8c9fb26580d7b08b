package bank

import (
	"cmp"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stepwell/cmd/internal/calculator"
	"stepwell/cmd/internal/richtext"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// rowsMax is the most sets of values that Moodle keeps for a question.
const rowsMax = 100

// calculation is what varies in a calculated question.
type calculation struct {
	// rows holds the sets of values that its author saved, by the names of the variables.
	rows []map[string]float64
	// shown holds the numbers in its texts, in which each has left a [richtext.Value].
	shown []quantity
	// answers holds the foreseen answers to a number question, by their places among its responses.
	answers map[int]quantity
}

// quantity is a number that varies.
type quantity struct {
	source string // Its formula as Moodle has it.
	value  calculator.Formula
}

// xmlDataset holds the values of one variable.
type xmlDataset struct {
	Name  xmlText `xml:"name"`
	Count string  `xml:"itemcount"`
	Items []struct {
		Number int    `xml:"number"`
		Value  string `xml:"value"`
	} `xml:"dataset_items>dataset_item"`
}

// values returns the variable's values by the numbers of their sets.
func (d *xmlDataset) values() map[int]float64 {
	count, err := strconv.Atoi(strings.TrimSpace(d.Count))
	values := map[int]float64{}
	for _, item := range d.Items {
		// Moodle may keep values past the count, which it never uses.
		if err == nil && count > 0 && item.Number > count {
			continue
		}
		if value, err := strconv.ParseFloat(strings.TrimSpace(item.Value), 64); err == nil {
			values[item.Number] = value
		}
	}
	return values
}

// calculationReader finds the numbers that vary in an item.
type calculationReader struct {
	*item
	datasets map[string]map[int]float64
	names    []string
	used     map[string]bool
}

func (q *xmlQuestion) readCalculation(it *item) {
	r := calculationReader{item: it, datasets: map[string]map[int]float64{}, used: map[string]bool{}}
	for _, dataset := range q.Datasets[:min(len(q.Datasets), entriesMax)] {
		r.datasets[dataset.Name.String()] = dataset.values()
	}
	r.names = slices.Sorted(maps.Keys(r.datasets))
	it.calculation = &calculation{answers: map[int]quantity{}}
	it.seed = it.prompt.Text
	for _, p := range []*passage{&it.prompt, &it.generalFeedback, &it.whenRight, &it.whenWrong} {
		r.liftNumbers(p, unrounded)
	}
	for i := range it.hints {
		r.liftNumbers(&it.hints[i], unrounded)
	}
	for i := range it.responses[:min(len(it.responses), entriesMax)] {
		r.liftNumbers(&it.responses[i].feedback, unrounded)
		if it.kind == course.Number {
			r.readAnswer(i, q.Answers[i])
		} else {
			r.liftNumbers(&it.responses[i].text, q.Answers[i].rounding())
		}
	}
	r.readRows()
}

func unrounded(n float64) float64 { return n }

// rounding returns how an option shows the results of its formulas: to some decimals, or to some significant digits.
func (a *xmlAnswer) rounding() func(float64) float64 {
	digits, err := strconv.Atoi(strings.TrimSpace(a.Digits))
	switch {
	case err != nil || digits < 0 || digits > digitsKept:
		return unrounded
	case strings.TrimSpace(a.Rounding) == "2":
		return func(n float64) float64 { return calculator.Significant(n, max(1, digits)) }
	default:
		return func(n float64) float64 { return calculator.Round(n, float64(digits)) }
	}
}

var (
	// varyingNumber matches a formula such as {={a}+1}, or else what may be a variable.
	varyingNumber = regexp.MustCompile(`\{=((?:[^{}]|\{[^{}]*\})+)\}|\{[^{}]+\}`)
	variableName  = regexp.MustCompile(`\{([^{}]+)\}`)
)

// liftNumbers puts a slot in the place of each variable and each formula of a passage.
func (r *calculationReader) liftNumbers(p *passage, round func(float64) float64) {
	const shownMax = 1000
	p.Text = varyingNumber.ReplaceAllStringFunc(p.Text, func(written string) string {
		var q quantity
		switch formula := varyingNumber.FindStringSubmatch(written)[1]; {
		case len(r.calculation.shown) == shownMax:
			r.refuse("may show at most %d numbers that vary", shownMax)
			return written
		case formula != "":
			q = r.parse(richtext.Words(formula))
			exact := q.value
			q.value = func(values map[string]float64) float64 { return round(exact(values)) }
		case r.datasets[written[1:len(written)-1]] != nil:
			q = r.parse(written)
		default:
			return written
		}
		r.calculation.shown = append(r.calculation.shown, q)
		return richtext.Value(len(r.calculation.shown) - 1)
	})
}

func (r *calculationReader) parse(source string) quantity {
	value, err := calculator.Parse(source, r.names)
	if err != nil {
		r.refuse("%v", err)
	}
	for _, name := range variableName.FindAllStringSubmatch(source, -1) {
		r.used[name[1]] = true
	}
	return quantity{source: strings.TrimSpace(source), value: value}
}

func (r *calculationReader) readAnswer(place int, written xmlAnswer) {
	const nominal = "2"
	answer := &r.responses[place]
	if written.String() == "*" {
		return
	}
	r.calculation.answers[place] = r.parse(written.String())
	// Moodle's third type, the geometric, is all but the same as the relative.
	if strings.TrimSpace(written.ToleranceType) != nominal {
		answer.relativeTolerance = cmp.Or(strings.TrimSpace(answer.tolerance), "0")
		answer.tolerance = ""
	}
}

// readRows keeps each set that has a value for every variable in use, and in which every formula has one too.
func (r *calculationReader) readRows() {
	if r.isRefused() {
		return
	}
	c := r.calculation
	quantities := slices.AppendSeq(slices.Clone(c.shown), maps.Values(c.answers))
	for number := 1; number <= rowsMax; number++ {
		row := map[string]float64{}
		for name := range r.used {
			if value, exists := r.datasets[name][number]; exists {
				row[name] = value
			}
		}
		lacksValue := func(q quantity) bool { return math.IsNaN(q.value(row)) || math.IsInf(q.value(row), 0) }
		isRepeat := slices.ContainsFunc(c.rows, func(earlier map[string]float64) bool { return maps.Equal(earlier, row) })
		if len(row) == len(r.used) && !isRepeat && !slices.ContainsFunc(quantities, lacksValue) {
			c.rows = append(c.rows, row)
		}
	}
	if len(c.rows) == 0 {
		names := fault.Quote(strings.Join(slices.Sorted(maps.Keys(r.used)), ", "))
		r.refuse("the bank has no set of values for %s with which its formulas can be worked out", names)
	}
}
