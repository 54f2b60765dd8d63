package experiments

import "flag"

// Property tests are seeded. Pass -rapid.seed=0 to try other cases.
var _ = flag.Set("rapid.seed", "1066")
