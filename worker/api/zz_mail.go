package api

import (
	"stepwell/worker/auth"
	"stepwell/worker/object"
)

func init() {
	routes = append(routes, []route{
		// Mail. The code of a link stands in for a token.
		{"GET", "/v1/sign-in", auth.Public, noBody, forMail(mailDesk.showWays)},
		{"POST", "/v1/sign-in", auth.Public, smallJSON, forMail(mailDesk.askForLink)},
		{"POST", "/v1/sign-in/redeem", auth.Public, smallJSON, forMail(mailDesk.redeem)},
		{"GET", "/v1/mail/unsubscribe", auth.Public, noBody, forMail(mailDesk.askToUnsubscribe)},
		{"POST", "/v1/mail/unsubscribe", auth.Public, noBody, forMail(mailDesk.unsubscribe)},
		{"POST", "/v1/mail/subscribe", auth.Public, noBody, forMail(mailDesk.subscribe)},

		{"GET", "/v1/courses/{course}/learners/{learner}/read", auth.ReadLearner, noBody, inObject("GET L/read", object.ReadMark)},
		{"PUT", "/v1/courses/{course}/learners/{learner}/read", auth.SendEvent, smallJSON, inObject("PUT L/read", object.MoveReadMark)},
	}...)
}
