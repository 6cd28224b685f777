format: 1
id: least-function-value
title: The least value of a function
source: After IMO 1998, Problem 6
topics: [algebra, functional-equations, three-digit, short]
level: 5.7
minutes: 30

params:
  powers: [[3, 1, 1], [4, 1, 1], [2, 2, 1], [3, 2, 1]]
  p: primes(19)
  q: primes(19)
  r: primes(19)

let:
  own: "[p, q, r]"
  size(ps): ps[0]^powers[0] * ps[1]^powers[1] * ps[2]^powers[2]
  n: size(own)
  e: powers[0]
  h: powers[1]
  naive: size([2, 3, 5])
  # The primes that the three swaps would give two different partners.
  clashes(ps): >-
    [own[i] for i in 0..2 for j in 0..2 if own[i] == ps[j] and ps[i] != own[j]]
  options: "[[size(ps), ps] for ps in permutations(primes(19), 3)]"
  best: min(o[0] for o in options if len(clashes(o[1])) == 0)
  winner: "[o[1] for o in options if o[0] == best and len(clashes(o[1])) == 0][0]"
  worse: "[o[0] for o in options if best < o[0] <= 999 and len(clashes(o[1])) == 0]"
  failed: sorted(o for o in options if o[0] < best)
  rows: "[o[1] + [o[0], clashes(o[1])[0]] for o in failed]"
  heads: "['g(' + text(t) + ')' for t in own + [n]] + ['Prime with two partners']"
  swaps: unique([sorted([own[i], winner[i]]) for i in 0..2 if own[i] != winner[i]])
  # Every way to pair off some primes, each as the least value that it can give.
  power_of(t): powers[index(own, t)] if t in own else 0
  least(ts): >-
    1 if len(ts) == 0 else min([ts[0]^power_of(ts[0]) * least(slice(ts, 1))] +
    [ts[0]^power_of(ts[i]) * ts[i]^power_of(ts[0]) * least(slice(remove(ts, i), 1))
    for i in 1..len(ts) - 1])

require:
  - len(set(own)) == 3 and n <= 20000
  - (powers[0] != powers[1] or p < q) and (powers[1] != powers[2] or q < r)
  - naive < best < n and best <= 999
  # A prime above 19 would give a larger value than the best.
  - best < size([2, 3, 23])

ask: |
  A function $f$ assigns a positive integer to each positive integer, in such a way that
  $$f\left(x^2 f(y)\right) = y \, f(x)^2$$
  whenever $x$ and $y$ are positive integers. Many functions do this. How small can $f({{ n }})$ be?
answer: best
check: least(sorted(unique(own + [2, 3, 5, 7, 11])))
plausible: is_integer(given) and given > 0
type: integer
space: 5cm
hint: Let $a = f(1)$, and compare $f(x)f(y)$ with $f(xy)$. What can $f$ do to a prime?
insight: Up to a constant factor, the function is multiplicative and swaps primes in pairs.
solution: |
  **The form of $f$.** Let $a = f(1)$. Putting $x = 1$ gives $f(f(y)) = a^2y$, and putting $y = 1$
  gives $f(ax^2) = f(x)^2$. Use these and the given equation:
  $$f(x)^2 f(y)^2 = f(x)^2 f(ay^2) = f\left(x^2 f(f(ay^2))\right) = f(a(axy)^2) = f(axy)^2.$$
  So $f(x)f(y) = f(axy)$. With $y = 1$ this says $f(ax) = af(x)$, and so $f(x)f(y) = af(xy)$. By
  induction, $f(x)^k = a^{k-1}f(x^k)$ for every $k$. If a prime has exponent $i$ in $a$ and
  exponent $j$ in $f(x)$, then $kj \ge (k - 1)i$ for every $k$, so $j \ge i$. Thus $a$ divides
  $f(x)$.

  Let $g(x) = f(x)/a$, a positive integer that is at most $f(x)$. Then $g(xy) = g(x)g(y)$. Also
  $a^2y = f(ag(y)) = af(g(y)) = a^2g(g(y))$, so $g(g(y)) = y$. Hence $g$ is one-to-one, and only 1
  has the value 1. If $p$ is prime and $g(p) = uv$, then $p = g(u)g(v)$, so $u$ or $v$ is 1. So $g$
  sends primes to primes: each prime has one partner, which may be itself.

  Conversely, any such pairing of the primes, extended by $g(xy) = g(x)g(y)$, gives
  $g(x^2g(y)) = y \, g(x)^2$. So we need the least $g({{ n }})$ over all pairings.

  **The best pairing.** Factoring {{ n }} gives
  $$g({{ n }}) = g({{ p }})^{{e}} \, g({{ q }}){% if h > 1 %}^{{h}}{% endif %} \, g({{ r }}),$$
  where $g({{ p }})$, $g({{ q }})$ and $g({{ r }})$ are different primes. The table lists every
  choice of them that gives less than {{ best }}. Each fails, because partners must be mutual.
  {{ rows | table(head=heads) }}

  Now swap
  {% for pair in swaps %}
  {% if not loop.first %}and {% endif %}{{ pair[0] }} with {{ pair[1] }},
  {% endfor %}
  and leave every other prime fixed. Then $g({{ p }}) = {{ winner[0] }}$,
  $g({{ q }}) = {{ winner[1] }}$ and $g({{ r }}) = {{ winner[2] }}$, which gives the least value,
  {{ answer }}.
mistakes:
  - answer: naive
    feedback: |
      That sends the three prime factors to 2, 3 and 5 freely. But if $f$ sends one prime to
      another, it must send the second back to the first.
  - answer: n if n <= 999 else best
    feedback: The function $f(x) = x$ works, but others do too, and they give less.
  - answer: min(worse) if len(worse) > 0 else best
    feedback: Some function has that value, but another pairing of the primes gives less.
  - answer: 30
    feedback: That drops the exponents. Each prime's exponent stays with its image.
