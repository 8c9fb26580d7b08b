package upkeep

import (
	"context"
	"errors"

	"stepwell/domain/fault"
	"stepwell/worker/wire"
)

// previewsPerSweep keeps one sweep within the platform's limit on subrequests. The next takes the rest.
const previewsPerSweep = 20

// EndPreview erases a preview's learner and then its rows. If it is cut short, the rows are there for another try to find.
func (s Service) EndPreview(ctx context.Context, id string) error {
	err := s.Objects.Ask(ctx, id, wire.Call{Op: wire.EndPreview, Learner: id}, new(struct{}))
	if refusal := fault.As(err); err != nil && (refusal == nil || refusal.Code != "learner_not_found") {
		return err
	}
	return s.DB.Previews().Remove(ctx, id)
}

// EndExpiredPreviews ends the previews whose time is over.
func (s Service) EndExpiredPreviews(ctx context.Context) error {
	expired, err := s.DB.Previews().Expired(ctx, s.Now(), previewsPerSweep)
	for _, id := range expired {
		err = errors.Join(err, s.EndPreview(ctx, id))
	}
	return err
}
