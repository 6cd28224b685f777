format: 1
id: swap-meet-rates
title: Rates at the swap meet
topics: [arithmetic, ratios, short]
level: 1.5
minutes: 2

params:
  kind: 0..2
  a: 2..5
  b: 3..7
  c: 2..5
  d: 3..8
  lots: 1..2
cases: {forward: kind == 0, backward: kind == 1, bundle: kind == 2}
let:
  mid: lcm(b, c) * lots
  comics: mid * a / b
  stickers: mid * d / c
require:
  - a < b and c < d and b != c and gcd(a, b) == 1 and gcd(c, d) == 1
  - comics >= 5 and stickers <= 90

ask: |
  At a swap meet, {{ a }} comics are worth {{ b }} badges, and {{ c }} badges are worth {{ d }}
  stickers.
  {% if kind == 0 %}
  How many stickers are {{ comics }} comics worth?
  {% elif kind == 1 %}
  How many comics are {{ stickers }} stickers worth?
  {% else %}
  How many stickers are {{ comics }} comics and {{ calc(expr="2 * c") }} badges worth together?
  {% endif %}
answer: stickers if kind == 0 else comics if kind == 1 else stickers + 2 * d
check: >-
  comics * (b / a) * (d / c) if kind == 0 else stickers / ((b / a) * (d / c)) if kind == 1
  else (comics * b / a + 2 * c) * d / c
plausible: is_integer(given) and given > 0
space: 2cm
hint: Change everything into badges first.
insight: Badges link the two rates.
solution: |
  {% if kind == 0 %}
  The {{ comics }} comics are worth ${{ comics }} \cdot {{ calc(expr="b / a") }} = {{ mid }}$
  badges, and these are worth ${{ mid }} \cdot {{ calc(expr="d / c") }} = {{ answer }}$ stickers.
  {% elif kind == 1 %}
  The {{ stickers }} stickers are worth ${{ stickers }} \cdot {{ calc(expr="c / d") }} = {{ mid }}$
  badges, and these are worth ${{ mid }} \cdot {{ calc(expr="a / b") }} = {{ answer }}$ comics.
  {% else %}
  The {{ comics }} comics are worth ${{ comics }} \cdot {{ calc(expr="b / a") }} = {{ mid }}$
  badges, making {{ calc(expr="mid + 2 * c") }} badges in all. These are worth
  ${{ calc(expr="mid + 2 * c") }} \cdot {{ calc(expr="d / c") }} = {{ answer }}$ stickers.
  {% endif %}
mistakes:
  - answer: mid + (2 * c if kind == 2 else 0)
    feedback: That is the value in badges.
  - answer: >-
      comics * d / a if kind == 0 else stickers * a / d if kind == 1 else comics * d / a + 2 * d
    feedback: |
      The two rates use different numbers of badges, so {{ a }} comics are not worth {{ d }}
      stickers.
  - answer: mid * c / d if kind == 0 else mid * b / a if kind == 1 else stickers + 2 * c
    feedback: |
      {% if kind == 0 %}
      The second rate is upside down.
      {% elif kind == 1 %}
      The first rate is upside down.
      {% else %}
      The extra badges must be changed into stickers too.
      {% endif %}
