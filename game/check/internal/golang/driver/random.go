// The program's random numbers. Its uses of the functions of math/rand and math/rand/v2 come here instead.

package driver

import (
	"math/rand"
	randv2 "math/rand/v2"
	"sync"
)

// Rand and RandV2 have those functions as methods.
var (
	Rand   = rand.New(numbers)
	RandV2 = randv2.New(numbers)

	numbers = &source{seeded: randv2.NewPCG(0, 0)}
)

// N stands in for [randv2.N], which is no method.
func N[Int ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr](n Int) Int {
	return Int(RandV2.Int64N(int64(n)))
}

// A source is safe for goroutines, and ignores Seed, as the packages' own does.
type source struct {
	sync.Mutex
	seeded *randv2.PCG
}

func (s *source) Seed(int64)   {}
func (s *source) Int63() int64 { return int64(s.Uint64() >> 1) }
func (s *source) Uint64() uint64 {
	s.Lock()
	defer s.Unlock()
	return s.seeded.Uint64()
}
