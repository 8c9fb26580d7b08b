package verify

import (
	"bytes"
	"net/http"
	"slices"

	"stepwell/worker/effect"
)

var errChallenged = effect.UnusableError("a link's host asks visitors to prove that they are not robots, so the page could not be seen")

var (
	// challengeHeaders are sent only in place of the page that was asked for.
	challengeHeaders = []string{
		"Cf-Mitigated",       // Cloudflare
		"X-Vercel-Mitigated", // Vercel
		"X-Amzn-Waf-Action",  // AWS
		"Sg-Captcha",         // SiteGround
		"X-Sucuri-Block",     // Sucuri
		"X-Dd-B",             // DataDome
	}
	// challengeStatuses are those that challenges come with. Under any other, the marks below may be part of an ordinary page.
	challengeStatuses = []int{
		http.StatusAccepted,
		http.StatusForbidden,
		http.StatusMethodNotAllowed,
		http.StatusPreconditionRequired,
		http.StatusTooManyRequests,
		http.StatusServiceUnavailable,
	}
	// guardHeaders are also on the pages that a guard lets through.
	guardHeaders = []string{"X-Datadome", "X-Kpsdk-Ct"}
	// challengeMarks are in the source of a challenge, in lower case.
	challengeMarks = []string{
		"captcha",             // most vendors
		"_cf_chl_opt",         // Cloudflare
		"cf-turnstile",        // Cloudflare
		"_incapsula_resource", // Imperva
		"/_sec/cp_challenge/", // Akamai
		"js-challenge",        // DDoS-Guard
	}
	// disguisedMarks are in the challenges that come with the status 200.
	disguisedMarks = []string{
		`<script id="anubis_challenge"`,   // Anubis
		"<title>client challenge</title>", // Fastly
		"incapsula incident id",           // Imperva
	}
)

// isChallenge reports whether a host has answered with a test for robots rather than with the page.
func isChallenge(response effect.Response) bool {
	const headBytes = 64 << 10
	head := bytes.ToLower(response.Body[:min(len(response.Body), headBytes)])
	inHeader := func(name string) bool { return response.Header.Get(name) != "" }
	inBody := func(mark string) bool { return bytes.Contains(head, []byte(mark)) }

	if slices.ContainsFunc(challengeHeaders, inHeader) || slices.ContainsFunc(disguisedMarks, inBody) {
		return true
	}
	return slices.Contains(challengeStatuses, response.Status) &&
		(slices.ContainsFunc(guardHeaders, inHeader) || slices.ContainsFunc(challengeMarks, inBody))
}
