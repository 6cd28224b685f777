id: pyramid-volume-surface-area
title: Volume and surface area of pyramids
title.es: Volumen y área total de pirámides
skills: [pyramid-volume-surface-area]
drill: 9

instruction: Each pyramid is a right pyramid with a square base.
instruction.es: Cada pirámide es recta y tiene base cuadrada.
params: {u: [cm, m, in, ft]}
let: {base: s^2}
figure:
  alt: |
    A square pyramid with a base edge of {{ s }} {{ u }} and a {% if upright %}height of {{ h }}{% else %}slant height of
    {{ l }}{% endif %} {{ u }}.
  alt.es: |
    Una pirámide cuadrada con arista de la base de {{ s }} {{ u }} y {% if upright %}altura de {{ h }}{% else %}apotema
    lateral de {{ l }}{% endif %} {{ u }}.
  width: 4cm
  draw:
    - {pyramid: [s, h], labels: ["{{ s }} {{ u }}", "{% if upright %}{{ h }} {{ u }}{% endif %}", "{% if not upright %}{{ l }} {{ u }}{% endif %}"]}
ask: Find the {% if volume %}volume{% else %}total surface area{% endif %}.
ask.es: Halla el {% if volume %}volumen{% else %}área total{% endif %}.
answer: base * h / 3 if volume else base + 2 * s * l
check: integrate((s * z / h)^2, z, 0, h) if volume else s^2 + 4 * (s * sqrt(h^2 + s^2 / 4) / 2)
unit: "{{ u }}{% if volume %}³{% else %}²{% endif %}"
hint: |
  {% if volume %}A pyramid holds a third of the prism with the same base and height.{% else %}Add the square and the four
  triangles.{% endif %}{% if volume != upright %} Use a right triangle to find the length that you need.{% endif %}
hint.es: |
  {% if volume %}Una pirámide ocupa un tercio del prisma de igual base y altura.{% else %}Suma el cuadrado y los cuatro
  triángulos.{% endif %}{% if volume != upright %} Usa un triángulo rectángulo para hallar la longitud que
  necesitas.{% endif %}
solution: |
  {% if volume and not upright %}The height is $\sqrt{ {{ l }}^2 - {{ calc(expr="s / 2") }}^2} = {{ h }}$.
  {% elif upright and not volume %}The slant height is $\sqrt{ {{ h }}^2 + {{ calc(expr="s / 2") }}^2} = {{ l }}$.
  {% endif %}The base has area ${{ s }}^2 = {{ base }}$. {% if volume %}The volume is
  $\frac{1}{3} \cdot {{ base }} \cdot {{ h }} = {{ answer }}$.{% else %}The four triangles add
  $4 \cdot \frac{1}{2} \cdot {{ s }} \cdot {{ l }} = {{ 2 * s * l }}$, so the total is {{ answer }}.{% endif %}
solution.es: |
  {% if volume and not upright %}La altura es $\sqrt{ {{ l }}^2 - {{ calc(expr="s / 2") }}^2} = {{ h }}$.
  {% elif upright and not volume %}La apotema lateral es $\sqrt{ {{ h }}^2 + {{ calc(expr="s / 2") }}^2} = {{ l }}$.
  {% endif %}La base tiene área ${{ s }}^2 = {{ base }}$. {% if volume %}El volumen es
  $\frac{1}{3} \cdot {{ base }} \cdot {{ h }} = {{ answer }}$.{% else %}Los cuatro triángulos añaden
  $4 \cdot \frac{1}{2} \cdot {{ s }} \cdot {{ l }} = {{ 2 * s * l }}$, así que el total es {{ answer }}.{% endif %}
mistakes:
  - answer: base * h if volume else base + 4 * s * l
    feedback: |
      {% if volume %}That is the volume of a prism. Divide by 3.{% else %}Each triangle's area is half its base times its
      height.{% endif %}
    feedback.es: |
      {% if volume %}Ese es el volumen de un prisma. Divide entre 3.{% else %}El área de cada triángulo es la mitad de su
      base por su altura.{% endif %}
  - answer: s * h / 3 if volume else 2 * s * l
    feedback: |
      {% if volume %}Use the area of the base, and not its edge.{% else %}That is the lateral area. Add the base.{% endif %}
    feedback.es: "{% if volume %}Usa el área de la base, y no su arista.{% else %}Esa es el área lateral. Suma la base.{% endif %}"

tiers:
  easy:
    params: {s: 3..15, h: s // 2 + 2..s + 2}
    let: {volume: true, upright: true, l: sqrt(h^2 + s^2 / 4)}
    require: base * h % 3 == 0 and h != s
  medium:
    params: {s: 4..16, l: 3 * s // 4 + 1..s + 3}
    let: {volume: false, upright: false, h: sqrt(l^2 - s^2 / 4)}
    require: l != s
  hard:
    params:
      sides: [[3, 4, 5], [6, 8, 10], [8, 6, 10], [5, 12, 13], [9, 12, 15], [12, 9, 15], [8, 15, 17], [12, 16, 20], [4, 3, 5],
        [15, 20, 25], [10, 24, 26]]
      volume: [true, false]
    let: {s: "2 * sides[0]", h: "sides[1]", l: "sides[2]", upright: not volume}
    mistakes:
      - answer: base * l / 3 if volume else base + 2 * s * h
        feedback: The volume uses the height, and the surface area uses the slant height.
        feedback.es: El volumen usa la altura y el área usa la apotema lateral.
