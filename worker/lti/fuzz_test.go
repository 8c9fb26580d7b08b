package lti

import (
	"encoding/base64"
	"strings"
	"testing"

	"stepwell/d1"
)

func FuzzMessage(f *testing.F) {
	f.Add(`{"alg":"RS256","kid":"k"}`, `{"iss":"i","aud":["c"],"iat":1,"exp":1e300,"name":"a\u0000b"}`)
	f.Add(`{"alg":7}`, `null`)
	f.Fuzz(func(t *testing.T, header, claims string) {
		segment := func(text string) string { return base64.RawURLEncoding.EncodeToString([]byte(text)) }
		m, _, err := parseMessage(segment(header) + "." + segment(claims) + ".AAAA")
		if err != nil {
			return
		}
		if m.check(d1.Platform{Issuer: "i", ClientID: "c"}, "nonce", 1000) == nil && m.Nonce != "nonce" {
			t.Errorf("took %s", claims)
		}
		if name := m.fullName(); strings.ContainsAny(name, "\x00\r\n") {
			t.Errorf("the name is %q", name)
		}
	})
}

func FuzzAddresses(f *testing.F) {
	f.Add(`<https://lms.example.org/a?b=1,2>; rel="prev next"`)
	f.Add(`<https://a.example.org;script-src *>;rel=next`)
	f.Add(`<//[::1%25a b]/>;rel=next`)
	f.Fuzz(func(t *testing.T, link string) {
		if origin := originOf(nextPage("https://lms.example.org/", []string{link})); strings.ContainsAny(origin, " ;,*'\r\n") {
			t.Errorf("%q would add to a policy", origin)
		}
	})
}
