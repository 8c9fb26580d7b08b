package lti

import (
	"context"
	"crypto/rand"
	"net/http"
	"slices"

	"stepwell/d1"
	"stepwell/domain/fault"
	"stepwell/domain/wording"
)

var errReplayed = stale("this launch has been used already")

// launch is a message that has passed every check, with the platform that sent it.
type launch struct {
	*message
	platform d1.Platform
}

// Launch lets in whoever the platform vouches for. Until every check has passed, it changes nothing.
func (t *Tool) Launch(v *Visit) (Response, error) {
	begun, err := t.loginOf(v)
	if err != nil {
		return Response{}, err
	}
	platform, err := t.Registry.Get(v.Context(), begun.Platform)
	if err != nil {
		return Response{}, err
	}
	// A form from another site could bring any proof, so one that is posted counts only from the page below.
	isProvedByStorage := begun.Storage != "" && v.Params.Get("proof") == begun.Proof && t.isOwn(v, v.Header.Get("Origin"))
	if !begun.isProvedByCookie(v) && !isProvedByStorage {
		return t.askForProof(v, platform, begun)
	}
	m, err := t.readMessage(v, platform, begun)
	if err != nil {
		return Response{}, err
	}
	v.locale = localeOf(m.Presentation.Locale)

	accepted := launch{message: m, platform: platform}
	prepare := t.prepareArrival
	if m.Type == deepLinkingRequest {
		prepare = t.prepareChoice
	}
	proceed, err := prepare(v, accepted)
	if err != nil {
		return Response{}, err
	}
	if err := t.accept(v.Context(), accepted, begun); err != nil {
		return Response{}, err
	}
	response, err := proceed()
	response.Cookies = begun.cookies(v, -1)
	return response, err
}

// loginOf returns the login that a launch answers.
func (t *Tool) loginOf(v *Visit) (begun login, err error) {
	if failure := v.Params.Get("error"); failure != "" {
		return begun, invalid("the platform answered the login with the error %s", quoteLong(failure+" "+v.Params.Get("error_description")))
	}
	if !t.secrets.open(forLogin, v.Params.Get("state"), &begun) {
		return begun, invalid("the state is not that of a login to this service")
	}
	if begun.ExpiresAt.ReachedBy(t.now()) {
		return begun, stale("the login has expired")
	}
	return begun, nil
}

// askForProof has the browser fetch the proof from the platform's storage, and post the launch again.
func (t *Tool) askForProof(v *Visit, platform d1.Platform, begun login) (Response, error) {
	// A launch takes its cookie away, so this is where Back or a reload arrives.
	used, err := t.db.Codes().IsSpent(v.Context(), begun.key())
	switch {
	case err != nil:
		return Response{}, err
	case used:
		return Response{}, errReplayed
	case begun.Storage == "" || v.Params.Has("proof"):
		return Response{}, fault.New(fault.Unreadable, cookieMissing, "this browser lacks the cookie of the login that the state is from")
	}
	voice := v.voice()
	script := begun.storageFields(platform)
	script["step"] = "launch"
	again := fields{"state": v.Params.Get("state"), "id_token": v.Params.Get("id_token"), "proof": ""}
	return page{
		voice:   voice,
		heading: "Stepwell",
		content: form(launchPath, again, tag(`<p>%s</p>`, voice.Say(wording.LTIOpening))),
		script:  script,
		framers: framersOf(platform),
	}.respond(http.StatusOK), nil
}

func (t *Tool) readMessage(v *Visit, platform d1.Platform, begun login) (*message, error) {
	m, token, err := parseMessage(v.Params.Get("id_token"))
	if err != nil {
		return nil, err
	}
	if err := t.platformKeys.verify(v.Context(), platform.JWKSURL, token); err != nil {
		return nil, err
	}
	if err := m.check(platform, begun.Nonce, t.now()); err != nil {
		return nil, err
	}
	if m.Type == resourceLinkRequest && !t.isOwn(v, m.Target) {
		return nil, invalid("the target_link_uri %s is not this service's", quoteLong(m.Target))
	}
	return m, nil
}

// accept uses up the login. Canvas names no deployment when it registers itself, so its first launch does.
func (t *Tool) accept(ctx context.Context, accepted launch, begun login) error {
	unused, err := t.db.Codes().Spend(ctx, begun.key(), rand.Text(), begun.ExpiresAt)
	if err != nil {
		return err
	}
	if !unused {
		return errReplayed
	}
	if slices.Contains(accepted.platform.DeploymentIDs, accepted.Deployment) {
		return nil
	}
	return t.Registry.db.AdoptDeployment(ctx, accepted.platform.ID, accepted.Deployment)
}
