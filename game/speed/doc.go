// Package speed holds the benchmarks that race the Go game against its Python
// twin, and nothing else. ../manual/maintainers.md has the command and the figures.
package speed
