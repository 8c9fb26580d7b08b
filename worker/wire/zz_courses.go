package wire

// EndPreview erases the learner of a preview.
const EndPreview Op = "end-preview"
