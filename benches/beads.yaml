format: 1
id: beads-benchmark
params:
  beads: [10]
let:
  group: ring_symmetries(beads)
answer: len(t for t in tuples(1..4, beads) if is_canonical(t, group))
check: count_colorings(group, 4)
