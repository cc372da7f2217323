// Each example, run in a real window, must come to show its picture in the README.
// To make the pictures again: go test ./turtle/examples -update

package examples

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"turtlelife/game/turtletest"
)

var update = flag.Bool("update", false, "save what each example shows as its picture")

// players use the examples that wait for a person.
var players = map[string]func(*turtletest.Window){
	"paint": func(window *turtletest.Window) {
		waitForWriting(window, image.Rect(0, 0, 100, 40))
		window.RightClick(image.Pt(140, 140), image.Pt(260, 140))
		var smile []image.Point
		for angle := 0.3; angle < 2.9; angle += 0.11 {
			smile = append(smile, image.Pt(200-int(120*math.Cos(angle)), 200+int(120*math.Sin(angle))))
		}
		window.Click(smile[0])
		window.Drag(smile[0], smile[1:]...)
	},
	"race": func(window *turtletest.Window) {
		waitForWriting(window, image.Rect(100, 70, 150, 100))
		window.Key(strings.Fields(strings.Repeat("space ", 15))...)
	},
}

// waitForWriting waits for an example's instructions, which it writes when it is ready.
func waitForWriting(window *turtletest.Window, area image.Rectangle) {
	window.WaitFor("the instructions", func(shot *image.RGBA) bool {
		for x := area.Min.X; x < area.Max.X; x++ {
			for y := area.Min.Y; y < area.Max.Y; y++ {
				if shot.RGBAAt(x, y) != shot.RGBAAt(0, 0) {
					return true
				}
			}
		}
		return false
	})
}

func TestExamplesShowTheirPictures(t *testing.T) {
	sources, _ := filepath.Glob("*/main.go")
	if len(sources) == 0 {
		t.Fatal("found no examples")
	}
	for _, source := range sources {
		name := filepath.Dir(source)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			display := turtletest.NewDisplay(t, 1280, 1024)
			display.Start(turtletest.Build(t, "./"+name))
			window := display.Window(strings.ToUpper(name[:1]) + name[1:])
			if play := players[name]; play != nil {
				play(window)
			}

			path := filepath.Join(name, "picture.png")
			if *update {
				saveWhenStill(t, window, path)
			}
			file, _ := os.ReadFile(path)
			want, err := png.Decode(bytes.NewReader(file))
			if err != nil {
				t.Fatalf("%s: %v", path, err)
			}
			window.WaitFor(path, func(shot *image.RGBA) bool { return alike(shot, want.(*image.RGBA)) })
		})
	}
}

// alike allows for processors that round differently, and so shade an edge differently.
func alike(a, b *image.RGBA) bool {
	if a.Rect != b.Rect {
		return false
	}
	for i := range a.Pix {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > 16 {
			return false
		}
	}
	return true
}

func saveWhenStill(t *testing.T, window *turtletest.Window, path string) {
	last, since := &image.RGBA{}, time.Now()
	window.WaitFor("the picture to stop changing", func(shot *image.RGBA) bool {
		if !alike(shot, last) {
			last, since = shot, time.Now()
		}
		return time.Since(since) > 3*time.Second
	})
	var file bytes.Buffer
	if err := png.Encode(&file, last); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}
