id: area-rectilinear-figures
title: Area of rectilinear figures
title.es: Área de figuras compuestas por rectángulos
skills: [area-rectilinear-figures]
drill: 9

instruction: Find the area of each shaded figure. All corners are square corners.
instruction.es: Halla el área de cada figura sombreada. Todos los ángulos son rectos.
params: {flip: [-1, 1]}
let:
  w: a + c
  h: b + d
  corners: "[[flip * x, y] for x, y in [[0, 0], [w, 0], [w, b], [a, b], [a, h], [0, h]]]"
  measure: "'square ' + u"
answer: w * b + a * d
unit: "{{ measure }}"
check: w * h - c * d
hint: Cut the figure into two rectangles, and add their areas.
hint.es: Divide la figura en dos rectángulos y suma sus áreas.
solution: |
  Cut straight across. The bottom rectangle is ${{ w }} \times {{ b }} = {{ w * b }}$, and the top one is
  ${{ a }} \times {{ d }} = {{ a * d }}$. Add: ${{ w * b }} + {{ a * d }} = {{ answer }}$.
solution.es: |
  Haz un corte horizontal. El rectángulo de abajo mide ${{ w }} \times {{ b }} = {{ w * b }}$ y el de arriba,
  ${{ a }} \times {{ d }} = {{ a * d }}$. Suma: ${{ w * b }} + {{ a * d }} = {{ answer }}$.
mistakes:
  - answer: w * h
    feedback: That includes the corner that is not part of the figure.
    feedback.es: Eso incluye la esquina que no es parte de la figura.
  - answer: 2 * (w + h)
    feedback: That is the distance around. The area counts the squares inside.
    feedback.es: Esa es la medida del contorno. El área cuenta los cuadrados de adentro.
  - answer: w * b + a * h
    feedback: Your two rectangles overlap, so one part is counted twice.
    feedback.es: Tus dos rectángulos se superponen, así que contaste una parte dos veces.

tiers:
  easy:
    params: {a: 2..4, b: 1..3, c: 1..3, d: 1..2}
    let: {measure: "'square units'"}
    figure:
      alt: An L shape of unit squares, with a {{ w }} by {{ b }} bottom and a top {{ a }} wide and {{ d }} high.
      alt.es: Una L de cuadrados unitarios. Abajo mide {{ w }} por {{ b }} y arriba, {{ a }} por {{ d }}.
      draw:
        - grid: [w, h]
          shade: "[[x if flip > 0 else w - 1 - x, y] for x in 0..w - 1 for y in 0..h - 1 if x < a or y < b]"
  medium:
    params: {a: 3..5, b: 2..4, c: 3..5, d: 2..4, u: [cm, m]}
    figure:
      alt: An L shape made of a rectangle {{ w }} by {{ b }} {{ u }} and one {{ a }} by {{ d }} {{ u }}.
      alt.es: Una L formada por un rectángulo de {{ w }} por {{ b }} {{ u }} y otro de {{ a }} por {{ d }} {{ u }}.
      width: 3.4cm
      draw:
        - {polygon: corners, style: shaded, sides: ["{{ w }} {{ u }}", "{{ b }} {{ u }}", "", "{{ d }} {{ u }}", "{{ a }} {{ u }}", ""]}
        - {line: [[0, b], [flip * a, b]], style: dashed}
  hard:
    params: {a: 3..5, b: 2..4, c: 3..5, d: 2..4, u: [cm, m]}
    figure:
      alt: |
        An L shape {{ w }} {{ u }} wide and {{ h }} {{ u }} high. Its top is {{ a }} {{ u }} wide, and its low end is {{ b }}
        {{ u }} high.
      alt.es: |
        Una L de {{ w }} {{ u }} de ancho y {{ h }} {{ u }} de alto. Arriba mide {{ a }} {{ u }} de ancho y su extremo bajo,
        {{ b }} {{ u }} de alto.
      width: 3.4cm
      draw:
        - {polygon: corners, style: shaded, sides: ["{{ w }} {{ u }}", "{{ b }} {{ u }}", "", "", "{{ a }} {{ u }}", "{{ h }} {{ u }}"]}
    solution: |
      Cut straight across. The top rectangle is ${{ h }} - {{ b }} = {{ d }}$ {{ u }} high. Add the two areas:
      $({{ w }} \times {{ b }}) + ({{ a }} \times {{ d }}) = {{ w * b }} + {{ a * d }} = {{ answer }}$.
    solution.es: |
      Haz un corte horizontal. El rectángulo de arriba mide ${{ h }} - {{ b }} = {{ d }}$ {{ u }} de alto. Suma las dos
      áreas: $({{ w }} \times {{ b }}) + ({{ a }} \times {{ d }}) = {{ w * b }} + {{ a * d }} = {{ answer }}$.

words.es: {square cm: [cm², centímetros cuadrados], square m: [m², metros cuadrados]}
