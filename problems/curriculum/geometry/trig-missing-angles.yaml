id: trig-missing-angles
title: Finding angles with trigonometry
title.es: Hallar ángulos con trigonometría
skills: [trig-missing-angles]
drill: 12

instruction: Find $x$. Round to the nearest tenth.
instruction.es: Halla $x$. Redondea a la décima más cercana.
params: {flip: [-1, 1]}
let:
  # The sides are the adjacent leg, the opposite leg and the hypotenuse; the ratio is p / q.
  r: "[acos(p / q), asin(p / q), 0][f] if f < 2 else atan(p / q)"
  t: degrees(r)
  rough: round(t, 1)
  upper: rough > 45
  B: polar(1, 90 - rough if upper else rough)
  P: "[flip * B[0], B[1]]"
  C: "[P[0], 0]"
  A: "[0, 0]"
  size: t
require: rough > 26 and rough < 64 and p != q and 2 * p != q and round(size - 0.006, 1) == round(size + 0.006, 1)
figure:
  alt: |
    A right triangle with an angle x. {% if f == 0 %}The adjacent leg{% else %}The opposite leg{% endif %} is {{ p }}, and
    the {% if f == 2 %}adjacent leg{% else %}hypotenuse{% endif %} is {{ q }}.
  alt.es: |
    Un triángulo rectángulo con un ángulo x. El cateto {% if f == 0 %}adyacente{% else %}opuesto{% endif %} mide {{ p }} y
    {% if f == 2 %}el adyacente{% else %}la hipotenusa{% endif %} mide {{ q }}.
  draw:
    - polygon: "[P, C, A] if upper else [A, C, P]"
      sides: ["{% if f == 0 %}{{ p }}{% elif f == 2 %}{{ q }}{% endif %}", "{% if f > 0 %}{{ p }}{% endif %}", "{% if f < 2 %}{{ q }}{% endif %}"]
    - {angle: [A, C, P]}
    - {angle: [C, P if upper else A, A if upper else P], label: '$x^\circ$'}
answer: size
check: degrees(arg([p + sqrt(abs(q^2 - p^2)) * i, sqrt(abs(q^2 - p^2)) + p * i, q + p * i][f]))
places: 1
hint: Write the ratio that uses the two known sides, and then use its inverse function.
hint.es: Escribe la razón que usa los dos lados conocidos y luego aplica su función inversa.
solution: |
  ${% if f == 0 %}\cos{% elif f == 1 %}\sin{% else %}\tan{% endif %} x^\circ = \frac{ {{ p }} }{ {{ q }} }$, so the angle is
  ${% if f == 0 %}\cos{% elif f == 1 %}\sin{% else %}\tan{% endif %}^{-1}\left(\frac{ {{ p }} }{ {{ q }} }\right) \approx {{ t | places(n=1) }}^\circ$.
solution.es: |
  ${% if f == 0 %}\cos{% elif f == 1 %}\operatorname{sen}{% else %}\tan{% endif %} x^\circ = \frac{ {{ p }} }{ {{ q }} }$,
  así que el ángulo es
  ${% if f == 0 %}\cos{% elif f == 1 %}\operatorname{sen}{% else %}\tan{% endif %}^{-1}\left(\frac{ {{ p }} }{ {{ q }} }\right) \approx {{ t | places(n=1) }}^\circ$.
mistakes:
  - answer: 90 - t
    feedback: That is the other acute angle. Check which leg is opposite the angle that you need.
    feedback.es: Ese es el otro ángulo agudo. Revisa cuál cateto es opuesto al ángulo que necesitas.
  - answer: r
    feedback: Set your calculator to degrees.
    feedback.es: Pon la calculadora en grados.

tiers:
  easy:
    params: {f: [2], p: 3..15, q: 3..15}
  medium:
    params: {f: 0..1, q: 7..30, p: q // 2..q - 1}
  hard:
    params: {f: 0..1, q: 8..25, p: q // 2..q - 2, flip: [1]}
    let: {size: t if f == 0 else 2 * t, base: 2 * p, top: "[p, sqrt(q^2 - p^2)]"}
    figure:
      alt: |
        An isosceles triangle with legs of {{ q }} and a base of {{ base }}. {% if f == 0 %}A base{% else %}The
        vertex{% endif %} angle is x.
      alt.es: |
        Un triángulo isósceles con lados iguales de {{ q }} y base de {{ base }}. {% if f == 0 %}Un ángulo de la
        base{% else %}El ángulo del vértice{% endif %} mide x.
      draw:
        - {polygon: [A, [base, 0], top], sides: ["{{ base }}", "{{ q }}", "{{ q }}"]}
        - {angle: [[base, 0], A if f == 0 else top, top if f == 0 else A], label: '$x^\circ$'}
    check: degrees(acos(base^2 / (2 * q * base) if f == 0 else 1 - base^2 / (2 * q^2)))
    hint: Draw the altitude to the base. It makes two congruent right triangles.
    hint.es: Traza la altura sobre la base. Forma dos triángulos rectángulos congruentes.
    solution: |
      The altitude cuts the base into halves of {{ p }}. {% if f == 0 %}So
      $\cos x^\circ = \frac{ {{ p }} }{ {{ q }} }${% else %}It also halves the vertex angle, so
      $\sin \frac{x^\circ}{2} = \frac{ {{ p }} }{ {{ q }} }${% endif %}, and $x \approx {{ size | places(n=1) }}$.
    solution.es: |
      La altura divide la base en mitades de {{ p }}. {% if f == 0 %}Así,
      $\cos x^\circ = \frac{ {{ p }} }{ {{ q }} }${% else %}También biseca el ángulo del vértice, así que
      $\operatorname{sen} \frac{x^\circ}{2} = \frac{ {{ p }} }{ {{ q }} }${% endif %} y $x \approx {{ size | places(n=1) }}$.
    mistakes:
      - answer: t
        feedback: That is half of the vertex angle. Double it.
        feedback.es: Esa es la mitad del ángulo del vértice. Duplícala.
