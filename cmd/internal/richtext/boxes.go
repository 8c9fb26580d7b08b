package richtext

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/gif" // A picture to draw on may be a GIF.
	"image/jpeg"
	"image/png"
	"strconv"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// sideMax bounds a picture that is drawn on, in pixels.
const sideMax = 5000

// SizeOf returns the width and height of a picture in base 64, or zeros if it cannot be read.
func SizeOf(encoded string) image.Point {
	content, _ := decodeBase64(encoded)
	config, _, _ := image.DecodeConfig(bytes.NewReader(content))
	return image.Pt(config.Width, config.Height)
}

// WithBoxes draws boxes, numbered from 1, on a picture in base 64. It returns the result as a data: address.
func WithBoxes(encoded string, boxes []image.Rectangle) (string, error) {
	if size := SizeOf(encoded); size.X > sideMax || size.Y > sideMax {
		return "", fmt.Errorf("may have at most %d pixels a side", sideMax)
	}
	content, _ := decodeBase64(encoded)
	picture, format, err := image.Decode(bytes.NewReader(content))
	if err != nil {
		return "", errors.New("is no PNG, JPEG or GIF that can be read")
	}
	canvas := image.NewRGBA(picture.Bounds())
	draw.Draw(canvas, canvas.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(canvas, canvas.Rect, picture, canvas.Rect.Min, draw.Over)
	if err := drawBoxes(canvas, boxes); err != nil {
		return "", err
	}
	var out bytes.Buffer
	if format == "jpeg" {
		err = jpeg.Encode(&out, canvas, &jpeg.Options{Quality: 90})
	} else {
		err = png.Encode(&out, canvas)
	}
	return "data:image/" + format + ";base64," + base64.StdEncoding.EncodeToString(out.Bytes()), err
}

func drawBoxes(canvas *image.RGBA, boxes []image.Rectangle) error {
	const border = 2
	// The numbers grow with the picture, which a phone shrinks to its own width.
	height := max(20, canvas.Rect.Dx()/30)
	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(height), DPI: 72})
	if err != nil {
		return err
	}
	ink := image.NewUniform(color.RGBA{R: 0xB0, A: 0xFF})
	for i, box := range boxes {
		// The sign tells the number from those that the picture has itself.
		number := "#" + strconv.Itoa(i+1)
		width := font.MeasureString(face, number).Ceil()
		box = box.Union(image.Rect(0, 0, width+4*border, height+2*border).Add(box.Min)).Intersect(canvas.Rect)
		if box.Dx() < width || box.Dy() < height {
			return fmt.Errorf("does not reach as far as place %d", i+1)
		}
		draw.Draw(canvas, box, ink, image.Point{}, draw.Src)
		draw.Draw(canvas, box.Inset(border), image.White, image.Point{}, draw.Src)
		middle := box.Min.Add(box.Max).Div(2)
		pen := font.Drawer{Dst: canvas, Src: ink, Face: face, Dot: fixed.P(middle.X-width/2, middle.Y+height/3)}
		pen.DrawString(number)
	}
	return nil
}
