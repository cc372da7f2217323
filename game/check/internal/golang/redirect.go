// The copy of a program that is compiled. Go has no way to put another function
// in the place of time.Sleep or fmt.Scan, so the copy names the probe's. Every
// line keeps its number.

package golang

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

var redirected = strings.Fields(`time.Sleep time.Now time.Since time.Until time.After time.Tick time.NewTicker time.NewTimer
	fmt.Scan fmt.Scanln fmt.Scanf os.Stdin`)

// copies returns the program's files by their paths in the module. Unless hooked, they name no probe.
func (s *source) copies(hooked bool) map[string][]byte {
	files := map[string][]byte{}
	for _, f := range s.files {
		files[f.copy] = s.copyOf(f, hooked)
	}
	if hooked && s.hasGetNeighbors() {
		files[neighborsPath] = []byte(neighborsFile)
	}
	return files
}

func (s *source) copyOf(f *file, hooked bool) []byte {
	var edits []edit
	for _, spec := range f.syntax.Imports {
		if folder, ok := s.ownPackage(importPath(spec)); ok {
			edits = append(edits, edit{spec.Path, strconv.Quote("turtlelife/program/" + folder)})
		}
	}
	for comment := range each[*ast.Comment](f.syntax) {
		if strings.HasPrefix(comment.Text, "//go:build") && comment.Pos() < f.syntax.Package { // as go run FILE ignores it
			edits = append(edits, edit{comment, "//"})
		}
	}
	ending := ""
	for selector := range each[*ast.SelectorExpr](f.syntax) {
		if hooked && slices.Contains(redirected, s.imported(selector)) {
			edits = append(edits, edit{selector.X, "probe_"})
			ending += "\nvar _ = " + types.ExprString(selector) // or the import might go unused
		}
	}
	if ending != "" {
		edits = append(edits, edit{f.syntax.Name, fmt.Sprintf("%s; import probe_ %q", f.syntax.Name.Name, probePath)})
	}
	return append(apply(s.positions, []byte(f.text), edits), ending...)
}

const neighborsPath = "program/neighbors.go"

const neighborsFile = `package main

import probe_ "` + probePath + `"

func init() { probe_.Neighbors = getNeighbors }
`

// hasGetNeighbors reports whether the program has the starter's getNeighbors, with its types.
func (s *source) hasGetNeighbors() bool {
	_, function := s.function("getNeighbors")
	if function == nil || s.types.Defs[function.Name] == nil {
		return false
	}
	whole := types.NewVar(0, nil, "", types.Typ[types.Int])
	wanted := types.NewSignatureType(nil, nil, nil, types.NewTuple(whole, whole), types.NewTuple(whole), false)
	return types.Identical(s.types.Defs[function.Name].Type(), wanted)
}
