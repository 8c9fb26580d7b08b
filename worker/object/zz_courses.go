package object

import "stepwell/worker/wire"

func init() {
	orders[wire.EndPreview] = Erase
}
