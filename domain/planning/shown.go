package planning

// LastShown returns the version of the course in which the learner last saw a task that they have
// not handed in since, or zero if they are not known to have seen it.
func (p *Progress) LastShown(taskID string) int { return max(p.Tasks[taskID].Shown, p.ListShown) }

// NoteShown notes that the learner has read a task in a version, or the list of all tasks for "".
func (p *Progress) NoteShown(taskID string, version int) {
	if taskID == "" {
		p.ListShown = version
		return
	}
	task := p.Tasks[taskID]
	task.Shown = version
	p.Tasks[taskID] = task
}
