package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"stepwell/cmd/internal/remote"
	"stepwell/domain/calendar"
)

type tokenCommands struct {
	Issue  issueCommand  `cmd:"" help:"Print a new token or sign-in link for a learner, a mentor or an owner."`
	Revoke revokeCommand `cmd:"" help:"Void every token that a learner, a mentor or an owner has been issued so far."`
}

// holder is the person whom a token is for. Its fields are both arguments and the body of a request.
type holder struct {
	Role    string     `json:"role" arg:"" enum:"learner,mentor,owner" help:"learner, mentor or owner."`
	Subject identifier `json:"subject" arg:"" help:"Their id."`
}

// grant is a request for a token.
type grant struct {
	holder
	Courses []identifier      `json:"courses,omitempty" name:"course" sep:"none" placeholder:"ID" help:"A course that the token opens. Repeat it for several. A learner's token with none opens every course that has their id."`
	TTL     calendar.Duration `json:"ttl" name:"ttl" default:"30d" help:"How long it lasts, up to 366d."`
}

type issued struct {
	Token     string        `json:"token"`
	ExpiresAt calendar.Time `json:"expiresAt"`
	Link      string        `json:"link,omitempty"`
}

func (i issued) String() string { return i.Token }

func (g grant) issue(ctx context.Context, client *remote.Client) (issued, error) {
	var result issued
	_, err := client.Call(ctx, http.MethodPost, remote.Path("tokens"), g, &result)
	if len(g.Courses) > 0 {
		result.Link = client.SignInLink(g.Role, string(g.Courses[0]), result.Token)
	}
	return result, err
}

type issueCommand struct {
	grant
	Link bool `help:"Print a sign-in link to the first course rather than the token."`
	jsonFlag
	service
}

func (c *issueCommand) Validate() error {
	if len(c.Courses) == 0 && (c.Link || c.Role != "learner") {
		return errors.New("a mentor's or an owner's token or a sign-in link needs a --course")
	}
	return nil
}

func (c *issueCommand) Run(ctx context.Context, con console) error {
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	result, err := c.issue(ctx, client)
	if err != nil {
		return err
	}
	if c.Link && !c.JSON {
		_, err := fmt.Fprintln(con.out, result.Link)
		return err
	}
	return c.show(con, result)
}

type revokeCommand struct {
	holder
	jsonFlag
	service
}

type revocation struct {
	RevokedAt calendar.Time `json:"revokedAt"`
	Known     bool          `json:"known"`
	Near      []holder      `json:"near,omitempty"`
}

func (r revocation) String() string {
	return fmt.Sprintf("Tokens issued up to %v are void", r.RevokedAt)
}

func (c *revokeCommand) Run(ctx context.Context, con console) error {
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	var result revocation
	if _, err := client.Call(ctx, http.MethodPost, remote.Path("tokens", "revocations"), c.holder, &result); err != nil {
		return err
	}
	if result.Known || c.JSON {
		if err := c.show(con, result); err != nil {
			return err
		}
	}
	if !result.Known {
		return c.nobody(result.Near)
	}
	return nil
}

// nobody explains that the revocation met no one, and names those who may have been meant.
func (c *revokeCommand) nobody(near []holder) error {
	why := fmt.Sprintf("no learner %q is enrolled", c.Subject)
	if c.Role != "learner" {
		why = fmt.Sprintf("no %s %q is known to have a token", c.Role, c.Subject)
	}
	why += ", so the revocation is recorded but may have voided nothing"
	if len(near) == 0 {
		return errors.New(why)
	}
	var names []string
	for _, other := range near {
		names = append(names, fmt.Sprintf("the %s %q", other.Role, other.Subject))
	}
	return fmt.Errorf("%s; did you mean %s?", why, strings.Join(names, " or "))
}
