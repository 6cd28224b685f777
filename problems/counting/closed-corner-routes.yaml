format: 1
id: closed-corner-routes
title: The closed corner
topics: [counting, lattice-paths, short]
level: 2.5
minutes: 6

params:
  w: 4..7
  h: 3..5
  x: 1..w - 1
  y: 1..h - 1

require:
  - w + h <= 11

let:
  every: binomial(w + h, h)
  into: binomial(x + y, y)
  onward: binomial(w + h - x - y, h - y)
  reach(i, j): >-
    0 if i < 0 or j < 0 or (i == x and j == y) else
    1 if i + j == 0 else reach(i - 1, j) + reach(i, j - 1)

statement: |
  On this map, corner $B$ is {{ w }} blocks east and {{ h }} blocks north of corner $A$.
  Corner $X$, {{ x | count(of="block") }} east and {{ y | count(of="block") }} north of $A$, is
  closed.

figure:
  alt: >-
    A street grid {{ w }} blocks wide and {{ h }} blocks high, with A at the lower left, B at the
    upper right and X at ({{ x }}, {{ y }}).
  width: 5cm
  draw:
    - grid: [w, h]
    - point: [0, 0]
      label: A
      side: below-left
    - point: [w, h]
      label: B
      side: above-right
    - point: [x, y]
      style: white
      label: X
      side: above-right

ask: How many street routes from $A$ to $B$ go only east or north and avoid $X$?
answer: every - into * onward
check: reach(w, h)
plausible: is_integer(given) and given > 0
unit: routes
space: 3cm

hint: It is easier to count the routes that do pass through $X$.
insight: A route through $X$ is any route to $X$ followed by any route from $X$.
solution: |
  A route is {{ w + h }} blocks long, and it is fixed by choosing which {{ h }} of them go north. So
  there are $\binom{{ w + h }}{{ h }} = {{ every }}$ routes in all. In the same way there are
  $\binom{{ x + y }}{{ y }} = {{ into }}$ routes from $A$ to $X$, and
  $\binom{{ w + h - x - y }}{{ h - y }} = {{ onward }}$ from $X$ to $B$. Any of the first kind can
  be followed by any of the second, so ${{ into }} \cdot {{ onward }} = {{ into * onward }}$ routes
  pass through $X$. That leaves ${{ every }} - {{ into * onward }} = {{ answer }}$.

mistakes:
  - answer: into * onward
    feedback: Those are the routes that pass through $X$. Take them away from all the routes.
  - answer: every - into - onward
    feedback: Each route to $X$ goes with each route from $X$, so multiply those two counts.
  - answer: every
    feedback: That includes the routes through the closed corner.
