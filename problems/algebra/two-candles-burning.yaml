format: 1
id: two-candles-burning
title: Two candles
topics: [algebra, equations, rates, short]
level: 1.9
minutes: 3

params:
  kind: 0..1
  slow: 3..10
  fast: 2..8
  k: 2..5
cases: {multiple: kind == 0, level: kind == 1}
let:
  t: (k - 1) * slow * fast / (k * slow - fast)
  word: "['twice', 'three times', 'four times', 'five times'][k - 2]"
require:
  - fast < slow and is_integer(60 * t)

ask: |
  {% if kind == 0 %}
  Two candles of equal height are lit together. Each burns steadily, one lasting {{ slow }} hours
  and the other {{ fast }} hours. After how many minutes is one {{ word }} as tall as the other?
  {% else %}
  Two candles are lit together, one {{ word }} as tall as the other. Each burns steadily, the tall
  one lasting {{ fast }} hours and the short one {{ slow }} hours. After how many minutes are they
  first equally tall?
  {% endif %}
answer: 60 * t
check: >-
  first(m for m in 1..60 * fast if (60 - m / slow == k * (60 - m / fast) if kind == 0 else 60
  * k - k * m / fast == 60 - m / slow))
plausible: is_integer(given) and 0 < given < 60 * fast and all(p <= 7 for p, e in factorize(given))
space: 2cm
hint: What fraction of each candle is left after $t$ hours?
insight: Each height is a linear expression in the time.
solution: |
  After $t$ hours, the fractions of the candles left are $1 - \frac{t}{ {{ slow }} }$ and
  $1 - \frac{t}{ {{ fast }} }$. {% if kind == 0 %}The slower candle is the taller one,
  so{% else %}The faster candle started {{ word }} as tall, so{% endif %}
  $1 - \frac{t}{ {{ slow }} } = {{ k }}\left(1 - \frac{t}{ {{ fast }} }\right)$. Multiplying by
  {{ calc(expr="slow * fast") }} gives
  ${{ calc(expr="slow * fast") }} - {{ fast }} t = {{ calc(expr="k * slow * fast") }} - {{ calc(expr="k * slow") }} t$,
  so $t = {{ t }}$. That is {{ answer }} minutes.
mistakes:
  - answer: 60 * fast * (k - 1) / k
    feedback: The slower candle gets shorter too.
  - answer: 60 * (fast - t)
    feedback: That is how long the faster candle has left to burn.
  - answer: 60 * (k - 1) * slow * fast / (k * slow + fast)
    feedback: Both candles shrink, so their rates subtract when you collect the terms.
  - answer: 60 * (k - 1) * slow * fast / (k * slow - k * fast)
    feedback: Only one side of the equation is multiplied by {{ k }}.
