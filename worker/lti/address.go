package lti

import (
	"net/url"
	"strings"
)

// parseAddress returns nil unless a text is a web address whose host is plain enough to stand in a header.
func parseAddress(text string) *url.URL {
	const hostCharacters = "abcdefghijklmnopqrstuvwxyz0123456789-._:[]"
	address, err := url.Parse(text)
	if err != nil || len(text) > addressBytesMax || address.User != nil || address.Scheme != "https" && address.Scheme != "http" {
		return nil
	}
	address.Host = strings.ToLower(address.Host)
	if address.Hostname() == "" || strings.Trim(address.Host, hostCharacters) != "" {
		return nil
	}
	return address
}

// originOf returns the scheme and the host of a web address as a browser writes them, or "" for any other text.
func originOf(text string) string {
	address := parseAddress(text)
	if address == nil {
		return ""
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[address.Scheme]
	return address.Scheme + "://" + strings.TrimSuffix(address.Host, usualPort)
}
