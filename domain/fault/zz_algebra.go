package fault

// NotAnExpression is the code of a typed answer that cannot be read as mathematics.
// Its message is in the learner's language, and names what was not understood.
const NotAnExpression Code = "not_an_expression"
