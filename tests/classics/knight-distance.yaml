# The closed form for a knight's distance on an unbounded board, with its two exceptions.
id: knight-distance
params:
  a: 1..6
  b: 0..a
models:
  knight:
    state: [x, y]
    end: x == a and y == b
    moves:
      jump:
        for:
          dx: "[-2, -1, 1, 2]"
          dy: "[abs(dx) - 3, 3 - abs(dx)]"
        set: {x: x + dx, y: y + dy}
let:
  d: a - b
ask: On an endless board, how many moves does a knight need from $(0, 0)$ to $({{ a }}, {{ b }})$?
answer: min_cost(knight(0, 0))
check: |
  3 if [a, b] == [1, 0]
  else 4 if [a, b] == [2, 2]
  else d - 2 * ((d - b) // (3 if b > d else 4))
