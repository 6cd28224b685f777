id: graphing-transformations
title: Graphing transformations of figures
title.es: Graficar transformaciones de figuras
skills: [graphing-transformations]
drill: 9

instruction: Draw the image of triangle $ABC$, and give the coordinates of $A'$. Rotations are about the origin.
instruction.es: Dibuja la imagen de $ABC$ y escribe las coordenadas de $A'$. Los giros son en torno al origen.
params:
  sx: [1, -1]
  sy: [1, -1]
  shape: [[[2, 4], [5, 4], [5, 2]], [[2, 5], [4, 5], [4, 2]], [[2, 5], [5, 4], [4, 2]], [[3, 5], [5, 5], [5, 2]], [[2, 4], [4, 5], [5, 2]]]
  first: 0..2
let:
  placed(ps): "[[sx * ps[(first + j) % 3][0], sy * ps[(first + j) % 3][1]] for j in 0..2]"
  corners: placed(shape)
  # Each letter stands on the side of its corner that is away from the numbers on the axes.
  letters: placed([[shape[j][k] + [[0.1, 0.85], [0.65, 0.65], [0.85, 0.1]][j][k] for k in 0..1] for j in 0..2])
  image: "[move(p) for p in corners]"
  ax: corners[0][0]
  ay: corners[0][1]
  u: image[0][0]
  v: image[0][1]
figure:
  alt: >-
    A triangle on a grid, with A, B and C at {% for p in corners %}({{ p[0] }}, {{ p[1] }}){% if not loop.last %},
    {% endif %}{% endfor %}.
  alt.es: >-
    Un triángulo en una cuadrícula, con A, B y C en {% for p in corners %}({{ p[0] }}, {{ p[1] }}){% if not loop.last %},
    {% endif %}{% endfor %}.
  draw:
    - {axes: [[-6, 6], [-6, 6]], style: ruled}
    - {polygon: corners, style: thick}
    - {text: A, at: "letters[0]"}
    - {text: B, at: "letters[1]"}
    - {text: C, at: "letters[2]"}
    - {polygon: image, style: [dashed, thick], solved: true}
    - {text: "$A'$", at: "move(letters[0])", solved: true}
    - {text: "$B'$", at: "move(letters[1])", solved: true}
    - {text: "$C'$", at: "move(letters[2])", solved: true}
parts:
  graph:
    rubric: >-
      A triangle with its corners at {% for p in image %}$({{ p[0] }}, {{ p[1] }})${% if not loop.last %},
      {% endif %}{% endfor %}.
    rubric.es: >-
      Un triángulo con vértices en {% for p in image %}$({{ p[0] }}, {{ p[1] }})${% if not loop.last %},
      {% endif %}{% endfor %}.
    hint: Move one corner at a time, and then join the new corners.
    hint.es: Mueve un vértice a la vez y luego une los nuevos vértices.
  point:
    ask: $A' = ________$
    key: ({{ u }}, {{ v }})
    type: list
    solution: Apply the rule to $A({{ ax }}, {{ ay }})$. Its image is $A'({{ u }}, {{ v }})$.
    solution.es: Aplica la regla a $A({{ ax }}, {{ ay }})$. Su imagen es $A'({{ u }}, {{ v }})$.

tiers:
  easy:
    params: {across: 2..8, down: 2..8}
    require: max(across, down) >= 7 and across != down
    let: {dx: -sx * across, dy: -sy * down, move(p): "[p[0] + dx, p[1] + dy]"}
    parts:
      graph:
        ask: >-
          Translate {{ across }} units {% if dx > 0 %}right{% else %}left{% endif %} and {{ down }} units
          {% if dy > 0 %}up{% else %}down{% endif %}.
        ask.es: >-
          Traslada {{ across }} a la {% if dx > 0 %}derecha{% else %}izquierda{% endif %} y {{ down }} hacia
          {% if dy > 0 %}arriba{% else %}abajo{% endif %}.
        solution: Every corner slides the same way. The rule is $(x, y) \to (x + {{ dx }}, y + {{ dy }})$.
        solution.es: Todos los vértices se deslizan igual. La regla es $(x, y) \to (x + {{ dx }}, y + {{ dy }})$.
      point:
        check: "[image[1][k] + corners[0][k] - corners[1][k] for k in 0..1]"
        mistakes:
          - answer: "[ax - dx, ay - dy]"
            feedback: Right and up add. Left and down subtract.
            feedback.es: Derecha y arriba suman. Izquierda y abajo restan.
          - answer: "[ax + dy, ay + dx]"
            feedback: Left and right change $x$. Up and down change $y$.
            feedback.es: Izquierda y derecha cambian $x$. Arriba y abajo cambian $y$.
  medium:
    params: {flat: [true, false]}
    cases: {x-axis: flat, y-axis: not flat}
    let: {move(p): "[p[0], -p[1]] if flat else [-p[0], p[1]]"}
    parts:
      graph:
        ask: Reflect across the ${% if flat %}x{% else %}y{% endif %}$-axis.
        ask.es: Refleja respecto al eje ${% if flat %}x{% else %}y{% endif %}$.
        solution: >-
          Each corner goes to the same distance on the other side of the axis. The rule is $(x, y) \to {% if flat %}(x,
          -y){% else %}(-x, y){% endif %}$.
        solution.es: >-
          Cada vértice pasa al otro lado del eje, a la misma distancia. La regla es $(x, y) \to {% if flat %}(x,
          -y){% else %}(-x, y){% endif %}$.
      point:
        check: "[2 * ([ax, 0] if flat else [0, ay])[k] - corners[0][k] for k in 0..1]"
        mistakes:
          - answer: "[-u, -v]"
            feedback: That is the reflection across the other axis.
            feedback.es: Esa es la reflexión respecto al otro eje.
          - answer: "[-ax, -ay]"
            feedback: Only one coordinate changes its sign.
            feedback.es: Solo una coordenada cambia de signo.
  hard:
    params: {turn: 1..3}
    cases: {counterclockwise: turn == 1, half: turn == 2, clockwise: turn == 3}
    let: {move(p): "[[-p[1], p[0]], [-p[0], -p[1]], [p[1], -p[0]]][turn - 1]", turned: (ax + ay * i) * i^turn}
    parts:
      graph:
        ask: >-
          Rotate {% if turn == 2 %}180°{% elif turn == 1 %}90° counterclockwise{% else %}90° clockwise{% endif %}.
        ask.es: >-
          Gira {% if turn == 2 %}180°{% elif turn == 1 %}90° en sentido antihorario{% else %}90° en sentido
          horario{% endif %}.
        solution: >-
          Each corner stays the same distance from the origin. The rule is $(x, y) \to {% if turn == 1 %}(-y,
          x){% elif turn == 2 %}(-x, -y){% else %}(y, -x){% endif %}$.
        solution.es: >-
          Cada vértice conserva su distancia al origen. La regla es $(x, y) \to {% if turn == 1 %}(-y,
          x){% elif turn == 2 %}(-x, -y){% else %}(y, -x){% endif %}$.
      point:
        check: "[re(turned), im(turned)]"
        mistakes:
          - answer: "[-u, -v] if turn != 2 else [-ay, ax]"
            feedback: Check the direction and the size of the turn.
            feedback.es: Revisa el sentido y la medida del giro.
          - when: given in [[ax, -ay], [-ax, ay], [ay, ax], [-ay, -ax]]
            feedback: That is a reflection. Try turning the page about the origin.
            feedback.es: Eso es una reflexión. Prueba a girar la hoja alrededor del origen.
