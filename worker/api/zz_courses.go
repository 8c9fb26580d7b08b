package api

import (
	"stepwell/domain/draft"
	"stepwell/worker/auth"
)

var itemJSON = body{jsonBody, 2 * draft.ItemBytesMax} // This leaves room for spacing.

func init() {
	routes = append(routes, []route{
		// Writing a course.
		{"POST", "/v1/courses", auth.StartCourse, courseFile, atEdge(startCourse)},
		{"GET", "/v1/courses/{course}/source", auth.ManageCourse, noBody, atEdge(showSource)},
		{"GET", "/v1/courses/{course}/draft", auth.ManageCourse, noBody, forEditor(editor.show)},
		{"DELETE", "/v1/courses/{course}/draft", auth.ManageCourse, noBody, forEditor(editor.discard)},
		{"POST", "/v1/courses/{course}/draft/imports", auth.ManageCourse, courseFile, forEditor(editor.importBundle)},
		{"GET", "/v1/courses/{course}/draft/items", auth.ManageCourse, noBody, forEditor(editor.listItems)},
		{"GET", "/v1/courses/{course}/draft/items/{kind}/{id}", auth.ManageCourse, noBody, forEditor(editor.showItem)},
		{"PUT", "/v1/courses/{course}/draft/items/{kind}/{id}", auth.ManageCourse, itemJSON, forEditor(editor.putItem)},
		{"DELETE", "/v1/courses/{course}/draft/items/{kind}/{id}", auth.ManageCourse, noBody, forEditor(editor.removeItem)},
		{"DELETE", "/v1/courses/{course}/draft/items/{kind}/{id}/change", auth.ManageCourse, noBody, forEditor(editor.revertItem)},
		{"POST", "/v1/courses/{course}/draft/views", auth.ManageCourse, itemJSON, forEditor(editor.viewItem)},
		{"GET", "/v1/courses/{course}/draft/review", auth.ManageCourse, noBody, forEditor(editor.review)},
		{"POST", "/v1/courses/{course}/draft/publish", auth.ManageCourse, noBody, forEditor(editor.publish)},

		// Taking it as a learner before it is published.
		{"POST", "/v1/courses/{course}/draft/previews", auth.ManageCourse, noBody, forPreviews(previews.ofDraft)},
		{"POST", "/v1/courses/{course}/previews", auth.ManageCourse, courseFile, forPreviews(previews.ofBundle)},
		{"DELETE", "/v1/courses/{course}/previews/{id}", auth.ManageCourse, noBody, forPreviews(previews.end)},
		{"PUT", "/v1/courses/{course}/previews/{id}/files/{name}", auth.ManageCourse, mediaFile, forPreviews(previews.putFile)},
	}...)
}
