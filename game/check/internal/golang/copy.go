// The copy of a program that is compiled. Go has no way to put another function in the place
// of time.Sleep or fmt.Scan, so the copy names the driver's. Every line keeps its number.

package golang

import (
	"fmt"
	"go/ast"
	"go/build/constraint"
	"go/types"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turtlelife/game/check/internal/golang/driver"
)

var redirected = strings.Fields(`time.Sleep time.Now time.Since time.Until time.After time.Tick time.NewTicker time.NewTimer
	fmt.Scan fmt.Scanln fmt.Scanf os.Stdin os.Exit math/rand/v2.N`)

// standIn returns what takes the place of the package in a name such as time.Sleep, or "".
func standIn(name string) string {
	isMethod := func(of any, from string) bool {
		method, found := strings.CutPrefix(name, from)
		return found && reflect.ValueOf(of).MethodByName(method).IsValid()
	}
	switch {
	case slices.Contains(redirected, name):
		return "driver_"
	case isMethod(driver.Rand, "math/rand."):
		return "driver_.Rand"
	case isMethod(driver.RandV2, "math/rand/v2."):
		return "driver_.RandV2"
	}
	return ""
}

// copies returns the program's files by their paths in the module. Unless hooked, they name no driver.
func (s *source) copies(hooked bool) map[string][]byte {
	files := map[string][]byte{neighborsPath: []byte("package main")}
	for _, f := range s.files {
		files[f.copy] = s.copyOf(f, hooked)
	}
	if hooked && s.getNeighbors() != nil {
		files[neighborsPath] = []byte(neighborsFile)
	}
	return files
}

func (s *source) copyOf(f *file, hooked bool) []byte {
	if !f.isUTF8() { // for Go to refuse
		return []byte(f.saved)
	}
	var edits []edit
	for _, spec := range f.syntax.Imports {
		if folder, ok := s.ownPackage(importPath(spec)); ok {
			edits = append(edits, replace(spec.Path, strconv.Quote("turtlelife/program/"+folder)))
		}
	}
	for _, group := range f.syntax.Comments {
		for _, comment := range group.List {
			if constraint.IsGoBuild(comment.Text) || constraint.IsPlusBuild(comment.Text) { // which go run FILE ignores too
				edits = append(edits, replace(comment, "//"))
			}
		}
	}
	if !hooked {
		return apply(s.positions, []byte(f.text), edits)
	}
	edits = append(edits, insert(f.syntax.Name.End(), fmt.Sprintf("; import driver_ %q", driverPath)))
	ending := "\nvar _ = driver_.Now" // or an import might go unused
	for node := range ast.Preorder(f.syntax) {
		if n, ok := node.(*ast.SelectorExpr); ok && standIn(s.imported(n)) != "" {
			edits = append(edits, replace(n.X, standIn(s.imported(n))))
			ending += "\nvar _ = " + strings.Replace(types.ExprString(n)+";", ".N;", ".Int;", 1) // N is generic
		}
		for _, path := range s.pathsIn(node) {
			edits = append(edits, insert(path.Pos(), "driver_.Path("), insert(path.End(), ")"))
		}
		if n, ok := node.(*ast.FuncDecl); ok && n == s.getNeighbors() {
			call := "if count_, supplied_ := driver_.Calling(" + strings.Join(parameters(n), ", ") + "); supplied_ { return count_ };"
			edits = append(edits, insert(n.Body.Lbrace+1, call))
		}
	}
	return append(apply(s.positions, []byte(f.text), edits), ending...)
}

const neighborsPath = "program/neighbors.go"

const neighborsFile = `package main

import driver_ "` + driverPath + `"

func init() {
	driver_.GetNeighbors = getNeighbors
	driver_.EachCell = func(visit func(i, j int, state *int)) {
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

var startersTypes = regexp.MustCompile(`^func\(\w+ int, \w+ int\) (int|\(\w+ int\)) (\[\d*\]){2}\*` + turtlePath + `\.Turtle$`)

// getNeighbors returns that function, if it and cells have the starter's types.
func (s *source) getNeighbors() *ast.FuncDecl {
	for _, f := range s.files {
		for _, declaration := range f.syntax.Decls {
			function, ok := declaration.(*ast.FuncDecl)
			if !ok || f.folder != "" || fullName(function) != "getNeighbors" || function.Body == nil || s.types.Defs[function.Name] == nil {
				continue
			}
			own := s.types.Defs[function.Name]
			if cells := own.Pkg().Scope().Lookup("cells"); cells != nil && len(parameters(function)) == 2 && startersTypes.MatchString(fmt.Sprint(own.Type(), " ", cells.Type())) {
				return function
			}
		}
	}
	return nil
}

// parameters returns the names that a function can use.
func parameters(function *ast.FuncDecl) (names []string) {
	for _, field := range function.Type.Params.List {
		for _, name := range field.Names {
			if name.Name != "_" {
				names = append(names, name.Name)
			}
		}
	}
	return names
}
