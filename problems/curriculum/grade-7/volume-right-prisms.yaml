id: volume-right-prisms
title: Volume of triangular and other prisms
title.es: Volumen de prismas triangulares y otros
skills: [volume-right-prisms]
drill: 9

instruction: Each solid is a right prism.
instruction.es: Cada sólido es un prisma recto.
params: {u: [cm, m, in, ft], depth: 5..14}
let: {volume: base * depth}
ask: Find the volume.
ask.es: Halla el volumen.
answer: volume
unit: "{{ u }}³"
hint: The volume of a prism is the area of its base times the distance between its bases.
hint.es: El volumen de un prisma es el área de la base por la distancia entre las bases.

tiers:
  easy:
    params: {a: 4..10, h: 3..a}
    let: {base: a * h / 2}
    require: is_integer(base) and 2 * h >= a
    figure:
      alt: A prism {{ depth }} {{ u }} long. Its base is a right triangle with legs of {{ a }} and {{ h }} {{ u }}.
      alt.es: |
        Un prisma de {{ depth }} {{ u }} de largo. Su base es un triángulo rectángulo con catetos de {{ a }} y {{ h }} {{ u }}.
      draw:
        - {prism: [[0, 0], [a, 0], [0, h]], depth: depth, labels: ["{{ a }} {{ u }}", "", "{{ h }} {{ u }}", "{{ depth }} {{ u }}"]}
        - {angle: [[a, 0], [0, 0], [0, h]]}
    check: integrate(depth * a * x / h, x, 0, h)
    solution: |
      The triangular base has area $\frac{1}{2} \times {{ a }} \times {{ h }} = {{ base }}$.
      So $V = {{ base }} \times {{ depth }} = {{ volume }}$.
    solution.es: |
      La base triangular tiene área $\frac{1}{2} \times {{ a }} \times {{ h }} = {{ base }}$.
      Así, $V = {{ base }} \times {{ depth }} = {{ volume }}$.
    mistakes:
      - answer: 2 * volume
        feedback: The base is a triangle, so take half.
        feedback.es: La base es un triángulo, así que toma la mitad.
      - answer: base
        feedback: That is the area of the base. Multiply by the prism's length.
        feedback.es: Esa es el área de la base. Multiplica por el largo del prisma.
  medium:
    params: {top: 4..8, a: top + 2..top + 5, h: 4..7}
    let: {base: (a + top) * h / 2}
    require: is_integer(base) and depth != top
    figure:
      alt: |
        A prism {{ depth }} {{ u }} long. Its base is a right trapezoid with parallel sides of {{ a }} and {{ top }} {{ u }},
        and a height of {{ h }} {{ u }}.
      alt.es: |
        Un prisma de {{ depth }} {{ u }} de largo. Su base es un trapecio rectángulo con lados paralelos de {{ a }} y
        {{ top }} {{ u }}, y altura de {{ h }} {{ u }}.
      draw:
        - {prism: [[0, 0], [a, 0], [top, h], [0, h]], depth: depth, labels: ["{{ a }} {{ u }}", "", "", "{{ h }} {{ u }}", "{{ depth }} {{ u }}"]}
        - {angle: [[a, 0], [0, 0], [0, h]]}
    ask: The top of each trapezoid is {{ top }} {{ u }} long. Find the volume.
    ask.es: La base menor mide {{ top }} {{ u }}. Halla el volumen.
    check: top * h * depth + (a - top) * h * depth / 2
    solution: |
      The base has area $\frac{1}{2}({{ a }} + {{ top }}) \times {{ h }} = {{ base }}$.
      So $V = {{ base }} \times {{ depth }} = {{ volume }}$.
    solution.es: |
      La base tiene área $\frac{1}{2}({{ a }} + {{ top }}) \times {{ h }} = {{ base }}$.
      Así, $V = {{ base }} \times {{ depth }} = {{ volume }}$.
    mistakes:
      - answer: 2 * volume
        feedback: A trapezoid's area uses half of the sum of its parallel sides.
        feedback.es: El área de un trapecio usa la mitad de la suma de sus lados paralelos.
      - answer: a * h * depth
        feedback: The base is not a rectangle. Use both parallel sides.
        feedback.es: La base no es un rectángulo. Usa los dos lados paralelos.
  hard:
    params: {a: 5..12, h: 4..a}
    let: {base: a * h / 2}
    require: is_integer(base) and 2 * h >= a
    figure:
      alt: A prism {{ depth }} {{ u }} long. Its base is a right triangle with legs of {{ a }} {{ u }} and x.
      alt.es: Un prisma de {{ depth }} {{ u }} de largo. Su base es un triángulo rectángulo con catetos de {{ a }} {{ u }} y x.
      draw:
        - {prism: [[0, 0], [a, 0], [0, h]], depth: depth, labels: ["{{ a }} {{ u }}", "", x, "{{ depth }} {{ u }}"]}
        - {angle: [[a, 0], [0, 0], [0, h]]}
    ask: The volume is {{ volume }} {{ u }}³. Find $x$.
    ask.es: El volumen es {{ volume }} {{ u }}³. Halla $x$.
    answer: h
    unit: "{{ u }}"
    check: first(x for x in 1..20 if a * x * depth == 2 * volume)
    solution: |
      The base has area ${{ volume }} \div {{ depth }} = {{ base }}$. So $\frac{1}{2} \times {{ a }} \times x = {{ base }}$, and
      $x = {{ h }}$.
    solution.es: |
      La base tiene área ${{ volume }} \div {{ depth }} = {{ base }}$. Así, $\frac{1}{2} \times {{ a }} \times x = {{ base }}$,
      y $x = {{ h }}$.
    mistakes:
      - answer: h / 2
        feedback: The base is a triangle. Double its area before you divide by {{ a }}.
        feedback.es: La base es un triángulo. Duplica su área antes de dividir entre {{ a }}.
      - answer: base
        feedback: That is the area of the base. Use it to find $x$.
        feedback.es: Esa es el área de la base. Úsala para hallar $x$.
