id: similar-figures
title: Missing sides in similar figures
title.es: Lados desconocidos en figuras semejantes
skills: [similar-figures]
drill: 12

instruction: The two figures are similar. Find $x$.
instruction.es: Las dos figuras son semejantes. Halla $x$.
params: {u: 3..9, v: 2..8, t: [55, 65, 75], base: [true, false]}
let:
  a: u * m
  b: v * m
  p: u * n
  q: v * n
  factor: n / m
  length: p if base else q
  own: a if base else b
  old: b if base else a
  new: q if base else p
  start: a + 0.45 * max(a, p)
  outline(k): "[[0, 0], [u * k, 0], polar(v * k, t)]"
  U: outline(m)
  W: "[[start + P[0], P[1]] for P in outline(n)]"
  extra: 0
require: v < u and 2 * v > u
figure:
  alt: |
    Two similar triangles. Sides of {{ old }} and {{ own }} in the first match {{ new }} and
    $x{% if extra != 0 %} + {{ extra }}{% endif %}$ in the second.
  alt.es: |
    Dos triángulos semejantes. Los lados de {{ old }} y {{ own }} del primero corresponden a {{ new }} y
    $x{% if extra != 0 %} + {{ extra }}{% endif %}$ del segundo.
  width: 4.8cm
  draw:
    - {polygon: U, sides: ["{{ a }}", "", "{{ b }}"]}
    - {polygon: W, sides: ['${% if base %}x{% if extra != 0 %} + {{ extra }}{% endif %}{% else %}{{ p }}{% endif %}$', "", '${% if base %}{{ q }}{% else %}x{% endif %}$']}
    - {angle: ["T[1]", "T[0]", "T[2]"], for: {T: "[U, W]"}, when: extra != 0}
    - {angle: ["T[0]", "T[1]", "T[2]"], marks: 2, for: {T: "[U, W]"}, when: extra != 0}
answer: length - extra
check: first(x for x in 1..90 if (x + extra) * old == own * new)
hint: Find a pair of matching sides that are both known. Their ratio is the scale factor.
hint.es: Busca un par de lados correspondientes conocidos. Su razón es el factor de escala.
solution: |
  The scale factor is ${{ new }} \div {{ old }} = {{ factor }}$. So the side that matches {{ own }} is
  ${{ own }} \cdot {{ factor }} = {{ length }}${% if extra != 0 %}. Then $x + {{ extra }} = {{ length }}$, and
  $x = {{ answer }}${% endif %}.
solution.es: |
  El factor de escala es ${{ new }} \div {{ old }} = {{ factor }}$. Así, el lado que corresponde a {{ own }} mide
  ${{ own }} \cdot {{ factor }} = {{ length }}${% if extra != 0 %}. Entonces $x + {{ extra }} = {{ length }}$ y
  $x = {{ answer }}${% endif %}.
mistakes:
  - answer: own + new - old - extra
    feedback: Similar figures are scaled by multiplying, and not by adding.
    feedback.es: En figuras semejantes los lados se multiplican por un factor; no se les suma una cantidad.
  - answer: own / factor - extra
    feedback: The scale factor is upside down. Check which figure is larger.
    feedback.es: El factor de escala está invertido. Revisa cuál figura es mayor.

tiers:
  easy:
    params: {u: 4..12, v: u // 2 + 1..u - 1, m: [1], n: 2..3}
  medium:
    params: {u: 3..7, v: u // 2 + 1..u - 1, m: 2..5, n: 2..5}
    let:
      outline(k): "[[0, 0], [u * k, 0], [u * k + polar(v * k, t)[0], polar(v * k, t)[1]], polar(v * k, t)]"
      start: a + 0.65 * max(a, p)
    require: gcd(m, n) == 1 and max(factor, 1 / factor) < 2
    figure:
      alt: Two similar parallelograms. Sides of {{ old }} and {{ own }} in the first match {{ new }} and x in the second.
      alt.es: |
        Dos paralelogramos semejantes. Los lados de {{ old }} y {{ own }} del primero corresponden a {{ new }} y x del
        segundo.
      width: 4.8cm
      draw:
        - {polygon: U, sides: ["{{ a }}", "", "", "{{ b }}"]}
        - {polygon: W, sides: ['${% if base %}x{% else %}{{ p }}{% endif %}$', '${% if base %}{{ q }}{% else %}x{% endif %}$', "", ""]}
  hard:
    params: {u: 3..7, v: u // 2 + 1..u - 1, m: 2..5, n: 2..5, base: [true], shift: [-5..-1, 1..5]}
    let: {extra: shift, W: "[[0.7 * start + p - P[0], polar(q, t)[1] - P[1]] for P in outline(n)]"}
    require: gcd(m, n) == 1 and max(factor, 1 / factor) < 2
    mistakes:
      - answer: length
        feedback: That is the length of the whole side. Now solve for $x$.
        feedback.es: Esa es la longitud de todo el lado. Ahora despeja $x$.
