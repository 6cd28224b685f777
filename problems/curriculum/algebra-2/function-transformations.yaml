id: function-transformations
title: Transformations of parent functions
title.es: Transformaciones de funciones básicas
skills: [function-transformations]
drill: 8

instruction: Write a formula for $g(x)$, a transformation of the parent function $f$.
instruction.es: Escribe una fórmula para $g(x)$, una transformación de la función básica $f$.
params: {kind: 1..4, h: [-4..-1, 1..4], k: [-4..-1, 1..4]}
let:
  F(t): t^2 if kind == 1 else abs(t) if kind == 2 else sqrt(t) if kind == 3 else t^3
  f: formula(F(x))
  g: formula(a * F(x - h) + k)
answer: g
check: a * subs(f, x, x - h) + k
hint: A horizontal shift changes $x$ inside the function. Vertical changes happen outside it.
hint.es: Una traslación horizontal cambia la $x$ dentro de la función. Los cambios verticales van fuera.
mistakes:
  - answer: formula(a * F(x + h) + k)
    feedback: |
      Check the sign inside: $x - h$ moves a graph $h$ units to the right.
    feedback.es: |
      Revisa el signo de adentro: $x - h$ mueve la gráfica $h$ unidades a la derecha.
  - answer: formula(a * F(x - k) + h)
    feedback: The horizontal shift goes inside the function, and the vertical shift outside.
    feedback.es: La traslación horizontal va dentro de la función, y la vertical va fuera.

tiers:
  easy:
    let: {a: 1}
    ask: |
      Shift $f(x) = {{ f }}$ {% if h > 0 %}right{% else %}left{% endif %} {{ calc(expr="abs(h)") }} and
      {% if k > 0 %}up{% else %}down{% endif %} {{ calc(expr="abs(k)") }}.
    ask.es: |
      Dada $f(x) = {{ f }}$, trasládala {{ calc(expr="abs(h)") }}
      {% if h == 1 or h == -1 %}unidad{% else %}unidades{% endif %} a la {% if h > 0 %}derecha{% else %}izquierda{% endif %} y
      {{ calc(expr="abs(k)") }} hacia {% if k > 0 %}arriba{% else %}abajo{% endif %}.
    solution: |
      For the horizontal shift, replace $x$ with $x - {{ h }}$. For the vertical shift, add ${{ k }}$: $g(x) = {{ g }}$.
    solution.es: |
      Para la traslación horizontal, cambia $x$ por $x - {{ h }}$. Para la vertical, suma ${{ k }}$: $g(x) = {{ g }}$.
  medium:
    params: {a: [-1, -2, -3, 2, 3, 4, 1/2, 1/3]}
    let: {size: abs(a), shrink: size < 1, grow: size > 1, flip: a < 0}
    ask: |
      {% if flip %}Reflect $f(x) = {{ f }}$ across the $x$-axis{% if grow %} and stretch it vertically by a factor of
      ${{ size }}${% endif %}.{% else %}{% if shrink %}Compress{% else %}Stretch{% endif %} $f(x) = {{ f }}$ vertically by a
      factor of ${{ size }}$.{% endif %} Then shift it {% if h > 0 %}right{% else %}left{% endif %} {{ calc(expr="abs(h)") }}
      and {% if k > 0 %}up{% else %}down{% endif %} {{ calc(expr="abs(k)") }}.
    ask.es: |
      {% if flip %}Refleja $f(x) = {{ f }}$ en el eje $x${% if grow %} y estírala verticalmente por un factor de
      ${{ size }}${% endif %}.{% else %}{% if shrink %}Comprime{% else %}Estira{% endif %} $f(x) = {{ f }}$ verticalmente por
      un factor de ${{ size }}$.{% endif %} Luego trasládala {{ calc(expr="abs(h)") }}
      {% if h == 1 or h == -1 %}unidad{% else %}unidades{% endif %} a la
      {% if h > 0 %}derecha{% else %}izquierda{% endif %} y {{ calc(expr="abs(k)") }} hacia
      {% if k > 0 %}arriba{% else %}abajo{% endif %}.
    solution: |
      First multiply the outputs by ${{ a }}$: ${{ tidy(expr="a * f") }}$. Then replace $x$ with $x - {{ h }}$ and add
      ${{ k }}$: $g(x) = {{ g }}$.
    solution.es: |
      Primero multiplica las salidas por ${{ a }}$: ${{ tidy(expr="a * f") }}$. Luego cambia $x$ por $x - {{ h }}$ y suma
      ${{ k }}$: $g(x) = {{ g }}$.
  hard:
    params: {kind: 1..3, a: [-1, -2, -3, 2, 3], h: [-3..-1, 1..3], k: [-3..-1, 1..3]}
    require: abs(k + a) <= 4
    cases: {square: kind == 1, absolute: kind == 2, root: kind == 3}
    figure:
      alt: |
        A curve that starts or turns at $({{ h }}, {{ k }})$ and passes through
        $({{ calc(expr="h + 1") }}, {{ calc(expr="k + a") }})$.
      alt.es: |
        Una curva que empieza o gira en $({{ h }}, {{ k }})$ y pasa por
        $({{ calc(expr="h + 1") }}, {{ calc(expr="k + a") }})$.
      draw:
        - {axes: [[-5, 5], [-5, 5]], style: ruled}
        - {graph: g, style: thick}
        - {point: P, for: {P: [[h, k], [h + 1, k + a]]}}
    ask: The graph shows $g$. Its parent is $f(x) = {{ f }}$.
    ask.es: La gráfica muestra $g$. Su función básica es $f(x) = {{ f }}$.
    solution: |
      The point $(0, 0)$ of $f$ has moved to $({{ h }}, {{ k }})$. One unit to its right, $y$ has changed by ${{ a }}$
      instead of 1, so the vertical factor is ${{ a }}$: $g(x) = {{ g }}$.
    solution.es: |
      El punto $(0, 0)$ de $f$ pasó a $({{ h }}, {{ k }})$. Una unidad a su derecha, $y$ cambia en ${{ a }}$ en vez de 1, así
      que el factor vertical es ${{ a }}$: $g(x) = {{ g }}$.
