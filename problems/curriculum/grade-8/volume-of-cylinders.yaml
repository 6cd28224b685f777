id: volume-of-cylinders
title: Volume of cylinders
title.es: Volumen de cilindros
skills: [volume-of-cylinders]
drill: 9

params: {u: [cm, m, in, ft]}
let: {k: r^2 * h, d: 2 * r}
require: r / 2 < h < 5 * r and h != r
hint: The volume is the area of the circular base times the height.
hint.es: El volumen es el área de la base circular por la altura.

tiers:
  easy:
    instruction: Find the volume in terms of $\pi$.
    instruction.es: Halla el volumen en términos de $\pi$.
    params: {r: 3..9, h: 3..15}
    figure:
      alt: A cylinder with radius {{ r }} {{ u }} and height {{ h }} {{ u }}.
      alt.es: Un cilindro de {{ r }} {{ u }} de radio y {{ h }} {{ u }} de altura.
      draw: [{cylinder: [r, h], labels: ["{{ r }} {{ u }}", "{{ h }} {{ u }}"]}]
    answer: k * pi
    unit: "{{ u }}³"
    check: integrate(pi * r^2, x, 0, h)
    solution: Use $V = \pi r^2 h$. Then $V = \pi \cdot {{ r }}^2 \cdot {{ h }} = {{ k }}\pi$.
    solution.es: Usa $V = \pi r^2 h$. Entonces $V = \pi \cdot {{ r }}^2 \cdot {{ h }} = {{ k }}\pi$.
    mistakes:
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
      alt: A cylinder with diameter {{ d }} {{ u }} and height {{ h }} {{ u }}.
      alt.es: Un cilindro de {{ d }} {{ u }} de diámetro y {{ h }} {{ u }} de altura.
      draw: [{cylinder: [r, h], labels: ["", "{{ h }} {{ u }}", "{{ d }} {{ u }}"]}]
    answer: volume
    places: 1
    unit: "{{ u }}³"
    check: 3.14 * d * d * h / 4
    solution: >-
      The radius is half of {{ d }}, or {{ r }}. So $V \approx 3.14 \cdot {{ r }}^2 \cdot {{ h }} \approx
      {{ volume | places(n=1) }}$.
    solution.es: >-
      El radio es la mitad de {{ d }}, o sea, {{ r }}. Así, $V \approx 3.14 \cdot {{ r }}^2 \cdot {{ h }} \approx
      {{ volume | places(n=1) }}$.
    mistakes:
      - answer: round(4 * volume, 1)
        feedback: "{{ d }} is the diameter. Halve it to get the radius."
        feedback.es: "{{ d }} es el diámetro. Divídelo entre 2 para obtener el radio."
      - answer: round(volume / r, 1)
        feedback: Square the radius.
        feedback.es: Eleva el radio al cuadrado.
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
        A cylinder with radius {% if tall %}{{ r }} {{ u }}{% else %}x{% endif %} and height {% if tall %}x{% else %}{{ h }}
        {{ u }}{% endif %}.
      alt.es: >-
        Un cilindro de radio {% if tall %}{{ r }} {{ u }}{% else %}x{% endif %} y altura {% if tall %}x{% else %}{{ h }}
        {{ u }}{% endif %}.
      draw: [{cylinder: [r, h], labels: ["{% if tall %}{{ r }} {{ u }}{% else %}$x${% endif %}", "{% if tall %}$x${% else %}{{ h }} {{ u }}{% endif %}"]}]
    ask: $V = {{ k }}\pi$ {{ u }}³
    answer: h if tall else r
    unit: "{{ u }}"
    check: first(x for x in 1..20 if (r^2 * x if tall else x^2 * h) == k)
    solution: >-
      The formula gives $\pi \cdot {% if tall %}{{ r }}^2 \cdot x{% else %}x^2 \cdot {{ h }}{% endif %} = {{ k }}\pi$.
      Divide by ${{ known }}\pi$: {% if tall %}$x = {{ h }}${% else %}$x^2 = {{ rest }}$, so $x = {{ r }}${% endif %}.
    solution.es: >-
      La fórmula da $\pi \cdot {% if tall %}{{ r }}^2 \cdot x{% else %}x^2 \cdot {{ h }}{% endif %} = {{ k }}\pi$. Divide
      entre ${{ known }}\pi$: {% if tall %}$x = {{ h }}${% else %}$x^2 = {{ rest }}$, así que $x = {{ r }}${% endif %}.
    mistakes:
      - answer: h * r if tall else rest
        feedback: The radius is squared in the formula.
        feedback.es: En la fórmula, el radio está al cuadrado.
      - answer: k / (2 * r) if tall else rest / 2
        feedback: Squaring the radius is not doubling it.
        feedback.es: Elevar el radio al cuadrado no es duplicarlo.
