id: composing-transformations
title: Compositions of transformations
title.es: Composición de transformaciones
skills: [composing-transformations]

instruction: Do the transformations in the order given. Rotations are counterclockwise about the origin.
instruction.es: Aplica las transformaciones en el orden dado. Las rotaciones son en sentido antihorario alrededor del origen.
params: {p: [-7..-1, 1..7], q: [-7..-1, 1..7]}
let:
  flip(P, m): "[[P[0], -P[1]], [-P[0], P[1]], [P[1], P[0]], [-P[1], -P[0]]][m]"
  spin(P, t): "[P, [-P[1], P[0]], [-P[0], -P[1]], [P[1], -P[0]]][t % 4]"
  point(z): "[re(z), im(z)]"
require: abs(p) != abs(q)
type: list
answer: end
hint: Do one step at a time, and write down the point after each.
hint.es: Haz un paso a la vez y anota el punto después de cada uno.

tiers:
  easy:
    params: {h: [-6..-1, 1..6], k: [-6..-1, 1..6], m: 0..1}
    let: {mid: "[p + h, q + k]", end: "flip(mid, m)"}
    ask: |
      Translate $({{ p }}, {{ q }})$ by $\langle {{ h }}, {{ k }}\rangle$, and then reflect it over the
      ${% if m == 0 %}x{% else %}y{% endif %}$-axis. Find the image.
    ask.es: |
      Traslada $({{ p }}, {{ q }})$ según $\langle {{ h }}, {{ k }}\rangle$ y luego refléjalo en el eje
      ${% if m == 0 %}x{% else %}y{% endif %}$. Halla la imagen.
    check: point((-1)^m * conj(p + h + (q + k) * i))
    solution: |
      The translation gives ${{ mid }}$. The reflection changes the sign of ${% if m == 0 %}y{% else %}x{% endif %}$, which
      gives ${{ end }}$.
    solution.es: |
      La traslación da ${{ mid }}$. La reflexión cambia el signo de ${% if m == 0 %}y{% else %}x{% endif %}$, lo que da
      ${{ end }}$.
    mistakes:
      - answer: "[flip([p, q], m)[0] + h, flip([p, q], m)[1] + k]"
        feedback: The order matters. Translate first.
        feedback.es: El orden importa. Primero traslada.
      - answer: flip(mid, 1 - m)
        feedback: That is a reflection over the other axis.
        feedback.es: Esa es una reflexión en el otro eje.
  medium:
    params: {m: 0..3, quarters: 1..3}
    let: {turn: 90 * quarters, mid: "flip([p, q], m)", end: "spin(mid, quarters)"}
    ask: |
      Reflect $({{ p }}, {{ q }})$ over {% if m == 0 %}the $x$-axis{% elif m == 1 %}the
      $y$-axis{% elif m == 2 %}$y = x${% else %}$y = -x${% endif %}, and then rotate it ${{ turn }}^\circ$. Find the image.
    ask.es: |
      Refleja $({{ p }}, {{ q }})$ en {% if m == 0 %}el eje $x${% elif m == 1 %}el eje
      $y${% elif m == 2 %}$y = x${% else %}$y = -x${% endif %} y luego rótalo ${{ turn }}^\circ$. Halla la imagen.
    check: point([1, -1, i, -i][m] * (p - q * i) * i^quarters)
    solution: |
      The reflection gives ${{ mid }}$. The rotation sends $(x, y)$ to
      ${% if turn == 90 %}(-y, x){% elif turn == 180 %}(-x, -y){% else %}(y, -x){% endif %}$, which gives ${{ end }}$.
    solution.es: |
      La reflexión da ${{ mid }}$. La rotación lleva $(x, y)$ a
      ${% if turn == 90 %}(-y, x){% elif turn == 180 %}(-x, -y){% else %}(y, -x){% endif %}$, lo que da ${{ end }}$.
    mistakes:
      - answer: flip(spin([p, q], quarters), m)
        feedback: Reflect first, and then turn counterclockwise.
        feedback.es: Primero refleja y luego gira en sentido antihorario.
      - answer: mid
        feedback: That is the point after the reflection. Now rotate it.
        feedback.es: Ese es el punto después de la reflexión. Ahora rótalo.
  hard:
    params: {h: [-6..-1, 1..6], k: [-6..-1, 1..6], quarters: 1..3}
    let: {turn: 90 * quarters, mid: "spin([p, q], quarters)", X: "mid[0] + h", Y: "mid[1] + k", end: "[p, q]"}
    ask: |
      $Q$ is rotated ${{ turn }}^\circ$ and then translated by $\langle {{ h }}, {{ k }}\rangle$. It lands on
      $({{ X }}, {{ Y }})$. Find $Q$.
    ask.es: |
      $Q$ se rota ${{ turn }}^\circ$ y luego se traslada según $\langle {{ h }}, {{ k }}\rangle$. Llega a
      $({{ X }}, {{ Y }})$. Halla $Q$.
    aliases: ["Q({{ p }}, {{ q }})", "Q({{ p }},{{ q }})"]
    check: point((X - h + (Y - k) * i) / i^quarters)
    hint: Work backward, and undo the last step first.
    hint.es: Trabaja hacia atrás y deshaz primero el último paso.
    solution: |
      Undo the translation: $({{ X }} - {{ h }}, {{ Y }} - {{ k }}) = {{ mid }}$. Then rotate ${{ turn }}^\circ$ clockwise to
      get $Q({{ p }}, {{ q }})$.
    solution.es: |
      Deshaz la traslación: $({{ X }} - {{ h }}, {{ Y }} - {{ k }}) = {{ mid }}$. Luego rota ${{ turn }}^\circ$ en sentido
      horario para obtener $Q({{ p }}, {{ q }})$.
    mistakes:
      - answer: "[spin([X, Y], quarters)[0] + h, spin([X, Y], quarters)[1] + k]"
        feedback: The point given is the image. Undo the steps to find where it started.
        feedback.es: El punto dado es la imagen. Deshaz los pasos para hallar el punto inicial.
      - answer: "[spin([X, Y], -quarters)[0] - h, spin([X, Y], -quarters)[1] - k]"
        feedback: Undo the translation first, since it was done last.
        feedback.es: Deshaz primero la traslación, porque fue el último paso.
