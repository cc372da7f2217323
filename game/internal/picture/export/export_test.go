package export

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"turtlelife/game"
	"turtlelife/game/pattern"
	"turtlelife/turtle"
)

// saved returns what run writes to a file of this name.
func saved(t *testing.T, run Run, name string) *bytes.Reader {
	t.Helper()
	folder := t.TempDir()
	if err := run.Save(filepath.Join(folder, name)); err != nil {
		t.Fatal(err)
	}
	if files, _ := os.ReadDir(folder); len(files) != 1 {
		t.Errorf("the folder has %v, want only %s", files, name)
	}
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return bytes.NewReader(data)
}

// playGIF decodes a GIF, and returns the picture that a viewer shows at each frame.
func playGIF(t *testing.T, file *bytes.Reader) (*gif.GIF, []*image.RGBA) {
	t.Helper()
	decoded, err := gif.DecodeAll(file)
	if err != nil {
		t.Fatal(err)
	}
	var pictures []*image.RGBA
	screen := image.NewRGBA(image.Rect(0, 0, decoded.Config.Width, decoded.Config.Height))
	for n, frame := range decoded.Image {
		if decoded.Disposal[n] != gif.DisposalNone {
			t.Fatalf("frame %d is not kept under the next", n)
		}
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		pictures = append(pictures, copyOf(screen))
	}
	return decoded, pictures
}

func copyOf(picture image.Image) *image.RGBA {
	same := image.NewRGBA(picture.Bounds())
	draw.Draw(same, same.Rect, picture, image.Point{}, draw.Src)
	return same
}

// greyOf returns the grey in the middle of cell (i, j).
func greyOf(picture image.Image, i, j int) uint8 {
	return color.GrayModel.Convert(picture.At(60+20*j, 60+20*i)).(color.Gray).Y
}

func TestPatternFilesHoldTheLastBoard(t *testing.T) {
	run := Run{Board: game.Board{4: {1}, 5: {1}, 6: {1}}, Boundary: game.Periodic, Generations: 1}
	want := pattern.Board{5: {0: 1, 1: 1, 34: 1}}
	for name, boundary := range map[string]int{"a.cells": game.Periodic, "a.rle": game.Periodic, "A.RLE": game.Periodic} {
		if p, err := pattern.Read(saved(t, run, name)); err != nil || p.Board != want || p.Boundary != boundary {
			t.Errorf("%s: got %v, %v", name, p, err)
		}
	}
}

func TestALoneCellFadesThroughTheExactGreys(t *testing.T) {
	for fade, want := range map[bool][]uint8{
		true:  {0, 127, 153, 179, 204, 229, 229},
		false: {0, 229, 229, 229, 229, 229, 229},
	} {
		run := Run{Board: game.Board{3: {30: 1}}, Boundary: game.Constant, Generations: 6, Fade: fade}
		_, frames := playGIF(t, saved(t, run, "a.gif"))
		var got []uint8
		for _, frame := range frames {
			got = append(got, greyOf(frame, 3, 30))
		}
		if !slices.Equal(got, want) {
			t.Errorf("GIF, fade %v: got %v, want %v", fade, got, want)
		}

		run.Generations = 2
		picture, err := png.Decode(saved(t, run, "a.png"))
		if err != nil {
			t.Fatal(err)
		}
		if got := greyOf(picture, 3, 30); got != want[2] || picture.Bounds() != image.Rect(0, 0, 800, 800) {
			t.Errorf("PNG, fade %v: got grey %d in %v, want %d", fade, got, picture.Bounds(), want[2])
		}
	}
}

