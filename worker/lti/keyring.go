package lti

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"errors"
	"maps"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/encode"
)

const (
	// retiredKeyKept is how long a key is still published once it has a successor.
	retiredKeyKept = calendar.Hour
	// backdating allows for a platform whose clock is behind, since Open edX takes no token from the future.
	backdating     = 10 * calendar.Second
	signedLifetime = 5 * calendar.Minute
)

// Keyring holds the tool's signing key. It makes one when that is first needed.
type Keyring struct {
	db      d1.ToolKeys
	rsa     RSA
	secrets secrets
	now     func() calendar.Time
}

// keys is what a Keyring holds at one time.
type keys struct {
	// published has the key that signs first.
	published []PublicKey
	private   []byte
}

// Published returns the keys by which platforms check what the tool signs.
func (k Keyring) Published(ctx context.Context) (KeySet, error) {
	held, err := k.load(ctx)
	return KeySet{Keys: held.published}, err
}

// Rotate has a new key sign from now on.
func (k Keyring) Rotate(ctx context.Context) (KeySet, error) {
	stored, err := k.db.All(ctx)
	if err != nil {
		return KeySet{}, err
	}
	if err := k.addAfter(ctx, stored); err != nil {
		return KeySet{}, err
	}
	return k.Published(ctx)
}

// Reseal moves the key over to a new TOKEN_SECRET, so that it outlasts the removal of the previous one.
func (k Keyring) Reseal(ctx context.Context) error {
	if len(k.secrets) < 2 {
		return nil
	}
	stored, err := k.db.All(ctx)
	if err != nil {
		return err
	}
	_, err = k.openNewest(ctx, stored)
	return err
}

// load also makes a new key if TOKEN_SECRET was replaced at a stroke. Platforms follow it like any rotation.
func (k Keyring) load(ctx context.Context) (keys, error) {
	// The second round reads the new key, or the one that another isolate made first.
	for range 2 {
		stored, err := k.db.All(ctx)
		if err != nil {
			return keys{}, err
		}
		private, err := k.openNewest(ctx, stored)
		if err != nil {
			return keys{}, err
		}
		if private != nil {
			published, err := k.publicHalves(stored)
			return keys{published: published, private: private}, err
		}
		if err := k.addAfter(ctx, stored); err != nil {
			return keys{}, err
		}
	}
	return keys{}, errors.New("the tool's newest key is sealed under another TOKEN_SECRET")
}

// openNewest returns nil if there is no key, or no secret opens it. It reseals one that only a previous secret opens.
func (k Keyring) openNewest(ctx context.Context, stored []d1.ToolKey) (private []byte, err error) {
	if len(stored) == 0 || k.secrets[:1].open(forPrivateKey, stored[0].Sealed, &private) {
		return private, nil
	}
	if k.secrets.open(forPrivateKey, stored[0].Sealed, &private) {
		err = k.db.Reseal(ctx, stored[0], k.secrets.seal(forPrivateKey, private))
	}
	return private, err
}

func (k Keyring) publicHalves(stored []d1.ToolKey) ([]PublicKey, error) {
	if k.now().Since(stored[0].CreatedAt) > retiredKeyKept {
		stored = stored[:1]
	}
	published := make([]PublicKey, len(stored))
	for i, key := range stored {
		if err := json.Unmarshal([]byte(key.Public), &published[i]); err != nil {
			return nil, err
		}
	}
	return published, nil
}

func (k Keyring) addAfter(ctx context.Context, stored []d1.ToolKey) error {
	pair, err := k.rsa.Generate(ctx)
	if err != nil {
		return err
	}
	public := PublicKey{Type: "RSA", ID: digestOf(pair.Public.N), Algorithm: algorithm, Use: "sig", N: pair.Public.N, E: pair.Public.E}
	key := d1.ToolKey{
		Number:    1,
		CreatedAt: k.now(),
		Public:    string(encode.JSON(public)),
		Sealed:    k.secrets.seal(forPrivateKey, pair.Private),
	}
	if len(stored) > 0 {
		key.Number = stored[0].Number + 1
	}
	return k.db.Add(ctx, key)
}

// sign returns a JWT with these claims, its times and an id.
func (k Keyring) sign(ctx context.Context, claims object) (string, error) {
	held, err := k.load(ctx)
	if err != nil {
		return "", err
	}
	now := k.now()
	all := object{"iat": now.Add(-backdating).Std().Unix(), "exp": now.Add(signedLifetime).Std().Unix(), "jti": rand.Text()}
	maps.Copy(all, claims)
	header := object{"typ": "JWT", "alg": algorithm, "kid": held.published[0].ID}

	segment := base64.RawURLEncoding.EncodeToString
	signed := segment(encode.JSON(header)) + "." + segment(encode.JSON(all))
	signature, err := k.rsa.Sign(ctx, held.private, []byte(signed))
	return signed + "." + segment(signature), err
}
