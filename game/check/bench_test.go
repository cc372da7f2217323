package check

import "testing"

// BenchmarkOrdinaryFile times all that the command does for one file, finding Python included.
func BenchmarkOrdinaryFile(b *testing.B) {
	b.Run("right", func(b *testing.B) { benchmark(b, starterPath, Pass) })
	b.Run("wrong", func(b *testing.B) { benchmark(b, save(b, edited(b, inPlace...)), Fail) })
}

func benchmark(b *testing.B, path string, want Status) {
	for b.Loop() {
		results, err := Files(b.Context(), []string{path}, func(int, int) {})
		if err != nil || results[0].Status != want {
			b.Fatalf("got %v and error %v, want %s", results, err, want)
		}
	}
}
