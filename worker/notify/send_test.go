package notify

import "testing"

func TestTheSignatureMatchesAKnownVector(t *testing.T) {
	t.Parallel()
	key := make([]byte, 32)
	for i := range key {
		key[i] = byte(i)
	}
	const want = "v1,uK3ZB/kWgMaIl2HEITna3uysqu/cjXmImcEsprhshQY="
	if got := sign([][]byte{key}, "msg_1", "1700000000", `{"type":"ping"}`); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
