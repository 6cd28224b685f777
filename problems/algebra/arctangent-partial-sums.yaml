format: 1
id: arctangent-partial-sums
title: A sum of arctangents
topics: [algebra, trigonometry, telescoping, precalculus, three-digit, short]
level: 4.3
minutes: 12

params:
  kind: 1..2
  d: [1, 2, 5, 10, 13]
  s: "[s for s in 3..60 if (s^2 + 1) % d == 0 and 20 <= (s^2 + 1) / d <= 700]"
  r: "[0] if kind == 1 else [r for r in divisors((s^2 + 1) / d) if r <= 5]"

let:
  c: s - d
  B: 2 * c + d
  C: (c^2 + c * d + 1) / d
  M: (s^2 + 1) / d
  goal: s + r
  all_n: divisors(M)
  value: sum(all_n) if kind == 1 else M / r
  term(k): d * k^2 + B * k + C
  # Add the angles one at a time, keeping the cotangent of their sum, until it is below s + 1.
  add(n, x, found): >-
    [n + 1, (x * term(n + 1) - 1) / (x + term(n + 1)),
     found + (n if is_integer(x) and (kind == 1 or x == goal) else 0)]
  # For up to 2^j angles.
  walk(at, j): at if at[1] < s + 1 else add(at[0], at[1], at[2]) if j == 0 else walk(walk(at, j - 1), j - 1)

require:
  - c > 0 and 12 <= value <= 999 and (kind == 2 or len(all_n) >= 4)

ask: |
  For each positive integer $n$, let
  $$S_n = \sum_{k=1}^{n} \arctan \frac{1}{ {{ tidy(expr="d*k^2 + B*k + C") }} }.$$
  {% if kind == 1 %}
  What is the sum of all $n$ for which $\cot S_n$ is an integer?
  {% else %}
  For what $n$ is $\tan S_n = \dfrac{1}{{goal}}$?
  {% endif %}
answer: value
check: walk([1, term(1), 0], 14)[2]
plausible: given > 0
type: integer
space: 6cm
hint: Write each term as a difference $\arctan u - \arctan v$, with $u$ and $v$ linear in $k$.
insight: The subtraction formula for tangents makes the sum telescope.
solution: |
  Let $a_k = {{ tidy(expr="d*k + c") }}$. Then
  $$\frac{a_{k+1} - a_k}{1 + a_k a_{k+1}} = \frac{1}{ {{ tidy(expr="d*k^2 + B*k + C") }} },$$
  so the $k$th term is $\arctan a_{k+1} - \arctan a_k$. The sum telescopes to
  $S_n = \arctan({{ d }}n + {{ s }}) - \arctan {{ s }}$. Therefore
  $$\cot S_n = \frac{1 + {{ s }}({{ d }}n + {{ s }})}{ {{ d }}n} = {{ s }} + \frac{{M}}{n}.$$
  {% if kind == 1 %}
  This is an integer exactly when $n$ divides {{ M }}. The sum of these $n$ is
  ${{ all_n | join(sep=" + ") }} = {{ answer }}$.
  {% else %}
  This equals {{ goal }} when $n = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: value + (len(all_n) if kind == 1 else 1)
    feedback: The last term of the telescoping sum ends at $a_{n+1}$, not at $a_n$.
  - answer: value - 1
    feedback: The sum starts at $k = 1$, and $S_1$ is its first term alone.
  - answer: len(all_n) if kind == 1 else d * value + s
    feedback: Read the question again. It asks about $n$ itself.
