format: 1
id: polynomial-mimics-fraction
title: A polynomial in disguise
source: After USAMO 1975, Problem 3
topics: [algebra, polynomials, interpolation, three-digit, coded, short]
level: 4.4
minutes: 12

params:
  n: 6..11
  c: 1..3
  a: -5..9
  beyond: 2..3

let:
  degree: n - 1
  t: n + beyond
  minus_c: -c
  lift: c - a
  parity: (-1)^n
  high: n + c
  low: c + 1
  far: t - 1
  ratio: binomial(far, n) / binomial(high, n)
  q_at: parity * lift * ratio
  top_at: t + a
  bottom_at: t + c
  value: (top_at + q_at) / bottom_at
  top: numerator(value)
  bottom: denominator(value)
  code(f): abs(numerator(f)) + denominator(f)
  in_range(k): k if k <= 999 else top + bottom
  weight(k): product((t - j) / (k - j) for j in 1..n if j != k)

require:
  - a != c and beyond != c + 1
  - value > 0 and bottom > 1 and 20 <= top + bottom <= 999

ask: |
  The polynomial $P$ has degree {{ degree }}, and it agrees with a fraction at {{ n | words }}
  inputs:
  $$P(k) = \frac{ {{ tidy(expr="k + a") }} }{k + {{ c }}}$$
  for $k = 1, 2, \ldots, {{ n }}$. The value $P({{ t }})$ equals $\frac{m}{n}$, where $m$ and $n$
  are relatively prime positive integers. Find $m + n$.
answer: top + bottom
check: code(sum(weight(k) * (k + a) / (k + c) for k in 1..n))
type: integer
space: 5cm
hint: Clear the denominator to get a polynomial whose roots you know.
insight: |
  Clearing the denominator gives a polynomial with known roots, and the zero of that denominator
  fixes its leading coefficient.
solution: |
  Let $Q(x) = (x + {{ c }})P(x) - {% if a == 0 %}x{% else %}({{ tidy(expr="x + a") }}){% endif %}$.
  It has degree {{ n }}, and it is 0 at $x = 1, 2, \ldots, {{ n }}$. So for some constant $C$,
  $$Q(x) = C(x - 1)(x - 2) \cdots (x - {{ n }}).$$
  At $x = {{ minus_c }}$ the unknown $P$ drops out of the definition, which gives
  $Q({{ minus_c }}) = {{ lift }}$. The factored form has {{ n }} negative factors there, so
  $${{ lift }} = {% if parity < 0 %}-{% endif %}C \cdot \frac{ {{ high }}!}{ {{ c }}!}.$$
  This fixes $C$. At $x = {{ t }}$ the factors run from {{ far }} down to {{ beyond }}, so
  $$Q({{ t }}) = C \cdot \frac{ {{ far }}!}{ {{ beyond - 1 }}!}
  = {{ parity * lift }} \cdot \frac{ {{ c }}!}{ {{ high }}!}
  \cdot \frac{ {{ far }}!}{ {{ beyond - 1 }}!} = {{ q_at }}.$$
  By the definition of $Q$, this is ${{ bottom_at }}P({{ t }}) - {{ top_at }}$. So
  $P({{ t }}) = {{ value }}$, and $m + n = {{ top }} + {{ bottom }} = {{ answer }}$.
mistakes:
  - answer: code(top_at / bottom_at)
    feedback: The formula for $P(k)$ is given only for $k$ up to {{ n }}. It fails at {{ t }}.
  - answer: in_range(code((top_at - q_at) / bottom_at))
    feedback: Check the sign of the leading coefficient. Count the negative factors in the product.
  - answer: in_range(code(top_at + q_at))
    feedback: That uses ${{ bottom_at }}P({{ t }})$. Divide by {{ bottom_at }} first.
