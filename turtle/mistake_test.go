// A beginner's mistakes, and what is said about them.

package turtle_test

import (
	"fmt"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"turtlelife/turtle"
)

func TestMistakesNameTheLineAndTheCure(t *testing.T) {
	var wn *turtle.Screen
	var tom *turtle.Turtle
	nan, inf := math.NaN(), math.Inf(1)

	for _, test := range []struct {
		mistake func() // on one line
		want    string
	}{
		{func() { tom.Color("brightyellow") }, `Color: there is no colour "brightyellow"; did you mean "lightyellow"?`},
		{func() { tom.Color("grey 90x") }, `Color: there is no colour "grey 90x"; did you mean "grey90"?`},
		{func() { tom.Color("red", "bleu") }, `Color: there is no colour "bleu"; did you mean "blue"?`},
		{func() { tom.PenColor("red ") }, `PenColor: there is no colour "red "; did you mean "red"?`},
		{func() { tom.FillColor("#12345") }, `FillColor: there is no colour "#12345"; after # come 3 or 6 digits`},
		{func() { tom.Color("ff8000") }, `Color: there is no colour "ff8000"; did you mean "#ff8000"?`},
		{func() { tom.Color("red\n\x1b[2J") }, `Color: there is no colour "red\n\x1b[2J"`},
		{func() { tom.Color("red", "green", "blue") }, "Color: too many arguments: 1 more"},
		{func() { tom.Dot(5, "purpel") }, `Dot: there is no colour "purpel"; did you mean "purple"?`},
		{func() { wn.BgColor("whte") }, `BgColor: there is no colour "whte"; did you mean "white"?`},
		{func() { wn.BgColor("") }, "BgColor: the background needs a colour"},
		{func() { tom.Color(turtle.RGB(300, 0, 0)) }, "RGB: red, green and blue must be from 0 to 255, not 300"},
		{func() { turtle.RGB(0, -1, 0) }, "RGB: red, green and blue must be from 0 to 255, not -1"},
		{func() { turtle.RGB(0, 0, 0.5) }, "RGB: red, green and blue must be whole numbers from 0 to 255, not 0.5"},
		{func() { tom.Shape("sqaure") }, `Shape: there is no shape "sqaure"; did you mean "square"?`},
		{func() { tom.Shape("Turtle") }, `Shape: there is no shape "Turtle"; did you mean "turtle"?`},
		{func() { tom.ShapeSize(0, 1) }, "ShapeSize: a shape can't be stretched by 0"},
		{func() { wn.RegisterShape("stick", make([]turtle.Point, 2)) }, `RegisterShape: the shape "stick" needs at least 3 points, but has 2`},
		{func() { wn.RegisterShape("x", []turtle.Point{{}, {}, {Y: nan}}) }, "RegisterShape: NaN is not a finite number"},
		{func() { wn.OnKeyPress(func() {}, "Retrun") }, `OnKeyPress: there is no key "Retrun"; did you mean "Return"?`},
		{func() { wn.OnKeyRelease(func() {}, "up") }, `OnKeyRelease: there is no key "up"; did you mean "Up"?`},
		{func() { tom.Forward(nan) }, "Forward: NaN is not a finite number; look for a division by zero"},
		{func() { tom.SetY(-inf) }, "SetY: -Inf is not a finite number"},
		{func() { tom.Goto(1e300, 0) }, "Goto: 1e+300 is too large; the limit is 1e+15"},
		{func() { tom.PenSize(-1) }, "PenSize: the width must be from 0 to 1e+15, not -1"},
		{func() { tom.Arc(10, 1e9) }, "Arc: the extent must be from -360000 to 360000, not 1e+09"},
		{func() { tom.Arc(10, 90, 0) }, "Arc: the steps must be from 1 to 360000, not 0"},
		{func() { wn.Setup(0, 400) }, "Setup: the width must be above 0 and at most 8192 pixels, not 0"},
		{func() { wn.Setup(400, 100_000) }, "Setup: the height must be above 0 and at most 8192 pixels, not 100000"},
		{func() { wn.Tracer(-1) }, "Tracer: the tracer must be 0 or more, not -1"},
		{func() { wn.Delay(-5) }, "Delay: the delay in milliseconds must be from 0"},
		{func() { _ = wn.Save("picture.jpg") }, `Save: pictures are saved as PNG, so "picture.jpg" must end in .png`},
		{func() { tom.Write("", turtle.TextOptions{Align: "centre"}) }, `Write: there is no alignment "centre"; did you mean "center"?`},
		{func() { tom.Write("", turtle.TextOptions{Style: "bold itallic"}) }, `Write: there is no style "itallic"; did you mean "italic"?`},
		{func() { tom.Write("", turtle.TextOptions{Size: 9000}) }, "Write: the size must be from 1 to 500, not 9000"},
		{func() { wn.Bye(); tom.Forward(1) }, "Forward: the screen has closed"},
		{func() { wn.OnTimer(func() { tom.Shape("") }, 5); wn.Mainloop() }, `Shape: there is no shape ""`},
	} {
		wentOn, tidied := false, false
		err := turtle.RunOffscreen(func(screen *turtle.Screen) {
			defer func() { tidied = true }()
			wn, tom = screen, screen.NewTurtle()
			test.mistake()
			wentOn = true
		})
		start := reflect.ValueOf(test.mistake).Pointer()
		_, line := runtime.FuncForPC(start).FileLine(start)
		want := fmt.Sprintf("mistake_test.go:%d: %s", line, test.want)
		if err == nil || !strings.HasPrefix(err.Error(), want) || wentOn || !tidied {
			t.Errorf("got  %v (went on: %v, ran deferred calls: %v)\nwant %s", err, wentOn, tidied, want)
		}
	}
}

