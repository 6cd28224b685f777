format: 1
id: late-or-early-drive
title: Late at one speed
topics: [arithmetic, rates, short]
level: 2.2
minutes: 4

params:
  kind: [miles, minutes]
  slow: range(20, 50, 5)
  gain: [5, 10, 15, 20]
  late: [3, 4, 5, 6, 8, 10, 12, 15]
  early: [-4, -3, -2, 2, 3, 4, 5, 6, 10]
let:
  fast: slow + gain
  gap: late + early
  ride: slow * gap / gain
  miles: fast * ride / 60
  due: ride + early
  off: abs(early)
require:
  - gap >= 3 and is_integer(ride) and 12 <= due <= 90
  - kind != 'miles' or is_integer(miles) and miles >= 8
cases:
  miles: kind == 'miles'
  minutes: kind == 'minutes'

ask: |
  If Imani drives to a rehearsal at {{ slow }} miles per hour, she will be {{ late }} minutes late.
  At {{ fast }} miles per hour, she will be {{ off }} minutes
  {% if early > 0 %}early{% else %}late{% endif %}. {% if kind == 'miles' %}How many miles is the
  drive?{% else %}In how many minutes does the rehearsal start, if she is leaving now?{% endif %}
answer: miles if kind == 'miles' else due
check: >-
  solve([60 * d / slow == t + late, 60 * d / fast == t - early], [d, t])[0 if kind == 'miles' else
  1]
plausible: is_integer(given) and given > 0
space: 3cm
hint: By how many minutes do the two driving times differ?
insight: The distance is the same at both speeds, and the two times differ by a known amount.
solution: |
  The slower drive takes {{ gap }} minutes longer. If the faster one takes $t$ minutes, the equal
  distances give ${{ fast }}t = {{ slow }}(t + {{ gap }})$, so $t = {{ ride }}$.
  {% if kind == 'miles' %}
  The drive is ${{ fast }} \cdot \frac{{ ride }}{60} = {{ answer }}$ miles.
  {% else %}
  The slower drive takes {{ calc(expr="ride + gap") }} minutes and ends {{ late }} minutes late, so
  the rehearsal starts in {{ answer }} minutes.
  {% endif %}
mistakes:
  - answer: slow * ride / 60 if kind == 'miles' else ride
    feedback: >-
      {% if kind == 'miles' %}That pairs the slower speed with the faster time.{% else %}That is the
      time of the faster drive.{% endif %}
  - answer: fast * (ride + gap) / 60 if kind == 'miles' else ride + gap
    feedback: >-
      {% if kind == 'miles' %}That pairs the faster speed with the slower time.{% else %}That is the
      time of the slower drive.{% endif %}
  - answer: >-
      slow * fast * (late - early) / (60 * gain) if kind == 'miles' else (slow * late - fast *
      early) / gain
    feedback: >-
      Check whether the faster drive ends before or after the start. The times differ by {{ gap }}
      minutes.
