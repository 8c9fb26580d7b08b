package settings

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Service is an outside verifier, code runner or lookup.
type Service struct {
	URL           string `json:"url" doc:"required"`
	Description   string `json:"description"`
	Authorization string `json:"authorization"`
	// Lookup lets support ask the service about a learner although a course names it as a verifier.
	Lookup bool `json:"lookup"`
}

func (r *reader) services(name string) map[string]Service {
	var entries map[string]json.RawMessage
	if err := json.Unmarshal([]byte(cmp.Or(r.text(name), "{}")), &entries); err != nil {
		r.problems.Add(name, fault.Malformed, "must be a JSON object of {url, description, authorization?, lookup?} by name")
	}
	services := map[string]Service{}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		var service Service
		err := document.Unmarshal(entries[key], &service)
		if err != nil || !isWebURL(service.URL) {
			r.problems.Add(name+"."+key, fault.Malformed, "must be {url, description, authorization?, lookup?}, with an http or https URL")
		}
		services[key] = service
	}
	return services
}
