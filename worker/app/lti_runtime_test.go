package app_test

import (
	"context"
	"crypto"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"errors"
	"math/big"
	"sync"

	"stepwell/worker/lti"
)

// rsaKeys are made once, since each takes a tenth of a second. The tool is given them in turn, and platforms may use any.
var rsaKeys = sync.OnceValue(func() (keys [3]*rsa.PrivateKey) {
	for i := range keys {
		keys[i], _ = rsa.GenerateKey(rand.Reader, 2048)
	}
	return keys
})

// nativeRSA stands in for WebCrypto.
type nativeRSA struct{ made int }

func (n *nativeRSA) Generate(context.Context) (lti.KeyPair, error) {
	key := rsaKeys()[n.made%len(rsaKeys())]
	n.made++
	private, err := x509.MarshalPKCS8PrivateKey(key)
	return lti.KeyPair{Public: publicHalf(key), Private: private}, err
}

func (*nativeRSA) Sign(_ context.Context, private, message []byte) ([]byte, error) {
	key, err := x509.ParsePKCS8PrivateKey(private)
	if err != nil {
		return nil, err
	}
	digest := sha256.Sum256(message)
	return rsa.SignPKCS1v15(nil, key.(*rsa.PrivateKey), crypto.SHA256, digest[:])
}

func (*nativeRSA) Verify(_ context.Context, key lti.PublicKey, message, signature []byte) error {
	public, err := rsaKeyOf(key)
	if err != nil {
		return err
	}
	digest := sha256.Sum256(message)
	return rsa.VerifyPKCS1v15(public, crypto.SHA256, digest[:], signature)
}

func publicHalf(key *rsa.PrivateKey) lti.PublicKey {
	return lti.PublicKey{N: base64.RawURLEncoding.EncodeToString(key.N.Bytes()), E: "AQAB"}
}

func rsaKeyOf(key lti.PublicKey) (*rsa.PublicKey, error) {
	n, nErr := base64.RawURLEncoding.DecodeString(key.N)
	e, eErr := base64.RawURLEncoding.DecodeString(key.E)
	return &rsa.PublicKey{N: new(big.Int).SetBytes(n), E: int(new(big.Int).SetBytes(e).Int64())}, errors.Join(nErr, eErr)
}

// readStaticPage stands in for the static files.
func readStaticPage(_ context.Context, path string) (html, policy string, err error) {
	return "the page at " + path, "default-src 'none'; frame-ancestors 'none'", nil
}