// everyMethod calls visit with each method of Screen and Turtle, and good
// arguments for it. Given a screen, on returns the method ready to call.
func everyMethod(visit func(name string, on func(*turtle.Screen) reflect.Value, args []reflect.Value)) {
	for kind, receiver := range map[reflect.Type]func(*turtle.Screen) any{
		reflect.TypeFor[*turtle.Screen](): func(wn *turtle.Screen) any { return wn },
		reflect.TypeFor[*turtle.Turtle](): func(wn *turtle.Screen) any { return wn.NewTurtle() },
	} {
		for method := range kind.Methods() {
			var args []reflect.Value
			for _, in := range slices.Collect(method.Type.Ins())[1:] {
				switch {
				case in.Kind() == reflect.Float64:
					args = append(args, reflect.ValueOf(10.0))
				case in.Kind() == reflect.String && strings.Contains(method.Name, "Key"):
					args = append(args, reflect.ValueOf("a"))
				case in.Kind() == reflect.Func:
					args = append(args, reflect.MakeFunc(in, func([]reflect.Value) []reflect.Value { return nil }))
				case in.Kind() != reflect.Slice || !method.Type.IsVariadic():
					args = append(args, reflect.Zero(in))
				}
			}
			on := func(wn *turtle.Screen) reflect.Value { return reflect.ValueOf(receiver(wn)).MethodByName(method.Name) }
			visit(method.Name, on, args)
		}
	}
}

func TestEveryNumberMustBeFinite(t *testing.T) {
	tried := 0
	everyMethod(func(name string, on func(*turtle.Screen) reflect.Value, good []reflect.Value) {
		for i := range good {
			for _, bad := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
				if good[i].Kind() != reflect.Float64 {
					break
				}
				args := slices.Clone(good)
				args[i] = reflect.ValueOf(bad)
				err := turtle.RunOffscreen(func(wn *turtle.Screen) { on(wn).Call(args) })
				want := fmt.Sprintf("%s: %v is not a finite number", name, bad)
				if tried++; err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("argument %d: got %v, want %s", i+1, err, want)
				}
			}
		}
	})
	if tried < 87 {
		t.Errorf("only %d calls were tried", tried)
	}
}

func TestOnlyQuestionsWorkOnAClosedScreen(t *testing.T) {
	allowed := strings.Fields(`Position XCor YCor Heading Towards Distance IsDown IsVisible Filling Colors
		Turtles WindowWidth WindowHeight Image Bye Mainloop`)
	everyMethod(func(name string, on func(*turtle.Screen) reflect.Value, args []reflect.Value) {
		if name == "Save" {
			return // it works, as TestSave shows
		}
		err := turtle.RunOffscreen(func(wn *turtle.Screen) {
			method := on(wn)
			wn.Bye()
			method.Call(args)
		})
		refused := err != nil && strings.Contains(err.Error(), name+": the screen has closed")
		if slices.Contains(allowed, name) && err != nil || !slices.Contains(allowed, name) && !refused {
			t.Errorf("%s on a closed screen: %v", name, err)
		}
	})
}

func TestEveryCallOnANilTurtleIsExplained(t *testing.T) {
	tried := 0
	everyMethod(func(name string, _ func(*turtle.Screen) reflect.Value, args []reflect.Value) {
		method := reflect.ValueOf((*turtle.Turtle)(nil)).MethodByName(name)
		if !method.IsValid() {
			return // it is the screen's
		}
		err := turtle.RunOffscreen(func(*turtle.Screen) { method.Call(args) })
		if tried++; err == nil || !strings.Contains(err.Error(), name+": this turtle is nil") {
			t.Errorf("%s: %v", name, err)
		}
	})
	if all := reflect.TypeFor[*turtle.Turtle]().NumMethod(); tried < all {
		t.Errorf("%d of %d methods were tried", tried, all)
	}
}

func TestANilTurtleIsReportedAtTheCallersLine(t *testing.T) {
	type cell struct{ *turtle.Turtle }
	var cells [3][3]*turtle.Turtle
	var painter interface{ Color(string, ...string) } = &cell{}

	for _, test := range []struct {
		mistake func() // on one line
		call    string
	}{
		{func() { cells[1][2].Color("gray0") }, "Color"},
		{func() { cell{}.SetX(1) }, "SetX"},
		{func() { new(cell).Position() }, "Position"},
		{func() { painter.Color("red") }, "Color"},
		{func() { move := cells[0][0].Goto; move(1, 2) }, "Goto"},
	} {
		err := turtle.RunOffscreen(func(*turtle.Screen) { test.mistake() })
		start := reflect.ValueOf(test.mistake).Pointer()
		_, line := runtime.FuncForPC(start).FileLine(start)
		want := fmt.Sprintf("mistake_test.go:%d: %s: this turtle is nil; give it a value from wn.NewTurtle() first", line, test.call)
		if err == nil || err.Error() != want {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
}
