id: sum-difference-formulas
title: Sum and difference formulas
title.es: Fórmulas de suma y diferencia de ángulos
skills: [sum-difference-formulas]

instruction: Use a sum or difference formula to find the exact value.
instruction.es: Usa una fórmula de suma o diferencia para hallar el valor exacto.
params: {fn: [sin, cos], s: [-1, 1]}
let:
  value(u): sin(u) if fn == 'sin' else cos(u)
  left: sa * cb if fn == 'sin' else ca * cb
  right: s * ca * sb if fn == 'sin' else -s * sa * sb
  sa: sin(A)
  ca: cos(A)
  sb: sin(B)
  cb: cos(B)
  A: radians(p)
  B: radians(q)
answer: left + right
check: value(A + s * B)
hint: $\sin(A \pm B) = \sin A\cos B \pm \cos A\sin B$ and $\cos(A \pm B) = \cos A\cos B \mp \sin A\sin B$.
hint.es: $\sin(A \pm B) = \sin A\cos B \pm \cos A\sin B$ y $\cos(A \pm B) = \cos A\cos B \mp \sin A\sin B$.

tiers:
  easy:
    params: {d: [30, 45, 60, 120, 135, 150], q: 5..40}
    let: {p: d - s * q}
    require: p > q and p % 15 != 0 and q % 15 != 0
    ask: |-
      {% if fn == "sin" %}$\sin {{ p }}^\circ\cos {{ q }}^\circ {% if s > 0 %}+{% else %}-{% endif %} \cos {{ p }}^\circ\sin
      {{ q }}^\circ$
      {% else %}$\cos {{ p }}^\circ\cos {{ q }}^\circ {% if s > 0 %}-{% else %}+{% endif %} \sin {{ p }}^\circ\sin
      {{ q }}^\circ${% endif %}
    answer: value(radians(d))
    check: left + right
    solution: |
      This is the formula for ${{ fn }}({{ p }}^\circ {% if s > 0 %}+{% else %}-{% endif %} {{ q }}^\circ) = {{ fn }}\,{{ d }}^\circ =
      {{ answer }}$.
    solution.es: |
      Esta es la fórmula de ${{ fn }}({{ p }}^\circ {% if s > 0 %}+{% else %}-{% endif %} {{ q }}^\circ) = {{ fn }}\,{{ d }}^\circ =
      {{ answer }}$.
    mistakes:
      - answer: value(radians(90 - d))
        feedback: Check whether this is the formula for a sine or a cosine.
        feedback.es: Revisa si es la fórmula de un seno o de un coseno.
      - answer: -value(radians(d))
        feedback: Check the sign at ${{ d }}^\circ$.
        feedback.es: Revisa el signo en ${{ d }}^\circ$.
  medium:
    params: {p: [30, 60, 120, 150, 210, 240, 300], measure: [deg, rad]}
    require: s > 0 or p == 60
    let: {q: 45, d: p + s * q, t: radians(d)}
    ask: |-
      {% if measure == "deg" %}${{ fn }}\,{{ d }}^\circ${% else %}$\displaystyle {{ fn }}\left({{ t }}\right)${% endif %}
    solution: |
      Write the angle as {% if measure == "deg" %}${{ p }}^\circ {% if s > 0 %}+{% else %}-{% endif %} 45^\circ${% else %}${{ A }} +
      {{ calc(expr="s * B") }}${% endif %}.
      The formula gives {% if fn == "sin" %}${{ show(expr="sa * cb") }} {% if s > 0 %}+{% else %}-{% endif %} \left({{ show(expr="ca * sb") }}\right)
      {% else %}${{ show(expr="ca * cb") }} {% if s > 0 %}-{% else %}+{% endif %} \left({{ show(expr="sa * sb") }}\right){% endif %} =
      {{ answer }}$.
    solution.es: |
      Escribe el ángulo como {% if measure == "deg" %}${{ p }}^\circ {% if s > 0 %}+{% else %}-{% endif %} 45^\circ${% else %}${{ A }} +
      {{ calc(expr="s * B") }}${% endif %}.
      La fórmula da {% if fn == "sin" %}${{ show(expr="sa * cb") }} {% if s > 0 %}+{% else %}-{% endif %} \left({{ show(expr="ca * sb") }}\right)
      {% else %}${{ show(expr="ca * cb") }} {% if s > 0 %}-{% else %}+{% endif %} \left({{ show(expr="sa * sb") }}\right){% endif %} =
      {{ answer }}$.
    mistakes: &formula
      - answer: left - right
        feedback: |
          Check the middle sign: sine keeps it, and cosine changes it.
        feedback.es: |
          Revisa el signo central: el seno lo conserva y el coseno lo cambia.
      - answer: value(A) + s * value(B)
        feedback: A sine or a cosine does not distribute over a sum or a difference.
        feedback.es: El seno y el coseno no se distribuyen sobre una suma o una resta.
  hard:
    params: {u: [[3, 4], [4, 3], [8, 15]], v: [[5, 12], [12, 5], [3, 4]], qa: 1..2, qb: [1, 4]}
    let:
      sa: u[1] / norm(u)
      ca: u[0] / norm(u) * (1 if qa == 1 else -1)
      cb: v[0] / norm(v)
      sb: v[1] / norm(v) * (1 if qb == 1 else -1)
      A: asin(sa) if qa == 1 else pi - asin(sa)
      B: acos(cb) * sign(sb)
    require: norm(u) != norm(v)
    ask: |-
      $\sin A = {{ sa }}$ with $A$ in quadrant {% if qa == 1 %}I{% else %}II{% endif %},
      and $\cos B = {{ cb }}$ with $B$ in quadrant {% if qb == 1 %}I{% else %}IV{% endif %}.
      Find ${{ fn }}(A {% if s > 0 %}+{% else %}-{% endif %} B)$.
    ask.es: |-
      $\sin A = {{ sa }}$ con $A$ en el cuadrante {% if qa == 1 %}I{% else %}II{% endif %},
      y $\cos B = {{ cb }}$ con $B$ en el cuadrante {% if qb == 1 %}I{% else %}IV{% endif %}.
      Halla ${{ fn }}(A {% if s > 0 %}+{% else %}-{% endif %} B)$.
    solution: |
      From $\sin^2\theta + \cos^2\theta = 1$ and the quadrants, $\cos A = {{ ca }}$ and $\sin B = {{ sb }}$. The
      formula's two terms give ${{ left }} + {{ right }} = {{ answer }}$.
    solution.es: |
      Por $\sin^2\theta + \cos^2\theta = 1$ y los cuadrantes, $\cos A = {{ ca }}$ y $\sin B = {{ sb }}$. Los dos
      términos de la fórmula dan ${{ left }} + {{ right }} = {{ answer }}$.
    mistakes: *formula
