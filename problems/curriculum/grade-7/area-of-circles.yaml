id: area-of-circles
title: Area of a circle
title.es: Área del círculo
skills: [area-of-circles]
drill: 12

instruction: Use 3.14 for $\pi$, unless the question says otherwise. Do not round.
instruction.es: Usa 3.14 para $\pi$, salvo que la pregunta diga otra cosa. No redondees.
params: {u: [cm, m, in, ft], r: 3..15}
let: {d: 2 * r, square: r^2, A: 3.14 * square}
unit: "{{ u }}²"
hint: The area of a circle is $\pi r^2$, where $r$ is the radius.
hint.es: El área de un círculo es $\pi r^2$, donde $r$ es el radio.

tiers:
  easy:
    figure:
      alt: A circle with a radius of {{ r }} {{ u }}.
      alt.es: Un círculo de {{ r }} {{ u }} de radio.
      width: 2.4cm
      draw:
        - {circle: [0, 0], radius: 1}
        - {line: [[0, 0], [1, 0]], label: "{{ r }} {{ u }}", side: above}
        - {point: [0, 0]}
    ask: Find the area in terms of $\pi$.
    ask.es: Halla el área en términos de $\pi$.
    answer: square * pi
    check: (d * pi) * r / 2
    solution: "Square the radius: ${{ r }}^2 = {{ square }}$. So $A = {{ answer }}$."
    solution.es: "Eleva el radio al cuadrado: ${{ r }}^2 = {{ square }}$. Así, $A = {{ answer }}$."
    mistakes:
      - answer: d * pi
        feedback: Square the radius. Do not double it.
        feedback.es: Eleva el radio al cuadrado. No lo dupliques.
      - answer: A
        feedback: Leave $\pi$ in the answer, in place of 3.14.
        feedback.es: Deja $\pi$ en la respuesta, en lugar de 3.14.
  medium:
    figure:
      alt: A circle with a diameter of {{ d }} {{ u }}.
      alt.es: Un círculo de {{ d }} {{ u }} de diámetro.
      width: 2.2cm
      draw:
        - {circle: [0, 0], radius: 1}
        - {line: [[-1, 0], [1, 0]], label: "{{ d }} {{ u }}", side: above}
        - {point: [0, 0]}
    ask: Find the area.
    ask.es: Halla el área.
    answer: A
    check: 0.785 * d * d
    solution: The radius is ${{ d }} \div 2 = {{ r }}$. So $A \approx 3.14 \times {{ r }}^2 = 3.14 \times {{ square }} = {{ A }}$.
    solution.es: |
      El radio es ${{ d }} \div 2 = {{ r }}$. Así, $A \approx 3.14 \times {{ r }}^2 = 3.14 \times {{ square }} = {{ A }}$.
    mistakes:
      - answer: 4 * A
        feedback: Halve the diameter before you square.
        feedback.es: Divide el diámetro entre 2 antes de elevar al cuadrado.
      - answer: 3.14 * d
        feedback: That is the circumference. Use $\pi r^2$.
        feedback.es: Esa es la circunferencia. Usa $\pi r^2$.
  hard:
    params: {s: 0..1}
    let: {C: 3.14 * d}
    figure:
      alt: "{% if s == 0 %}A semicircle with a diameter of {{ d }} {{ u }}.{% else %}A shaded circle.{% endif %}"
      alt.es: "{% if s == 0 %}Un semicírculo de {{ d }} {{ u }} de diámetro.{% else %}Un círculo sombreado.{% endif %}"
      width: 2cm
      draw:
        - {sector: [0, 0], radius: 1, from: 0, to: 180, style: shaded, when: s == 0}
        - {line: [[-1, 0], [1, 0]], label: "{{ d }} {{ u }}", side: below, when: s == 0}
        - {circle: [0, 0], radius: 1, style: shaded, when: s == 1}
    cases: {first: s == 0, second: s == 1}
    ask: "{% if s == 0 %}Find the area of the semicircle.{% else %}The circumference is {{ C }} {{ u }}. Find the area.{% endif %}"
    ask.es: |
      {% if s == 0 %}Halla el área del semicírculo.{% else %}La circunferencia mide {{ C }} {{ u }}. Halla el área.{% endif %}
    answer: A * 0.5 if s == 0 else A
    check: 3.14 * d * d / 8 if s == 0 else C^2 / 12.56
    solution: |
      The radius is ${% if s == 0 %}{{ d }}{% else %}{{ C }} \div 3.14{% endif %} \div 2 = {{ r }}$.
      The circle's area is $3.14 \times {{ r }}^2 = {{ A }}$.{% if s == 0 %} Half of that is {{ answer }}.{% endif %}
    solution.es: |
      El radio es ${% if s == 0 %}{{ d }}{% else %}{{ C }} \div 3.14{% endif %} \div 2 = {{ r }}$.
      El área del círculo es $3.14 \times {{ r }}^2 = {{ A }}$.{% if s == 0 %} La mitad es {{ answer }}.{% endif %}
    mistakes:
      - answer: 2 * A if s == 0 else 4 * A
        feedback: Square the radius, not the diameter.
        feedback.es: Eleva al cuadrado el radio, no el diámetro.
      - answer: A if s == 0 else r
        feedback: |
          {% if s == 0 %}That is the whole circle. Take half.{% else %}That is the radius. Use it to find the area.{% endif %}
        feedback.es: |
          {% if s == 0 %}Ese es el círculo entero. Toma la mitad.{% else %}Ese es el radio. Úsalo para hallar
          el área.{% endif %}
