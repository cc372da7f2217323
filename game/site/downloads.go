// The starters and the wheels, as files to download.

package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"turtlelife/game/starters"
)

type download struct {
	Name, Label string
	content     []byte
}

func starterDownloads() ([]download, error) {
	golang, err := zipped("life-go", starters.Go())
	if err != nil {
		return nil, err
	}
	program, puzzle := starters.LightsOut()
	lab, err := zipped("lightsout", map[string][]byte{"lab.py": program, starters.LightsOutPuzzleFile: puzzle})
	return []download{
		{"my_name.py", "Python", starters.Python()},
		{"life-go.zip", "Go", golang},
		{"lightsout.zip", "Lights Out lab", lab},
	}, err
}

var wheelName = regexp.MustCompile(`^turtlelife-[\d.]+(\+teacher)?-py3-none-([\w.]+)\.whl$`)

// readWheels labels each with its platforms.
func readWheels(paths []string) (wheels []download, err error) {
	for _, path := range paths {
		name := wheelName.FindStringSubmatch(filepath.Base(path))
		if name == nil || (name[1] != "") != (edition == "teacher") {
			return nil, fmt.Errorf("%s is not a wheel of the %s's edition", path, edition)
		}
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		wheels = append(wheels, download{name[0], name[2], content})
	}
	return wheels, nil
}

// zipped returns a zip of one folder. The same files always give the same bytes.
func zipped(folder string, files map[string][]byte) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: folder + "/" + name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		file, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
