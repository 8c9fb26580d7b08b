package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"stepwell/cmd/internal/remote"
	"stepwell/domain/calendar"
	"stepwell/domain/encode"
)

type ltiCommands struct {
	Invite inviteCommand         `cmd:"" help:"Print an address at which one platform can register itself."`
	Add    addPlatformCommand    `cmd:"" help:"Register a platform by hand."`
	List   listPlatformsCommand  `cmd:"" help:"List the platforms."`
	Change changePlatformCommand `cmd:"" help:"Change a platform. A flag that is given replaces what is held, and the rest stays."`
	Remove removePlatformCommand `cmd:"" help:"End a platform's launches and grades. Its learners stay enrolled."`
	Rotate rotateKeyCommand      `cmd:"" help:"Sign with a new key from now on."`
}

// terms are what the admin allows a platform. Like those of registration, its fields are both flags and the body of a request.
type terms struct {
	Name    string       `json:"name,omitempty" placeholder:"TEXT" help:"What to call the platform."`
	Courses []identifier `json:"courses,omitempty" name:"course" sep:"none" placeholder:"ID" help:"A course that it may launch. Repeat it for several."`
	Origins []string     `json:"origins,omitempty" name:"origin" placeholder:"URL" help:"A site that may frame the pages, beside those of the issuer and the auth URL. Repeat it for several."`
}

type registration struct {
	terms
	Issuer        string   `json:"issuer,omitempty" placeholder:"URL" help:"Its issuer, exactly as it sends that."`
	ClientID      string   `json:"clientId,omitempty" placeholder:"ID" help:"The client id that it has given Stepwell."`
	DeploymentIDs []string `json:"deploymentIds,omitempty" name:"deployment" sep:"none" placeholder:"ID" help:"A deployment id. Repeat it for several."`
	AuthURL       string   `json:"authUrl,omitempty" placeholder:"URL" help:"Where it takes authentication requests."`
	TokenURL      string   `json:"tokenUrl,omitempty" placeholder:"URL" help:"Where it gives access tokens."`
	JWKSURL       string   `json:"jwksUrl,omitempty" name:"jwks-url" placeholder:"URL" help:"Where its public keys are."`
}

type platform struct {
	ID string `json:"id"`
	registration
}

func (p platform) String() string {
	return fmt.Sprintf("%s\n  issuer %q, client id %q, deployments %q\n  courses %q",
		strings.TrimSpace(p.ID+" "+p.Name), p.Issuer, p.ClientID, p.DeploymentIDs, p.Courses)
}

func platformsPath(id ...string) string {
	return remote.Path(append([]string{"lti", "platforms"}, id...)...)
}

// ltiCall is what the commands of LTI have in common.
type ltiCall struct {
	jsonFlag
	service
}

// callAndShow makes one request, and prints its reply.
func (c ltiCall) callAndShow(ctx context.Context, con console, method, path string, body any, reply fmt.Stringer) error {
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	if _, err := client.Call(ctx, method, path, body, reply); err != nil {
		return err
	}
	return c.show(con, reply)
}

type inviteCommand struct {
	terms
	ltiCall
}

type platformInvitation struct {
	URL       string        `json:"url"`
	ExpiresAt calendar.Time `json:"expiresAt"`
}

func (i platformInvitation) String() string { return i.URL }

func (c *inviteCommand) Run(ctx context.Context, con console) error {
	return c.callAndShow(ctx, con, http.MethodPost, remote.Path("lti", "invitations"), c.terms, new(platformInvitation))
}

type addPlatformCommand struct {
	registration
	ltiCall
}

func (c *addPlatformCommand) Run(ctx context.Context, con console) error {
	return c.callAndShow(ctx, con, http.MethodPost, platformsPath(), c.registration, new(platform))
}

type listPlatformsCommand struct{ ltiCall }

type platformList []platform

func (l platformList) String() string {
	if len(l) == 0 {
		return "No platform is registered"
	}
	entries := make([]string, len(l))
	for i, p := range l {
		entries[i] = p.String()
	}
	return strings.Join(entries, "\n")
}

func (c *listPlatformsCommand) Run(ctx context.Context, con console) error {
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	all, err := remote.List[platform](ctx, client, platformsPath())
	if err != nil {
		return err
	}
	return c.show(con, platformList(all))
}

type changePlatformCommand struct {
	ID string `arg:"" help:"The platform's id, as list gives it."`
	registration
	ltiCall
}

func (c *changePlatformCommand) Run(ctx context.Context, con console) error {
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	var held map[string]any
	if _, err := client.Call(ctx, http.MethodGet, platformsPath(c.ID), nil, &held); err != nil {
		return err
	}
	// Only the flags that were given are encoded, and so only they are laid over what is held.
	if err := json.Unmarshal(encode.JSON(c.registration), &held); err != nil {
		return err
	}
	return c.callAndShow(ctx, con, http.MethodPut, platformsPath(c.ID), held, new(platform))
}

type removePlatformCommand struct {
	ID string `arg:"" help:"The platform's id, as list gives it."`
	service
}

func (c *removePlatformCommand) Run(ctx context.Context, con console) error {
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	if _, err := client.Call(ctx, http.MethodDelete, platformsPath(c.ID), nil, nil); err != nil {
		return err
	}
	_, err = fmt.Fprintln(con.out, "Removed", c.ID)
	return err
}

type rotateKeyCommand struct{ ltiCall }

type keySet struct {
	Keys []map[string]string `json:"keys"`
}

func (keySet) String() string {
	return "A new key signs from now on. The one before stays in the key set for an hour"
}

func (c *rotateKeyCommand) Run(ctx context.Context, con console) error {
	return c.callAndShow(ctx, con, http.MethodPost, remote.Path("lti", "keys"), nil, new(keySet))
}
