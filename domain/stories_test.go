package domain_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cockroachdb/datadriven"

	"stepwell/domain/domaintest"
)

// TestStories plays every story. With -rewrite it writes what the agent answers into the stories instead.
func TestStories(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob("stories/*/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no stories: %v", err)
	}
	for _, path := range paths {
		name := strings.TrimPrefix(filepath.ToSlash(path), "stories/")
		t.Run(strings.TrimSuffix(name, ".txt"), func(t *testing.T) {
			t.Parallel()
			story := domaintest.NewStory(readSharedCourse)
			datadriven.RunTest(t, path, func(t *testing.T, scene *datadriven.TestData) string {
				t.Helper()
				printed, err := story.Play(commandsOf(scene))
				if err != nil {
					scene.Fatalf(t, "%v", err)
				}
				return printed
			})
		})
	}
}

func readSharedCourse(name string) ([]byte, error) {
	return os.ReadFile(filepath.Join("stories", "courses", name+".yaml"))
}

// commandsOf puts a scene's first line, which datadriven takes apart, back in front of the others.
func commandsOf(scene *datadriven.TestData) string {
	first := []string{scene.Cmd}
	for _, arg := range scene.CmdArgs {
		first = append(first, arg.String())
	}
	return strings.Join(first, " ") + "\n" + scene.Input
}
