id: distance-formula
title: The distance formula
title.es: La fórmula de la distancia
skills: [distance-formula]

instruction: Find the distance between the points. Write any square root in simplest radical form.
instruction.es: Halla la distancia entre los puntos. Simplifica los radicales.
params: {x1: -9..9, y1: -9..9}
let: {x2: x1 + dx, y2: y1 + dy, square: dx^2 + dy^2, d: sqrt(square)}
require: abs(x2) <= 16 and abs(y2) <= 16
ask: $({{ x1 }}, {{ y1 }})$ and $({{ x2 }}, {{ y2 }})$
ask.es: $({{ x1 }}, {{ y1 }})$ y $({{ x2 }}, {{ y2 }})$
answer: d
check: distance([x1, y1], [x2, y2])
hint: The changes in $x$ and in $y$ are the legs of a right triangle.
hint.es: Los cambios en $x$ y en $y$ son los catetos de un triángulo rectángulo.
solution: |
  The changes are ${{ x2 }} - {{ x1 }} = {{ dx }}$ in $x$ and ${{ y2 }} - {{ y1 }} = {{ dy }}$ in $y$. So the distance is
  $\sqrt{ {{ dx }}^2 + {{ dy }}^2} = \sqrt{ {{ square }} }{% if reduces %} = {{ d }}{% endif %}$.
solution.es: |
  Los cambios son ${{ x2 }} - {{ x1 }} = {{ dx }}$ en $x$ y ${{ y2 }} - {{ y1 }} = {{ dy }}$ en $y$. Así, la distancia es
  $\sqrt{ {{ dx }}^2 + {{ dy }}^2} = \sqrt{ {{ square }} }{% if reduces %} = {{ d }}{% endif %}$.

tiers:
  easy:
    params:
      x1: 0..7
      y1: 0..7
      legs: [[3, 4], [4, 3], [6, 8], [8, 6], [5, 12], [12, 5], [9, 12], [12, 9], [8, 15], [15, 8]]
    let: {dx: "legs[0]", dy: "legs[1]", reduces: true}
    form: simplified-radical
    mistakes:
      - answer: square
        feedback: That is the square of the distance. Take its square root.
        feedback.es: Ese es el cuadrado de la distancia. Saca su raíz cuadrada.
      - answer: dx + dy
        feedback: That goes across and then up. Use the Pythagorean theorem for the straight distance.
        feedback.es: Eso es ir en horizontal y luego en vertical. Usa el teorema de Pitágoras para la distancia en línea recta.
  medium:
    params: {dx: [-10..-1, 1..10], dy: [-10..-1, 1..10]}
    let: {reduces: "any(square % k^2 == 0 for k in 2..10)"}
    require: not is_integer(d) and min(x1, y1, x2, y2) < 0
    form: simplified-radical
    mistakes:
      - answer: square
        feedback: That is the square of the distance. Take its square root.
        feedback.es: Ese es el cuadrado de la distancia. Saca su raíz cuadrada.
      - answer: sqrt((x1 + x2)^2 + (y1 + y2)^2)
        feedback: Subtract the coordinates to find each change. Do not add them.
        feedback.es: Resta las coordenadas para hallar cada cambio. No las sumes.
  hard:
    instruction: The points are a distance $d$ apart. Find both possible values of $k$.
    instruction.es: La distancia entre los puntos es $d$. Halla los dos valores posibles de $k$.
    params: {x1: [-9..-1, 1..9], legs: [[3, 4], [4, 3], [6, 8], [8, 6], [5, 12], [12, 5], [9, 12], [15, 8]], way: [-1, 1]}
    let: {dx: "legs[0]", dy: "way * legs[1]"}
    ask: $({{ x1 }}, {{ y1 }})$, $(k, {{ y2 }})$; $d = {{ d }}$
    answer: set([x1 - dx, x1 + dx])
    check: set(k for k in -25..25 if (k - x1)^2 + (y2 - y1)^2 == d^2)
    solution: |
      $(k + {{ -x1 }})^2 + {{ dy }}^2 = {{ d }}^2$, so $(k + {{ -x1 }})^2 = {{ dx * dx }}$ and
      $k + {{ -x1 }} = \pm {{ dx }}$. So $k = {{ x1 - dx }}$ or $k = {{ x2 }}$.
    solution.es: |
      $(k + {{ -x1 }})^2 + {{ dy }}^2 = {{ d }}^2$, así que $(k + {{ -x1 }})^2 = {{ dx * dx }}$ y
      $k + {{ -x1 }} = \pm {{ dx }}$. Entonces $k = {{ x1 - dx }}$ o $k = {{ x2 }}$.
    mistakes:
      - answer: set([x2])
        feedback: A number has two square roots, so there is a second value.
        feedback.es: Hay dos raíces cuadradas, así que falta un valor.
      - answer: set([-dx, dx])
        feedback: Those are the changes in $x$. Add each to ${{ x1 }}$.
        feedback.es: Esos son los cambios en $x$. Suma cada uno a ${{ x1 }}$.
