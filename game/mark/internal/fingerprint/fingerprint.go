// Package fingerprint reduces source to what is left without its comments and spacing.
package fingerprint

import (
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// Go returns the tokens of a Go file, a space apart.
func Go(source string) string {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	var words []string
	for {
		switch _, kind, text := s.Scan(); {
		case kind == token.EOF:
			return strings.Join(words, " ")
		case kind == token.SEMICOLON: // most stand for a line end
		case text == "":
			words = append(words, kind.String())
		default:
			words = append(words, text)
		}
	}
}

// pythonToken matches a comment, a string (closed or not), a word, a continued line or one other character.
var pythonToken = regexp.MustCompile(`(?s)#[^\n]*|"""(?:\\.|[^\\])*?(?:"""|$)|'''(?:\\.|[^\\])*?(?:'''|$)|` +
	`"(?:\\.|[^\\"\n])*"?|'(?:\\.|[^\\'\n])*'?|[\pL\pN_]+|\\\n|[ \t\f]+|.`)

// Python returns a line for each statement of a Python file: a tab for each
// level of its depth, and then its tokens. A docstring counts as a comment.
func Python(source string) string {
	var out strings.Builder
	var statement []string
	var levels []int // the indent of each block that is open
	indent, brackets := 0, 0
	for _, word := range pythonToken.FindAllString(source+"\n", -1) {
		switch {
		case word == "\n" && brackets <= 0:
			if isString := len(statement) == 1 && strings.ContainsAny(statement[0][:1], `"'`); len(statement) > 0 && !isString {
				levels = append(slices.DeleteFunc(levels, func(level int) bool { return level >= indent }), indent)
				out.WriteString(strings.Repeat("\t", len(levels)-1) + strings.Join(statement, " ") + "\n")
			}
			statement, indent = nil, 0
		case word[0] == '#' || word == "\\\n":
		case strings.TrimSpace(word) == "":
			if len(statement) == 0 {
				indent = len(strings.ReplaceAll(word, "\t", "        "))
			}
		default:
			statement = append(statement, word)
			if strings.Contains("([{", word) {
				brackets++
			} else if strings.Contains(")]}", word) {
				brackets--
			}
		}
	}
	return out.String() + strings.Join(statement, " ") // what follows a bracket that is never closed
}
