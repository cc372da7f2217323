//go:build student

package compare

// Twin is empty, since this edition has no text of an answer.
var Twin string

func wholeCourse() course { return givenCourse() }
