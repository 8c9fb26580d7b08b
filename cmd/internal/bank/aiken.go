package bank

import (
	"regexp"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// aikenLine is a line of an Aiken file that is not blank.
type aikenLine struct {
	number int
	whole  string
	text   string // What follows an option's letter or "ANSWER:".
	letter byte   // An option's letter in lower case, or 0.
	isKey  bool
}

var (
	aikenOption     = regexp.MustCompile(`^\(?([A-Za-z])\s?[.)]\s*(.*)`)
	aikenKey        = regexp.MustCompile(`(?i)^ANSWER\s*[:：]\s*(.*)`)
	aikenKeyLetters = regexp.MustCompile(`(?i)^([a-z](?:[ ,;]+[a-z])*)(?:$|[.)])`)
)

// aikenLines is the lines that are still to be read.
type aikenLines []aikenLine

func splitAiken(text string) aikenLines {
	var lines aikenLines
	for i, whole := range strings.Split(text, "\n") {
		line := aikenLine{number: i + 1, whole: strings.TrimSpace(whole)}
		if line.whole == "" {
			continue
		}
		if key := aikenKey.FindStringSubmatch(line.whole); key != nil {
			line.isKey = true
			line.text = key[1]
		} else if option := aikenOption.FindStringSubmatch(line.whole); option != nil {
			line.letter = strings.ToLower(option[1])[0]
			line.text = option[2]
		}
		lines = append(lines, line)
	}
	return lines
}

// isText reports whether a line is neither a key nor an option. "U.S. states…" and "A. Lincoln…" look like options,
// but are known for text because option A follows them.
func (lines aikenLines) isText(i int) bool {
	if lines[i].isKey {
		return false
	}
	beforeFirstOption := i+1 < len(lines) && lines[i+1].letter == 'a'
	return lines[i].letter == 0 || beforeFirstOption
}

func (lines aikenLines) followsWithoutGap(i int) bool { return lines[i].number == lines[i-1].number+1 }

// continuesOption reports whether a line of text stands right below an option, and above a later option or the key.
func (lines aikenLines) continuesOption(i int) bool {
	if i+1 == len(lines) || !lines.followsWithoutGap(i) {
		return false
	}
	return lines[i+1].isKey || lines[i+1].letter > 'a'
}

func readAiken(text string, add func(*item) error) error {
	lines := splitAiken(text)
	for len(lines) > 0 {
		it := &item{line: lines[0].number, task: task{kind: course.Choice}}
		lines = it.parseAiken(lines)
		if err := add(it); err != nil {
			return err
		}
	}
	return nil
}

// parseAiken takes one question, or one stray line, and returns the rest.
func (it *item) parseAiken(lines aikenLines) aikenLines {
	if !lines.isText(0) {
		it.prompt.Text = lines[0].whole
		it.refuse("comes before any question")
		return lines[1:]
	}
	prompt := []string{lines[0].whole}
	i := 1
	for ; i < len(lines) && lines.isText(i) && lines.followsWithoutGap(i); i++ {
		prompt = append(prompt, lines[i].whole)
		it.note("its text has several lines, which are all kept")
	}
	it.prompt.Text = strings.Join(prompt, "\n")
	for ; i < len(lines); i++ {
		line := lines[i]
		switch {
		case line.isKey:
			it.readAikenKey(line.text)
			if it.isRefused() {
				it.line = line.number
			}
			return lines[i+1:]
		case !lines.isText(i):
			it.responses = append(it.responses, response{label: string(line.letter), text: passage{Text: line.text}})
		case len(it.responses) == 0:
			it.refuse("has no options before the next question, at line %d", line.number)
			return lines[i:]
		case lines.continuesOption(i):
			it.responses[len(it.responses)-1].text.Text += " " + line.whole
			it.note("line %d is read as the rest of the option above it", line.number)
		default:
			it.refuse("has no ANSWER: line before the next question, at line %d", line.number)
			return lines[i:]
		}
	}
	it.refuse("has no ANSWER: line before the file ends")
	return nil
}

func (it *item) readAikenKey(key string) {
	if len(it.responses) < 2 {
		it.refuse("needs two options or more, and has %d", len(it.responses))
	}
	letters := aikenKeyLetters.FindStringSubmatch(key)
	if letters == nil {
		it.refuse("the answer must be an option's letter, not %s", fault.Quote(key))
		return
	}
	isSeparator := func(r rune) bool { return strings.ContainsRune(" ,;", r) }
	right := map[int]bool{}
	for _, label := range strings.FieldsFunc(strings.ToLower(letters[1]), isSeparator) {
		place := slices.IndexFunc(it.responses, func(r response) bool { return r.label == label })
		if place < 0 {
			it.refuse("the answer is %s, and there is no option %[1]s", strings.ToUpper(label))
			return
		}
		right[place] = true
		if letter(place) != label {
			it.note("its letters skip one; the key is the option marked %s, where Moodle would count places", strings.ToUpper(label))
		}
	}
	it.shareMarks(right)
}
