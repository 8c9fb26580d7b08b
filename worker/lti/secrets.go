package lti

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"

	"stepwell/domain/encode"
)

// secrets are the values of TOKEN_SECRET. The first is current, and any other is still accepted.
type secrets []string

// A purpose keeps what is sealed for one use from passing for another.
type purpose string

const (
	forLogin      purpose = "login"
	forChoice     purpose = "choice"
	forInvitation purpose = "invitation"
	forPrivateKey purpose = "private key"
)

// seal turns a value into a text that only this service can read, and that nobody can alter.
func (s secrets) seal(use purpose, value any) string {
	return base64.RawURLEncoding.EncodeToString(cipherFor(s[0], use).Seal(nil, nil, encode.JSON(value), nil))
}

// open reads what seal wrote, and reports whether it could.
func (s secrets) open(use purpose, text string, value any) bool {
	sealed, err := base64.RawURLEncoding.Strict().DecodeString(text)
	if err != nil {
		return false
	}
	for _, secret := range s {
		if plain, err := cipherFor(secret, use).Open(nil, nil, sealed, nil); err == nil {
			return json.Unmarshal(plain, value) == nil
		}
	}
	return false
}

func cipherFor(secret string, use purpose) cipher.AEAD {
	key := hmac.New(sha256.New, []byte(secret))
	key.Write([]byte("stepwell lti\n" + use))
	// Neither of these can fail with a key of 32 bytes.
	block, _ := aes.NewCipher(key.Sum(nil))
	gcm, _ := cipher.NewGCMWithRandomNonce(block)
	return gcm
}
