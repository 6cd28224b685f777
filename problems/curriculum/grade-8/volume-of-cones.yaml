id: volume-of-cones
title: Volume of cones
title.es: Volumen de conos
skills: [volume-of-cones]
drill: 9

params: {u: [cm, m, in, ft]}
let: {k: r^2 * h / 3, d: 2 * r}
require: r < h < 5 * r and is_integer(k)
hint: The volume is one third of the area of the circular base times the height.
hint.es: El volumen es un tercio del área de la base circular por la altura.

tiers:
  easy:
    instruction: Find the volume in terms of $\pi$.
    instruction.es: Halla el volumen en términos de $\pi$.
    params: {r: 3..9, h: 3..15}
    figure:
      alt: A cone with radius {{ r }} {{ u }} and height {{ h }} {{ u }}.
      alt.es: Un cono de {{ r }} {{ u }} de radio y {{ h }} {{ u }} de altura.
      draw: [{cone: [r, h], labels: ["{{ r }} {{ u }}", "{{ h }} {{ u }}"]}]
    answer: k * pi
    unit: "{{ u }}³"
    check: integrate(pi * (r * x / h)^2, x, 0, h)
    solution: Use $V = \frac{1}{3}\pi r^2 h$. Then $V = \frac{1}{3}\pi \cdot {{ r }}^2 \cdot {{ h }} = {{ k }}\pi$.
    solution.es: Usa $V = \frac{1}{3}\pi r^2 h$. Entonces $V = \frac{1}{3}\pi \cdot {{ r }}^2 \cdot {{ h }} = {{ k }}\pi$.
    mistakes:
      - answer: 3 * k * pi
        feedback: That is the volume of a cylinder. A cone holds one third as much.
        feedback.es: Ese es el volumen de un cilindro. En un cono cabe la tercera parte.
      - answer: 2 * k * pi / r
        feedback: Square the radius. Do not double it.
        feedback.es: Eleva el radio al cuadrado. No lo dupliques.
      - answer: k
        feedback: The factor $\pi$ is missing.
        feedback.es: Falta el factor $\pi$.
  medium:
    instruction: Find the volume to the nearest tenth. Use 3.14 for $\pi$.
    instruction.es: Halla el volumen a la décima más cercana. Usa 3.14 para $\pi$.
    params: {r: 2..9, h: 3..16}
    let: {volume: 3.14 * k}
    figure:
      alt: A cone with diameter {{ d }} {{ u }} and height {{ h }} {{ u }}.
      alt.es: Un cono de {{ d }} {{ u }} de diámetro y {{ h }} {{ u }} de altura.
      draw: [{cone: [r, h], labels: ["", "{{ h }} {{ u }}", "", "{{ d }} {{ u }}"]}]
    answer: volume
    places: 1
    unit: "{{ u }}³"
    check: 3.14 * d * d * h / 12
    solution: >-
      The radius is half of {{ d }}, or {{ r }}. So $V \approx \frac{1}{3} \cdot 3.14 \cdot {{ r }}^2 \cdot {{ h }} \approx
      {{ volume | places(n=1) }}$.
    solution.es: >-
      El radio es la mitad de {{ d }}, o sea, {{ r }}. Así, $V \approx \frac{1}{3} \cdot 3.14 \cdot {{ r }}^2 \cdot {{ h }}
      \approx {{ volume | places(n=1) }}$.
    mistakes:
      - answer: round(4 * volume, 1)
        feedback: "{{ d }} is the diameter. Halve it to get the radius."
        feedback.es: "{{ d }} es el diámetro. Divídelo entre 2 para obtener el radio."
      - answer: round(3 * volume, 1)
        feedback: A cone holds one third as much as the cylinder around it.
        feedback.es: En un cono cabe un tercio del cilindro que lo rodea.
      - answer: round(pi * k, 1)
        feedback: Your method is right, but the question says to use 3.14 for $\pi$.
        feedback.es: Tu método es correcto, pero se pide usar 3.14 para $\pi$.
  hard:
    instruction: Find the missing length $x$.
    instruction.es: Halla la longitud $x$ que falta.
    params: {r: 2..10, h: 3..15, tall: [true, false]}
    let: {known: r^2 if tall else h, rest: h if tall else r^2}
    cases: {height: tall, radius: not tall}
    figure:
      alt: >-
        A cone with radius {% if tall %}{{ r }} {{ u }}{% else %}x{% endif %} and height {% if tall %}x{% else %}{{ h }}
        {{ u }}{% endif %}.
      alt.es: >-
        Un cono de radio {% if tall %}{{ r }} {{ u }}{% else %}x{% endif %} y altura {% if tall %}x{% else %}{{ h }}
        {{ u }}{% endif %}.
      draw: [{cone: [r, h], labels: ["{% if tall %}{{ r }} {{ u }}{% else %}$x${% endif %}", "{% if tall %}$x${% else %}{{ h }} {{ u }}{% endif %}"]}]
    ask: $V = {{ k }}\pi$ {{ u }}³
    answer: h if tall else r
    unit: "{{ u }}"
    check: first(x for x in 1..20 if (r^2 * x if tall else x^2 * h) == 3 * k)
    solution: >-
      The formula gives $\frac{1}{3}\pi \cdot {% if tall %}{{ r }}^2 \cdot x{% else %}x^2 \cdot {{ h }}{% endif %} =
      {{ k }}\pi$. Multiply by 3, and divide by ${{ known }}\pi$: {% if tall %}$x = {{ h }}${% else %}$x^2 = {{ rest }}$, so
      $x = {{ r }}${% endif %}.
    solution.es: >-
      La fórmula da $\frac{1}{3}\pi \cdot {% if tall %}{{ r }}^2 \cdot x{% else %}x^2 \cdot {{ h }}{% endif %} =
      {{ k }}\pi$. Multiplica por 3 y divide entre ${{ known }}\pi$: {% if tall %}$x = {{ h }}${% else %}$x^2 = {{ rest }}$,
      así que $x = {{ r }}${% endif %}.
    mistakes:
      - answer: h * r if tall else rest
        feedback: The radius is squared in the formula.
        feedback.es: En la fórmula, el radio está al cuadrado.
      - answer: rest / 3
        feedback: Undo the one third too, by multiplying by 3.
        feedback.es: Deshaz también el tercio, multiplicando por 3.
