format: 1
id: three-runners-margins
title: Winning margins
topics: [arithmetic, rates, ratios, short]
level: 1.9
minutes: 3

params:
  kind: 0..1
  track: [100, 200, 300, 400, 500]
  share: [1/20, 1/10, 1/8, 1/5, 1/4]
  b: range(10, 80, 2)
cases: {overall: kind == 0, second: kind == 1}
let:
  a: track * share
  gap: a + b * (1 - share)
require:
  - is_integer(a) and 4 * b <= track and is_integer(gap) and b * share >= 2

ask: |
  Ama, Bea and Cleo run a {{ track }}-meter race, each at a constant speed. When Ama finishes, Bea
  has {{ a }} meters left{% if kind == 0 %}. When Bea finishes, Cleo has {{ b }} meters left. How
  many meters did Cleo have left when Ama finished?{% else %} and Cleo has {{ gap }} meters left.
  How many meters does Cleo have left when Bea finishes?{% endif %}
answer: gap if kind == 0 else b
check: >-
  track - (track - b) / (track / (track - a)) if kind == 0 else track - (track - gap) * (track
  / (track - a))
plausible: is_integer(given) and (a < given < track if kind == 0 else 0 < given < gap)
space: 2cm
hint: Cleo has always run the same fraction of Bea's distance.
insight: At constant speeds, distances keep their ratio, so a lead grows in proportion.
solution: |
  {% if kind == 0 %}
  Cleo runs {{ calc(expr="track - b") }} meters while Bea runs {{ track }}, so she has always run
  ${{ calc(expr="(track - b) / track") }}$ of Bea's distance. When Ama finishes, Bea has run
  {{ calc(expr="track - a") }} meters and Cleo has run {{ calc(expr="track - gap") }}. Cleo has
  ${{ track }} - {{ calc(expr="track - gap") }} = {{ answer }}$ meters left.
  {% else %}
  Cleo runs {{ calc(expr="track - gap") }} meters while Bea runs {{ calc(expr="track - a") }}, so
  she has always run ${{ calc(expr="(track - b) / track") }}$ of Bea's distance. When Bea has run
  {{ track }} meters, Cleo has run {{ calc(expr="track - b") }}. She has
  ${{ track }} - {{ calc(expr="track - b") }} = {{ answer }}$ meters left.
  {% endif %}
mistakes:
  - answer: a + b if kind == 0 else gap - a
    feedback: Bea's lead over Cleo is not fixed. It grows throughout the race.
  - answer: gap - a if kind == 0 else b + a
    feedback: |
      {% if kind == 0 %}
      That is Bea's lead over Cleo at that moment.
      {% else %}
      Ama's lead no longer matters when Bea finishes.
      {% endif %}
  - answer: a + b * (1 + share) if kind == 0 else (gap - a) * (1 - share)
    feedback: Bea's lead over Cleo is smaller earlier in the race, not larger.
