id: unit-circle-values
title: Exact values on the unit circle
title.es: Valores exactos en el círculo unitario
skills: [unit-circle-values]

instruction: Find the exact value.
instruction.es: Halla el valor exacto.
let:
  t: radians(d)
  px: cos(t)
  py: sin(t)
  value(k, u, v): v if k == 'sin' else u if k == 'cos' else v / u if k == 'tan' else 1 / v if k == 'csc' else 1 / u if k == 'sec' else u / v
require: d % 30 == 0 or d % 45 == 0
ask: $\displaystyle {{ fn }}\left({{ t }}\right)$
answer: value(fn, px, py)
check: value(fn, sin(pi/2 - t), cos(pi/2 - t))
hint: Find the point $(x, y)$ where the angle meets the unit circle.
hint.es: Halla el punto $(x, y)$ donde el ángulo corta el círculo unitario.
solution: |
  The angle meets the unit circle at $(x, y) = \left({{ px }}, {{ py }}\right)$.
  So ${{ fn }}\,\theta = {% if fn == "sin" %}y{% elif fn == "cos" %}x{% elif fn == "tan" %}\frac{y}{x}
  {% elif fn == "csc" %}\frac{1}{y}{% elif fn == "sec" %}\frac{1}{x}{% else %}\frac{x}{y}{% endif %} = {{ answer }}$.
solution.es: |
  El ángulo corta el círculo unitario en $(x, y) = \left({{ px }}, {{ py }}\right)$.
  Entonces ${{ fn }}\,\theta = {% if fn == "sin" %}y{% elif fn == "cos" %}x{% elif fn == "tan" %}\frac{y}{x}
  {% elif fn == "csc" %}\frac{1}{y}{% elif fn == "sec" %}\frac{1}{x}{% else %}\frac{x}{y}{% endif %} = {{ answer }}$.
mistakes:
  - answer: -value(fn, px, py)
    feedback: Check the signs of $x$ and $y$ at that angle.
    feedback.es: Revisa los signos de $x$ y de $y$ en ese ángulo.
  - answer: value(fn, py, px)
    feedback: |
      The point is $(\cos\theta, \sin\theta)$: you swapped the coordinates.
    feedback.es: |
      El punto es $(\cos\theta, \sin\theta)$: intercambiaste las coordenadas.

tiers:
  easy:
    params: {fn: [sin, cos], d: "range(0, 360, 15)"}
    ask: ${{ fn }}\,{{ d }}^\circ$
  medium:
    params: {fn: [sin, cos, tan], d: "range(30, 330, 15)"}
    require: d % 90 != 0
  hard:
    params: {fn: [sec, csc, cot], d: "range(-330, 510, 15)"}
    require: d % 90 != 0
