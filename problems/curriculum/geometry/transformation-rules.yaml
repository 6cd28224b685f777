id: transformation-rules
title: Coordinate rules for transformations
title.es: Reglas de coordenadas para transformaciones
skills: [transformation-rules]

instruction: Find the image of the point. Rotations are about the origin.
instruction.es: Halla la imagen del punto. Las rotaciones son alrededor del origen.
params: {p: [-9..-1, 1..9], q: [-9..-1, 1..9]}
require: abs(p) != abs(q)
type: list
answer: "[X, Y]"

tiers:
  easy:
    params: {h: [-7..-1, 1..7], k: [-7..-1, 1..7], rule: [true, false]}
    let: {X: p + h, Y: q + k}
    ask: |
      Translate $({{ p }}, {{ q }})$ by {% if rule %}$(x, y) \to (x + {{ h }}, y + {{ k }})${% else %}the vector
      $\langle {{ h }}, {{ k }}\rangle${% endif %}.
    ask.es: |
      Traslada $({{ p }}, {{ q }})$ según {% if rule %}$(x, y) \to (x + {{ h }}, y + {{ k }})${% else %}el vector
      $\langle {{ h }}, {{ k }}\rangle${% endif %}.
    check: "[re(p + q * i + h + k * i), im(p + q * i + h + k * i)]"
    hint: The first number changes $x$, and the second changes $y$.
    hint.es: El primer número cambia $x$ y el segundo cambia $y$.
    solution: "Add ${{ h }}$ to $x$ and ${{ k }}$ to $y$: $({{ p }} + {{ h }}, {{ q }} + {{ k }}) = ({{ X }}, {{ Y }})$."
    solution.es: "Suma ${{ h }}$ a $x$ y ${{ k }}$ a $y$: $({{ p }} + {{ h }}, {{ q }} + {{ k }}) = ({{ X }}, {{ Y }})$."
    mistakes:
      - answer: "[p - h, q - k]"
        feedback: That moves the point the opposite way.
        feedback.es: Eso mueve el punto en sentido contrario.
      - answer: "[p + k, q + h]"
        feedback: The first change goes with $x$, and the second with $y$.
        feedback.es: El primer cambio corresponde a $x$ y el segundo a $y$.
  medium:
    params: {k: 0..5, c: "[0] if k < 4 else [-4, -3, -2, -1, 1, 2, 3, 4]"}
    cases: {axis: k < 2, diagonal: "k in [2, 3]", other_line: k > 3}
    let:
      X: "[p, -p, q, -q, 2 * c - p, p][k]"
      Y: "[-q, q, p, -p, q, 2 * c - q][k]"
      mirror: "[[0, 1, 0], [1, 0, 0], [1, -1, 0], [1, 1, 0], [1, 0, c], [0, 1, c]][k]"
      shift: 2 * (mirror[0] * p + mirror[1] * q - mirror[2]) / (mirror[0]^2 + mirror[1]^2)
    require: c != p and c != q
    ask: |
      Reflect $({{ p }}, {{ q }})$ over {% if k == 0 %}the $x$-axis{% elif k == 1 %}the
      $y$-axis{% elif k == 2 %}$y = x${% elif k == 3 %}$y = -x${% elif k == 4 %}$x = {{ c }}${% else %}$y = {{ c }}${% endif %}.
    ask.es: |
      Refleja $({{ p }}, {{ q }})$ en {% if k == 0 %}el eje $x${% elif k == 1 %}el eje
      $y${% elif k == 2 %}$y = x${% elif k == 3 %}$y = -x${% elif k == 4 %}$x = {{ c }}${% else %}$y = {{ c }}${% endif %}.
    check: "[p - shift * mirror[0], q - shift * mirror[1]]"
    hint: Sketch the line. The image is just as far from it, on the other side.
    hint.es: Dibuja la recta. La imagen queda a la misma distancia, del otro lado.
    solution: |
      This reflection sends $(x, y)$ to
      ${% if k == 0 %}(x, -y){% elif k == 1 %}(-x, y){% elif k == 2 %}(y, x){% elif k == 3 %}(-y, -x){% elif k == 4 %}({{ 2 * c }} - x, y){% else %}(x, {{ 2 * c }} - y){% endif %}$.
      So the image is $({{ X }}, {{ Y }})$.
    solution.es: |
      Esta reflexión lleva $(x, y)$ a
      ${% if k == 0 %}(x, -y){% elif k == 1 %}(-x, y){% elif k == 2 %}(y, x){% elif k == 3 %}(-y, -x){% elif k == 4 %}({{ 2 * c }} - x, y){% else %}(x, {{ 2 * c }} - y){% endif %}$.
      Así, la imagen es $({{ X }}, {{ Y }})$.
    mistakes:
      - answer: "[[-p, q], [p, -q], [-q, -p], [q, p], [p, 2 * c - q], [2 * c - p, q]][k]"
        feedback: That is a reflection over a line perpendicular to the one given. Sketch the line first.
        feedback.es: Esa es una reflexión en una recta perpendicular a la dada. Dibuja primero la recta.
      - answer: "[-p, -q]"
        feedback: Changing both signs is a half turn about the origin.
        feedback.es: Cambiar los dos signos es dar media vuelta alrededor del origen.
  hard:
    params: {turn: [90, 180, 270], clockwise: [true, false]}
    let: {k: (360 - turn if clockwise else turn) / 90, X: "[p, -q, -p, q][k]", Y: "[q, p, -q, -p][k]"}
    ask: Rotate $({{ p }}, {{ q }})$ by ${{ turn }}^\circ$ {% if clockwise %}clockwise{% else %}counterclockwise{% endif %}.
    ask.es: |
      Rota $({{ p }}, {{ q }})$ un ángulo de ${{ turn }}^\circ$ en sentido
      {% if clockwise %}horario{% else %}antihorario{% endif %}.
    check: "[re((p + q * i) * i^k), im((p + q * i) * i^k)]"
    hint: Sketch the point. Which quadrant does the turn carry it to?
    hint.es: Dibuja el punto. ¿A qué cuadrante lo lleva el giro?
    solution: |
      This rotation sends $(x, y)$ to ${% if k == 1 %}(-y, x){% elif k == 2 %}(-x, -y){% else %}(y, -x){% endif %}$. So the
      image is $({{ X }}, {{ Y }})$.
    solution.es: |
      Esta rotación lleva $(x, y)$ a ${% if k == 1 %}(-y, x){% elif k == 2 %}(-x, -y){% else %}(y, -x){% endif %}$. Así, la
      imagen es $({{ X }}, {{ Y }})$.
    mistakes:
      - answer: "[-q, -p] if k == 2 else [-X, -Y]"
        feedback: |
          {% if k == 2 %}A half turn changes both signs, and does not swap the coordinates.{% else %}That is the same turn in
          the other direction.{% endif %}
        feedback.es: |
          {% if k == 2 %}Media vuelta cambia los dos signos y no intercambia las coordenadas.{% else %}Ese es el mismo giro
          en el otro sentido.{% endif %}
      - answer: "[q, p]"
        feedback: Only swapping the coordinates is a reflection over $y = x$.
        feedback.es: Solo intercambiar las coordenadas es una reflexión en $y = x$.
