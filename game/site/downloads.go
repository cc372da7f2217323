// The starters, as files to download.

package main

import (
	"archive/zip"
	"bytes"
	"maps"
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
