format: 1
id: clashing-outfits
title: What to wear
topics: [counting, multiplication-principle]
level: 1.5
minutes: 4

params:
  shirts: 5..8
  shorts: 4..6
  caps: 2..4
  striped: 2..3
  plaid: 2..3

let:
  pairs: shirts * shorts
  clashes: striped * plaid
  good: pairs - clashes

ask: |
  Nico has {{ shirts }} shirts, {{ shorts }} pairs of shorts and {{ caps }} caps, all different.
  Exactly {{ striped }} of the shirts are striped, and exactly {{ plaid }} of the pairs of shorts
  are plaid. An outfit is one shirt, one pair of shorts and one cap. Nico never wears a striped
  shirt with plaid shorts. How many different outfits can Nico wear?
answer: good * caps
check: >-
  len([1 for s in 1..shirts for p in 1..shorts for c in 1..caps if s > striped or p > plaid])
plausible: is_integer(given) and 0 < given <= pairs * caps
unit: outfits
space: 3cm

hint: Leave the caps for last. Which choices of a shirt and shorts are not allowed?
insight: Count every choice of a shirt and shorts, take away the clashes, and then add a cap.
solution: |
  Each shirt can be put with each pair of shorts, which makes
  ${{ shirts }} \times {{ shorts }} = {{ pairs }}$ choices. Of these,
  ${{ striped }} \times {{ plaid }} = {{ clashes }}$ put a striped shirt with plaid shorts, so
  {{ good }} are allowed. Each of those goes with any cap, so there are
  ${{ good }} \times {{ caps }} = {{ answer }}$ outfits.

mistakes:
  - answer: pairs * caps
    feedback: That counts every outfit, even those with a striped shirt and plaid shorts.
  - answer: pairs * caps - clashes
    feedback: Each clashing choice of a shirt and shorts rules out one outfit for every cap.
  - answer: (shirts - striped) * (shorts - plaid) * caps
    feedback: Nico may still wear a striped shirt or plaid shorts, just not both at once.
