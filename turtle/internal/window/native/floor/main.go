//go:build cgo

// Floor prints how many seconds pixel takes to present an 800 by 800 frame,
// with nothing drawn. No turtle program can be faster; see game/speed.
package main

import (
	"fmt"
	"log"
	"time"

	"github.com/faiface/pixel"
	"github.com/faiface/pixel/pixelgl"
)

func main() { pixelgl.Run(measure) }

func measure() {
	win, err := pixelgl.NewWindow(pixelgl.WindowConfig{Bounds: pixel.R(0, 0, 800, 800)})
	if err != nil {
		log.Fatal(err)
	}
	frame := make([]uint8, 4*800*800)
	present := func(frames int) float64 {
		start := time.Now()
		for range frames {
			win.Canvas().SetPixels(frame)
			win.Update()
		}
		return time.Since(start).Seconds() / float64(frames)
	}
	present(20) // to warm up
	fmt.Println(present(300))
}
