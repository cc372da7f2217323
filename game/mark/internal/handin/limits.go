// The most that is unpacked.

package handin

import "fmt"

const (
	deepestFolder = 20       // folders within folders
	deepestZip    = 2        // a student's zip, and a zip in that
	largestFile   = 20 << 20 // bytes, of a file that is not a zip
)

// An allowance is how much more may be unpacked.
type allowance struct {
	files int
	bytes uint64
	words string
}

var (
	inClass   = allowance{50_000, 2 << 30, "50,000 files or 2 GiB"}
	inOwnZips = allowance{5_000, 200 << 20, "5,000 files or 200 MiB for one student's zips"}
	inAllZips = allowance{200_000, 2 << 30, "200,000 files or 2 GiB for all the students' zips"}
)

// take uses up what entries need, or refuses them all. A zip's list of sizes
// can be trusted, since package zip reads no more of a file than is listed.
func (a *allowance) take(entries []entry) error {
	left := *a
	for _, e := range entries {
		if left.files == 0 || e.size > left.bytes {
			return fmt.Errorf("it holds more than the limit of %s", a.words)
		}
		if len(e.path) > deepestFolder+1 {
			return fmt.Errorf("its folders are nested deeper than the limit of %d", deepestFolder)
		}
		left.files--
		left.bytes -= e.size
	}
	*a = left
	return nil
}