func TestEveryFrameIsThePictureThatTheTurtlesDraw(t *testing.T) {
	run := Run{Board: pattern.Random(0.3, 1), Boundary: game.Periodic, Generations: 8, Fade: true}
	_, frames := playGIF(t, saved(t, run, "a.gif"))
	if len(frames) != 9 {
		t.Fatalf("got %d frames, want the seed and 8 more", len(frames))
	}
	err := turtle.RunOffscreen(func(wn *turtle.Screen) {
		g := game.New(wn)
		g.BoundaryCondition, g.Fade = game.Periodic, true
		g.SetBoard(run.Board)
		for n, frame := range frames {
			wn.Update()
			if !bytes.Equal(frame.Pix, wn.Image().Pix) {
				t.Errorf("frame %d differs from the screen", n)
			}
			g.Step()
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestGIFTiming(t *testing.T) {
	for delay, want := range map[time.Duration]int{0: 2, 50 * time.Millisecond: 5, 127 * time.Millisecond: 13, time.Minute: 6000} {
		decoded, _ := playGIF(t, saved(t, Run{Boundary: game.Constant, Generations: 1, Delay: delay}, "a.gif"))
		if !slices.Equal(decoded.Delay, []int{want, want}) || decoded.LoopCount != 0 {
			t.Errorf("%v: got delays %v and loop count %d, want %d for ever", delay, decoded.Delay, decoded.LoopCount, want)
		}
	}
}

func TestAGIFKeepsOnlyWhatChanged(t *testing.T) {
	liveHeap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	frames := newAnimation(Figure{}.palette(), 0)
	picture := image.NewRGBA(image.Rect(0, 0, 800, 800))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	before := liveHeap()
	for n := range 100 {
		draw.Draw(picture, image.Rect(7*n, 7*n, 7*n+19, 7*n+19), image.Black, image.Point{}, draw.Src)
		if err := frames.add(picture); err != nil {
			t.Fatal(err)
		}
	}
	if grown := liveHeap() - before; grown > 2*int64(len(picture.Pix)) {
		t.Errorf("100 frames hold %d bytes, more than two pictures", grown)
	}
	if size := len(frames.file()); size > 10_000 {
		t.Errorf("100 small changes take %d bytes", size)
	}
}

func TestRefusalsComeBeforeTheWork(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"kept.gif", "kept.txt"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("kept"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Mkdir(filepath.Join(folder, "folder.png"), 0o700); err != nil {
		t.Fatal(err)
	}
	run := Run{Boundary: game.Constant, Generations: 5001, Progress: func(int, int) { t.Error("the run was played") }}
	for name, want := range map[string]string{
		"kept.gif":       "a GIF holds at most 5000 generations, not 5001",
		"kept.txt":       "must end in .cells, .rle, .png or .gif",
		"missing/a.rle":  "there is no folder",
		"kept.txt/a.rle": "cannot write",
		"folder.png":     "it is a folder",
	} {
		if err := run.Save(filepath.Join(folder, name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", name, err, want)
		}
	}
	if data, _ := os.ReadFile(filepath.Join(folder, "kept.gif")); string(data) != "kept" {
		t.Errorf("the old file now holds %.20q", data)
	}
	if err := (Run{Generations: 5000}).CheckName("a.gif"); err != nil {
		t.Errorf("5,000 generations: %v", err)
	}
}

func TestProgressIsToldDuringALongRunAndAtItsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // in here the clock moves only by sleeping
		var told []int
		run := Run{Boundary: game.Constant, Generations: 7, Progress: func(done, _ int) { told = append(told, done) }}
		slowly := func(*turtle.Screen, *game.Game) error {
			time.Sleep(progressGap * 2 / 5)
			return nil
		}
		if err := run.play(slowly, slowly); err != nil || !slices.Equal(told, []int{3, 6, 7}) {
			t.Errorf("got %v, %v; want 3, 6 and 7", told, err)
		}
	})
}

func BenchmarkGIF(b *testing.B) {
	run := Run{Board: pattern.Random(0.3, 1), Boundary: game.Periodic, Generations: 100, Fade: true}
	for b.Loop() {
		data, err := run.gif()
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(len(data)), "bytes/file")
	}
}
