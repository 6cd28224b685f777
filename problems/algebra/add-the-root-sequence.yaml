format: 1
id: add-the-root-sequence
title: Adding the square root
topics: [algebra, sequences, recurrences, floor-function, three-digit, short]
level: 4.3
minutes: 12

params:
  kind: [square, passes]
  start: range(22, 400, 5)
  side: "[0] if kind == 'square' else [100, 200, 300]"

let:
  k: isqrt(start)
  excess: start - k^2
  late: excess > k
  base: k + 1 if late else k
  r: excess - k - 1 if late else excess
  begin: 2 if late else 1
  root: base + r
  reach(j): begin + 2 * r if j == 0 else reach(j - 1) + 2 * root * 2^(j - 1) + 1
  doublings: 3 if kind == 'square' else first(j for j in 0..9 if root * 2^(j + 1) >= side)
  rows: "[[reach(j), root * 2^j] for j in 0..doublings]"
  last_root: root * 2^doublings
  last_index: reach(doublings)
  bound: side^2
  total: last_index if kind == 'square' else last_index + 1 + 2 * (side - last_root)
  # The sequence itself, as a term, its index and the squares before it. It runs for up to 2^n terms.
  has_arrived(x, seen): x >= bound if kind == 'passes' else seen == 3 and isqrt(x)^2 == x
  follow(x, j, seen): "[x + isqrt(x), j + 1, seen + (1 if isqrt(x)^2 == x else 0)]"
  run(at, n): >-
    at if has_arrived(at[0], at[2]) else follow(at[0], at[1], at[2]) if n == 0 else
    run(run(at, n - 1), n - 1)

require:
  - excess > 0 and r >= 2

cases:
  square: kind == 'square'
  passes: kind == 'passes'

ask: |
  A sequence has $a_1 = {{ start }}$ and $a_{n+1} = a_n + \lfloor \sqrt{a_n} \rfloor$ for $n \ge 1$, where
  $\lfloor x \rfloor$ is the greatest integer that is at most $x$.
  {% if kind == "square" %}
  For what $n$ is $a_n$ the fourth perfect square in the sequence?
  {% else %}
  What is the least $n$ for which $a_n \ge {{ side }}^2$?
  {% endif %}
answer: total
check: run([start, 1, 0], 14)[1]
plausible: is_integer(given) and given > 4
space: 5cm
hint: Write each term as a perfect square plus an excess. What do two steps do to the excess?
insight: Every two steps raise the root by 1 and lower the excess by 1, until a square is hit.

solution: |
  If $1 \le r \le k$, two steps take $k^2 + r$ to $k^2 + r + 2k = (k + 1)^2 + (r - 1)$, and the term between them is
  below $(k + 1)^2$. So the root rises by 1 and the excess falls by 1, until the excess is 0. Here
  $a_{{ begin }} = {{ base }}^2 + {{ r }}$, so the first square is $a_{ {{ begin + 2 * r }} } = {{ root }}^2$.

  A square $k^2$ is followed by $k^2 + k$, so the next square is $(2k)^2$, and it comes $2k + 1$ steps later:
  {{ rows | table(head=["$n$", "$\sqrt{a_n}$"], across=true) }}
  {% if kind == "square" %}
  The fourth square has $n = {{ answer }}$.
  {% else %}
  After the last of these, one step gives ${{ last_root }}^2 + {{ last_root }}$, and then every two steps raise the root by 1.
  It reaches {{ side }} at $n = {{ last_index }} + 1 + 2({{ side }} - {{ last_root }}) = {{ answer }}$.
  {% endif %}

mistakes:
  - answer: total - 1
    feedback: That counts the steps. The first term already has $n = 1$.
  - answer: total - len(rows) + (1 if kind == 'square' else 0)
    feedback: From a perfect square, it takes three steps to raise the root, not two.
  - answer: reach(4) if kind == 'square' else total + 2
    feedback: That goes too far. An earlier term already qualifies.
  - answer: reach(2) if kind == 'square' else last_index
    feedback: That is the index of an earlier perfect square.
