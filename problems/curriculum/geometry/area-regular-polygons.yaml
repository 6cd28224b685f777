id: area-regular-polygons
title: Area of regular polygons
title.es: Área de polígonos regulares
skills: [area-regular-polygons]
drill: 9

params: {u: [cm, m, in, ft]}
let:
  O: "[0, 0]"
  half: 180 / n
  corners: "[polar(1, -90 - half + 2 * half * j) for j in 0..n - 1]"
  M: midpoint(corners[0], corners[1])
figure:
  alt: |
    A regular polygon with {{ n }} sides.{% if by_side %} A side is {{ s }} {{ u }}.{% endif %}{% if by_apothem %} The
    apothem is {{ a }} {{ u }}.{% endif %}
  alt.es: |
    Un polígono regular de {{ n }} lados.{% if by_side %} El lado mide {{ s }} {{ u }}.{% endif %}{% if by_apothem %} La
    apotema mide {{ a }} {{ u }}.{% endif %}
  width: 3cm
  draw:
    - {polygon: corners}
    - {line: ["corners[0]", "corners[1]"], label: "{{ s }} {{ u }}", side: below, when: by_side}
    - {line: [O, M], style: dashed, when: by_apothem}
    - {text: "{{ a }} {{ u }}", at: [0.42, "M[1] * 0.35"], when: by_apothem}
    - {angle: [O, M, "corners[0]"], when: by_apothem}
    - {point: O}
unit: "{{ u }}²"
hint: The area is half the apothem times the perimeter.
hint.es: El área es la mitad de la apotema por el perímetro.

tiers:
  easy:
    instruction: Use the side and the apothem shown to find the area of each regular polygon.
    instruction.es: Usa el lado y la apotema que se muestran para hallar el área de cada polígono regular.
    params: {n: [5, 6, 7, 8, 10], s: "range(4, 20, 2)"}
    let: {a: "round(s / 2 / tan(radians(half)), 1) * 1.0", by_side: true, by_apothem: true}
    answer: a * n * s / 2
    check: sum(s * a / 2 for j in 1..n)
    solution: |
      The perimeter is ${{ n }} \cdot {{ s }} = {{ n * s }}$. So the area is
      $\frac{1}{2} \cdot {{ a }} \cdot {{ n * s }} = {{ answer }}$.
    solution.es: |
      El perímetro es ${{ n }} \cdot {{ s }} = {{ n * s }}$. Así, el área es
      $\frac{1}{2} \cdot {{ a }} \cdot {{ n * s }} = {{ answer }}$.
    mistakes:
      - answer: a * n * s
        feedback: Take half of the apothem times the perimeter.
        feedback.es: Toma la mitad de la apotema por el perímetro.
      - answer: a * s / 2
        feedback: That is one triangle. The polygon has {{ n }} of them.
        feedback.es: Ese es un triángulo. El polígono tiene {{ n }}.
  medium:
    instruction: Find the exact area of each regular polygon, in simplest radical form.
    instruction.es: Halla el área exacta de cada polígono regular, con radicales simplificados.
    params: {n: [3, 6], m: 2..10, by_side: [true, false]}
    let: {by_apothem: not by_side, s: 2 * m if by_side else 6 * m / sqrt(3), a: s / 2 / tan(radians(half))}
    require: by_side or n == 6
    answer: a * n * s / 2
    form: simplified-radical
    check: (1 if n == 3 else 6) * s^2 * sqrt(3) / 4
    solution: |
      The apothem and half a side are the legs of a $30^\circ$-$60^\circ$-$90^\circ$ triangle. So the apothem is ${{ a }}$, a
      side is ${{ s }}$, and the perimeter is ${{ calc(expr="n * s") }}$. The area is
      $\frac{1}{2} \cdot {{ a }} \cdot {{ calc(expr="n * s") }} = {{ answer }}$.
    solution.es: |
      La apotema y medio lado son los catetos de un triángulo $30^\circ$-$60^\circ$-$90^\circ$. Así, la apotema es ${{ a }}$,
      el lado ${{ s }}$ y el perímetro ${{ calc(expr="n * s") }}$. El área es
      $\frac{1}{2} \cdot {{ a }} \cdot {{ calc(expr="n * s") }} = {{ answer }}$.
    mistakes:
      - answer: a * n * s
        feedback: Take half of the apothem times the perimeter.
        feedback.es: Toma la mitad de la apotema por el perímetro.
      - answer: a * s / 2
        feedback: That is one triangle. The polygon has {{ n }} of them.
        feedback.es: Ese es un triángulo. El polígono tiene {{ n }}.
  hard:
    instruction: Find the area of each regular polygon. Round only the answer, to the nearest whole number.
    instruction.es: Halla el área de cada polígono regular. Redondea solo la respuesta, al entero más cercano.
    params: {n: [5, 8, 9, 10], m: 3..14, by_side: [true, false]}
    let:
      by_apothem: not by_side
      s: m if by_side else 2 * m * tan(radians(half))
      a: m / 2 / tan(radians(half)) if by_side else m
      area: a * n * s / 2
    require: round(area - 0.1) == round(area + 0.1)
    answer: area
    places: 0
    check: n * (a^2 + s^2 / 4) * sin(radians(360 / n)) / 2
    solution: |
      Half of a central angle is ${{ half }}^\circ$, so $\tan {{ half }}^\circ = \frac{s / 2}{a}$. Then
      ${% if by_side %}a \approx {{ a | places(n=3) }}{% else %}s \approx {{ s | places(n=3) }}{% endif %}$, and the area is
      $\frac{1}{2} \cdot a \cdot {{ n }}s \approx {{ area | places(n=0) }}$.
    solution.es: |
      Medio ángulo central mide ${{ half }}^\circ$, así que $\tan {{ half }}^\circ = \frac{s / 2}{a}$. Entonces
      ${% if by_side %}a \approx {{ a | places(n=3) }}{% else %}s \approx {{ s | places(n=3) }}{% endif %}$, y el área es
      $\frac{1}{2} \cdot a \cdot {{ n }}s \approx {{ area | places(n=0) }}$.
    mistakes:
      - answer: 2 * area
        feedback: Use half of a side in the right triangle, and half of the apothem times the perimeter for the area.
        feedback.es: Usa medio lado en el triángulo rectángulo, y la mitad de la apotema por el perímetro para el área.
      - answer: area / n
        feedback: That is one triangle. The polygon has {{ n }} of them.
        feedback.es: Ese es un triángulo. El polígono tiene {{ n }}.
