format: 1
id: log-floors-every-base
title: A logarithm in every base
topics: [algebra, logarithms, floor-function, precalculus, three-digit, short]
level: 4.0
minutes: 10

params:
  kind: 1..3
  n: >-
    range(203, 990, 17) if kind == 1
    else sorted(unique([k^j + 2 - kind for j in 2..9 for k in 2..31 if 120 < k^j < 999]))

let:
  roots(m): "[len([k for k in 1..31 if k^j <= m]) for j in 2..9 if 2^j <= m]"
  excess(m): sum(r - 1 for r in roots(m)) - 1
  terms: "[r - 1 for r in roots(n)]"
  over: excess(n)
  target: n + over
  other: n - 1 if kind == 2 else n + 1
  other_over: excess(other)
  S(m): sum(len(digits(m, k)) - 1 for k in 2..m)

ask: |
  For an integer $n \ge 2$, let
  $$S(n) = \lfloor \log_2 n \rfloor + \lfloor \log_3 n \rfloor + \dots + \lfloor \log_n n \rfloor,$$
  where $\lfloor t \rfloor$ is the greatest integer that is at most $t$.
  {% if kind == 1 %}
  For what $n$ is $S(n) = {{ target }}$?
  {% elif kind == 2 %}
  What is the least $n$ for which $S(n) \ge n + {{ over }}$?
  {% else %}
  What is the greatest $n$ for which $S(n) \le n + {{ over }}$?
  {% endif %}
answer: n
check: >-
  n if S(n) == target and (kind == 1 or (S(other) - other - over) * (other - n) > 0) else 0
plausible: given > 1 and (kind > 1 or given < target)
type: integer
space: 6cm
hint: Each term counts the powers of one base. Count the same powers by exponent instead.
insight: Counting the pairs with $k^j \le n$ by exponent turns a long sum into a short one.
solution: |
  The term $\lfloor \log_k n \rfloor$ counts the exponents $j \ge 1$ with $k^j \le n$. So $S(n)$
  counts the pairs $(k, j)$ with $k \ge 2$ and $k^j \le n$. Counting them by $j$ gives
  $$S(n) = (n - 1) + (\lfloor \sqrt{n} \rfloor - 1) + (\lfloor \sqrt[3]{n} \rfloor - 1) + \cdots.$$
  Thus $S(n) - n$ never decreases, and it rises only at perfect powers. It is a little more than
  $\sqrt{n}$, which shows where to look. At $n = {{ n }}$,
  $$S(n) - n = -1 + {{ terms | join(sep=" + ") }} = {{ over }}.$$
  {% if kind == 1 %}
  So $S({{ n }}) = {{ target }}$. Since $S$ is increasing, the only solution is {{ answer }}.
  {% elif kind == 2 %}
  At $n = {{ other }}$ the difference is only {{ other_over }}, so the least $n$ is {{ answer }}.
  {% else %}
  At the perfect power {{ other }} the difference rises to {{ other_over }}, so the greatest $n$ is
  {{ answer }}.
  {% endif %}
mistakes:
  - answer: n - 1
    feedback: Check the boundary. The bases start at 2, and a power equal to $n$ is counted.
  - answer: n + 1
    feedback: Check the boundary by working out $S$ at your answer and at the integer before it.
  - answer: target + 2 - isqrt(n) if kind == 1 else (over + 2)^2
    feedback: That counts first powers and squares only. Cubes and higher powers add to the sum too.
