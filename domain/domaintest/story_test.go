package domaintest_test

import (
	"os"
	"strings"
	"testing"

	"stepwell/domain/domaintest"
)

// A misspelt line must fail its story. If it were passed over, the story would seem to show a rule that it never tried.
func TestAMistakeInAStoryIsAnError(t *testing.T) {
	t.Parallel()
	mistakes := map[string]string{
		"wiat 48h":                          "no such command",
		"wait two days":                     "not a duration",
		"wait 48h quietly":                  `no use for "quietly"`,
		"ask-hint qestion=half":             `no option "qestion"`,
		"mentor-observes convert x score=A": `"A" is not a number`,
		"show nugdes":                       `no topic "nugdes"`,
		"show messages remnider":            `no kind of message "remnider"`,
		"show levels juggling":              `no skill "juggling"`,
		"show result":                       "no such work",
		"llm-marks half=1":                  "not waiting for marks",
		"change task fourth pick: 1":        `no task "fourth"`,
		"change task first pik: 1\npublish": "does not load",
	}
	for lines, wanted := range mistakes {
		story := domaintest.NewStory(func(name string) ([]byte, error) { return os.ReadFile("../stories/courses/" + name + ".yaml") })
		_, err := story.Play("course decimals\nenrol\n" + lines)
		if err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("%q gives %v, want %q", lines, err, wanted)
		}
	}
}
