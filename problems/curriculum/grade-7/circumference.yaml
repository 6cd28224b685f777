id: circumference
title: Circumference of a circle
title.es: Longitud de la circunferencia
skills: [circumference]
drill: 12

instruction: Use 3.14 for $\pi$, unless the question says otherwise. Do not round.
instruction.es: Usa 3.14 para $\pi$, salvo que la pregunta diga otra cosa. No redondees.
params: {u: [cm, m, in, ft]}
let: {C: 3.14 * d}
unit: "{{ u }}"
hint: The circumference is $\pi$ times the diameter. The diameter is twice the radius.
hint.es: La circunferencia es $\pi$ por el diámetro. El diámetro es el doble del radio.

tiers:
  easy:
    params: {d: 2..20}
    figure:
      alt: A circle with a diameter of {{ d }} {{ u }}.
      alt.es: Un círculo de {{ d }} {{ u }} de diámetro.
      width: 2.2cm
      draw:
        - {circle: [0, 0], radius: 1}
        - {line: [[-1, 0], [1, 0]], label: "{{ d }} {{ u }}", side: above}
        - {point: [0, 0]}
    ask: Find the circumference.
    ask.es: Halla la circunferencia.
    answer: C
    check: 3 * d + 14 * d / 100
    solution: The diameter is {{ d }} {{ u }}, so $C = \pi d \approx 3.14 \times {{ d }} = {{ C }}$.
    solution.es: El diámetro es {{ d }} {{ u }}, así que $C = \pi d \approx 3.14 \times {{ d }} = {{ C }}$.
    mistakes:
      - answer: 2 * C
        feedback: The line across the circle is the diameter. Do not double it.
        feedback.es: La línea que cruza el círculo es el diámetro. No lo dupliques.
      - answer: 3.14 * d^2 / 4
        feedback: That is the area. Find the distance around.
        feedback.es: Esa es el área. Halla la longitud del borde.
  medium:
    params: {r: 2..15}
    let: {d: 2 * r}
    figure:
      alt: A circle with a radius of {{ r }} {{ u }}.
      alt.es: Un círculo de {{ r }} {{ u }} de radio.
      width: 2.4cm
      draw:
        - {circle: [0, 0], radius: 1}
        - {line: [[0, 0], [1, 0]], label: "{{ r }} {{ u }}", side: above}
        - {point: [0, 0]}
    ask: Find the circumference in terms of $\pi$.
    ask.es: Halla la circunferencia en términos de $\pi$.
    answer: d * pi
    check: 2 * (pi * r^2) / r
    solution: The diameter is $2 \times {{ r }} = {{ d }}$. So $C = \pi d = {{ answer }}$.
    solution.es: El diámetro es $2 \times {{ r }} = {{ d }}$. Así, $C = \pi d = {{ answer }}$.
    mistakes:
      - answer: r * pi
        feedback: That uses the radius. Double it to get the diameter.
        feedback.es: Usaste el radio. Duplícalo para obtener el diámetro.
      - answer: r^2 * pi
        feedback: That is the area. Find the distance around.
        feedback.es: Esa es el área. Halla la longitud del borde.
      - answer: C
        feedback: Leave $\pi$ in the answer, in place of 3.14.
        feedback.es: Deja $\pi$ en la respuesta, en lugar de 3.14.
  hard:
    params: {r: 2..15, s: 0..1}
    let: {d: 2 * r, arc: 3.14 * r}
    figure:
      alt: "{% if s == 0 %}A semicircle with a diameter of {{ d }} {{ u }}.{% else %}A circle with its radius marked r.{% endif %}"
      alt.es: "{% if s == 0 %}Un semicírculo de {{ d }} {{ u }} de diámetro.{% else %}Un círculo con el radio marcado r.{% endif %}"
      width: 2.2cm
      draw:
        - {sector: [0, 0], radius: 1, from: 0, to: 180, when: s == 0}
        - {line: [[-1, 0], [1, 0]], label: "{{ d }} {{ u }}", side: below, when: s == 0}
        - {circle: [0, 0], radius: 1, when: s == 1}
        - {line: [[0, 0], [1, 0]], label: r, side: above, when: s == 1}
        - {point: [0, 0], when: s == 1}
    cases: {first: s == 0, second: s == 1}
    ask: "{% if s == 0 %}Find the perimeter of the semicircle.{% else %}The circumference is {{ C }} {{ u }}. Find $r$.{% endif %}"
    ask.es: |
      {% if s == 0 %}Halla el perímetro del semicírculo.{% else %}La circunferencia mide {{ C }} {{ u }}. Halla $r$.{% endif %}
    answer: arc + d if s == 0 else r
    check: 2.57 * d if s == 0 else C / 6.28
    solution: |
      {% if s == 0 %}The curve is half of a circumference: $3.14 \times {{ d }} \div 2 = {{ arc }}$.
      Add the straight side: ${{ arc }} + {{ d }} = {{ answer }}$.
      {% else %}The diameter is ${{ C }} \div 3.14 = {{ d }}$. The radius is half of that, {{ r }}.{% endif %}
    solution.es: |
      {% if s == 0 %}La curva es media circunferencia: $3.14 \times {{ d }} \div 2 = {{ arc }}$.
      Suma el lado recto: ${{ arc }} + {{ d }} = {{ answer }}$.
      {% else %}El diámetro es ${{ C }} \div 3.14 = {{ d }}$. El radio es la mitad, {{ r }}.{% endif %}
    mistakes:
      - answer: arc if s == 0 else d
        feedback: "{% if s == 0 %}Add the straight side too.{% else %}That is the diameter. Take half of it.{% endif %}"
        feedback.es: "{% if s == 0 %}Suma también el lado recto.{% else %}Ese es el diámetro. Toma la mitad.{% endif %}"
      - answer: C + d if s == 0 else C / 2
        feedback: "{% if s == 0 %}The curve is only half of the circumference.{% else %}Divide by 3.14 as well as by 2.{% endif %}"
        feedback.es: |
          {% if s == 0 %}La curva es solo media circunferencia.{% else %}Divide entre 3.14, además de entre 2.{% endif %}
