package support

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/cohort"
	"stepwell/domain/pattern"
)

// asker is the learner whose question it is. A lookup may be about nobody else.
type asker struct {
	course string
	id     string
	// email is empty if it is not known, and every address is then another's.
	email string
}

func askerOf(member cohort.Member, enrolments Enrolments) (asker, error) {
	a := asker{course: member.Course, id: member.Learner}
	all, err := enrolments.Listed()
	for _, listed := range all {
		if listed.Course == member.Course {
			a.email = listed.Profile.Email
		}
	}
	return a, err
}

var (
	emailAddress = pattern.Lazy(`[\pL\pN][\pL\pN._%+'-]*@[\pL\pN-]+(?:\.[\pL\pN-]+)*\.\pL{2,}`)

	// These match the keys of a reply.
	learnerIDKey = pattern.Lazy(`(?i)^learner[_-]?id$`)
	personKey    = pattern.Lazy(`(?i)^(learner|student|user|person|owner|login|uid)s?[_-]?(ids?|name)?$`)
	emailKey     = pattern.Lazy(`(?i)^(learner|student|user)?[_-]?e?-?mail`)
	contactKey   = pattern.Lazy(`(?i)contact|support|help`)
)

// asksAboutAnother reports whether a query holds another's address, or one of these learners' ids.
func (a asker) asksAboutAnother(query string, ids []string) bool {
	return a.hasOthersAddress(query) || slices.ContainsFunc(a.othersIn(query, ids), mention.meansPerson)
}

func (a asker) hasOthersAddress(text string) bool {
	isOthers := func(address string) bool {
		return !strings.EqualFold(address, a.email) && !strings.EqualFold(address, a.id)
	}
	return slices.ContainsFunc(emailAddress().FindAllString(text, -1), isOthers)
}

// othersIn returns where a text has the ids, other than as a part of the asker's own id or address.
func (a asker) othersIn(text string, ids []string) []mention {
	own := mentionsOf(a.id, text)
	if a.email != "" {
		own = append(own, mentionsOf(a.email, text)...)
	}
	var others []mention
	for _, id := range ids {
		if id == a.id {
			continue
		}
		for _, m := range mentionsOf(id, text) {
			// Two learners' ids may differ only in their letter case.
			isTwin := m.written() == id && strings.EqualFold(id, a.id)
			if isTwin || !slices.ContainsFunc(own, m.isWithin) {
				others = append(others, m)
			}
		}
	}
	return others
}

// field is one value or key of a reply, under the key that is nearest above it.
type field struct {
	key   string
	value gjson.Result
}

func fieldsOf(key string, value gjson.Result) []field {
	if !value.IsObject() && !value.IsArray() {
		return []field{{key: key, value: value}}
	}
	var fields []field
	for name, member := range value.ForEach {
		switch {
		case value.IsArray():
			fields = append(fields, fieldsOf(key, member)...)
		case member.IsObject():
			// Records may be listed under the ids of their learners.
			fields = append(fields, field{key: key, value: name})
			fields = append(fields, fieldsOf(name.Str, member)...)
		case name.Str == "id" && personKey().MatchString(key):
			fields = append(fields, fieldsOf(key, member)...)
		default:
			fields = append(fields, fieldsOf(name.Str, member)...)
		}
	}
	return fields
}

// textOf returns the fields' values with their escapes undone, a line each.
func textOf(fields []field) string {
	var lines []string
	for _, f := range fields {
		lines = append(lines, f.value.String())
	}
	return strings.Join(lines, "\n")
}

// isToldOfAnother reports whether a reply says that it is about someone else, or holds another's address or one of these ids.
func (a asker) isToldOfAnother(reply []field, ids []string) bool {
	namesAsker := slices.ContainsFunc(reply, func(f field) bool { return personKey().MatchString(f.key) && f.value.String() == a.id })
	return slices.ContainsFunc(reply, func(f field) bool {
		text := f.value.String()
		if learnerIDKey().MatchString(f.key) && text != "" {
			return text != a.id
		}
		// A reply that names the asker may also give an address that Stepwell lacks, or one to write to.
		addressIsHarmless := contactKey().MatchString(f.key) || namesAsker && (a.email == "" || !emailKey().MatchString(f.key))
		return !addressIsHarmless && a.hasOthersAddress(text) || a.holdsOthersID(f, ids)
	})
}

// holdsOthersID is slow to take a number for an id, since a reply is full of amounts and counts and cannot be reworded.
func (a asker) holdsOthersID(f field, ids []string) bool {
	text := f.value.String()
	// A service writes an id as it is, so the name Bob is not the id bob.
	ids = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !strings.Contains(text, id) })
	return slices.ContainsFunc(a.othersIn(text, ids), func(m mention) bool {
		switch {
		case personKey().MatchString(f.key) && m.written() == text, m.isLabelled():
			return true
		case shortNumber().MatchString(m.written()):
			return false
		case f.value.Type != gjson.String:
			return f.key == "id"
		default:
			return m.meansPerson()
		}
	})
}
