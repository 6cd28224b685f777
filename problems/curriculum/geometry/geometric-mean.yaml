id: geometric-mean
title: Geometric mean in right triangles
title.es: Media geométrica en triángulos rectángulos
skills: [geometric-mean]
drill: 15

instruction: Find $x$. Write any square root in simplest radical form.
instruction.es: Halla $x$. Simplifica los radicales.
let: {h: sqrt(p * q), c: p + q, A: "[0, 0]", B: "[c, 0]", F: "[p, 0]", C: "[p, h]", leg: sqrt(p * c)}
require: min(p, q) > 1 and p != q and max(p / q, q / p) <= 4
figure:
  alt: |
    A right triangle's altitude cuts its hypotenuse into {{ p }} and {% if k == 2 %}x{% else %}{{ q }}{% endif %}.
    {% if k == 0 %}The altitude is x.{% elif k == 1 %}The leg next to {{ p }} is x.{% elif by_leg %}The leg next to {{ p }}
    is {{ leg }}.{% else %}The altitude is {{ h }}.{% endif %}
  alt.es: |
    La altura de un triángulo rectángulo divide la hipotenusa en {{ p }} y {% if k == 2 %}x{% else %}{{ q }}{% endif %}.
    {% if k == 0 %}La altura es x.{% elif k == 1 %}El cateto junto a {{ p }} es x.{% elif by_leg %}El cateto junto a {{ p }}
    mide {{ leg }}.{% else %}La altura mide {{ h }}.{% endif %}
  width: 4.2cm
  draw:
    - {polygon: [A, F, B, C], sides: ["{{ p }}", '${% if k == 2 %}x{% else %}{{ q }}{% endif %}$', "", '{% if k == 1 %}$x${% elif by_leg %}{{ leg }}{% endif %}']}
    - {line: [F, C]}
    - {text: '${% if k == 0 %}x{% else %}{{ h }}{% endif %}$', at: [p + sign(q - p) * c / 15, h / 2], when: k != 1 and not by_leg}
    - {angle: [A, C, B]}
    - {angle: [C, F, A if q < p else B]}
form: simplified-radical

tiers:
  easy:
    params: {g: 1..6, m: 1..4, n: 1..4}
    let: {p: g * m^2, q: g * n^2, k: 0, by_leg: false}
    require: max(p, q) <= 50
    answer: g * m * n
    check: h
    hint: The altitude is the geometric mean of the two parts of the hypotenuse.
    hint.es: La altura es la media geométrica de las dos partes de la hipotenusa.
    solution: |
      The two small triangles are similar, so $\frac{ {{ p }} }{x} = \frac{x}{ {{ q }} }$. Then $x^2 = {{ p * q }}$, and
      $x = {{ answer }}$.
    solution.es: |
      Los dos triángulos pequeños son semejantes, así que $\frac{ {{ p }} }{x} = \frac{x}{ {{ q }} }$. Entonces
      $x^2 = {{ p * q }}$ y $x = {{ answer }}$.
    mistakes:
      - answer: p * q
        feedback: That is $x^2$. Take the square root.
        feedback.es: Eso es $x^2$. Saca la raíz cuadrada.
      - answer: c / 2
        feedback: That is the ordinary mean. Multiply the parts, and take the square root.
        feedback.es: Esa es la media aritmética. Multiplica las partes y saca la raíz cuadrada.
  medium:
    params: {p: 2..12, q: 2..14}
    let: {k: 1, by_leg: false}
    answer: leg
    check: distance(A, C)
    hint: A leg is the geometric mean of the whole hypotenuse and the part next to that leg.
    hint.es: Un cateto es la media geométrica de la hipotenusa completa y la parte junto a ese cateto.
    solution: |
      The hypotenuse is ${{ p }} + {{ q }} = {{ c }}$. By similar triangles $\frac{ {{ p }} }{x} = \frac{x}{ {{ c }} }$, so
      $x^2 = {{ p * c }}$ and $x = {{ answer }}$.
    solution.es: |
      La hipotenusa mide ${{ p }} + {{ q }} = {{ c }}$. Por semejanza, $\frac{ {{ p }} }{x} = \frac{x}{ {{ c }} }$, así que
      $x^2 = {{ p * c }}$ y $x = {{ answer }}$.
    mistakes:
      - answer: h
        feedback: That is the altitude. For a leg, use the whole hypotenuse.
        feedback.es: Esa es la altura. Para un cateto, usa la hipotenusa completa.
      - answer: sqrt(q * c)
        feedback: That is the other leg. Use the part next to $x$.
        feedback.es: Ese es el otro cateto. Usa la parte junto a $x$.
  hard:
    params: {g: 1..4, m: 1..5, n: m - 2..m + 3, by_leg: [true, false]}
    let: {p: g * m^2, q: g * (n^2 - m^2) if by_leg else g * n^2, k: 2}
    require: max(p, q) <= 64
    cases: {leg: by_leg, altitude: not by_leg}
    answer: q
    check: leg^2 / p - p if by_leg else distance(F, C)^2 / p
    hint: The known {% if by_leg %}leg{% else %}altitude{% endif %} is a geometric mean of two lengths along the hypotenuse.
    hint.es: |
      {% if by_leg %}El cateto conocido{% else %}La altura conocida{% endif %} es la media geométrica de dos longitudes sobre
      la hipotenusa.
    solution: |
      {% if by_leg %}By the leg rule, ${{ leg }}^2 = {{ p }}({{ p }} + x)$. So ${{ p }} + x = {{ c }}${% else %}By the
      altitude rule, ${{ h }}^2 = {{ p }}x$. So ${{ p }}x = {{ p * q }}${% endif %}, and $x = {{ q }}$.
    solution.es: |
      {% if by_leg %}Por el teorema del cateto, ${{ leg }}^2 = {{ p }}({{ p }} + x)$. Así,
      ${{ p }} + x = {{ c }}${% else %}Por el teorema de la altura, ${{ h }}^2 = {{ p }}x$. Así,
      ${{ p }}x = {{ p * q }}${% endif %} y $x = {{ q }}$.
    mistakes:
      - answer: c
        feedback: That is the whole hypotenuse. Subtract the known part.
        feedback.es: Esa es la hipotenusa completa. Resta la parte conocida.
      - answer: (leg if by_leg else h) / p
        feedback: Square the {% if by_leg %}leg{% else %}altitude{% endif %} before you divide.
        feedback.es: Eleva al cuadrado {% if by_leg %}el cateto{% else %}la altura{% endif %} antes de dividir.
