package richtext

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"stepwell/domain/media"
)

// embeddedPrefix starts the address of a file that came with its text.
const embeddedPrefix = "@@PLUGINFILE@@/"

// pastedPrefix starts the short address that stands for a data: address while a text is converted.
const pastedPrefix = "pasted:"

var (
	pastedFile = regexp.MustCompile(`(?i)data:[\w/+.-]+(?:;[\w=-]+)*;base64,[\w+/=%\s]+`)
	webAddress = regexp.MustCompile(`(?i)^(https?:)?//`)
	// moodleAddress matches the scripts by which a Moodle site serves its files, mostly only to those who are signed in.
	moodleAddress = regexp.MustCompile(`(?i)/(plugin|draft|broken|tokenplugin)?file\.php\b|\$@\w+@\$`)
)

// liftPastedFiles shortens each data: address, so that no later step has to go through it.
func (v *conversion) liftPastedFiles(text string) string {
	if !strings.Contains(text, ";base64,") {
		return text
	}
	return pastedFile.ReplaceAllStringFunc(text, func(address string) string {
		v.pasted = append(v.pasted, address)
		return pastedPrefix + strconv.Itoa(len(v.pasted)-1)
	})
}

// isElsewhere reports whether an address is on the web, and will outlast the site that the bank came from.
func isElsewhere(address string) bool {
	return webAddress.MatchString(address) && !moodleAddress.MatchString(address)
}

// secure returns a web address as a page that is served over https can load it.
func secure(address string) string { return webAddress.ReplaceAllString(address, "https://") }

// keep makes a course's file of what an address names, and returns its new address.
func (v *conversion) keep(address string) (string, error) {
	name, content, err := v.fetch(address)
	if err == nil {
		address, err = v.keepContent(name, content)
	}
	if err != nil {
		return "", fmt.Errorf("the file %.100q %w", name, err)
	}
	return address, nil
}

// keepContent names a file by its content. Equal files are thus shared, and no name such as "right.png" gives a key away.
func (v *conversion) keepContent(oldName string, content []byte) (string, error) {
	name := fmt.Sprintf("%.8x%s", sha256.Sum256(content), extensionOf(oldName, content))
	if err := cmp.Or(media.CheckSize(int64(len(content))), media.CheckName(name)); err != nil {
		return "", err
	}
	if v.Files == nil {
		v.Files = map[string][]byte{}
	}
	v.Files[name] = content
	return media.Folder + "/" + name, nil
}

// fetch returns a file's content, with a name by which its author knows it.
func (v *conversion) fetch(address string) (name string, content []byte, err error) {
	if number, isPasted := strings.CutPrefix(address, pastedPrefix); isPasted {
		if n, err := strconv.Atoi(number); err == nil && n >= 0 && n < len(v.pasted) {
			address = v.pasted[n]
		}
	}
	if pasted, isPasted := strings.CutPrefix(address, "data:"); isPasted {
		return readPasted(pasted)
	}
	if webAddress.MatchString(address) || moodleAddress.MatchString(address) {
		return address, nil, errors.New("is on the old site's server, and not in the bank; add it to the question, and export again")
	}
	name, _, _ = strings.Cut(strings.TrimPrefix(address, embeddedPrefix), "?")
	name = path.Clean(unescapePath(name))
	if encoded, isEmbedded := v.embedded[norm.NFC.String(name)]; isEmbedded {
		content, err = decodeBase64(encoded)
		return name, content, err
	}
	content, err = v.readBeside(name)
	return name, content, err
}

func unescapePath(text string) string {
	if unescaped, err := url.PathUnescape(text); err == nil {
		return unescaped
	}
	return text
}

// readPasted reads what follows "data:".
func readPasted(address string) (name string, content []byte, err error) {
	header, data, _ := strings.Cut(address, ",")
	mediaType, _, _ := strings.Cut(header, ";")
	name = "pasted." + strings.TrimSuffix(strings.Replace(path.Base(mediaType), "mpeg", "mp3", 1), "+xml")
	if !strings.HasSuffix(header, ";base64") {
		return name, []byte(unescapePath(data)), nil
	}
	content, err = decodeBase64(unescapePath(data))
	return name, content, err
}

func decodeBase64(text string) ([]byte, error) {
	content, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(text), ""), "="))
	if err != nil {
		return nil, errors.New("is damaged: it is not in base 64")
	}
	return content, nil
}

func (v *conversion) readBeside(name string) ([]byte, error) {
	errMissing := errors.New("is neither in the bank nor in its folder")
	if v.beside == nil {
		return nil, errMissing
	}
	// Only what a course may hold is opened, so a bank cannot copy its neighbours into one.
	if media.TypeOf(name) == "" {
		return nil, errMissing
	}
	file, err := v.beside.Open(name)
	if err != nil {
		return nil, errMissing
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, media.BytesMax+1))
	if len(content) > media.BytesMax {
		return nil, fmt.Errorf("has more than the %d MB that a file may have", media.BytesMax>>20)
	}
	return content, err
}

var extensions = map[string]string{
	"image/png": ".png", "image/jpeg": ".jpg", "image/gif": ".gif", "image/webp": ".webp", "image/bmp": ".bmp",
	"audio/mpeg": ".mp3", "audio/wave": ".wav", "application/pdf": ".pdf",
}

// extensionOf goes by the content where that tells, since pasted files often have a wrong name or none.
func extensionOf(name string, content []byte) string {
	sniffed := http.DetectContentType(content)
	if strings.HasPrefix(sniffed, "text/") && bytes.Contains(content, []byte("<svg")) {
		return ".svg"
	}
	return cmp.Or(extensions[sniffed], strings.ToLower(path.Ext(name)))
}
