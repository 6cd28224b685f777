id: surface-area-round-solids
title: Surface area of cylinders, cones and spheres
title.es: Área total de cilindros, conos y esferas
skills: [surface-area-round-solids]
drill: 12

instruction: Find the total surface area of each solid, in terms of $\pi$.
instruction.es: Halla el área total de cada sólido, en términos de $\pi$.
params: {u: [cm, m, in, ft]}
unit: "{{ u }}²"

tiers:
  easy:
    params: {r: 2..9, h: r + 1..r + 8}
    figure:
      alt: A cylinder with radius {{ r }} {{ u }} and height {{ h }} {{ u }}.
      alt.es: Un cilindro de radio {{ r }} {{ u }} y altura {{ h }} {{ u }}.
      draw:
        - {cylinder: [r, h], labels: ["{{ r }} {{ u }}", "{{ h }} {{ u }}"]}
    answer: 2 * pi * r^2 + 2 * pi * r * h
    check: 2 * pi * r * (r + h)
    hint: There are two circles, and a curved side that unrolls into a rectangle.
    hint.es: Hay dos círculos y una cara curva que se desenrolla en un rectángulo.
    solution: |
      The two bases have area $2\pi({{ r }})^2 = {{ 2 * r * r }}\pi$. The curved side has area
      $2\pi({{ r }})({{ h }}) = {{ 2 * r * h }}\pi$. The total is ${{ answer }}$.
    solution.es: |
      Las dos bases tienen área $2\pi({{ r }})^2 = {{ 2 * r * r }}\pi$. La cara curva tiene área
      $2\pi({{ r }})({{ h }}) = {{ 2 * r * h }}\pi$. El total es ${{ answer }}$.
    mistakes:
      - answer: 2 * pi * r * h
        feedback: That is the lateral area. Add the two bases.
        feedback.es: Esa es el área lateral. Suma las dos bases.
      - answer: pi * r^2 * h
        feedback: That is the volume.
        feedback.es: Ese es el volumen.
      - answer: pi * r^2 + 2 * pi * r * h
        feedback: There are two bases.
        feedback.es: Hay dos bases.
  medium:
    params: {r: 2..11, cone: [true, false], extra: "(0..5) if cone else [0, 5]"}
    let: {l: r + r // 2 + 2 + extra, d: 2 * r, wide: extra > 2}
    cases: {cone: cone, sphere: not cone}
    figure:
      alt: |
        {% if cone %}A cone with radius {{ r }} {{ u }} and slant height {{ l }} {{ u }}{% elif wide %}A sphere with diameter
        {{ d }} {{ u }}{% else %}A sphere with radius {{ r }} {{ u }}{% endif %}.
      alt.es: |
        {% if cone %}Un cono de radio {{ r }} {{ u }} y generatriz {{ l }} {{ u }}{% elif wide %}Una esfera de diámetro
        {{ d }} {{ u }}{% else %}Una esfera de radio {{ r }} {{ u }}{% endif %}.
      draw:
        - {cone: [r, "sqrt(l^2 - r^2)"], labels: ["{{ r }} {{ u }}", "", "{{ l }} {{ u }}"], when: cone}
        - {sphere: r, labels: ["{{ r }} {{ u }}"], when: not cone and not wide}
        - {sphere: r, labels: ["", "{{ d }} {{ u }}"], when: not cone and wide}
    answer: pi * r^2 + pi * r * l if cone else 4 * pi * r^2
    check: pi * r^2 + r / l * pi * l^2 if cone else pi * d^2
    hint: |
      {% if cone %}Add the base to the curved side, whose area is $\pi r \ell$.{% else %}A sphere has four times the area of
      a circle with the same radius.{% endif %}
    hint.es: |
      {% if cone %}Suma la base y la cara curva, cuya área es $\pi r \ell$.{% else %}Una esfera tiene cuatro veces el área de
      un círculo del mismo radio.{% endif %}
    solution: |
      {% if cone %}The base has area $\pi({{ r }})^2 = {{ r * r }}\pi$, and the curved side
      $\pi({{ r }})({{ l }}) = {{ r * l }}\pi$. The total is ${{ answer }}$.{% else %}The radius is {{ r }}, so the area is
      $4\pi({{ r }})^2 = {{ answer }}$.{% endif %}
    solution.es: |
      {% if cone %}La base tiene área $\pi({{ r }})^2 = {{ r * r }}\pi$ y la cara curva
      $\pi({{ r }})({{ l }}) = {{ r * l }}\pi$. El total es ${{ answer }}$.{% else %}El radio es {{ r }}, así que el área es
      $4\pi({{ r }})^2 = {{ answer }}$.{% endif %}
    mistakes:
      - answer: pi * r * l if cone else 4 * pi * r^3 / 3
        feedback: "{% if cone %}That is the lateral area. Add the base.{% else %}That is the volume.{% endif %}"
        feedback.es: "{% if cone %}Esa es el área lateral. Suma la base.{% else %}Ese es el volumen.{% endif %}"
      - answer: pi * r * (l + 2 * r) if cone else 4 * pi * d^2
        feedback: "{% if cone %}A cone has only one base.{% else %}Use the radius, and not the diameter.{% endif %}"
        feedback.es: "{% if cone %}Un cono tiene una sola base.{% else %}Usa el radio, y no el diámetro.{% endif %}"
  hard:
    params:
      sides: [[3, 4, 5], [6, 8, 10], [5, 12, 13], [9, 12, 15], [8, 15, 17], [7, 24, 25],
        [12, 16, 20], [10, 24, 26], [15, 20, 25], [18, 24, 30], [16, 30, 34], [20, 21, 29]]
      cone: [true, false]
    let: {r: "sides[0]", h: "sides[1]", l: "sides[2]", rim: "[[polar(r, t)[0], polar(r, t)[1] / 3] for t in range(0, 360, 10)]"}
    cases: {cone: cone, hemisphere: not cone}
    figure:
      alt: |
        {% if cone %}A cone with radius {{ r }} {{ u }} and height {{ h }} {{ u }}{% else %}A solid hemisphere with radius
        {{ r }} {{ u }}{% endif %}.
      alt.es: |
        {% if cone %}Un cono de radio {{ r }} {{ u }} y altura {{ h }} {{ u }}{% else %}Una semiesfera maciza de radio
        {{ r }} {{ u }}{% endif %}.
      draw:
        - {cone: [r, h], labels: ["{{ r }} {{ u }}", "{{ h }} {{ u }}"], when: cone}
        - {arc: [0, 0], radius: r, from: 180, to: 360, when: not cone}
        - {polygon: rim, style: shaded, when: not cone}
        - {line: [[0, 0], [r, 0]], when: not cone}
        - {text: "{{ r }} {{ u }}", at: [0.4 * r, 0.13 * r], when: not cone}
        - {point: [0, 0], when: not cone}
    answer: pi * r * (r + l) if cone else 3 * pi * r^2
    check: pi * r^2 + (pi * r * sqrt(r^2 + h^2) if cone else 4 * pi * r^2 / 2)
    hint: "{% if cone %}Find the slant height first.{% else %}Count the flat face as well as the curved one.{% endif %}"
    hint.es: "{% if cone %}Primero halla la generatriz.{% else %}Cuenta la cara plana además de la curva.{% endif %}"
    solution: |
      {% if cone %}The slant height is $\sqrt{ {{ r }}^2 + {{ h }}^2} = {{ l }}$. So the area is
      $\pi({{ r }})^2 + \pi({{ r }})({{ l }}) = {{ answer }}$.{% else %}Half a sphere has area
      $2\pi({{ r }})^2 = {{ 2 * r * r }}\pi$, and the flat face adds ${{ r * r }}\pi$. The total is
      ${{ answer }}$.{% endif %}
    solution.es: |
      {% if cone %}La generatriz es $\sqrt{ {{ r }}^2 + {{ h }}^2} = {{ l }}$. Así, el área es
      $\pi({{ r }})^2 + \pi({{ r }})({{ l }}) = {{ answer }}$.{% else %}Media esfera tiene área
      $2\pi({{ r }})^2 = {{ 2 * r * r }}\pi$ y la cara plana añade ${{ r * r }}\pi$. El total es ${{ answer }}$.{% endif %}
    mistakes:
      - answer: pi * r * l if cone else 2 * pi * r^2
        feedback: That is only the curved part. Add the flat circle.
        feedback.es: Esa es solo la parte curva. Suma el círculo plano.
      - answer: pi * r * (r + h) if cone else 5 * pi * r^2
        feedback: |
          {% if cone %}The formula needs the slant height, and not the height.{% else %}The curved part is only half of a
          sphere.{% endif %}
        feedback.es: |
          {% if cone %}La fórmula usa la generatriz, y no la altura.{% else %}La parte curva es solo media esfera.{% endif %}
