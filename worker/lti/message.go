package lti

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/golang-jwt/jwt/v5"
	"github.com/tidwall/gjson"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

const (
	specifications = "https://purl.imsglobal.org/spec/"
	ltiVersion     = "1.3.0"

	resourceLinkRequest = "LtiResourceLinkRequest"
	deepLinkingRequest  = "LtiDeepLinkingRequest"
)

// These allow for a platform's clock, which may be ahead or behind.
const (
	aheadMax   = 2 * calendar.Minute
	expiredMax = 30 * calendar.Second
	ageMax     = loginLifetime + aheadMax
)

// message holds the claims of an id_token.
type message struct {
	jwt.RegisteredClaims
	person
	AuthorizedParty string `json:"azp"`
	Nonce           string `json:"nonce"`

	Type       string `json:"https://purl.imsglobal.org/spec/lti/claim/message_type"`
	Version    string `json:"https://purl.imsglobal.org/spec/lti/claim/version"`
	Deployment string `json:"https://purl.imsglobal.org/spec/lti/claim/deployment_id"`
	Target     string `json:"https://purl.imsglobal.org/spec/lti/claim/target_link_uri"`
	Roles      roles  `json:"https://purl.imsglobal.org/spec/lti/claim/roles"`
	// Custom is left raw, since PHP writes an empty object as a list.
	Custom json.RawMessage `json:"https://purl.imsglobal.org/spec/lti/claim/custom"`

	ResourceLink struct {
		ID string `json:"id"`
	} `json:"https://purl.imsglobal.org/spec/lti/claim/resource_link"`
	Context struct {
		ID    string `json:"id"`
		Title string `json:"title"`
		Label string `json:"label"`
	} `json:"https://purl.imsglobal.org/spec/lti/claim/context"`
	Presentation struct {
		Locale string `json:"locale"`
	} `json:"https://purl.imsglobal.org/spec/lti/claim/launch_presentation"`

	Grades struct {
		Scopes   []string `json:"scope"`
		LineItem string   `json:"lineitem"`
	} `json:"https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"`
	Roster struct {
		URL string `json:"context_memberships_url"`
	} `json:"https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"`
	DeepLinking struct {
		ReturnURL   string          `json:"deep_link_return_url"`
		AcceptTypes []string        `json:"accept_types"`
		Data        json.RawMessage `json:"data"`
	} `json:"https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"`
}

// signedToken is what it takes to check the signature of a JWT.
type signedToken struct {
	keyID             string
	signed, signature []byte
}

// parseMessage reads an id_token, and leaves its signature unchecked.
func parseMessage(text string) (*message, signedToken, error) {
	if text == "" {
		return nil, signedToken{}, invalid("the launch has no id_token")
	}
	m := new(message)
	parser := jwt.NewParser()
	token, parts, err := parser.ParseUnverified(text, m)
	if err != nil {
		return nil, signedToken{}, invalid("the id_token cannot be read: %.300s", err)
	}
	if token.Method.Alg() != algorithm {
		return nil, signedToken{}, invalid("the id_token's alg is %s, and must be %s", token.Method.Alg(), algorithm)
	}
	signature, err := parser.DecodeSegment(parts[2])
	if err != nil || len(signature) == 0 {
		return nil, signedToken{}, invalid("the id_token has no signature")
	}
	keyID, _ := token.Header["kid"].(string)
	return m, signedToken{keyID: keyID, signed: []byte(strings.Join(parts[:2], ".")), signature: signature}, nil
}

// check refuses a message that is not this platform's answer to the login with this nonce.
func (m *message) check(platform d1.Platform, nonce string, now calendar.Time) error {
	isStranger := func(audience string) bool { return audience != platform.ClientID }
	isDeployed := slices.Contains(platform.DeploymentIDs, m.Deployment) || len(platform.DeploymentIDs) == 0 && isLabel(m.Deployment)
	switch {
	case m.Issuer != platform.Issuer:
		return invalid("the id_token's iss %s is not the issuer of the login", quoteLong(m.Issuer))
	case len(m.Audience) == 0 || slices.ContainsFunc(m.Audience, isStranger):
		return invalid("the id_token's aud must be the client id %s alone", fault.Quote(platform.ClientID))
	case m.AuthorizedParty != "" && isStranger(m.AuthorizedParty):
		return invalid("the id_token's azp is not the client id %s", fault.Quote(platform.ClientID))
	case m.Nonce != nonce:
		return invalid("the id_token's nonce is not that of the login")
	case m.Version != ltiVersion:
		return invalid("the LTI version is %s, and must be %s", fault.Quote(m.Version), ltiVersion)
	case !isDeployed:
		return fault.New(fault.Forbidden, unknownPlatform, "the deployment_id %s is not registered", quoteLong(m.Deployment))
	case m.Roles == nil:
		return invalid("the id_token has no roles claim")
	case m.Type != resourceLinkRequest && m.Type != deepLinkingRequest:
		return invalid("the message_type %s is neither %s nor %s", fault.Quote(m.Type), resourceLinkRequest, deepLinkingRequest)
	case m.Type == resourceLinkRequest && m.ResourceLink.ID == "":
		return invalid("the id_token has no resource_link with an id")
	default:
		return m.checkTimes(now)
	}
}

func (m *message) checkTimes(now calendar.Time) error {
	isAhead := func(t *jwt.NumericDate) bool { return t != nil && t.After(now.Add(aheadMax).Std()) }
	switch {
	case m.ExpiresAt == nil || m.IssuedAt == nil:
		return invalid("the id_token needs both exp and iat")
	case m.ExpiresAt.Before(now.Add(-expiredMax).Std()):
		return stale("the id_token has expired")
	case m.IssuedAt.Before(now.Add(-ageMax).Std()):
		return stale("the id_token's iat is from before the login; check the platform's clock")
	case isAhead(m.IssuedAt) || isAhead(m.NotBefore):
		return invalid("the id_token's iat or nbf is in the future; check the platform's clock")
	default:
		return nil
	}
}

// custom returns a custom parameter, or "".
func (m *message) custom(name string) string {
	value := gjson.GetBytes(m.Custom, name)
	if value.Type == gjson.Null {
		return ""
	}
	return strings.TrimSpace(document.Scalar(value))
}

// isLabel reports whether a text can be one of the ids that a platform gives, which the specification bounds.
func isLabel(text string) bool { return text != "" && utf8.RuneCountInString(text) <= labelRunesMax }
