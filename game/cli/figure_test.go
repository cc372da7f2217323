package cli

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"turtlelife/game/turtletest"
)

func readPNG(t *testing.T, path string) image.Image {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// figureOf returns the picture that a command line writes, once it is given an --out.
func figureOf(t *testing.T, line string) image.Image {
	t.Helper()
	path := filepath.Join(t.TempDir(), "figure.png")
	var said strings.Builder
	if code := execute(console{nil, &said, &said}, append(strings.Fields(line), "--out", path)); code != 0 || said.Len() > 0 {
		t.Fatalf("%s: exit %d, and it printed %q", line, code, &said)
	}
	return readPNG(t, path)
}

// looksSame allows for processors that round the soft edge of a digit differently.
func looksSame(a, b image.Image) bool {
	x, y := a.(*image.RGBA), b.(*image.RGBA)
	if x.Rect != y.Rect {
		return false
	}
	for n := range x.Pix {
		if max(x.Pix[n], y.Pix[n])-min(x.Pix[n], y.Pix[n]) > 8 {
			return false
		}
	}
	return true
}

func TestTheDocsPicturesAreWhatTheirCommandsMake(t *testing.T) {
	page, err := os.ReadFile("../manual/teaching.md")
	if err != nil {
		t.Fatal(err)
	}
	commands := regexp.MustCompile(`(?m)^turtlelife (run .*) --out (\S+)$`).FindAllStringSubmatch(string(page), -1)
	if shown := strings.Count(string(page), "<img "); len(commands) != shown || shown == 0 {
		t.Fatalf("the page has %d commands for %d pictures", len(commands), shown)
	}
	for _, command := range commands {
		line, name := command[1], command[2]
		if !strings.Contains(string(page), `<img src="pictures/`+name+`"`) {
			t.Errorf("the page does not show %s", name)
		}
		if got := figureOf(t, line); !looksSame(got, readPNG(t, "../manual/pictures/"+name)) {
			t.Errorf("%s is not what its command makes, which is %s", name, turtletest.SavePicture(t, got))
		}
	}
}

func TestEveryWayToAskForACrop(t *testing.T) {
	want := figureOf(t, "run figure3 --generations 0 --crop=2-8,1-5")
	for _, words := range []string{"--crop 2-8,1-5 figure3", "--crop figure3", "figure3 --crop", "--crop auto figure3", "figure3 --crop 1,1 --crop"} {
		if !looksSame(figureOf(t, "run --generations 0 "+words), want) {
			t.Errorf("%s gives another picture", words)
		}
	}
	if got := figureOf(t, "run glider --strip --crop 17,17").Bounds().Size(); got != image.Pt(5*200, 200) {
		t.Errorf("a strip of one cell is %v, want five pictures of 200×200", got)
	}
}

func TestFiguresThatCannotBeDrawnAreRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	for words, want := range map[string]string{
		"--labels":                                    "add --out FILE.png",
		"--crop --out a.rle":                          "must end in .png or .gif",
		"--strip --out a.gif":                         "must end in .png",
		"--strip --generations 24 --out a.png":        "at most 23 generations",
		"--crop 8-2,1-6 --out a.png":                  "such as 2-8,1-6",
		"--crop 0-35,0-1 --out a.png":                 "from 0 to 34",
		"--crop 2:8,1:6 --out a.png":                  "such as 2-8,1-6",
		"--crop 2,1,8,6 --out a.png":                  "such as 2-8,1-6",
		"--crop 5 --out a.png":                        "such as 2-8,1-6",
		"--neighbours 35,0 --out a.png":               "from 0 to 34",
		"--zoom 0,0":                                  "add --out FILE.png",
		"--zoom -1,0 --out a.png":                     "from 0 to 34",
		"--zoom 0,0 --crop --out a.png":               "give only one",
		"--zoom 0,0 --neighbours 10,0 --out a.png":    "try --zoom 10,0",
		"--neighbors 0,0 --out a.png":                 "the nearest is --neighbours",
		"--neighbours 9,0 --crop 0-8,0-8 --out a.png": "outside the rows and columns of --crop",
	} {
		if _, stderr, code := runLine("", "run glider "+words); code != 2 || !strings.Contains(stderr, want) {
			t.Errorf("%s: exit %d, stderr %q; want exit 2 and %q", words, code, stderr, want)
		}
	}
	if files, _ := os.ReadDir("."); len(files) > 0 {
		t.Errorf("it wrote %v", files)
	}
}
