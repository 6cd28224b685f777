# Poker Nim: putting stones back makes loops, yet the winner is the same as in Nim.
id: poker-nim
params:
  a: 1..4
  b: 1..4
  spare: 0..2
models:
  table:
    state: [x, y, mine, yours]
    end: x + y == 0
    moves:
      take_x: {for: {k: 1..x}, set: {x: x - k, mine: yours, yours: mine + k}}
      take_y: {for: {k: 1..y}, set: {y: y - k, mine: yours, yours: mine + k}}
      add_x: {for: {k: 1..mine}, set: {x: x + k, mine: yours, yours: mine - k}}
      add_y: {for: {k: 1..mine}, set: {y: y + k, mine: yours, yours: mine - k}}
ask: |
  Two heaps have sizes {{ a }} and {{ b }}, and each player starts with {{ spare }} in hand. A move
  takes stones from one heap into the hand, or adds some from the hand to one heap. Whoever clears
  the table wins. Can the first player force a win?
answer: wins(table(a, b, spare, spare))
check: a != b
