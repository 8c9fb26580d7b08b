package wire

// SetAlarm has an object's alarm ring at once.
const SetAlarm Op = "set-alarm"

// SendEvent is the name of the route for events, which a job calls as one who began it would.
const SendEvent = "POST L/events"
