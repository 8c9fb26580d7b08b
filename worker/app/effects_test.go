package app

import (
	"reflect"
	"testing"

	"stepwell/domain/record"
	"stepwell/worker/llm"
)

func TestEveryPayloadOfAnEffectHasOneFamily(t *testing.T) {
	t.Parallel()
	table := runners{llm: new(llm.Client)}.table(nil)
	payloads := 0
	for _, field := range reflect.VisibleFields(reflect.TypeFor[record.Effect]()) {
		var e record.Effect
		payload := reflect.ValueOf(&e).Elem().FieldByIndex(field.Index)
		//exhaustive:ignore
		switch field.Type.Kind() {
		case reflect.Pointer:
			payload.Set(reflect.New(field.Type.Elem()))
		case reflect.Slice:
			payload.Set(reflect.MakeSlice(field.Type, 1, 1))
		default:
			continue
		}
		payloads++
		families := 0
		for _, family := range table {
			if family.Includes(e) {
				families++
			}
		}
		if families != 1 {
			t.Errorf("%s has %d families in the table", field.Name, families)
		}
	}
	if payloads != len(table) {
		t.Errorf("the table has %d families for %d payloads", len(table), payloads)
	}
}
