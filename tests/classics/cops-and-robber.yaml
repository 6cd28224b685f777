# A cop and a robber on a ring, each of whom may step or stay. On 4 or more places the robber can run for
# ever. On a path the cop, starting at one end, needs a move for each step to the other.
id: cops-and-robber
params:
  n: 4..9
  ring: [true, false]
models:
  chase:
    state: [cop, robber, cops_turn]
    end: cop == robber and not cops_turn
    moves:
      follow: {for: {to: near(cop)}, when: cops_turn, set: {cop: to, cops_turn: false}}
      flee: {for: {to: near(robber)}, when: not cops_turn, set: {robber: to, cops_turn: true}}
let:
  near(x): "[y % n for y in [x, x - 1, x + 1] if ring or 0 <= y < n]"
  start: chase(0, 2, true)
parts:
  result:
    answer: result(start)
    check: "'draw' if ring else 'win'"
  moves:
    answer: len(best_line(start, 'result')) if not ring else 0
    check: 2 * (n - 1) - 1 if not ring else 0
