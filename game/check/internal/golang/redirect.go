// The copy of a program that is compiled. Go has no way to put another function
// in the place of time.Sleep or fmt.Scan, so the copy names the probe's. Every
// line keeps its number.

package golang

import (
	"fmt"
	"go/ast"
	"go/build/constraint"
	"go/types"
	"regexp"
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
	for _, group := range f.syntax.Comments {
		for _, comment := range group.List {
			if constraint.IsGoBuild(comment.Text) || constraint.IsPlusBuild(comment.Text) { // which go run FILE ignores too
				edits = append(edits, edit{comment, "//"})
			}
		}
	}
	ending := ""
	for selector := range each[*ast.SelectorExpr](f.syntax) {
		if hooked && slices.Contains(redirected, s.imported(selector)) {
			edits = append(edits, edit{selector.X, "probe_"})
			ending += "\nvar _ = " + types.ExprString(selector) // or the import might go unused
		}
	}
	if in, function := s.function("getNeighbors"); hooked && in == f && s.hasGetNeighbors() {
		edits = append(edits, edit{&ast.Ident{NamePos: function.Body.Lbrace, Name: "{"}, "{ probe_.Calling();"})
		ending += "\n"
	}
	if ending != "" {
		edits = append(edits, edit{f.syntax.Name, fmt.Sprintf("%s; import probe_ %q", f.syntax.Name.Name, probePath)})
	}
	return append(apply(s.positions, []byte(f.text), edits), ending...)
}

const neighborsPath = "program/neighbors.go"

const neighborsFile = `package main

import probe_ "` + probePath + `"

func init() {
	probe_.GetNeighbors = getNeighbors
	probe_.EachCell = func(visit func(i, j int, state *int)) {
		for i, row := range cells {
			for j, cell := range row {
				if cell != nil {
					visit(i, j, &cell.State)
				}
			}
		}
	}
}
`

var gridOfTurtles = regexp.MustCompile(`^(\[\d*\]){2}\*` + turtlePath + `\.Turtle$`)

// hasGetNeighbors reports whether the program has the starter's getNeighbors and cells, with their types.
func (s *source) hasGetNeighbors() bool {
	_, function := s.function("getNeighbors")
	if function == nil || s.types.Defs[function.Name] == nil {
		return false
	}
	getNeighbors := s.types.Defs[function.Name]
	whole := types.NewVar(0, nil, "", types.Typ[types.Int])
	wanted := types.NewSignatureType(nil, nil, nil, types.NewTuple(whole, whole), types.NewTuple(whole), false)
	cells, ok := getNeighbors.Pkg().Scope().Lookup("cells").(*types.Var)
	return ok && gridOfTurtles.MatchString(cells.Type().String()) && types.Identical(getNeighbors.Type(), wanted)
}
