package api

import (
	"stepwell/domain/media"
	"stepwell/worker/auth"
)

var mediaFile = body{bytesBody, media.BytesMax}

func init() {
	routes = append(routes,
		// A course's own files.
		route{"GET", "/v1/courses/{course}/files", auth.ManageCourse, noBody, atEdge((*Edge).listFiles)},
		route{"GET", "/v1/courses/{course}/files/{name}", auth.ReadFile, noBody, atEdge((*Edge).showFile)},
		route{"PUT", "/v1/courses/{course}/files/{name}", auth.ManageCourse, mediaFile, atEdge((*Edge).putFile)},
		route{"DELETE", "/v1/courses/{course}/files/{name}", auth.ManageCourse, noBody, atEdge((*Edge).removeFile)},
	)
}
