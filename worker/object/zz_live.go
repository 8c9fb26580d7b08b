package object

import (
	"stepwell/worker/paging"
	"stepwell/worker/store"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

func init() {
	orders[wire.Watch] = watch
	exportLists = append(exportLists, exportList{"drafts", store.Drafts, paging.LimitMax, forLearner(view.StoredAsIs)})
}
