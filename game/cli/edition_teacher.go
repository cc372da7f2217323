//go:build !student

package cli

const edition = "teacher"
