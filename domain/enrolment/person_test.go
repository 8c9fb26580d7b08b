package enrolment_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"stepwell/domain/enrolment"
)

// TestMain fixes the seed, so that a run is the same every time. Pass -rapid.seed=0 to explore.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func TestPeopleNeverJoinTwoNamesOrAddressesInAnyOrder(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		listings := make([]enrolment.Listing, rapid.IntRange(1, 6).Draw(t, "courses"))
		for i := range listings {
			listings[i] = enrolment.Listing{
				Course: fmt.Sprint(i),
				Name:   rapid.SampledFrom([]string{"Ann", "ANN", "Ánn", "Bo"}).Draw(t, "name"),
				Email:  rapid.SampledFrom([]string{"", "a@example.org", "A@example.org", "b@example.org"}).Draw(t, "email"),
			}
		}
		people := enrolment.People(listings)
		shuffled := enrolment.People(rapid.Permutation(listings).Draw(t, "order"))
		for _, a := range listings {
			for _, b := range listings {
				joined := slices.Contains(enrolment.CoursesOf(people, []string{a.Course}), b.Course)
				sameName, sameEmail := strings.EqualFold(a.Name, b.Name), strings.EqualFold(a.Email, b.Email)
				differ := !sameName || !sameEmail && a.Email != "" && b.Email != ""
				if joined && differ || !joined && sameName && sameEmail {
					t.Fatalf("%v and %v: joined is %t", a, b, joined)
				}
				if joined != slices.Contains(enrolment.CoursesOf(shuffled, []string{a.Course}), b.Course) {
					t.Fatalf("%v and %v are joined in only one order", a, b)
				}
			}
		}
	})
}
