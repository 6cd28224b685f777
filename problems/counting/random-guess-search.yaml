format: 1
id: random-guess-search
title: Guessing at random
topics: [counting, probability, inclusion-exclusion, coded, three-digit]
level: 5.0
minutes: 16

params:
  hits: 0..2
  u: 2..7
  v: 1..5
  w: 1..5

let:
  secret: u + 3
  n: secret + w + 2
  a: 3
  b: secret - v
  c: secret + w
  pa: 1 / (u + 1)
  pb: 1 / (v + 1)
  pc: 1 / (w + 1)
  ab: pa * pb
  ac: (pa + pc) / (u + w + 1)
  bc: (pb + pc) / (v + w + 1)
  abc: (ab + bc) / (u + w + 1)
  ones: pa + pb + pc
  twos: ab + ac + bc
  exact(p, q, r): "[1 - p + q - r, p - 2 * q + 3 * r, q - 3 * r][hits]"
  chance: exact(ones, twos, abc)
  code(p): abs(numerator(p)) + denominator(p)
  search(low, high, need): >-
    0 if need < 0 else mean([(1 if need == 0 else 0) if g == secret else search(g + 1 if g < secret
    else low, g - 1 if g > secret else high, need - (1 if g in [a, b, c] else 0)) for g in
    low..high])

require:
  - v < u and 30 <= code(chance) <= 999

ask: |
  Sana tries to find a secret integer from 1 to {{ n }}. After each wrong guess she is told whether
  it was too high or too low. She picks each guess uniformly at random from the integers that could
  still be the secret, and she stops when she guesses it. The secret is {{ secret }}. The
  probability that {% if hits == 0 %}none{% else %}exactly {{ hits | words }}{% endif %} of the
  numbers {{ a }}, {{ b }} and {{ c }} {% if hits == 2 %}are{% else %}is{% endif %} among her
  guesses is $\frac{m}{n}$, where $m$ and $n$ are relatively prime positive integers. Find $m + n$.
answer: code(chance)
check: code(search(1, n, hits))
type: integer
space: 5cm

hint: Consider Sana's first guess among the numbers from {{ a }} to {{ secret }}.
insight: A number is guessed exactly when it comes first among the numbers from it to the secret.
solution: |
  In any block of consecutive numbers that includes {{ secret }}, each is equally likely to be the
  first one guessed. A number is guessed exactly when it is the first in the block from it to
  {{ secret }}. Writing $P$ for the chance that all the listed numbers are guessed,
  $$P({{ a }}) = {{ pa }}, \quad P({{ b }}) = {{ pb }}, \quad P({{ c }}) = {{ pc }}.$$
  Once {{ a }} is guessed, the block from {{ b }} is untouched, so $P({{ a }}, {{ b }}) = {{ pa }}
  \cdot {{ pb }} = {{ ab }}$. For numbers on both sides of the secret, the first guess in the block
  that they span must be one of its two ends. So
  $$P({{ a }}, {{ c }}) = \frac{P({{ a }}) + P({{ c }})}{{ u + w + 1 }} = {{ ac }}, \quad P({{ b }},
  {{ c }}) = \frac{P({{ b }}) + P({{ c }})}{{ v + w + 1 }} = {{ bc }},$$
  $$P({{ a }}, {{ b }}, {{ c }}) = \frac{P({{ a }}, {{ b }}) + P({{ b }}, {{ c }})}{{ u + w + 1 }} =
  {{ abc }}.$$
  The single numbers add up to ${{ ones }}$ and the pairs to ${{ twos }}$. By inclusion and
  exclusion, the probability is
  $${% if hits == 0 %}1 - {{ ones }} + {{ twos }} - {{ abc }}{% elif hits == 1 %}{{ ones }} - 2
  \cdot {{ twos }} + 3 \cdot {{ abc }}{% else %}{{ twos }} - 3 \cdot {{ abc }}{% endif %} =
  {{ chance }}.$$
  So $m + n = {{ answer }}$.

mistakes:
  - answer: code(exact(ones, ab + pa * pc + pb * pc, ab * pc))
    feedback: Guesses on opposite sides of the secret are not independent.
  - answer: code(exact(ones, twos, 0))
    feedback: All three numbers can be guessed, and that case needs its own correction.
  - answer: code(1 - chance)
    feedback: That comes from the probability that it does not happen.
