id: area-composite-figures
title: Area of composite figures
title.es: Área de figuras compuestas
skills: [area-composite-figures]
drill: 12

instruction: Find each shaded area. Corners that look square are square. Use 3.14 for $\pi$, and do not round.
instruction.es: Halla cada área sombreada. Los ángulos que parecen rectos lo son. Usa 3.14 para $\pi$ y no redondees.
params: {u: [cm, m, in, ft]}
ask: "Shaded area:"
ask.es: "Área sombreada:"
unit: "{{ u }}²"
hint: Split the figure into shapes that you know, or subtract a missing piece from a larger shape.
hint.es: Separa la figura en formas conocidas, o resta la parte que falta de una forma mayor.

tiers:
  easy:
    params: {w: 8..14, h: 7..w - 1, a: 3..w - 4, b: 3..h - 3}
    figure:
      alt: |
        An L shape, {{ w }} {{ u }} wide and {{ h }} {{ u }} high. Its top edge is {{ a }} {{ u }} and its right edge is
        {{ b }} {{ u }}.
      alt.es: |
        Una figura en L de {{ w }} {{ u }} de ancho y {{ h }} {{ u }} de alto.
        El borde superior mide {{ a }} {{ u }} y el derecho, {{ b }} {{ u }}.
      draw:
        - polygon: [[0, 0], [w, 0], [w, b], [a, b], [a, h], [0, h]]
          sides: ["{{ w }} {{ u }}", "{{ b }} {{ u }}", "", "", "{{ a }} {{ u }}", "{{ h }} {{ u }}"]
          style: shaded
    answer: w * b + a * (h - b)
    check: w * h - (w - a) * (h - b)
    solution: |
      The bottom rectangle is ${{ w }} \times {{ b }} = {{ w * b }}$. The one above it is
      ${{ a }} \times ({{ h }} - {{ b }}) = {{ a * (h - b) }}$. Together they make {{ answer }}.
    solution.es: |
      El rectángulo de abajo mide ${{ w }} \times {{ b }} = {{ w * b }}$. El de arriba mide
      ${{ a }} \times ({{ h }} - {{ b }}) = {{ a * (h - b) }}$. Juntos suman {{ answer }}.
    mistakes:
      - answer: w * h
        feedback: That includes the missing corner.
        feedback.es: Eso incluye la esquina que falta.
      - answer: w * b + a * h
        feedback: Those two rectangles overlap. Count the corner only once.
        feedback.es: Esos dos rectángulos se superponen. Cuenta la esquina una sola vez.
  medium:
    params: {w: [6, 8, 10, 12, 14], h: w / 2 - 1..w / 2 + 2, t: 3..w / 2 + 1}
    figure:
      alt: A rectangle of {{ w }} by {{ h }} {{ u }}, with a triangle {{ t }} {{ u }} high on its top side.
      alt.es: Un rectángulo de {{ w }} por {{ h }} {{ u }}, con un triángulo de {{ t }} {{ u }} de altura sobre el lado superior.
      draw:
        - {polygon: [[0, 0], [w, 0], [w, h], [w / 2, h + t], [0, h]], sides: ["{{ w }} {{ u }}", "", "", "", "{{ h }} {{ u }}"], style: shaded}
        - {line: [[0, h], [w, h]], style: dashed}
        - {line: [[w / 2, h + t], [w + 1, h + t]], style: dashed}
        - {line: [[w, h], [w + 1, h], [w + 1, h + t]], style: dashed}
        - {line: [[w + 1, h], [w + 1, h + t]], style: dashed, label: "{{ t }} {{ u }}", side: right}
    answer: w * h + w * t / 2
    check: 2 * (w / 2) * (h + h + t) / 2
    solution: |
      The rectangle is ${{ w }} \times {{ h }} = {{ w * h }}$. The triangle is
      $\frac{1}{2} \times {{ w }} \times {{ t }} = {{ w * t // 2 }}$. Together they make {{ answer }}.
    solution.es: |
      El rectángulo mide ${{ w }} \times {{ h }} = {{ w * h }}$. El triángulo mide
      $\frac{1}{2} \times {{ w }} \times {{ t }} = {{ w * t // 2 }}$. Juntos suman {{ answer }}.
    mistakes:
      - answer: w * (h + t)
        feedback: The triangle's area is half of its base times its height.
        feedback.es: El área del triángulo es la mitad de la base por la altura.
      - answer: w * h
        feedback: That is the rectangle. Add the triangle.
        feedback.es: Ese es el rectángulo. Suma el triángulo.
  hard:
    params: {r: 2..7, w: 2 * r + 1..3 * r + 1, s: 0..1}
    let: {h: 2 * r, curved: 3.14 * r^2 if s == 0 else 1.57 * r^2, g: 2 * s - 1}
    cases: {hole: s == 0, end: s == 1}
    figure:
      alt: |
        A shaded rectangle of {{ w }} by {{ h }} {{ u }}, {% if s == 0 %}less a circle that touches both long
        sides{% else %}with a semicircle on a short side{% endif %}.
      alt.es: |
        Un rectángulo sombreado de {{ w }} por {{ h }} {{ u }}, {% if s == 0 %}menos un círculo que toca ambos lados
        largos{% else %}con un semicírculo en un lado corto{% endif %}.
      draw:
        - {sector: [w, r], radius: r, from: -90, to: 90, style: shaded, when: s == 1}
        - {polygon: [[0, 0], [w, 0], [w, h], [0, h]], sides: ["{{ w }} {{ u }}", "", "", "{{ h }} {{ u }}"], style: shaded}
        - {circle: [w / 2, r], radius: r, style: white, when: s == 0}
    answer: w * h + g * curved
    check: w * h + [-0.785, 0.3925][s] * h * h
    solution: |
      The rectangle is ${{ w }} \times {{ h }} = {{ w * h }}$. The radius is {{ r }}, so the
      {% if s == 0 %}circle{% else %}semicircle{% endif %} is
      $3.14 \times {{ r }}^2{% if s == 1 %} \div 2{% endif %} = {{ curved }}$.
      The shaded area is ${{ w * h }} {% if s == 0 %}-{% else %}+{% endif %} {{ curved }} = {{ answer }}$.
    solution.es: |
      El rectángulo mide ${{ w }} \times {{ h }} = {{ w * h }}$. El radio es {{ r }}, así que el
      {% if s == 0 %}círculo{% else %}semicírculo{% endif %} mide
      $3.14 \times {{ r }}^2{% if s == 1 %} \div 2{% endif %} = {{ curved }}$.
      El área sombreada es ${{ w * h }} {% if s == 0 %}-{% else %}+{% endif %} {{ curved }} = {{ answer }}$.
    mistakes:
      - answer: w * h + 4 * g * curved
        feedback: The {{ h }} is the diameter. Halve it to get the radius.
        feedback.es: El {{ h }} es el diámetro. Divídelo entre 2 para obtener el radio.
      - answer: w * h + 3.14 * r^2
        feedback: "{% if s == 0 %}The circle is not shaded, so subtract it.{% else %}Add only half of the circle.{% endif %}"
        feedback.es: |
          {% if s == 0 %}El círculo no está sombreado, así que réstalo.{% else %}Suma solo la mitad del círculo.{% endif %}
