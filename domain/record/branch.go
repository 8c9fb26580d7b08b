package record

// Branch is a learner's history from one restore on. A restore takes the journal back to a place where it has
// been before, so what follows needs more than its place to tell it from what followed then.
// The zero Branch is a history that was never restored.
type Branch struct {
	// ID is random.
	ID string `json:"id"`
	// ModelVersion is the highest that the learner was known to have reached before the restore.
	ModelVersion int `json:"modelVersion,omitempty"`
}

// Qualify turns an id that is unique within the branch into one that no other branch has.
func (b Branch) Qualify(id string) string {
	if b.ID == "" {
		return id
	}
	return id + "_" + b.ID
}

// NextModelVersion skips the versions that were used before the restore, so that no view from then passes for current.
func (b Branch) NextModelVersion(current int) int { return max(current, b.ModelVersion) + 1 }
