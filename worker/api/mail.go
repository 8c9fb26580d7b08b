package api

import (
	"net/http"

	"stepwell/domain/document"
	"stepwell/worker/wire"
)

type signInWays struct {
	Mail bool `json:"mail"`
}

func showSignInWays(e *Edge, _ request) (wire.Reply, error) {
	return wire.OK(signInWays{Mail: e.Mail.On()}), nil
}

func askForLink(e *Edge, r request) (wire.Reply, error) {
	var sent struct {
		Email string `json:"email" doc:"required"`
	}
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	err := e.Mail.AskForLink(r.Context(), sent.Email)
	return wire.JSON(http.StatusAccepted, signInWays{Mail: e.Mail.On()}), err
}

func redeemCode(e *Edge, r request) (wire.Reply, error) {
	var sent struct {
		Code string `json:"code" doc:"required"`
		ID   string `json:"id"`
	}
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	signedIn, err := e.Mail.Redeem(r.Context(), sent.Code, sent.ID)
	return wire.OK(signedIn), err
}

// askToUnsubscribe changes nothing, since a mail scanner follows every link.
func askToUnsubscribe(e *Edge, r request) (wire.Reply, error) {
	page, err := e.Mail.UnsubscribePage(r.URL.Query().Get("code"))
	return wire.Reply{Status: http.StatusSeeOther, Location: page}, err
}

func unsubscribe(e *Edge, r request) (wire.Reply, error) { return chooseMail(e, r, false) }

func subscribe(e *Edge, r request) (wire.Reply, error) { return chooseMail(e, r, true) }

func chooseMail(e *Edge, r request, wanted bool) (wire.Reply, error) {
	return wire.Reply{Status: http.StatusNoContent}, e.Mail.Choose(r.Context(), r.URL.Query().Get("code"), wanted)
}
