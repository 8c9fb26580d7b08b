package main

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/joho/godotenv"

	"stepwell/domain/fault"
)

// settingsFile is a dotenv file.
type settingsFile struct {
	text   string
	values map[string]string
}

func readSettingsFile(path string) (settingsFile, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return settingsFile{}, err
	}
	text := strings.ReplaceAll(strings.TrimPrefix(string(content), "\uFEFF"), "\r\n", "\n")
	values, err := godotenv.Unmarshal(text)
	if err != nil {
		// The parser's own error quotes the file, secrets and all.
		return settingsFile{}, fmt.Errorf("%s must have lines like NAME=value, in UTF-8", path)
	}
	return settingsFile{text: text, values: values}, nil
}

// plainSetting captures a name, and its value as a deploy takes it: all that is within quotes, or else all up to a #.
var plainSetting = regexp.MustCompile(`(?m)^[ \t]*(?:export +)?([\w.]+) *=[ \t]*(?:'([^']*)'|"([^"]*)"|` + "`([^`]*)`" + `|([^#\n]*))`)

// ambiguities names the settings that a deploy would upload otherwise than they are read here.
// Readers of dotenv files differ over #, $, backslashes and backticks.
func (f settingsFile) ambiguities() fault.Problems {
	uploaded := map[string]string{}
	for _, match := range plainSetting.FindAllStringSubmatch(f.text, -1) {
		uploaded[match[1]] = strings.Join(match[2:], "")
	}
	var problems fault.Problems
	for _, name := range slices.Sorted(maps.Keys(f.values)) {
		// The service trims every value.
		if value, found := uploaded[name]; !found || strings.TrimSpace(value) != strings.TrimSpace(f.values[name]) {
			problems.Add(name, fault.Malformed, "can be read in two ways; write it as %s='the whole value'", name)
		}
	}
	return problems
}
