package bank

import (
	"regexp"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// aikenLine is a line that is not blank.
type aikenLine struct {
	number int
	whole  string
	text   string // less its label
	label  byte   // an option's letter, in lower case
	isKey  bool
}

var (
	aikenOption = regexp.MustCompile(`^\(?([A-Za-z])\s?[.)]\s*(.*)`)
	aikenKey    = regexp.MustCompile(`(?i)^ANSWER\s*[:：]\s*(.*)`)
	aikenLabels = regexp.MustCompile(`(?i)^([a-z](?:[ ,;]+[a-z])*)(?:$|[.)])`)
)

func aikenLines(text string) (lines []aikenLine) {
	for i, whole := range strings.Split(text, "\n") {
		line := aikenLine{number: i + 1, whole: strings.TrimSpace(whole)}
		if line.whole == "" {
			continue
		}
		if key := aikenKey.FindStringSubmatch(line.whole); key != nil {
			line.isKey, line.text = true, key[1]
		} else if option := aikenOption.FindStringSubmatch(line.whole); option != nil {
			line.label, line.text = strings.ToLower(option[1])[0], option[2]
		}
		lines = append(lines, line)
	}
	return lines
}

func readAiken(text string, add func(*item) error) error {
	for lines := aikenLines(text); len(lines) > 0; {
		it := &item{line: lines[0].number, kind: course.Choice}
		lines = it.parseAiken(lines)
		if err := add(it); err != nil {
			return err
		}
	}
	return nil
}

// parseAiken takes one question, or one stray line, and returns the rest.
func (it *item) parseAiken(lines []aikenLine) []aikenLine {
	// "U.S. states…" and "A. Lincoln…" look like options, but the first option follows them.
	isText := func(i int) bool {
		return !lines[i].isKey && (lines[i].label == 0 || i+1 < len(lines) && lines[i+1].label == 'a')
	}
	if it.prompt.text = lines[0].whole; !isText(0) {
		it.refuse("comes before any question")
		return lines[1:]
	}
	prompt := []string{lines[0].whole}
	i := 1
	for ; i < len(lines) && isText(i) && lines[i].number == lines[i-1].number+1; i++ {
		prompt = append(prompt, lines[i].whole)
		it.note("its text has several lines, which are all kept")
	}
	it.prompt.text = strings.Join(prompt, "\n")
	for ; i < len(lines) && !lines[i].isKey; i++ {
		switch line := lines[i]; {
		case !isText(i):
			it.responses = append(it.responses, response{label: string(line.label), text: passage{text: line.text}})
		case len(it.responses) > 0 && i+1 < len(lines) && (lines[i+1].isKey || lines[i+1].label > 'a') && line.number == lines[i-1].number+1:
			it.responses[len(it.responses)-1].text.text += " " + line.whole
			it.note("line %d is read as the rest of the option above it", line.number)
		case len(it.responses) == 0:
			it.refuse("has no options before the next question, at line %d", line.number)
			return lines[i:]
		default:
			it.refuse("has no ANSWER: line before the next question, at line %d", line.number)
			return lines[i:]
		}
	}
	if i == len(lines) {
		it.refuse("has no ANSWER: line before the file ends")
		return nil
	}
	if it.readAikenKey(lines[i].text); it.fault != "" {
		it.line = lines[i].number
	}
	return lines[i+1:]
}

func (it *item) readAikenKey(key string) {
	if len(it.responses) < 2 {
		it.refuse("needs two options or more, and has %d", len(it.responses))
	}
	labels := aikenLabels.FindStringSubmatch(key)
	if labels == nil {
		it.refuse("the answer must be an option's letter, not %s", fault.Quote(key))
		return
	}
	right := map[int]bool{}
	for _, label := range strings.FieldsFunc(strings.ToLower(labels[1]), func(r rune) bool { return r < 'a' }) {
		place := slices.IndexFunc(it.responses, func(r response) bool { return r.label == label })
		if right[place] = true; place < 0 {
			it.refuse("the answer is %s, and there is no option %[1]s", strings.ToUpper(label))
			return
		}
		if letter(place) != label {
			it.note("its letters skip one; the key is the option marked %s, where Moodle would count places", strings.ToUpper(label))
		}
	}
	it.shareMarks(right)
}
