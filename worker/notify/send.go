package notify

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"log/slog"
	"net/http"
	"strconv"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

const (
	// Longest bounds one delivery.
	Longest = 15 * calendar.Second
	// gonePause is how long an endpoint that answered 410 is left alone.
	gonePause = calendar.Hour
)

// Sender delivers to the operator's endpoint.
type Sender struct {
	Settings settings.Webhook
	Fetch    effect.Fetch
	Now      func() calendar.Time

	goneUntil calendar.Time
}

// Send makes one delivery. One that arrives has no result, since it changes nothing for the learner.
func (s *Sender) Send(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	if s.Settings.URL == "" {
		// The operator has turned webhooks off since this one was queued.
		return effect.Outcome{Quiet: true}, nil
	}
	now := s.Now()
	if now < s.goneUntil {
		return effect.Outcome{}, &effect.PassingError{Reason: "the webhook is gone", After: s.goneUntil.Since(now)}
	}
	body, err := bodyOf(try.Notice)
	if err != nil {
		return effect.Outcome{}, err
	}
	response, err := s.post(ctx, try.Notice.ID, body)
	wait := leastWait(try.Notice.ID)
	switch {
	case err != nil:
		return effect.Outcome{}, &effect.PassingError{Reason: "the webhook did not answer", After: wait}
	case response.OK():
		return effect.Outcome{Quiet: true}, nil
	case response.Status == http.StatusGone:
		s.goneUntil = now.Add(gonePause)
		slog.Error("the webhook answered 410 Gone; change or remove WEBHOOK_URL")
		return effect.Failed("the webhook is gone"), nil
	default:
		reason := fmt.Sprintf("the webhook answered HTTP %d", response.Status)
		return effect.Outcome{}, &effect.PassingError{Reason: reason, After: max(wait, response.RetryAfter(now))}
	}
}

// leastWait differs from one webhook to the next, so that many learners' retries do not arrive together.
func leastWait(id string) calendar.Duration {
	const (
		waitMin = 2 * calendar.Second
		jitter  = 3 * calendar.Second
	)
	return waitMin + calendar.Duration(crc32.ChecksumIEEE([]byte(id)))%jitter
}

func (s *Sender) post(ctx context.Context, id, body string) (effect.Response, error) {
	timestamp := strconv.FormatInt(s.Now().Std().Unix(), 10)
	return s.Fetch(ctx, effect.Request{
		Method: http.MethodPost,
		URL:    s.Settings.URL,
		Header: map[string]string{
			"Content-Type":      "application/json",
			"webhook-id":        id,
			"webhook-timestamp": timestamp,
			"webhook-signature": sign(s.Settings.Keys, id, timestamp, body),
		},
		Body:    []byte(body),
		Timeout: Longest,
	})
}

// Probe sends one signed ping.
func (s *Sender) Probe(ctx context.Context) effect.Finding {
	if s.Settings.URL == "" {
		return effect.Off.Because("WEBHOOK_URL is not set")
	}
	body := encode.JSON(envelope[struct{}]{Type: "ping", Timestamp: s.Now()})
	response, err := s.post(ctx, "ping_"+rand.Text(), string(body))
	switch {
	case err != nil:
		return effect.Broken.Because("the webhook did not answer")
	case !response.OK():
		return effect.Broken.Because("the webhook answered a ping with HTTP %d", response.Status)
	default:
		return effect.Sound.Because("the webhook took a signed ping")
	}
}

// sign returns the value of webhook-signature, with a signature for each key.
func sign(keys [][]byte, id, timestamp, body string) string {
	signatures := make([]string, len(keys))
	for i, key := range keys {
		mac := hmac.New(sha256.New, key)
		mac.Write([]byte(id + "." + timestamp + "." + body))
		signatures[i] = "v1," + base64.StdEncoding.EncodeToString(mac.Sum(nil))
	}
	return strings.Join(signatures, " ")
}
