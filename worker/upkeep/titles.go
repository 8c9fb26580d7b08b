package upkeep

import (
	"context"

	"stepwell/domain/cohort"
)

// NewestTitle returns the title of a course's newest version. It loads that version only the first time, and then keeps the title in D1.
func (s Service) NewestTitle(ctx context.Context, label cohort.Label) (cohort.Title, error) {
	if label.Titled == label.Newest {
		return label.Title, nil
	}
	c, err := s.Catalog.Load(ctx, label.Course, label.Newest)
	if err != nil {
		return cohort.Title{}, err
	}
	title := cohort.Title{Text: c.Title, Language: c.Language}
	return title, s.DB.Labels().Retitle(ctx, c.ID, c.Version, title)
}
