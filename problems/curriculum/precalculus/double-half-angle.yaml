id: double-half-angle
title: Double-angle and half-angle formulas
title.es: Fórmulas del ángulo doble y del ángulo medio
skills: [double-half-angle]

instruction: Find the exact value.
instruction.es: Halla el valor exacto.
params: {legs: [[3, 4], [4, 3], [5, 12], [12, 5], [8, 15], [15, 8], [7, 24], [24, 7]]}
let:
  c: legs[0] / norm(legs) * (1 if quadrant in [1, 4] else -1)
  s: legs[1] / norm(legs) * (1 if quadrant < 3 else -1)
  t: acos(c) if s > 0 else 2 * pi - acos(c)
  low: (quadrant - 1) * pi / 2
  high: quadrant * pi / 2
  known: s if start == 'sin' else c
  double: 2 * s * c if fn == 'sin' else c^2 - s^2 if fn == 'cos' else 2 * s * c / (c^2 - s^2)
  value(u): sin(u) if fn == 'sin' else cos(u) if fn == 'cos' else tan(u)
ask: Suppose that ${{ start }}\,\theta = {{ known }}$ and ${{ low }} < \theta < {{ high }}$. Find ${{ fn }}\,2\theta$.
ask.es: Supón que ${{ start }}\,\theta = {{ known }}$ y que ${{ low }} < \theta < {{ high }}$. Halla ${{ fn }}\,2\theta$.
answer: double
check: value(2 * t)
hint: Find both $\sin\theta$ and $\cos\theta$ first, with the right signs.
hint.es: Primero halla $\sin\theta$ y $\cos\theta$, con los signos correctos.
solution: |
  In this quadrant, $\sin\theta = {{ s }}$ and $\cos\theta = {{ c }}$. So
  {% if fn == "sin" %}$\sin 2\theta = 2\sin\theta\cos\theta = {{ show(expr="2 * s * c") }} = {{ answer }}$.
  {% elif fn == "cos" %}$\cos 2\theta = \cos^2\theta - \sin^2\theta = {{ calc(expr="c^2") }} - {{ calc(expr="s^2") }} = {{ answer }}$.
  {% else %}$\tan 2\theta = \frac{2\sin\theta\cos\theta}{\cos^2\theta - \sin^2\theta} = {{ calc(expr="2 * s * c") }} \div
  {{ calc(expr="c^2 - s^2") }} = {{ answer }}$.{% endif %}
solution.es: |
  En este cuadrante, $\sin\theta = {{ s }}$ y $\cos\theta = {{ c }}$. Entonces
  {% if fn == "sin" %}$\sin 2\theta = 2\sin\theta\cos\theta = {{ show(expr="2 * s * c") }} = {{ answer }}$.
  {% elif fn == "cos" %}$\cos 2\theta = \cos^2\theta - \sin^2\theta = {{ calc(expr="c^2") }} - {{ calc(expr="s^2") }} = {{ answer }}$.
  {% else %}$\tan 2\theta = \frac{2\sin\theta\cos\theta}{\cos^2\theta - \sin^2\theta} = {{ calc(expr="2 * s * c") }} \div
  {{ calc(expr="c^2 - s^2") }} = {{ answer }}$.{% endif %}

tiers:
  easy:
    params: {start: [sin, cos], fn: [sin, cos]}
    require: norm(legs) < 25
    let: {quadrant: 1}
    mistakes: &double
      - answer: 2 * (s if fn == 'sin' else c if fn == 'cos' else s / c)
        feedback: Doubling the angle does not double the value.
        feedback.es: Duplicar el ángulo no duplica el valor.
      - answer: -double
        feedback: Check the signs, and the order of any subtraction.
        feedback.es: Revisa los signos y el orden de las restas.
  medium:
    params: {start: [sin, cos], fn: [sin, cos, tan], quadrant: 2..4}
    mistakes: *double
  hard:
    params: {start: [sin, cos], fn: [sin, cos], quadrant: 2..4}
    let: {square: "(1 - c) / 2 if fn == 'sin' else (1 + c) / 2", side: "-1 if fn == 'cos' and quadrant > 2 else 1"}
    ask: |-
      Suppose that ${{ start }}\,\theta = {{ known }}$ and ${{ low }} < \theta < {{ high }}$. Find
      ${{ fn }}\,\frac{\theta}{2}$.
    ask.es: |-
      Supón que ${{ start }}\,\theta = {{ known }}$ y que ${{ low }} < \theta < {{ high }}$. Halla
      ${{ fn }}\,\frac{\theta}{2}$.
    answer: side * sqrt(square)
    check: value(t / 2)
    solution: |
      Here $\cos\theta = {{ c }}$, so ${{ fn }}^2\frac{\theta}{2} = \frac{1 {% if fn == "sin" %}-{% else %}+{% endif %} \cos\theta}{2} =
      {{ square }}$. Since ${{ calc(expr="low / 2") }} < \frac{\theta}{2} < {{ calc(expr="high / 2") }}$, the root to
      take is ${{ answer }}$.
    solution.es: |
      Aquí $\cos\theta = {{ c }}$, así que ${{ fn }}^2\frac{\theta}{2} = \frac{1 {% if fn == "sin" %}-{% else %}+{% endif %} \cos\theta}{2} =
      {{ square }}$. Como ${{ calc(expr="low / 2") }} < \frac{\theta}{2} < {{ calc(expr="high / 2") }}$, la raíz que
      corresponde es ${{ answer }}$.
    mistakes:
      - answer: -side * sqrt(square)
        feedback: The sign comes from the quadrant of $\frac{\theta}{2}$, not of $\theta$.
        feedback.es: El signo depende del cuadrante de $\frac{\theta}{2}$, no del de $\theta$.
      - answer: side * sqrt(1 - square)
        feedback: Sine uses $1 - \cos\theta$, and cosine uses $1 + \cos\theta$.
        feedback.es: El seno usa $1 - \cos\theta$ y el coseno usa $1 + \cos\theta$.
