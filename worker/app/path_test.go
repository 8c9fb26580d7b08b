package app_test

import "testing"

func TestThePathShowsWhereALearnerIsAndWhatOpensEachTask(t *testing.T) {
	t.Parallel()
	l := start(t, obj{"policy": obj{"maxAttempts": 1}})
	path := l.get("/course")
	want(t, path, "path.next.[type,taskId,unit]", `["ASSIGN_TASK","start"]`)
	want(t, path, "path.diagnostic.state", `"current"`)
	want(t, path, "path.units.#.[id,state]", `[["compare","ahead"],["add","ahead"],["decimal","ahead"]]`)
	want(t, path, "path.units.1.tasks.#(id==adding).[state,required,opensAfter,why]",
		`["locked",true,["comparing"],"This opens once you have finished **Comparing**."]`)

	l.quiz("start", obj{})
	l.quiz("comparing", obj{})
	path = l.get("/course")
	want(t, path, "path.next.[taskId,unit]", `["parts","compare"]`)
	want(t, path, "path.units.0.state", `"current"`)
	want(t, path, "path.units.0.tasks.#(id==comparing).[state,opensAfter]", `["resting",["parts"]]`)

	l.send("TASK_SUBMITTED", "parts", nil)
	want(t, l.get("/course"), "path.units.0.tasks.#.state", `["passed","current"]`)
}
