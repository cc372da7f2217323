// Repeating CPython's calls in Go, by the rules in the README's table.

package turtle_test

import (
	"fmt"
	"image"
	"reflect"
	"strings"
	"testing"

	"turtlelife/turtle"
)

// A replayer makes the same calls as a recording.
type replayer struct {
	wn       *turtle.Screen
	everyone []any           // the screen, and then the turtles
	stamps   map[float64]int // from Python's ids to ours
	shots    []*image.RGBA
}

// replay repeats a recording and returns its pictures. Each call goes through
// watch, unless that is nil, which must make it by calling do.
func replay(t *testing.T, r *recording, watch func(p *replayer, call pythonCall, do func() []any)) []*image.RGBA {
	t.Helper()
	p := &replayer{stamps: map[float64]int{}}
	mustRun(t, func(wn *turtle.Screen) {
		p.wn, p.everyone = wn, []any{wn}
		for _, call := range r.calls {
			switch {
			case call.Origin != nil:
				p.shots = append(p.shots, centred(wn))
			case watch != nil:
				watch(p, call, func() []any { return p.do(call) })
			default:
				p.do(call)
			}
		}
	})
	return p.shots
}

// do makes one call, and returns its results.
func (p *replayer) do(call pythonCall) []any {
	name, args := strings.ReplaceAll(call.Call, "_", ""), call.Args
	switch {
	case name == "circle" && len(args) > 1:
		name = "arc"
	case name == "color" && len(args) == 0:
		name = "colors"
	case name == "dot" && len(args) == 0:
		args = []any{0.0}
	case name == "write":
		args = []any{args[0], textOptions(call.Kwargs)}
	case name == "clearstamp":
		args = []any{p.stamps[args[0].(float64)]}
	}

	results := callByName(p.everyone[call.On], name, args)
	switch name {
	case "newturtle", "clone":
		p.everyone = append(p.everyone, results[0])
		return nil
	case "stamp":
		p.stamps[call.Result.(float64)] = results[0].(int)
		return nil
	case "turtles":
		return []any{float64(len(results[0].([]*turtle.Turtle)))}
	}
	return results
}

// goNames has the name of each method, under its name in lower case.
var goNames = func() map[string]string {
	names := map[string]string{}
	for _, kind := range []reflect.Type{reflect.TypeFor[*turtle.Screen](), reflect.TypeFor[*turtle.Turtle]()} {
		for method := range kind.Methods() {
			names[strings.ToLower(method.Name)] = method.Name
		}
	}
	return names
}()

func callByName(on any, name string, args []any) (results []any) {
	method := reflect.ValueOf(on).MethodByName(goNames[name])
	var in []reflect.Value
	for i, arg := range args {
		kind := method.Type()
		wanted := kind.In(min(i, kind.NumIn()-1))
		if kind.IsVariadic() && i >= kind.NumIn()-1 {
			wanted = wanted.Elem()
		}
		in = append(in, reflect.ValueOf(fromTuple(arg)).Convert(wanted))
	}
	for _, out := range method.Call(in) {
		results = append(results, out.Interface())
	}
	return results
}

// fromTuple turns (r, g, b) into a colour and ((x, y), ...) into a polygon.
func fromTuple(value any) any {
	tuple, ok := value.([]any)
	if !ok {
		return value
	}
	if red, ok := tuple[0].(float64); ok {
		return turtle.RGB(red, tuple[1].(float64), tuple[2].(float64))
	}
	var polygon []turtle.Point
	for _, corner := range tuple {
		polygon = append(polygon, turtle.Point{X: corner.([]any)[0].(float64), Y: corner.([]any)[1].(float64)})
	}
	return polygon
}

func textOptions(kwargs map[string]any) (o turtle.TextOptions) {
	o.Move, _ = kwargs["move"].(bool)
	o.Align, _ = kwargs["align"].(string)
	if font, ok := kwargs["font"].([]any); ok {
		font = append(font, "")
		o.Font, o.Size, o.Style = font[0].(string), font[1].(float64), font[2].(string)
	}
	return o
}

func (c pythonCall) String() string { return fmt.Sprintf("%s%v on %d", c.Call, c.Args, c.On) }
