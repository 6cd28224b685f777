id: identifying-functions
title: Identifying functions
title.es: Identificar funciones
skills: [identifying-functions]
drill: 12

instruction: Is $y$ a function of $x$? Write *yes* or *no*.
instruction.es: ¿Es $y$ una función de $x$? Escribe *sí* o *no*.
params: {works: [true, false]}
answer: works
aliases:
  true: [function, a function, it is a function, función, es función, es una función, sí es función, sí es una función]
  false: [not a function, it is not a function, no es función, no es una función]
hint: Does any input have two different outputs?
hint.es: ¿Hay alguna entrada con dos salidas distintas?
mistakes:
  - answer: true
    feedback: Look again for a value of $x$ that goes with two values of $y$.
    feedback.es: Busca de nuevo un valor de $x$ que tenga dos valores de $y$.
  - answer: false
    feedback: Two inputs may share an output. A function only needs each input to have one output.
    feedback.es: Dos entradas pueden compartir una salida. Solo hace falta que cada entrada tenga una única salida.

tiers:
  easy:
    params: {xs: {pick: 4, from: 0..9}, ys: {pick: 4, from: 0..9}, j: 0..1, k: 2..3}
    cases: {shared: works and j == 0, distinct: works and j == 1, first: not works and j == 0, second: not works and j == 1}
    let:
      pairs: zip(xs if works else replace(xs, k, xs[j]), replace(ys, k, ys[j]) if works and j == 0 else ys)
      twice: xs[j]
      y1: ys[j]
      y2: ys[k]
    ask: $\{ {% for p in pairs %}({{ p[0] }}, {{ p[1] }}){% if not loop.last %}, {% endif %}{% endfor %}\}$
    check: all(p[0] != q[0] or p[1] == q[1] for p in pairs for q in pairs)
    solution: >-
      {% if works %}No input appears twice, so each has just one output. It is a function.{% else %}The input {{ twice }}
      has two outputs, {{ y1 }} and {{ y2 }}. It is not a function.{% endif %}
    solution.es: >-
      {% if works %}Ninguna entrada se repite, así que cada una tiene una sola salida. Es una función.{% else %}La entrada
      {{ twice }} tiene dos salidas, {{ y1 }} y {{ y2 }}. No es una función.{% endif %}
  medium:
    params: {xs: {pick: 3, from: -6..9}, ys: {pick: 3, from: -6..9}, to: {pick: 3, from: 0..2}, j: 0..2, k: 0..2}
    let:
      ins: sorted(xs)
      outs: sorted(ys)
      links: "[[v, to[k] if v == j else to[v]] for v in 0..2] + ([] if works else [[j, to[j]]])"
      twice: ins[j]
    require: works or j != k
    cases: {distinct: works and j == k, shared: works and j != k, early: not works and j < k, late: not works and j > k}
    figure:
      alt: >-
        A mapping diagram from x to y, with the arrows {% for l in links %}{{ ins[l[0]] }} to
        {{ outs[l[1]] }}{% if not loop.last %}, {% endif %}{% endfor %}.
      alt.es: >-
        Un diagrama de x a y, con las flechas {% for l in links %}de {{ ins[l[0]] }} a
        {{ outs[l[1]] }}{% if not loop.last %}, {% endif %}{% endfor %}.
      width: 3.4cm
      draw:
        - {polygon: [[c - 0.7, 0.5], [c + 0.7, 0.5], [c + 0.7, -2.5], [c - 0.7, -2.5]], for: {c: [0, 4]}}
        - {text: x, at: [0, 0.95]}
        - {text: y, at: [4, 0.95]}
        - {text: "${{ ins[v] }}$", at: [0, -v], for: {v: 0..2}}
        - {text: "${{ outs[v] }}$", at: [4, -v], for: {v: 0..2}}
        - {line: [[0.5, "-l[0]"], [3.45, "-0.9 * l[1] - 0.1 * l[0]"]], style: arrow, for: {l: links}}
    check: len(set(links)) == 3
    solution: >-
      {% if works %}Exactly one arrow leaves each input. It is a function.{% else %}Two arrows leave the input
      ${{ twice }}$. It is not a function.{% endif %}
    solution.es: >-
      {% if works %}De cada entrada sale una sola flecha. Es una función.{% else %}De la entrada ${{ twice }}$ salen dos
      flechas. No es una función.{% endif %}
  hard:
    params: {shape: 1..3, h: -2..2, k: -2..2, s: [1, -1]}
    cases: {up: works and s > 0, down: works and s < 0, right: not works and s > 0, left: not works and s < 0}
    let:
      bend(t): s * (t^2 / 2 - 2 if shape == 1 else abs(t) - 2 if shape == 2 else t^3 / 4 - 3 * t / 2)
      curve: "[[h + t, k + bend(t)] if works else [h + bend(t), k + t] for t in range(-3, 3, 1/8)]"
    figure:
      alt: >-
        {% if shape == 1 %}A U-shaped curve{% elif shape == 2 %}A V shape{% else %}A curve with two bends{% endif %} that
        runs from {% if works %}left to right{% else %}bottom to top{% endif %}.
      alt.es: >-
        {% if shape == 1 %}Una curva en forma de U{% elif shape == 2 %}Una forma de V{% else %}Una curva con dos
        ondas{% endif %} que va de {% if works %}izquierda a derecha{% else %}abajo hacia arriba{% endif %}.
      width: 3cm
      draw:
        - {axes: [[-5, 5], [-5, 5]], step: 5}
        - {line: curve, style: thick}
    check: curve == sorted(curve) and len(set([p[0] for p in curve])) == len(curve)
    hint: Imagine sliding a vertical line across the graph.
    hint.es: Imagina que deslizas una recta vertical sobre la gráfica.
    solution: >-
      {% if works %}No vertical line meets the graph more than once. It is a function.{% else %}The graph crosses the
      vertical line $x = {{ h }}$ more than once. It is not a function.{% endif %}
    solution.es: >-
      {% if works %}Ninguna recta vertical corta la gráfica más de una vez. Es una función.{% else %}La recta vertical $x =
      {{ h }}$ corta la gráfica más de una vez. No es una función.{% endif %}
