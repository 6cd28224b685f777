# Two jugs: the shortest way is the better of always pouring left to right and right to left.
id: water-jugs
params:
  small: 3..5
  large: small + 1..9
  goal: 1..large - 1
require:
  - goal % gcd(small, large) == 0
models:
  jugs:
    state: [a, b]
    end: a == goal or b == goal
    always: 0 <= a <= small and 0 <= b <= large
    moves:
      fill_a: {set: {a: small}}
      fill_b: {set: {b: large}}
      empty_a: {set: {a: 0}}
      empty_b: {set: {b: 0}}
      pour_a:
        set:
          a: max(0, a + b - large)
          b: min(large, a + b)
      pour_b:
        set:
          a: min(small, a + b)
          b: max(0, a + b - small)
let:
  one_way(x, y, p, q): |
    0 if x == goal or y == goal
    else 1 + one_way(p, y, p, q) if x == 0
    else 1 + one_way(x, 0, p, q) if y == q
    else 1 + one_way(max(0, x + y - q), min(q, x + y), p, q)
ask: |
  Two empty jugs hold {{ small }} L and {{ large }} L. A step fills one, empties one, or pours one
  into the other as far as it goes. What is the fewest steps that leave {{ goal }} L in a jug?
answer: min_cost(jugs(0, 0))
check: min(one_way(0, 0, small, large), one_way(0, 0, large, small))
