package lti

import "context"

const algorithm = "RS256"

// RSA is RS256 as the runtime does it. In Wasm, Go would hold up the whole isolate while it made a key.
type RSA interface {
	// Generate makes a key of 2048 bits.
	Generate(ctx context.Context) (KeyPair, error)
	Sign(ctx context.Context, private, message []byte) (signature []byte, err error)
	// Verify returns an error unless the key made the signature.
	Verify(ctx context.Context, key PublicKey, message, signature []byte) error
}

// KeyPair is a new key. Its private half is PKCS #8.
type KeyPair struct {
	Public  PublicKey `json:"public"`
	Private []byte    `json:"private"`
}

// PublicKey is a JSON Web Key. RSA reads and writes only N and E.
type PublicKey struct {
	Type      string `json:"kty"`
	ID        string `json:"kid"`
	Algorithm string `json:"alg"`
	Use       string `json:"use"`
	N         string `json:"n"`
	E         string `json:"e"`
}

// KeySet is how a tool or a platform publishes its keys.
type KeySet struct {
	Keys []PublicKey `json:"keys"`
}
