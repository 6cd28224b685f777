id: arc-length-sector-area
title: Arc length and sector area
title.es: Longitud de arco y área del sector
skills: [arc-length-sector-area]
drill: 9

let: {O: "[0, 0]", A: "[r, 0]", B: "polar(r, t)", share: t / 360}
params: {u: [cm, m, in, ft]}

tiers:
  easy:
    instruction: Find the length of the thick arc, in terms of $\pi$.
    instruction.es: Halla la longitud del arco grueso, en términos de $\pi$.
    params: {r: 2..18, t: [60, 72, 90, 120, 135, 150]}
    require: denominator(2 * r * share) <= 2 and 2 * r * share != 1
    figure:
      alt: An arc with a central angle of {{ t }} degrees and a radius of {{ r }} {{ u }}.
      alt.es: Un arco con ángulo central de {{ t }} grados y radio de {{ r }} {{ u }}.
      width: 3cm
      draw:
        - {circle: O, radius: r}
        - {arc: O, radius: r, from: 0, to: t, style: thick}
        - {line: [O, A], label: "{{ r }} {{ u }}", side: below}
        - {line: [O, B]}
        - {angle: [A, O, B], label: '${{ t }}^\circ$'}
    answer: share * 2 * pi * r
    unit: "{{ u }}"
    check: r * radians(t)
    hint: What fraction of the whole circumference is the arc?
    hint.es: ¿Qué fracción de la circunferencia completa es el arco?
    solution: |
      The arc is $\frac{ {{ t }} }{360} = {{ share }}$ of the circle. The circumference is ${{ 2 * r }}\pi$, so the arc is
      ${{ share }} \cdot {{ 2 * r }}\pi = {{ answer }}$.
    solution.es: |
      El arco es $\frac{ {{ t }} }{360} = {{ share }}$ de la circunferencia. Esta mide ${{ 2 * r }}\pi$, así que el arco mide
      ${{ share }} \cdot {{ 2 * r }}\pi = {{ answer }}$.
    mistakes:
      - answer: share * pi * r^2
        feedback: That is the area of the sector. Use the circumference.
        feedback.es: Esa es el área del sector. Usa la longitud de la circunferencia.
      - answer: share * pi * r
        feedback: The circumference is $2\pi r$.
        feedback.es: La circunferencia mide $2\pi r$.
  medium:
    instruction: Find the area of the shaded sector, in terms of $\pi$.
    instruction.es: Halla el área del sector sombreado, en términos de $\pi$.
    params: {r: 3..15, t: [60, 80, 100, 120, 135, 150, 210, 225, 240, 270]}
    let: {rest: "min(t, 360 - t)"}
    require: denominator(r^2 * share) <= 3 and r^2 * share != 1
    figure:
      alt: A circle of radius {{ r }} {{ u }}, with {% if t > 180 %}all but {% endif %}a sector of {{ rest }} degrees shaded.
      alt.es: |
        Un círculo de radio {{ r }} {{ u }}, en el que está sombreado {% if t > 180 %}todo menos {% endif %}un sector de
        {{ rest }} grados.
      width: 3cm
      draw:
        - {circle: O, radius: r}
        - {sector: O, radius: r, from: 0 if t < 180 else rest, to: t if t < 180 else 360, style: shaded}
        - {line: [O, A], label: "{{ r }} {{ u }}", side: below}
        - {angle: [A, O, "polar(r, rest)"], label: '${{ rest }}^\circ$'}
    answer: share * pi * r^2
    unit: "{{ u }}²"
    check: r^2 * radians(t) / 2
    hint: What fraction of the whole circle is shaded?
    hint.es: ¿Qué fracción del círculo completo está sombreada?
    solution: |
      The shaded angle is ${{ t }}^\circ$, which is ${{ share }}$ of the circle. The circle's area is ${{ r * r }}\pi$, so
      the sector's is ${{ share }} \cdot {{ r * r }}\pi = {{ answer }}$.
    solution.es: |
      El ángulo sombreado mide ${{ t }}^\circ$, que es ${{ share }}$ del círculo. El área del círculo es ${{ r * r }}\pi$,
      así que la del sector es ${{ share }} \cdot {{ r * r }}\pi = {{ answer }}$.
    mistakes:
      - answer: share * 2 * pi * r
        feedback: That is the arc length. Use the area of the circle.
        feedback.es: Esa es la longitud del arco. Usa el área del círculo.
      - answer: (1 - share) * pi * r^2
        feedback: That is the part that is not shaded.
        feedback.es: Esa es la parte sin sombrear.
  hard:
    instruction: Find the area of the shaded segment, to the nearest tenth. Use the $\pi$ key.
    instruction.es: Halla el área del segmento sombreado, a la décima más cercana. Usa la tecla $\pi$.
    params: {r: 4..16, t: [60, 90, 120]}
    let: {wedge: share * pi * r^2, inner: r^2 * sin(radians(t)) / 2, area: wedge - inner}
    require: round(area - 0.01, 1) == round(area + 0.01, 1)
    figure:
      alt: The region between a chord and its arc of {{ t }} degrees is shaded. The radius is {{ r }} {{ u }}.
      alt.es: Está sombreada la región entre una cuerda y su arco de {{ t }} grados. El radio mide {{ r }} {{ u }}.
      width: 3cm
      draw:
        - {circle: O, radius: r}
        - {sector: O, radius: r, from: 0, to: t, style: shaded}
        - {polygon: [O, A, B], style: white, sides: ["{{ r }} {{ u }}", "", ""]}
        - {text: '${{ t }}^\circ$', at: "polar(1.24 * r, t / 2)"}
        - {point: O}
    answer: area
    places: 1
    unit: "{{ u }}²"
    check: r^2 * (radians(t) / 2 - sin(radians(t / 2)) * cos(radians(t / 2)))
    hint: Take the area of the triangle away from the area of the sector.
    hint.es: Resta el área del triángulo del área del sector.
    solution: |
      The sector's area is $\frac{ {{ t }} }{360} \cdot \pi \cdot {{ r }}^2 = {{ wedge }}$. The triangle has base {{ r }} and
      height ${{ calc(expr="r * sin(radians(t))") }}$, so its area is ${{ inner }}$. The difference is about {{ area | places(n=1) }}.
    solution.es: |
      El área del sector es $\frac{ {{ t }} }{360} \cdot \pi \cdot {{ r }}^2 = {{ wedge }}$. El triángulo tiene base {{ r }}
      y altura ${{ calc(expr="r * sin(radians(t))") }}$, así que su área es ${{ inner }}$. La diferencia es aproximadamente {{ area | places(n=1) }}.
    mistakes:
      - answer: wedge
        feedback: That is the whole sector. Subtract the triangle.
        feedback.es: Ese es el sector completo. Resta el triángulo.
      - answer: inner
        feedback: That is the triangle. Subtract it from the sector.
        feedback.es: Ese es el triángulo. Réstalo del sector.
