package d1

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
)

// Platform is a learning system that may launch courses by LTI.
type Platform struct {
	// ID never changes. The ids of the platform's people are made from it.
	ID            string   `json:"id"`
	Name          string   `json:"name"`
	Issuer        string   `json:"issuer" doc:"required"`
	ClientID      string   `json:"clientId" doc:"required"`
	DeploymentIDs []string `json:"deploymentIds" doc:"required"`
	AuthURL       string   `json:"authUrl" doc:"required"`
	TokenURL      string   `json:"tokenUrl" doc:"required"`
	JWKSURL       string   `json:"jwksUrl" doc:"required"`
	Courses       []string `json:"courses" doc:"required"`
	// Origins may frame the pages, beside those of Issuer and AuthURL.
	Origins []string `json:"origins"`
}

// Platforms reads and writes the registrations.
type Platforms struct{ db DB }

// Platforms returns the LTI platforms.
func (db DB) Platforms() Platforms { return Platforms{db} }

// List returns up to limit platforms whose ids come after this one.
func (p Platforms) List(ctx context.Context, after string, limit int) ([]Platform, error) {
	return p.where(ctx, `id > ? ORDER BY id LIMIT CAST(? AS INTEGER)`, after, limit)
}

// Get returns a platform, or nil if none has this id.
func (p Platforms) Get(ctx context.Context, id string) (*Platform, error) {
	return firstOrNil(p.where(ctx, `id = ?`, id))
}

// OfIssuer returns the platforms that have an issuer and a client id, or any client id for "".
func (p Platforms) OfIssuer(ctx context.Context, issuer, clientID string) ([]Platform, error) {
	return p.where(ctx, `issuer = ?1 AND ?2 IN ('', client_id)`, issuer, clientID)
}

func (p Platforms) where(ctx context.Context, which string, args ...any) ([]Platform, error) {
	const columns = `id, issuer, client_id, name, auth_url, token_url, jwks_url, deployments, courses, origins`
	var found []Platform
	err := p.db.query(ctx, `SELECT `+columns+` FROM lti_platforms WHERE `+which, args, func(rows *sql.Rows) error {
		var one Platform
		var deployments, courses, origins []byte
		err := rows.Scan(
			&one.ID, &one.Issuer, &one.ClientID, &one.Name, &one.AuthURL, &one.TokenURL, &one.JWKSURL, &deployments, &courses, &origins)
		if err != nil {
			return err
		}
		err = errors.Join(
			json.Unmarshal(deployments, &one.DeploymentIDs), json.Unmarshal(courses, &one.Courses), json.Unmarshal(origins, &one.Origins))
		found = append(found, one)
		return err
	})
	return found, err
}

func (p Platform) args() []any {
	return []any{
		p.ID, p.Issuer, p.ClientID, p.Name, p.AuthURL, p.TokenURL, p.JWKSURL,
		jsonList(p.DeploymentIDs), jsonList(p.Courses), jsonList(p.Origins),
	}
}

// Add reports false if another platform has the id, or the issuer and the client id.
func (p Platforms) Add(ctx context.Context, one Platform) (added bool, err error) {
	const insert = `INSERT OR IGNORE INTO lti_platforms VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING 1`
	err = p.db.query(ctx, insert, one.args(), into(&added))
	return added, err
}

// Change reports false if no platform has the id, or another has the issuer and the client id.
func (p Platforms) Change(ctx context.Context, one Platform) (changed bool, err error) {
	err = p.db.query(ctx, `
		UPDATE OR IGNORE lti_platforms SET issuer = ?2, client_id = ?3, name = ?4, auth_url = ?5, token_url = ?6, jwks_url = ?7,
			deployments = ?8, courses = ?9, origins = ?10
		WHERE id = ?1 RETURNING 1`, one.args(), into(&changed))
	return changed, err
}

// AdoptDeployment gives a platform its first deployment. It changes nothing for one that has any.
func (p Platforms) AdoptDeployment(ctx context.Context, id, deployment string) error {
	return p.db.exec(ctx, `UPDATE lti_platforms SET deployments = json_array(?2) WHERE id = ?1 AND deployments = '[]'`, id, deployment)
}

// Remove deletes a platform with its classes and its refusals.
func (p Platforms) Remove(ctx context.Context, id string) error {
	return p.db.write(ctx,
		Statement{`DELETE FROM lti_classes WHERE platform = ?`, []any{id}},
		Statement{`DELETE FROM lti_refusals WHERE platform = ?`, []any{id}},
		Statement{`DELETE FROM lti_platforms WHERE id = ?`, []any{id}},
	)
}
