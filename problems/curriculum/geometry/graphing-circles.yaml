id: graphing-circles
title: Graphing circles
title.es: Graficar circunferencias
skills: [graphing-circles]
drill: 9

instruction: Graph each circle, and give its radius.
instruction.es: Grafica cada circunferencia y da su radio.
params: {r: 2..5, h: r - 6..6 - r, k: r - 6..6 - r}
cases: {two: r == 2, three: r == 3, larger: r > 3}
let: {rr: r^2, p: -h, q: -k, D: 2 * p, E: 2 * q, F: h^2 + k^2 - rr, general: false}
figure:
  alt: A grid from −6 to 6 on both axes.
  alt.es: Una cuadrícula de −6 a 6 en ambos ejes.
  draw:
    - {axes: [[-6, 6], [-6, 6]], style: ruled}
    - {graph: (x - h)^2 + (y - k)^2 == rr, solved: true}
    - {point: [h, k], solved: true}
parts:
  graph:
    ask: |
      ${% if general %}x^2 + y^2 + {{ D }}x + {{ E }}y = {{ -F }}{% else %}{% if h == 0 %}x{% else %}(x + {{ p }}){% endif %}^2 + {% if k == 0 %}y{% else %}(y + {{ q }}){% endif %}^2 = {{ rr }}{% endif %}$
    rubric: A circle with center $({{ h }}, {{ k }})$, through $({{ h + r }}, {{ k }})$ and $({{ h }}, {{ k + r }})$.
    rubric.es: |
      Una circunferencia con centro $({{ h }}, {{ k }})$ que pasa por $({{ h + r }}, {{ k }})$ y $({{ h }}, {{ k + r }})$.
    hint: "{% if general %}Complete the squares first. {% endif %}Plot the center, and count the radius in four directions."
    hint.es: "{% if general %}Primero completa los cuadrados. {% endif %}Marca el centro y cuenta el radio en cuatro direcciones."
    solution: |
      {% if general %}Adding {{ h * h }} and {{ k * k }} to both sides gives $(x + {{ p }})^2 + (y + {{ q }})^2 = {{ rr }}$.
      {% endif %}The center is $({{ h }}, {{ k }})$. Mark the points {{ r }} units above, below, left and right of it, and
      draw the circle through them.
    solution.es: |
      {% if general %}Al sumar {{ h * h }} y {{ k * k }} en ambos lados se obtiene
      $(x + {{ p }})^2 + (y + {{ q }})^2 = {{ rr }}$. {% endif %}El centro es $({{ h }}, {{ k }})$. Marca los puntos a
      {{ r }} unidades arriba, abajo, a la izquierda y a la derecha, y traza la circunferencia por ellos.
  radius:
    ask: $r = ___$
    answer: r
    check: sqrt(D^2 + E^2 - 4 * F) / 2
    solution: In standard form the right side is $r^2 = {{ rr }}$, so $r = {{ r }}$.
    solution.es: En la forma ordinaria, el lado derecho es $r^2 = {{ rr }}$, así que $r = {{ r }}$.
    mistakes:
      - answer: rr
        feedback: That is $r^2$. Take the square root.
        feedback.es: Eso es $r^2$. Saca la raíz cuadrada.
      - answer: rr / 2
        feedback: Take the square root, and not half.
        feedback.es: Saca la raíz cuadrada, y no la mitad.

tiers:
  easy:
    require: h * k == 0
  medium:
    require: h * k != 0
  hard:
    let: {general: true}
    require: h * k != 0 and F != 0
