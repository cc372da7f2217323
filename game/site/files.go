// The site's files.

package main

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"slices"

	"turtlelife/game/compare"
	"turtlelife/game/internal/source/gomodule"
	"turtlelife/game/internal/source/listing"
	"turtlelife/game/lightsout"
	"turtlelife/game/pattern"
	"turtlelife/game/starters"
)

//go:embed web
var web embed.FS

// A page is what web/page.html needs to know.
type page struct {
	Game, Title string
	Click       function
	Cell        []function

	Edition   string
	Version   string // changes with the files, so that a browser never mixes old ones with new
	Bytes     int    // of the program
	Downloads []download
	Wheels    []download
	Patterns  []pattern.Builtin
}

// siteFiles returns the content of each file, by name.
func siteFiles(wasm, runtime []byte, wheels []download) (map[string][]byte, error) {
	script := bytes.Join([][]byte{runtime, windowFile("web/window.js"), windowFile("wasm/start.js"),
		webFile("console.js"), webFile("draw.js"), webFile("links.js"), webFile("address.js"), webFile("install.js"), webFile("site.js")}, []byte("\n"))
	style := slices.Concat([]byte(listing.CSS), webFile("site.css"))
	files := map[string][]byte{"game.wasm": wasm, "site.js": script, "site.css": style, "links.js": webFile("links.js")}

	downloads, err := starterDownloads()
	if err != nil {
		return nil, err
	}
	for _, d := range slices.Concat(downloads, wheels) {
		files[d.Name] = d.content
	}

	var comparison bytes.Buffer
	if err := compare.Print(&comparison, compare.Options{HTML: true, Home: "index.html", Script: "links.js"}); err != nil {
		return nil, err
	}
	files["compare.html"] = comparison.Bytes()

	layout := template.Must(template.ParseFS(web, "web/page.html"))
	version := fmt.Sprintf("%.4x", sha256.Sum256(slices.Concat(wasm, script, style)))
	life := page{Game: "life", Title: "Game of Life", Patterns: pattern.Builtins()}
	life.Click, life.Cell = lifeFunctions()
	for name, p := range map[string]page{"index.html": life, "lightsout.html": labPage()} {
		p.Edition, p.Version, p.Bytes, p.Downloads, p.Wheels = edition, version, len(wasm), downloads, wheels
		var html bytes.Buffer
		if err := layout.Execute(&html, p); err != nil {
			return nil, err
		}
		files[name] = html.Bytes()
	}
	return files, nil
}

func labPage() page {
	python, _ := starters.LightsOut()
	given := sources{listing.ParsePython("lab.py", string(python)), listing.ParseGo("game/lightsout/lab.go", lightsout.LabText)}
	return page{Game: "lightsout", Title: "Lights Out", Click: given.function("main", nil, "click", "press")}
}

// windowFile returns a file of the page code that every browser window has.
func windowFile(name string) []byte {
	content, found := gomodule.Files()["turtle/internal/window/"+name]
	if !found {
		panic("turtle's window has no " + name)
	}
	return content
}

func webFile(name string) []byte {
	content, err := web.ReadFile("web/" + name)
	if err != nil {
		panic(err) // the name is misspelt
	}
	return content
}
