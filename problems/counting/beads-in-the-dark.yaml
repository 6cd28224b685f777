format: 1
id: beads-in-the-dark
title: Beads in the dark
topics: [counting, pigeonhole, short]
level: 1.7
minutes: 4

params:
  need: 6..10
  red: 2..8
  white: 2..8

require:
  - red <= white <= need - 2

let:
  short: need - 1
  blue: need + 2
  green: need + 5
  worst: red + white + 2 * short

ask: |
  A jar holds {{ red }} red, {{ white }} white, {{ blue }} blue and {{ green }} green beads. What is
  the least number of beads that you must take out, without looking, to be sure of holding at least
  {{ need }} beads of the same color?
answer: worst + 1
check: >-
  1 + max(r + w + b + g for r in 0..red for w in 0..white for b in 0..blue for g in 0..green
  if max(r, w, b, g) < need)
plausible: is_integer(given) and need <= given <= red + white + blue + green
unit: beads
space: 2cm

hint: Imagine the worst luck. How many beads could you hold and still not have what you want?
insight: Find the largest handful that fails; one bead more must succeed.
solution: |
  A handful fails when it has at most {{ short }} beads of each color. There are not that many red
  or white beads, so the largest handful that fails has {{ red }} red, {{ white }} white,
  {{ short }} blue and {{ short }} green beads, or {{ worst }} in all.
  With bad luck you could take just those, so {{ worst }} beads are
  not enough. No larger handful fails, so you must take ${{ worst }} + 1 = {{ answer }}$ beads.

mistakes:
  - answer: worst
    feedback: That many beads can still fail. It takes one more to be sure.
  - answer: 4 * short + 1
    feedback: That allows for {{ short }} beads of every color, but there are fewer red and white.
  - answer: 2 * short + 1
    feedback: Red and white can never reach {{ need }}, but you may still take them all out.
  - answer: need
    feedback: That is enough with the best luck. To be sure, plan for the worst luck.
