// Package releasetest has only tests. They run .ci/release, look at what it
// writes, install its wheels, and use its Windows programs under Wine:
//
//	.ci/setup ci && go test -tags full ./game/internal/testkit/releasetest
//
// With TURTLELIFE_RELEASE=DIR they test the release in DIR, and build none.
package releasetest
