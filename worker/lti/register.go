package lti

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
	"stepwell/worker/effect"
)

const (
	invitationLifetime = 7 * calendar.Day
	// invitationBytesMax keeps its address within what a platform stores.
	invitationBytesMax = 1800

	toolConfiguration = specifications + "lti-tool-configuration"
	canvasExtensions  = "https://canvas.instructure.com/lti/"
)

var errUninvited = fault.New(fault.Forbidden, invitationInvalid, "the invitation is missing, used up, expired or not one of ours")

// invitation lets one platform register itself. It travels sealed in an address.
type invitation struct {
	Terms
	ID        string        `json:"id"`
	ExpiresAt calendar.Time `json:"expiresAt"`
}

// Invitation is what the admin hands to whoever runs a platform.
type Invitation struct {
	URL       string        `json:"url"`
	ExpiresAt calendar.Time `json:"expiresAt"`
}

// Invite returns an address at which one platform can register itself, on these terms.
func (t *Tool) Invite(v *Visit, terms Terms) (Invitation, error) {
	var report validate.Report
	terms.check(&report)
	invited := invitation{Terms: terms, ID: digestOf(rand.Text()), ExpiresAt: t.now().Add(invitationLifetime)}
	code := t.secrets.seal(forInvitation, invited)
	if len(code) > invitationBytesMax {
		report.Add("courses", fault.TooMany, "are too many for an address; name a few, and add the others once the platform is registered")
	}
	return Invitation{URL: t.addressOf(v, registerPath) + "?invitation=" + code, ExpiresAt: invited.ExpiresAt}, report.Err()
}

// Register is dynamic registration. The invitation is used up last, so that it outlasts a failure.
func (t *Tool) Register(v *Visit) (Response, error) {
	ctx := v.Context()
	codes := t.db.Codes()
	var invited invitation
	if !t.secrets.open(forInvitation, v.Params.Get("invitation"), &invited) || invited.ExpiresAt.ReachedBy(t.now()) {
		return Response{}, errUninvited
	}
	if used, err := codes.IsSpent(ctx, invited.ID); err != nil || used {
		return Response{}, cmp.Or[error](err, errUninvited)
	}
	platform, err := t.negotiate(v, invited.Terms)
	if err != nil {
		return Response{}, fault.New(fault.Unreadable, registrationFailed, "%s", err)
	}
	if err := t.checkIsNew(ctx, platform); err != nil {
		return Response{}, err
	}
	if unused, err := codes.Spend(ctx, invited.ID, rand.Text(), invited.ExpiresAt); err != nil || !unused {
		return Response{}, cmp.Or[error](err, errUninvited)
	}
	// Its id is not made from what it says of itself, or it could lay claim to the people of a platform that was removed.
	if _, err := t.Registry.add(ctx, platform, invited.ID); err != nil {
		return Response{}, err
	}
	voice := v.voice()
	return page{voice: voice, heading: voice.Say(wording.LTIRegistered), script: fields{"step": "close"}}.respond(http.StatusOK), nil
}

func (t *Tool) checkIsNew(ctx context.Context, platform d1.Platform) error {
	same, err := t.Registry.db.OfIssuer(ctx, platform.Issuer, platform.ClientID)
	if err == nil && len(same) > 0 {
		return fault.New(fault.Conflict, registrationFailed, "%s", errPlatformExists.Detail)
	}
	return err
}

// negotiate reads the platform's configuration and gives it ours. Its error is safe to show.
func (t *Tool) negotiate(v *Visit, terms Terms) (d1.Platform, error) {
	address := v.Params.Get("openid_configuration")
	if address == "" {
		return d1.Platform{}, errors.New("this address is for the platform to open; paste it into its form for dynamic registration")
	}
	header := headers{}
	if token := v.Params.Get("registration_token"); token != "" {
		header["Authorization"] = "Bearer " + token
	}
	read := effect.Request{Method: http.MethodGet, URL: address, Header: header}
	theirs, err := t.client.callForJSON(v.Context(), "the openid_configuration", read)
	if err != nil {
		return d1.Platform{}, err
	}
	if !maySpeakFor(address, theirs.Get("issuer").Str) {
		return d1.Platform{}, errors.New("the issuer is not on the host of the openid_configuration")
	}
	header["Content-Type"] = "application/json"
	agreed, err := t.client.callForJSON(v.Context(), "the registration_endpoint", effect.Request{
		Method: http.MethodPost,
		URL:    theirs.Get("registration_endpoint").Str,
		Header: header,
		Body:   encode.JSON(t.configuration(v)),
	})
	if err != nil {
		return d1.Platform{}, err
	}
	platform := platformOf(theirs, agreed, terms)
	if origin := originOf(address); !slices.Contains(framersOf(platform), origin) {
		platform.Origins = append(platform.Origins, origin)
	}
	return platform, t.Registry.check(platform)
}

// maySpeakFor makes an exception of Canvas, whose schools share an issuer and each have a host of their own.
func maySpeakFor(configuration, issuer string) bool {
	shared := []string{"https://canvas.instructure.com", "https://canvas.beta.instructure.com", "https://canvas.test.instructure.com"}
	return originOf(issuer) == originOf(configuration) || slices.Contains(shared, issuer)
}

func platformOf(theirs, agreed gjson.Result, terms Terms) d1.Platform {
	platform := d1.Platform{
		Name:     terms.Name,
		Courses:  terms.Courses,
		Origins:  terms.Origins,
		Issuer:   theirs.Get("issuer").Str,
		AuthURL:  theirs.Get("authorization_endpoint").Str,
		TokenURL: theirs.Get("token_endpoint").Str,
		JWKSURL:  theirs.Get("jwks_uri").Str,
		ClientID: agreed.Get("client_id").String(),
	}
	deployment := cmp.Or(agreed.Get(gjson.Escape(toolConfiguration)+".deployment_id").String(), agreed.Get("deployment_id").String())
	if deployment != "" {
		platform.DeploymentIDs = []string{deployment}
	}
	return platform
}

func (t *Tool) configuration(v *Visit) object {
	target := t.addressOf(v, launchPath)
	_, host, _ := strings.Cut(originOf(target), "://")
	return object{
		"application_type":           "web",
		"response_types":             []string{"id_token"},
		"grant_types":                []string{"implicit", "client_credentials"},
		"token_endpoint_auth_method": "private_key_jwt",
		"client_name":                "Stepwell",
		"initiate_login_uri":         t.addressOf(v, loginPath),
		"redirect_uris":              []string{target},
		"jwks_uri":                   t.addressOf(v, keySetPath),
		"scope":                      scoreScope + " " + rosterScope,
		toolConfiguration: object{
			"domain":          host,
			"target_link_uri": target,
			"claims":          []string{"iss", "sub", "name", "given_name", "family_name", "email"},
			"messages": []object{
				{"type": resourceLinkRequest, "target_link_uri": target},
				{
					"type":            deepLinkingRequest,
					"target_link_uri": target,
					"label":           "Stepwell",
					"placements":      []string{"assignment_selection", "link_selection"}, // These are Canvas's.
				},
			},
			canvasExtensions + "privacy_level": "public",
		},
	}
}
