format: 1
id: train-and-tunnel
title: A train and a tunnel
topics: [arithmetic, rates, short]
level: 1.8
minutes: 3

params:
  kind: 0..2
  v: [10, 12, 15, 20, 25]
  own: 6..14
  t: range(20, 40, 4)
  extra: [5, 10]
cases: {pole: kind == 0, two: kind == 1, inside: kind == 2}
let:
  train: v * own
  tunnel: v * t
  other: v * (t + extra)
require:
  - kind == 1 or extra == 5
  - tunnel // 100 != 8 and other // 100 != 8

ask: |
  {% if kind == 0 %}
  A train at constant speed passes a signpost in {{ own }} seconds. It takes
  {{ calc(expr="t + own") }} seconds to pass completely through a {{ tunnel }}-meter tunnel, from
  front entering to rear leaving.
  {% elif kind == 1 %}
  A train at constant speed passes completely through a {{ tunnel }}-meter tunnel in
  {{ calc(expr="t + own") }} seconds and a {{ other }}-meter tunnel in
  {{ calc(expr="t + own + extra") }} seconds, each timed from front entering to rear leaving.
  {% else %}
  A train at constant speed passes through a {{ tunnel }}-meter tunnel in {{ calc(expr="t + own") }}
  seconds, from front entering to rear leaving. It is entirely inside for {{ calc(expr="t - own") }}
  seconds.
  {% endif %}
  How many meters long is the train?
answer: train
check: >-
  solve([tunnel + x == (t + own) * y, (x - own * y if kind == 0 else other + x - (t + own +
  extra) * y if kind == 1 else tunnel - x - (t - own) * y) == 0], [x, y])[0]
plausible: is_integer(given) and given > 0
space: 2cm
hint: How far does the front of the train move while the train passes through a tunnel?
insight: To clear a tunnel, a train travels the tunnel's length plus its own.
solution: |
  In {{ calc(expr="t + own") }} seconds the train covers {{ tunnel }} meters plus its own length.
  {% if kind == 0 %}
  Its own length takes {{ own }} seconds, so {{ tunnel }} meters take {{ t }} seconds.
  {% elif kind == 1 %}
  The longer tunnel adds {{ calc(expr="v * extra") }} meters and {{ extra }} seconds.
  {% else %}
  In the {{ calc(expr="t - own") }} seconds inside it covers {{ tunnel }} meters minus its length.
  So {{ tunnel }} meters take the average of the two times, {{ t }} seconds.
  {% endif %}
  The speed is {{ v }} meters per second, and the train is
  ${{ v }} \cdot {{ calc(expr="t + own") }} - {{ tunnel }} = {{ answer }}$ meters long.
mistakes:
  - answer: v * (t + own)
    feedback: That is the length of the train and the tunnel together.
  - answer: tunnel * own / (t + own) if kind == 0 else v * extra if kind == 1 else 2 * train
    feedback: |
      {% if kind == 0 %}
      The train covers more than {{ tunnel }} meters in {{ calc(expr="t + own") }} seconds.
      {% elif kind == 1 %}
      That is the difference between the tunnels.
      {% else %}
      The two times differ by the time for two train lengths.
      {% endif %}
  - answer: train / 2
    feedback: Clearing the tunnel adds the train's length once, not twice.
