format: 1
id: two-spinner-total
title: Two spinners
topics: [counting, probability, listing-outcomes, short]
level: 1.7
minutes: 4

params:
  a: 4..8
  b: a..10
  slack: 2..4

require:
  - slack < a

let:
  target: a + b - slack
  rows: "[[x, target - x, x + b - target + 1] for x in 1..a if x + b >= target]"
  counts: "[row[2] for row in rows]"
  good: sum(counts)
  total: a * b

ask: |
  One spinner has {{ a }} equal sections, numbered 1 to {{ a }}. Another has {{ b }} equal sections,
  numbered 1 to {{ b }}. Each is spun once. What is the probability that the two numbers add up to
  {{ target }} or more?
direction: Express your answer as a common fraction in lowest terms.
answer: (slack + 1) * (slack + 2) / (2 * total)
check: mean(1 if x + y >= target else 0 for x in 1..a for y in 1..b)
plausible: 0 < given < 1
form: lowest-terms
space: 3cm

hint: Make a table with a row for each number on one spinner and a column for each on the other.
insight: The pairs of numbers are equally likely, but their sums are not.
solution: |
  There are ${{ a }} \times {{ b }} = {{ total }}$ equally likely pairs of numbers. Sort the pairs
  that reach {{ target }} by the number on the first spinner.

  {{ rows | table(head=["First spinner", "Second must be at least", "Pairs"]) }}

  That makes ${{ counts | join(sep=" + ") }} = {{ good }}$ pairs out of {{ total }}, so the
  probability is ${{ answer }}$.

mistakes:
  - answer: (good - slack - 1) / total
    feedback: A sum of exactly {{ target }} counts too.
  - answer: (slack + 1) / total
    feedback: That is the chance of exactly {{ target }}. Larger sums count too.
  - answer: (slack + 1) / (a + b - 1)
    feedback: The sums are not equally likely. Count pairs of numbers instead.
