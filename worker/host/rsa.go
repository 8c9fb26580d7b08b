//go:build js && wasm

package host

import (
	"context"
	"encoding/json"

	"stepwell/worker/lti"
)

// webCrypto implements lti.RSA. shim/crypto.ts is its other side.
type webCrypto struct{}

func (webCrypto) Generate(context.Context) (pair lti.KeyPair, err error) {
	made, err := isolate.await("generateRSA")
	if err == nil {
		err = json.Unmarshal(made, &pair)
	}
	return pair, err
}

func (webCrypto) Sign(_ context.Context, private, message []byte) ([]byte, error) {
	return isolate.await("signRSA", private, message)
}

func (webCrypto) Verify(_ context.Context, key lti.PublicKey, message, signature []byte) error {
	_, err := isolate.await("verifyRSA", key.N, key.E, message, signature)
	return err
}
