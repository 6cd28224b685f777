id: volume-of-spheres
title: Volume of spheres
title.es: Volumen de esferas
skills: [volume-of-spheres]
drill: 18

params: {u: [cm, m, in, ft]}
let: {cube: r^3, k: 4 * cube / 3, d: 2 * r}
hint: The volume of a sphere is $\frac{4}{3}\pi r^3$.
hint.es: El volumen de una esfera es $\frac{4}{3}\pi r^3$.

tiers:
  easy:
    instruction: Find the exact volume in terms of $\pi$.
    instruction.es: Halla el volumen exacto en términos de $\pi$.
    params: {r: [2..10, 12], wide: [true, false]}
    cases: {radius: not wide, diameter: wide}
    figure:
      alt: A sphere with {% if wide %}diameter {{ d }}{% else %}radius {{ r }}{% endif %} {{ u }}.
      alt.es: Una esfera de {% if wide %}diámetro {{ d }}{% else %}radio {{ r }}{% endif %} {{ u }}.
      width: 2.6cm
      draw:
        - {sphere: r, labels: ["{{ r }} {{ u }}"], when: not wide}
        - {sphere: r, labels: ["", "{{ d }} {{ u }}"], when: wide}
    answer: k * pi
    unit: "{{ u }}³"
    check: integrate(pi * (r^2 - x^2), x, -r, r)
    solution: >-
      The radius is {{ r }}. Cube it: ${{ r }}^3 = {{ cube }}$. Then $V = \frac{4}{3}\pi \cdot {{ cube }} = {{ answer }}$.
    solution.es: >-
      El radio es {{ r }}. Elévalo al cubo: ${{ r }}^3 = {{ cube }}$. Entonces $V = \frac{4}{3}\pi \cdot {{ cube }} =
      {{ answer }}$.
    mistakes:
      - answer: k * pi / r
        feedback: Cube the radius. Do not square it.
        feedback.es: Eleva el radio al cubo, no al cuadrado.
      - answer: 8 * k * pi
        feedback: Use the radius, which is half of the diameter.
        feedback.es: Usa el radio, que es la mitad del diámetro.
      - answer: cube * pi
        feedback: The factor $\frac{4}{3}$ is missing.
        feedback.es: Falta el factor $\frac{4}{3}$.
  medium:
    instruction: Find the volume to the nearest tenth. Use 3.14 for $\pi$.
    instruction.es: Halla el volumen a la décima más cercana. Usa 3.14 para $\pi$.
    params: {r: 2..12, half: [true, false]}
    let: {volume: 3.14 * k / (2 if half else 1)}
    cases: {sphere: not half, hemisphere: half}
    ask: "{% if half %}Hemisphere{% else %}Sphere{% endif %}, diameter {{ d }} {{ u }}"
    ask.es: "{% if half %}Semiesfera{% else %}Esfera{% endif %}, diámetro {{ d }} {{ u }}"
    answer: volume
    places: 1
    unit: "{{ u }}³"
    check: 3.14 * d^3 / (12 if half else 6)
    solution: >-
      The radius is {{ r }}{% if half %}, and a hemisphere is half of a sphere{% endif %}. So $V \approx
      {% if half %}\frac{1}{2} \cdot {% endif %}\frac{4}{3} \cdot 3.14 \cdot {{ r }}^3 \approx {{ volume | places(n=1) }}$.
    solution.es: >-
      El radio es {{ r }}{% if half %}, y una semiesfera es media esfera{% endif %}. Así, $V \approx
      {% if half %}\frac{1}{2} \cdot {% endif %}\frac{4}{3} \cdot 3.14 \cdot {{ r }}^3 \approx {{ volume | places(n=1) }}$.
    mistakes:
      - answer: round(8 * volume, 1)
        feedback: "{{ d }} is the diameter. Halve it to get the radius."
        feedback.es: "{{ d }} es el diámetro. Divídelo entre 2 para obtener el radio."
      - answer: round(3.14 * k, 1)
        feedback: That is the whole sphere. Take half.
        feedback.es: Esa es la esfera entera. Toma la mitad.
      - answer: round(volume / r, 1)
        feedback: Cube the radius. Do not square it.
        feedback.es: Eleva el radio al cubo, no al cuadrado.
      - answer: round(volume * pi / 3.14, 1)
        feedback: Your method is right, but the question says to use 3.14 for $\pi$.
        feedback.es: Tu método es correcto, pero se pide usar 3.14 para $\pi$.
  hard:
    instruction: Each sphere has the volume $V$.
    instruction.es: Cada esfera tiene el volumen $V$.
    params: {r: [2..10, 12], wide: [true, false]}
    cases: {radius: not wide, diameter: wide}
    ask: $V = {{ k }}\pi$ {{ u }}³. Find the {% if wide %}diameter{% else %}radius{% endif %}.
    ask.es: $V = {{ k }}\pi$ {{ u }}³. Halla el {% if wide %}diámetro{% else %}radio{% endif %}.
    answer: d if wide else r
    unit: "{{ u }}"
    check: root(6 * k, 3) / (1 if wide else 2)
    solution: >-
      From $\frac{4}{3}\pi r^3 = {{ k }}\pi$, divide by $\frac{4}{3}\pi$ to get $r^3 = {{ cube }}$. So $r =
      {{ r }}${% if wide %}, and the diameter is {{ d }}{% endif %}.
    solution.es: >-
      En $\frac{4}{3}\pi r^3 = {{ k }}\pi$, divide entre $\frac{4}{3}\pi$ y obtienes $r^3 = {{ cube }}$. Así, $r =
      {{ r }}${% if wide %}, y el diámetro es {{ d }}{% endif %}.
    mistakes:
      - answer: cube
        feedback: That is $r^3$. Take its cube root.
        feedback.es: Eso es $r^3$. Saca su raíz cúbica.
      - answer: r if wide else d
        feedback: The diameter is twice the radius. Which one is asked for?
        feedback.es: El diámetro es el doble del radio. ¿Cuál se pide?
