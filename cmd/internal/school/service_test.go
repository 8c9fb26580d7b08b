package school

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"testing"

	"stepwell/cmd/internal/remote"
	"stepwell/domain/calendar"
	"stepwell/domain/encode"
)

type obj = map[string]any

// service stands in for the routes under /v1/school.
type service struct {
	sync.Mutex
	id       string
	now      calendar.Time
	learners map[string]*learner
	// onRead, if set, runs before a learner is read.
	onRead     func(id string)
	moreTables []string
	// fileRows gives the table of the courses' files, each time that it is read.
	fileRows func() []obj
	// failAfter is how many more requests are answered, or negative for all.
	failAfter int

	reads    map[string]int
	received map[string][]string
	progress progress
	client   *remote.Client
}

type learner struct {
	seq   int
	named []string
}

func newService(t *testing.T, ids ...string) *service {
	t.Helper()
	s := &service{
		id: "school", now: 1_791_194_400_000, failAfter: -1,
		learners: map[string]*learner{}, reads: map[string]int{}, received: map[string][]string{},
	}
	for _, id := range ids {
		s.learners[id] = &learner{seq: 1}
	}
	mux := http.NewServeMux()
	for pattern, answer := range map[string]func(*http.Request) any{
		"GET /v1/school":                 s.describe,
		"GET /v1/school/tables/{name}":   s.readTable,
		"GET /v1/school/learners/{name}": s.readLearner,
		"PUT /v1/school/restore":         s.advance,
		"PUT /v1/school/{kind}/{name}":   s.receive,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			s.Lock()
			defer s.Unlock()
			if s.failAfter == 0 {
				w.WriteHeader(http.StatusServiceUnavailable)
				return
			}
			s.failAfter--
			_, _ = w.Write(encode.JSON(answer(r)))
		})
	}
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	var err error
	s.client, err = remote.New(server.URL, "token")
	must(t, err)
	return s
}

// change alters the service while no request is being answered.
func (s *service) change(alter func()) {
	s.Lock()
	defer s.Unlock()
	alter()
}

func (s *service) transfer(dir string) Transfer {
	return Transfer{Client: s.client, Folder: dir, Progress: func(string, int, int) {}}
}

func (s *service) erase(id string) {
	delete(s.learners, id)
	for _, other := range s.learners {
		other.named = slices.DeleteFunc(other.named, func(named string) bool { return named == id })
	}
}

func (s *service) describe(*http.Request) any {
	return description{ID: s.id, Format: 2, Now: s.now, Tables: slices.Concat(s.moreTables, []string{rosterTable, coursesTable})}
}

func (s *service) readTable(r *http.Request) any {
	if r.PathValue("name") == coursesTable {
		return obj{"items": []obj{{"id": "a", "version": 1}, {"id": "a", "version": 2}}}
	}
	if r.PathValue("name") == filesTable {
		return obj{"items": s.fileRows()}
	}
	const pageSize = 100
	ids := slices.Sorted(maps.Keys(s.learners))
	start, _ := strconv.Atoi(r.URL.Query().Get("after"))
	rows := []obj{}
	for _, id := range ids[start:min(start+pageSize, len(ids))] {
		rows = append(rows, obj{"id": id, "incarnation": "first", "seq": s.learners[id].seq})
	}
	if start+pageSize < len(ids) {
		return obj{"items": rows, "next": fmt.Sprint(start + pageSize)}
	}
	return obj{"items": rows}
}

// readLearner gives each learner in two parts.
func (s *service) readLearner(r *http.Request) any {
	id := r.PathValue("name")
	if r.URL.Query().Has("after") {
		return obj{"pieces": []string{"of " + id}}
	}
	s.reads[id]++
	if s.onRead != nil {
		s.onRead(id)
	}
	l := s.learners[id]
	if l == nil {
		return obj{}
	}
	return obj{"named": l.named, "backup": obj{"seq": l.seq}, "next": "more"}
}

func (s *service) advance(r *http.Request) any {
	var sent progress
	_ = json.NewDecoder(r.Body).Decode(&sent)
	s.progress = progress{ID: sent.ID, Done: max(s.progress.Done, sent.Done), Finished: s.progress.Finished || sent.Finished}
	return s.progress
}

func (s *service) receive(r *http.Request) any {
	body, _ := io.ReadAll(r.Body)
	key := r.PathValue("kind") + "/" + r.PathValue("name")
	s.received[key] = append(s.received[key], string(body))
	return obj{}
}
