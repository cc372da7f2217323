//go:build student

package compare

// Twin is empty, since this edition has no text of an answer.
var Twin string

// GoTwin returns nothing, for the same reason.
func GoTwin() map[string][]byte { return nil }

func wholeCourse() course { return givenCourse() }
