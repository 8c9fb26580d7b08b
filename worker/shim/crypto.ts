// RS256 by the runtime's own WebCrypto. worker/host/rsa.go is the other side.

const RS256 = { name: "RSASSA-PKCS1-v1_5", hash: "SHA-256" };
const MODULUS_BITS = 2048;
const EXPONENT = new Uint8Array([1, 0, 1]);

/** Resolves to JSON with the public key's two numbers, and the private key as PKCS #8 in base64. */
export async function generateRSA(): Promise<string> {
  const algorithm = { ...RS256, modulusLength: MODULUS_BITS, publicExponent: EXPONENT };
  const { publicKey, privateKey } = (await crypto.subtle.generateKey(algorithm, true, ["sign", "verify"])) as CryptoKeyPair;
  const { n, e } = (await crypto.subtle.exportKey("jwk", publicKey)) as JsonWebKey;
  const pkcs8 = new Uint8Array((await crypto.subtle.exportKey("pkcs8", privateKey)) as ArrayBuffer);
  return JSON.stringify({ public: { n, e }, private: btoa(String.fromCharCode(...pkcs8)) });
}

export async function signRSA(pkcs8: Uint8Array, message: Uint8Array): Promise<Uint8Array> {
  const key = await crypto.subtle.importKey("pkcs8", pkcs8, RS256, false, ["sign"]);
  return new Uint8Array(await crypto.subtle.sign(RS256, key, message));
}

/** Rejects unless the key made the signature. */
export async function verifyRSA(n: string, e: string, message: Uint8Array, signature: Uint8Array): Promise<void> {
  const key = await crypto.subtle.importKey("jwk", { kty: "RSA", n, e }, RS256, false, ["verify"]);
  if (!(await crypto.subtle.verify(RS256, key, signature, message))) throw new Error("the signature does not match");
}
