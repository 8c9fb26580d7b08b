package lti

import (
	"cmp"
	"context"
	"encoding/base64"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/cache"
	"stepwell/domain/calendar"
	"stepwell/domain/fault"
	"stepwell/worker/effect"
	"stepwell/worker/ratelimit"
)

const (
	// keySetFresh is how long a withdrawn key may still be taken.
	keySetFresh = calendar.Minute
	// keySetKept is how long the last key set stands in for one that cannot be fetched.
	keySetKept = calendar.Hour
	// earlyFetchesPerMinute rations the fetches that a token can cause by naming an unknown key.
	earlyFetchesPerMinute = 3

	keySetsBytesMax = 256 << 10
	keysMax         = 50
	// These are the lengths of a modulus, in bytes.
	modulusMin = 2048 / 8
	modulusMax = 8192 / 8
)

// platformKeys checks what platforms sign, by the key sets that it keeps in the isolate's memory.
type platformKeys struct {
	client       client
	rsa          RSA
	now          func() calendar.Time
	byAddress    *cache.Cache[string, fetchedKeys]
	earlyFetches *ratelimit.Limiter
}

type fetchedKeys struct {
	byID map[string]PublicKey
	at   calendar.Time
}

func newPlatformKeys(c client, rsa RSA, now func() calendar.Time) platformKeys {
	return platformKeys{
		client:       c,
		rsa:          rsa,
		now:          now,
		byAddress:    cache.New[string, fetchedKeys](keySetsBytesMax),
		earlyFetches: ratelimit.New(earlyFetchesPerMinute),
	}
}

// verify checks a token's signature against the key set at an address.
func (p platformKeys) verify(ctx context.Context, address string, token signedToken) error {
	known, _ := p.byAddress.Get(address)
	age := p.now().Since(known.at)
	if age < keySetFresh {
		// The platform may have a new key by now.
		if err := p.verifyBy(ctx, known, token); err == nil || p.earlyFetches.Take(address, p.now()) != nil {
			return err
		}
	}
	fetched, err := p.fetch(ctx, address)
	if err == nil {
		return p.verifyBy(ctx, fetched, token)
	}
	if age < keySetKept && p.verifyBy(ctx, known, token) == nil {
		return nil
	}
	return fault.New(fault.Conflict, platformFailed, "%s", err)
}

func (p platformKeys) verifyBy(ctx context.Context, keys fetchedKeys, token signedToken) error {
	key, found := keys.byID[token.keyID]
	if !found {
		return invalid("the platform's key set has no RSA key of 2048 bits or more whose kid is %s", fault.Quote(token.keyID))
	}
	if p.rsa.Verify(ctx, key, token.signed, token.signature) != nil {
		return invalid("the id_token's signature is not that of the platform's key")
	}
	return nil
}

func (p platformKeys) fetch(ctx context.Context, address string) (fetchedKeys, error) {
	set, err := p.client.callForJSON(ctx, "the platform's key set", effect.Request{Method: http.MethodGet, URL: address, Header: headers{}})
	if err != nil {
		return fetchedKeys{}, err
	}
	fetched := fetchedKeys{byID: map[string]PublicKey{}, at: p.now()}
	for _, listed := range set.Get("keys").ForEach {
		if key, isUsable := readKey(listed); isUsable && len(fetched.byID) < keysMax {
			fetched.byID[key.ID] = key
		}
	}
	// The keys are slices of the reply, which is therefore held whole.
	p.byAddress.Put(address, fetched, len(set.Raw))
	return fetched, nil
}

func readKey(listed gjson.Result) (key PublicKey, isUsable bool) {
	// Some platforms pad their numbers, which WebCrypto refuses.
	number := func(name string) string { return strings.TrimRight(listed.Get(name).Str, "=") }
	key = PublicKey{ID: listed.Get("kid").Str, N: number("n"), E: number("e")}
	size := base64.RawURLEncoding.DecodedLen(len(key.N))
	signs := cmp.Or(listed.Get("use").Str, "sig") == "sig" && cmp.Or(listed.Get("alg").Str, algorithm) == algorithm
	return key, signs && listed.Get("kty").Str == "RSA" && modulusMin <= size && size <= modulusMax
}
