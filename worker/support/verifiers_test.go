package support

import (
	"testing"

	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

func TestAVerifierIsALookupOnlyIfTheSettingsSaySo(t *testing.T) {
	t.Parallel()
	r := Responder{
		services:  effect.Services{ByName: map[string]settings.Service{"runner": {Lookup: true}, "alt-text": {}}},
		verifiers: &verifiers{known: map[string]finding{"runner": {isVerifier: true}, "alt-text": {isVerifier: true}}},
	}
	for service, want := range map[string]bool{"runner": true, "alt-text": false} {
		if got := r.isLookup(t.Context(), service); got != want {
			t.Errorf("%s: is a lookup is %v", service, got)
		}
	}
}
