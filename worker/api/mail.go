package api

import (
	"net/http"

	"stepwell/domain/document"
	"stepwell/worker/mail"
	"stepwell/worker/wire"
)

// mailDesk serves the routes that the links in mail lead to, and the one that asks for a link.
type mailDesk struct{ office *mail.Office }

func forMail(handle func(mailDesk, request) (wire.Reply, error)) placement {
	return atEdge(func(e *Edge, r request) (wire.Reply, error) { return handle(mailDesk{e.Mail}, r) })
}

type signInWays struct {
	Mail bool `json:"mail"`
}

func (m mailDesk) showWays(request) (wire.Reply, error) {
	return wire.OK(signInWays{Mail: m.office.On()}), nil
}

func (m mailDesk) askForLink(r request) (wire.Reply, error) {
	var sent struct {
		Email string `json:"email" doc:"required"`
	}
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	err := m.office.AskForLink(r.Context(), sent.Email)
	return wire.JSON(http.StatusAccepted, signInWays{Mail: m.office.On()}), err
}

func (m mailDesk) redeem(r request) (wire.Reply, error) {
	var sent struct {
		Code string `json:"code" doc:"required"`
		ID   string `json:"id"`
	}
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	signedIn, err := m.office.Redeem(r.Context(), sent.Code, sent.ID)
	return wire.OK(signedIn), err
}

// askToUnsubscribe changes nothing, since a mail scanner follows every link.
func (m mailDesk) askToUnsubscribe(r request) (wire.Reply, error) {
	page, err := m.office.UnsubscribePage(r.URL.Query().Get("code"))
	return wire.Reply{Status: http.StatusSeeOther, Location: page}, err
}

func (m mailDesk) unsubscribe(r request) (wire.Reply, error) { return m.choose(r, false) }

func (m mailDesk) subscribe(r request) (wire.Reply, error) { return m.choose(r, true) }

func (m mailDesk) choose(r request, wanted bool) (wire.Reply, error) {
	return wire.Reply{Status: http.StatusNoContent}, m.office.Choose(r.Context(), r.URL.Query().Get("code"), wanted)
}
