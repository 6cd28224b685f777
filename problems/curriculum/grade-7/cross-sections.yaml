id: cross-sections
title: Cross sections of solids
title.es: Secciones transversales de sólidos
skills: [cross-sections]
drill: 8

instruction: A plane slices each solid. Answer the question about the cross section.
instruction.es: Un plano corta cada sólido. Responde la pregunta sobre la sección transversal.
hint: Picture the flat face that the cut leaves. A cut parallel to the base has the same shape as the base.
hint.es: Imagina la cara plana que deja el corte. Un corte paralelo a la base tiene la misma forma que la base.

tiers:
  easy:
    params: {s: 0..7}
    let:
      solid: s // 2
      shape: "['circle', 'rectangle', 'circle', 'triangle', 'square', 'triangle', 'triangle', 'rectangle'][s]"
    figure:
      alt: |
        {% if solid == 0 %}A cylinder{% elif solid == 1 %}A cone{% elif solid == 2 %}A square pyramid{% else %}A triangular
        prism{% endif %}.
      alt.es: |
        {% if solid == 0 %}Un cilindro{% elif solid == 1 %}Un cono{% elif solid == 2 %}Una pirámide de base cuadrada{% else %}Un
        prisma triangular{% endif %}.
      width: 1.7cm
      draw:
        - {cylinder: [3, 7.5], when: solid == 0}
        - {cone: [3, 7], when: solid == 1}
        - {pyramid: [6, 6], when: solid == 2}
        - {prism: [[0, 0], [5, 0], [2, 4]], depth: 8, when: solid == 3}
    ask: |
      The cut is {% if s == 0 %}parallel to the cylinder's bases{% elif s == 1 %}perpendicular to the cylinder's
      bases{% elif s == 2 %}parallel to the cone's base{% elif s == 3 %}straight down through the cone's
      tip{% elif s == 4 %}parallel to the pyramid's square base{% elif s == 5 %}straight down through the pyramid's
      tip{% elif s == 6 %}parallel to the prism's two bases{% else %}parallel to the face that this prism rests on{% endif %}.
      Name the shape.
    ask.es: |
      El corte {% if s == 0 %}es paralelo a las bases del cilindro{% elif s == 1 %}es perpendicular a las bases del
      cilindro{% elif s == 2 %}es paralelo a la base del cono{% elif s == 3 %}es vertical y pasa por la punta del
      cono{% elif s == 4 %}es paralelo a la base cuadrada de la pirámide{% elif s == 5 %}es vertical y pasa por la punta de la
      pirámide{% elif s == 6 %}es paralelo a las dos bases del prisma{% else %}es paralelo a la cara en que se apoya este
      prisma{% endif %}. Nombra la figura.
    answer: shape
    check: "['circle', 'circle', 'square', 'triangle'][solid] if s % 2 == 0 else 'triangle' if solid in [1, 2] else 'rectangle'"
    aliases:
      circle: [a circle, disk, un círculo]
      rectangle: [a rectangle, un rectángulo]
      square: [a square, un cuadrado]
      triangle: [a triangle, isosceles triangle, an isosceles triangle, un triángulo, triángulo isósceles]
    solution: |
      {% if s % 2 == 0 %}A cut parallel to a base has the shape of that base{% else %}{% if solid == 1 or solid == 2 %}The cut
      runs straight from the tip to two ends of a line across the base{% else %}The cut runs straight from one base to the
      other, keeping its width{% endif %}{% endif %}: {{ answer }}.
    solution.es: |
      {% if s % 2 == 0 %}Un corte paralelo a una base tiene la forma de esa base{% else %}{% if solid == 1 or solid == 2 %}El
      corte va en línea recta de la punta a los extremos de un segmento de la base{% else %}El corte va recto de una base a la
      otra y conserva su ancho{% endif %}{% endif %}: {{ answer }}.
    mistakes:
      - answer: "['rectangle', 'circle', 'triangle', 'circle', 'triangle', 'square', 'rectangle', 'triangle'][s]"
        feedback: That shape comes from a cut in another direction.
        feedback.es: Esa figura sale de un corte en otra dirección.
      - answer: "['cylinder', 'cone', 'pyramid', 'prism'][solid]"
        feedback: A cross section is flat. Name a flat shape.
        feedback.es: Una sección transversal es plana. Nombra una figura plana.
  medium:
    params: {s: 0..2, u: [cm, in], a: 4..9, b: 3..a - 1, c: 4..10}
    require: c not in [a, b]
    cases: {bottom: s == 0, front: s == 1, right: s == 2}
    let: {p: "[a, a, b][s]", q: "[b, c, c][s]"}
    figure:
      alt: A box that is {{ a }} {{ u }} wide, {{ b }} {{ u }} deep and {{ c }} {{ u }} high.
      alt.es: Una caja de {{ a }} {{ u }} de ancho, {{ b }} {{ u }} de fondo y {{ c }} {{ u }} de alto.
      draw:
        - {cuboid: [a, b, c], labels: ["{{ a }} {{ u }}", "{{ b }} {{ u }}", "{{ c }} {{ u }}"]}
    ask: The cut is parallel to the {% if s == 0 %}bottom{% elif s == 1 %}front{% else %}right{% endif %} face. Find its area.
    ask.es: |
      El corte es paralelo a la cara {% if s == 0 %}inferior{% elif s == 1 %}frontal{% else %}derecha{% endif %}. Halla su área.
    answer: p * q
    unit: "{{ u }}²"
    check: a * b * c / [c, b, a][s]
    solution: |
      The cross section is a rectangle like that face, {{ p }} {{ u }} by {{ q }} {{ u }}.
      Its area is ${{ p }} \times {{ q }} = {{ answer }}$.
    solution.es: |
      La sección es un rectángulo igual a esa cara, de {{ p }} {{ u }} por {{ q }} {{ u }}.
      Su área es ${{ p }} \times {{ q }} = {{ answer }}$.
    mistakes:
      - answer: a * b * c
        feedback: That is the volume. A cross section is flat.
        feedback.es: Ese es el volumen. Una sección transversal es plana.
      - when: given in [a * b, a * c, b * c]
        feedback: That matches a different face. Which two edges does the named face have?
        feedback.es: Eso corresponde a otra cara. ¿Qué dos aristas tiene la cara indicada?
  hard:
    params: {s: 0..2, u: [cm, in], b: 2..6, c: 5..12}
    let: {base: 2 * b, area: base * c if s == 0 else b * c}
    require: c > b
    cases: {cylinder: s == 0, cone: s == 1, pyramid: s == 2}
    figure:
      alt: |
        {% if s == 0 %}A cylinder with a radius of {{ b }}{% elif s == 1 %}A cone with a radius of {{ b }}{% else %}A square
        pyramid with base edges of {{ base }}{% endif %} {{ u }}, and a height of {{ c }} {{ u }}.
      alt.es: |
        {% if s == 0 %}Un cilindro con radio de {{ b }}{% elif s == 1 %}Un cono con radio de {{ b }}{% else %}Una pirámide de
        base cuadrada con lados de {{ base }}{% endif %} {{ u }} y altura de {{ c }} {{ u }}.
      draw:
        - {cylinder: [b, c], labels: ["{{ b }} {{ u }}", "{{ c }} {{ u }}"], when: s == 0}
        - {cone: [b, c], labels: ["{{ b }} {{ u }}", "{{ c }} {{ u }}"], when: s == 1}
        - {pyramid: [base, c], labels: ["{{ base }} {{ u }}", "{{ c }} {{ u }}"], when: s == 2}
    ask: |
      A vertical cut goes through the {% if s == 0 %}centers of the
      bases{% elif s == 1 %}tip{% else %}tip, parallel to a base edge{% endif %}. Find its area.
    ask.es: |
      Un corte vertical pasa por {% if s == 0 %}los centros de las
      bases{% elif s == 1 %}la punta{% else %}la punta, paralelo a un lado de la base{% endif %}. Halla su área.
    answer: area
    unit: "{{ u }}²"
    check: c * (base + [base, 0, 0][s]) / 2
    solution: |
      The cross section is a {% if s == 0 %}rectangle{% else %}triangle{% endif %} with base {{ base }} and height {{ c }}.
      Its area is ${% if s > 0 %}\frac{1}{2} \times {% endif %}{{ base }} \times {{ c }} = {{ area }}$.
    solution.es: |
      La sección es un {% if s == 0 %}rectángulo{% else %}triángulo{% endif %} de base {{ base }} y altura {{ c }}.
      Su área es ${% if s > 0 %}\frac{1}{2} \times {% endif %}{{ base }} \times {{ c }} = {{ area }}$.
    mistakes:
      - answer: area / 2
        feedback: The cut goes across the whole base, from one side to the other.
        feedback.es: El corte cruza toda la base, de un lado al otro.
      - answer: area * 2
        feedback: Sketch the cross section. Is it a rectangle or a triangle, and how wide is it?
        feedback.es: Dibuja la sección. ¿Es un rectángulo o un triángulo, y qué ancho tiene?

words.es: {circle: círculo, rectangle: rectángulo, square: cuadrado, triangle: triángulo, cylinder: cilindro, cone: cono,
  pyramid: pirámide, prism: prisma}
