id: pythagorean-theorem
title: The Pythagorean theorem
title.es: El teorema de Pitágoras
skills: [pythagorean-theorem]
drill: 12

instruction: Find $x$. Round to the nearest tenth if it is not a whole number.
instruction.es: Halla $x$. Si no es entero, redondea a la décima más cercana.
params: {u: [cm, m, in, ft], flip: [1, -1]}
let:
  triples: "[[3 * k, 4 * k] for k in [1, 2, 3, 4, 5, 6, 7, 10]] + [[5, 12], [10, 24], [8, 15], [16, 30], [20, 21]]"
  square: n^2 - b^2 if leg else a^2 + b^2
  exact: sqrt(square)
  base: exact if leg else a
  O: "[0, 0]"
  P: "[flip * round(base, 2), 0]"
  Q: "[0, b]"
figure:
  alt: >-
    A right triangle with {% if leg %}hypotenuse {{ n }} {{ u }}, and legs x and{% else %}hypotenuse x, and legs {{ a }}
    {{ u }} and{% endif %} {{ b }} {{ u }}.
  alt.es: >-
    Un triángulo rectángulo de {% if leg %}hipotenusa {{ n }} {{ u }} y catetos x y{% else %}hipotenusa x y catetos {{ a }}
    {{ u }} y{% endif %} {{ b }} {{ u }}.
  draw:
    - {polygon: [O, P, Q], sides: ["{% if leg %}$x${% else %}{{ a }} {{ u }}{% endif %}", "{% if leg %}{{ n }} {{ u }}{% else %}$x${% endif %}", "{{ b }} {{ u }}"]}
    - {angle: [P, O, Q]}
answer: exact
unit: "{{ u }}"
check: first(x for x in 1..60 if (x^2 + b^2 == n^2 if leg else a^2 + b^2 == x^2))
hint: The hypotenuse is opposite the right angle. Its square is the sum of the squares of the legs.
hint.es: La hipotenusa está frente al ángulo recto. Su cuadrado es la suma de los cuadrados de los catetos.
solution: >-
  {% if leg %}$x$ is a leg, so $x^2 = {{ n }}^2 - {{ b }}^2{% else %}$x$ is the hypotenuse, so $x^2 = {{ a }}^2 +
  {{ b }}^2{% endif %} = {{ square }}$. Take the square root: $x {% if rounded %}\approx
  {{ exact | places(n=1) }}{% else %}= {{ exact }}{% endif %}$.
solution.es: >-
  {% if leg %}$x$ es un cateto, así que $x^2 = {{ n }}^2 - {{ b }}^2{% else %}$x$ es la hipotenusa, así que $x^2 = {{ a }}^2
  + {{ b }}^2{% endif %} = {{ square }}$. Saca la raíz cuadrada: $x {% if rounded %}\approx
  {{ exact | places(n=1) }}{% else %}= {{ exact }}{% endif %}$.
mistakes:
  - answer: square
    feedback: That is $x^2$. Take its square root.
    feedback.es: Eso es $x^2$. Saca su raíz cuadrada.
  - answer: n - b if leg else a + b
    feedback: The theorem is about the squares of the sides. Square them first.
    feedback.es: El teorema trata de los cuadrados de los lados. Primero elévalos al cuadrado.
  - when: leg and abs(given - sqrt(n^2 + b^2)) < 0.1
    feedback: $x$ is a leg, so subtract the squares.
    feedback.es: $x$ es un cateto, así que resta los cuadrados.

tiers:
  easy:
    params: {legs: triples, swap: 0..1}
    let: {a: "legs[swap]", b: "legs[1 - swap]", leg: false, rounded: false, n: exact}
  medium:
    params: {legs: triples, swap: 0..1}
    let: {a: "legs[swap]", b: "legs[1 - swap]", leg: true, rounded: false, n: sqrt(a^2 + b^2)}
  hard:
    params: {leg: [true, false], b: 3..14, n: 4..18}
    let: {a: n, rounded: true}
    cases: {leg: leg, hypotenuse: not leg}
    require: square > 0 and not is_integer(exact) and 0.6 * b < base < 2 * b
    places: 1
    check: sqrt((n - b) * (n + b)) if leg else distance(P, Q)
