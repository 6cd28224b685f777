format: 1
id: sticker-shares
title: Sharing stickers
topics: [counting, stars-and-bars, short]
level: 2.6
minutes: 6

params:
  kids: 4..5
  a: 2..5
  b: 2..4
  spare: 5..9

require:
  - a >= b

let:
  children: slice(['Ava', 'Bo', 'Cy', 'Dee', 'Eli'], 0, kids)
  required: a + b + kids - 2
  total: required + spare
  bars: kids - 1

ask: |
  A teacher has {{ total }} identical stickers and gives them all out to {{ children | list }}. Ava
  must get at least {{ a }} stickers, Bo at least {{ b }}, and each of the others at least 1. In how
  many ways can this be done?
answer: binomial(spare + bars, bars)
check: len([1 for c in compositions(total, kids) if c[0] >= a and c[1] >= b])
plausible: is_integer(given) and given > 0
unit: ways
space: 3cm

hint: Start by giving each child the stickers that they must have.
insight: After the required stickers, a way to share the rest is a row of stickers and dividers.
solution: |
  First give out the ${{ a }} + {{ b }} + {{ kids - 2 }} = {{ required }}$ required stickers. The
  other {{ spare }} can be shared in any way. Lay them in a row with {{ bars }} dividers: Ava gets
  those before the first divider, Bo those between the first and the second, and so on. Each way to
  share is exactly one such row. The row has {{ spare + bars }} places and any {{ bars }} can hold
  the dividers, so there are $\binom{{ spare + bars }}{{ bars }} = {{ answer }}$ ways.

mistakes:
  - answer: binomial(spare - 1, bars)
    feedback: That gives everyone at least one extra sticker. A child may get no extras.
  - answer: binomial(spare + kids, kids)
    feedback: To make {{ kids }} shares takes only {{ bars }} dividers.
  - answer: binomial(total - 1, bars)
    feedback: That gives everyone at least one, but Ava and Bo need more.
