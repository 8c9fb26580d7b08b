package oatutor

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"stepwell/domain/course"
)

// skillsMax is as many indicators as a question may have.
const skillsMax = 10

// skill is an indicator of one lesson, with the exercises that test it.
type skill struct {
	course.Indicator
	exercises []*exercise
}

// skillsOf returns a lesson's skills in the order of its exercises, and gives those their indicators.
// A name that an earlier lesson has too makes a skill of its own, since it stands for harder problems there.
func skillsOf(l *lesson, ids idSet) []*skill {
	var skills []*skill
	bySlug := map[string]*skill{}
	comesFirst := map[string]bool{}
	for _, e := range l.exercises {
		if len(e.skills) > 0 {
			comesFirst[e.skills[0]] = true
		}
	}
	for _, e := range l.exercises {
		names := rejoin(e.skills, comesFirst)
		if len(names) == 0 {
			names = []string{cmp.Or(l.Topics, l.title())}
		}
		for _, name := range names[:min(len(names), skillsMax)] {
			s := bySlug[slug(name)]
			if s == nil {
				s = &skill{Indicator: course.Indicator{ID: ids.take(name), Title: course.Plain(titleOf(name))}}
				bySlug[slug(name)] = s
				skills = append(skills, s)
			}
			if !slices.Contains(e.Indicators, s.ID) {
				e.Indicators = append(e.Indicators, s.ID)
				s.exercises = append(s.exercises, e)
			}
		}
	}
	return skills
}

// rejoin mends names that the books' converter cut at their commas, so that "round,_estimate,_and_check"
// became three. A name that never comes first in a lesson is taken for the rest of the one before it.
func rejoin(names []string, comesFirst map[string]bool) []string {
	var whole []string
	for _, name := range names {
		if comesFirst[name] {
			whole = append(whole, name)
		} else {
			whole[len(whole)-1] += ",_" + name
		}
	}
	return whole
}

var (
	// lostMinus matches a minus sign between spaces, all three of which became underscores.
	lostMinus    = regexp.MustCompile(`_{3}`)
	abbreviation = regexp.MustCompile(`\b(gcf|lcm|lcd|foil|pemdas|anova|eda|pca|sql|knn|pdf|cdf)\b|\bu\.s\.`)
	raisedDigits = strings.NewReplacer("**2", "²", "**3", "³")
)

// titleOf makes a title of a skill's name, such as factor_trinomials_of_the_form_x**2_+_bx_+_c.
func titleOf(name string) string {
	title := strings.ReplaceAll(lostMinus.ReplaceAllString(name, " − "), "_", " ")
	title = abbreviation.ReplaceAllStringFunc(raisedDigits.Replace(title), strings.ToUpper)
	title = strings.TrimRight(strings.TrimSpace(title), ".:")
	first, size := utf8.DecodeRuneInString(title)
	if size == 0 {
		return "Other problems"
	}
	return paragraph(string(unicode.ToUpper(first)) + title[size:])
}

// idSet holds the ids that are taken.
type idSet map[string]bool

// take returns an id that is made of a name, and numbered if it was taken.
func (ids idSet) take(name string) string {
	id := slug(name)
	for n := 2; ids[id]; n++ {
		id = fmt.Sprintf("%s-%d", slug(name), n)
	}
	ids[id] = true
	return id
}

// slug is short enough to leave room in an id for a prefix and a number.
func slug(name string) string {
	isBreak := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) }
	words := strings.FieldsFunc(strings.ToLower(name), isBreak)
	return cmp.Or(fmt.Sprintf("%.100s", strings.Join(words, "-")), "other")
}
