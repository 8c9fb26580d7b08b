package enrolment

import (
	"fmt"
	"slices"
	"strings"

	"stepwell/domain/answer"
)

// Listing is whom staff enrolled in one course. Only a roster changes it, so neither a learner nor
// the mentor of one course can make its holder someone else.
type Listing struct {
	Course string
	Name   string
	Email  string
}

// Person is one of those who hold an id, with the courses in which they hold it.
type Person struct {
	Name    string   `json:"name"`
	Email   string   `json:"email,omitempty"`
	Courses []string `json:"courses"`
}

// People tells apart those who hold one id. Listings are of one person if the names are the same,
// and so are any addresses. Where namesakes have several addresses, a listing with none could be
// either's, so it goes with neither.
func People(listings []Listing) []Person {
	var people []Person
	for _, listing := range listings {
		email := listing.Email
		if email == "" {
			email = soleAddress(listings, listing.Name)
		}
		i := slices.IndexFunc(people, func(p Person) bool { return sameText(p.Name, listing.Name) && sameText(p.Email, email) })
		if i < 0 {
			i = len(people)
			people = append(people, Person{Name: listing.Name, Email: email})
		}
		people[i].Courses = append(people[i].Courses, listing.Course)
	}
	return people
}

// soleAddress returns the address that is listed with a name, or "" if there is none or there are several.
func soleAddress(listings []Listing, name string) string {
	sole := ""
	for _, listing := range listings {
		if listing.Email == "" || !sameText(listing.Name, name) {
			continue
		}
		if sole != "" && !sameText(sole, listing.Email) {
			return ""
		}
		sole = listing.Email
	}
	return sole
}

// CoursesOf returns every course of the people who hold the id in any of these.
func CoursesOf(people []Person, courses []string) []string {
	var all []string
	for _, person := range people {
		if slices.ContainsFunc(person.Courses, func(id string) bool { return slices.Contains(courses, id) }) {
			all = append(all, person.Courses...)
		}
	}
	return all
}

// Describe says who the people are that hold one id, for staff to choose between.
func Describe(people []Person) string {
	var each []string
	for _, person := range people {
		who := fmt.Sprintf("%q", person.Name)
		if person.Email != "" {
			who += " <" + person.Email + ">"
		}
		each = append(each, who+" in "+strings.Join(person.Courses, ", "))
	}
	return fmt.Sprintf("%d people hold this id: %s", len(people), strings.Join(each, " and "))
}

// sameText overlooks case, spacing and the keyboard. It heeds accents, which tell many names apart.
func sameText(a, b string) bool {
	return a == b || answer.Fold(a, answer.Folding{}) == answer.Fold(b, answer.Folding{})
}
