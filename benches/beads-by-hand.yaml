format: 1
id: beads-benchmark
params:
  beads: [10]
let:
  turned(t, k): "[t[(i + k) % beads] for i in 0..beads - 1]"
  least(t): min(turned(u, k) for u in [t, reversed(t)] for k in 0..beads - 1)
answer: len(set(least(t) for t in tuples(1..4, beads)))
check: count_colorings(ring_symmetries(beads), 4)
