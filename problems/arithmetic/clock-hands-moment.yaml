format: 1
id: clock-hands-moment
title: Watching the hands
topics: [arithmetic, clocks, rates, short]
level: 3.0
minutes: 4

params:
  kind: [mirror, angle]
  hour: 1..11
  mark: 1..5
  angle: [40, 70, 90, 110, 130]

let:
  minute: 10 * mark
  lead: (11 * minute / 2 - 30 * hour) % 360
  gains: sorted([(angle - lead) % 360, (-angle - lead) % 360])
  target: (60 * mark - 30 * hour) % 360
  turn: target if kind == 'mirror' else gains[1]
  result: turn / (13/2) if kind == 'mirror' else turn / (11/2)
  long(t): 6 * t % 360
  short(t): (30 * hour + t / 2) % 360
  apart(t): min(abs(long(t) - short(t)), 360 - abs(long(t) - short(t)))
  next(k): first(j for j in k + 1..80 if apart(minute + 10 * j / 11) == angle)

require:
  - (angle == 90 and target > 0) if kind == 'mirror' else gains[0] > 0
  - not is_integer(result)
cases:
  mirror: kind == 'mirror'
  angle: kind == 'angle'

ask: |
  {% if kind == "mirror" %}
  The hour and minute hands of a clock move steadily. How many minutes after {{ hour }}:00 are they
  first equally far from the number {{ mark }} on the dial, in opposite directions from it?
  {% else %}
  The hour and minute hands of a clock move steadily. How many minutes after {{ hour }}:{{ minute }}
  do they form an angle of ${{ angle }}^\circ$ for the second time?
  {% endif %}
direction: Express your answer as a common fraction.
answer: result
check: >-
  first(10 * j / 13 for j in 1..80 if (long(10 * j / 13) - 30 * mark) % 360 == (30 * mark - short(10 *
  j / 13)) % 360) if kind == 'mirror' else 10 * next(next(0)) / 11
plausible: 0 < given < 90 and not is_integer(given)
unit: minutes
space: 5cm

hint: How many degrees does each hand turn in a minute?
insight: The sum of the hands' angles and the difference between them each grow at a steady rate.
solution: |
  Each minute, the minute hand turns $6^\circ$ and the hour hand turns half a degree.
  {% if kind == "mirror" %}
  Measure in degrees clockwise from 12. The number {{ mark }} is at {{ 30 * mark }}, so the hands
  are placed as required when their angles add up to {{ 60 * mark }}, apart from whole turns. At
  {{ hour }}:00 they add up to {{ 30 * hour }}, so the sum must grow by {{ turn }}. It grows by
  $\frac{13}{2}$ each minute, so this takes ${{ turn }} \cdot \frac{2}{13} = {{ answer }}$ minutes.
  {% else %}
  At {{ hour }}:{{ minute }}, the minute hand is ${{ lead }}^\circ$ clockwise from the hour hand.
  The hands form the angle when this lead is ${{ angle }}^\circ$ or ${{ 360 - angle }}^\circ$, apart
  from whole turns. That first happens when the lead has grown by ${{ gains[0] }}^\circ$, and next
  when it has grown by ${{ turn }}^\circ$. It grows by $\frac{11}{2}$ degrees each minute, so this
  takes ${{ turn }} \cdot \frac{2}{11} = {{ answer }}$ minutes.
  {% endif %}

mistakes:
  - answer: turn / 6
    feedback: The hour hand keeps moving too.
  - answer: turn / (11/2) if kind == 'mirror' else turn / (13/2)
    feedback: |
      The sum of the two angles grows by 6.5 degrees a minute, and their difference by 5.5.
  - answer: (360 - turn) * 2 / 13 if kind == 'mirror' else gains[0] * 2 / 11
    feedback: |
      {% if kind == "mirror" %}That is how long before {{ hour }}:00 it last happened.{% else %}That
      is the first time.{% endif %}
  - answer: result + 720 / 13 if kind == 'mirror' else (gains[0] + 360) * 2 / 11
    feedback: The hands are placed that way once more before then.
