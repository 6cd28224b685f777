id: domain-and-range
title: Domain and range
title.es: Dominio y rango
skills: [domain-and-range]
drill: 9

instruction: Give the domain and the range, as sets, inequalities or intervals.
instruction.es: Da el dominio y el rango, como conjuntos, desigualdades o intervalos.
parts:
  domain:
    ask: |
      Domain:
    ask.es: |
      Dominio:
    hint: The domain is all the $x$-values.
    hint.es: El dominio son todos los valores de $x$.
  range:
    ask: |
      Range:
    ask.es: |
      Rango:
    hint: The range is all the $y$-values.
    hint.es: El rango son todos los valores de $y$.

tiers:
  easy:
    params: {xs: {pick: 4, from: [-4..-2, 0..4]}, ys: {pick: 3, from: [-4..-2, 0..4]}, again: 0..2}
    let: {points: "zip(xs, ys + [ys[again]])"}
    figure:
      alt: Points at {% for p in points %}({{ p[0] }}, {{ p[1] }}) {% endfor %}on a grid.
      alt.es: Puntos en {% for p in points %}({{ p[0] }}, {{ p[1] }}) {% endfor %}sobre una cuadrícula.
      draw:
        - {axes: [[-5, 5], [-5, 5]], style: ruled}
        - {point: P, for: {P: points}}
    parts:
      domain:
        answer: set(xs)
        check: set([p[0] for p in points])
        solution: |
          List the $x$-coordinate of each point: ${{ answer }}$.
        solution.es: |
          Anota la coordenada $x$ de cada punto: ${{ answer }}$.
        mistakes:
          - answer: set(ys)
            feedback: Those are the $y$-values, which make the range.
            feedback.es: Esos son los valores de $y$, que forman el rango.
          - answer: set([min(xs), max(xs)])
            feedback: Include the $x$-value of every point.
            feedback.es: Incluye el valor de $x$ de cada punto.
      range:
        answer: set(ys)
        check: set([p[1] for p in points])
        solution: |
          List each $y$-coordinate once: ${{ answer }}$.
        solution.es: |
          Anota cada coordenada $y$ una sola vez: ${{ answer }}$.
        mistakes:
          - answer: set(xs)
            feedback: Those are the $x$-values, which make the domain.
            feedback.es: Esos son los valores de $x$, que forman el dominio.
          - answer: set([min(ys), max(ys)])
            feedback: Include the $y$-value of every point.
            feedback.es: Incluye el valor de $y$ de cada punto.
  medium:
    params: {a: -4..-1, b: 1..4, u: -4..4, v: -4..4, open: 0..2}
    let: {lo: "min(u, v)", hi: "max(u, v)", bottom: 1 if u < v else 2, ends: "['[]', '(]', '[)'][open]"}
    require: hi - lo >= 3 and [a, b] != [lo, hi]
    figure:
      alt: |
        A segment from ({{ a }}, {{ u }}) to ({{ b }}, {{ v }}){% if open == 1 %}, open at the left end{% elif open == 2 %},
        open at the right end{% endif %}.
      alt.es: |
        Un segmento de ({{ a }}, {{ u }}) a ({{ b }}, {{ v }}){% if open == 1 %}, abierto a la izquierda{% elif open == 2 %},
        abierto a la derecha{% endif %}.
      draw:
        - {axes: [[-5, 5], [-5, 5]], style: ruled}
        - {line: [[a, u], [b, v]], style: thick}
        - {point: P, for: {P: [[a, u], [b, v]]}}
        - {point: "[a, u] if open == 1 else [b, v]", style: white, when: open > 0}
    parts:
      domain:
        key: "{{ a }} <{% if open != 1 %}={% endif %} x <{% if open != 2 %}={% endif %} {{ b }}"
        check: difference(interval(a, b), [[], [a], [b]][open])
        solution: |
          The graph runs from $x = {{ a }}$ to $x = {{ b }}$, and only a filled end is included: ${{ answer }}$.
        solution.es: |
          La gráfica va de $x = {{ a }}$ a $x = {{ b }}$, y solo se incluye un extremo si está relleno: ${{ answer }}$.
        mistakes:
          - answer: interval(a, b, '[]' if open > 0 else '()')
            feedback: A filled dot is included, and an open dot is not.
            feedback.es: Un punto relleno se incluye, y uno hueco no.
          - answer: interval(lo, hi, ends)
            feedback: Read the domain from left to right, on the $x$-axis.
            feedback.es: Lee el dominio de izquierda a derecha, en el eje $x$.
      range:
        key: "{{ lo }} <{% if open != bottom %}={% endif %} y <{% if open != 3 - bottom %}={% endif %} {{ hi }}"
        check: difference(interval(lo, hi), [[], [u], [v]][open])
        solution: |
          The graph runs from $y = {{ lo }}$ up to $y = {{ hi }}$, and only a filled end is included: ${{ answer }}$.
        solution.es: |
          La gráfica abarca desde $y = {{ lo }}$ hasta $y = {{ hi }}$, y solo se incluye un extremo si está relleno: ${{ answer }}$.
        mistakes:
          - answer: interval(lo, hi, '[]' if open > 0 else '()')
            feedback: A filled dot is included, and an open dot is not.
            feedback.es: Un punto relleno se incluye, y uno hueco no.
          - answer: interval(a, b, ends)
            feedback: Read the range from bottom to top, on the $y$-axis.
            feedback.es: Lee el rango de abajo arriba, en el eje $y$.
  hard:
    params: {h: -2..2, k: -3..3, s: [1, -1], shape: 1..2, kind: 2..3}
    cases: {both_ways: kind == 2, one_way: kind == 3}
    let: {f: formula(tip + s * ((x - h)^2 if shape == 1 else abs(x - h))), start: h - 1 if shape == 1 else h - 2, tip: k}
    require: k * s <= 1
    figure:
      alt: |
        A graph that turns at height {{ tip }} and goes {% if s > 0 %}up{% else %}down{% endif %} without
        end{% if kind == 3 %}. It starts at a filled dot where x is {{ start }} and goes right{% else %} on both
        sides{% endif %}.
      alt.es: |
        Una gráfica con vértice a la altura {{ tip }} que {% if s > 0 %}sube{% else %}baja{% endif %} sin fin{% if kind == 3 %}.
        Empieza en un punto relleno donde x es {{ start }} y sigue a la derecha{% else %} por ambos lados{% endif %}.
      draw:
        - {axes: [[-5, 5], [-5, 5]], style: ruled}
        - {graph: f, style: arrow, when: kind < 3}
        - {graph: f, from: start, style: arrow, when: kind == 3}
        - {point: [start, k + s * shape], when: kind == 3}
    parts:
      domain:
        key: "{% if kind == 3 %}x >= {{ start }}{% else %}(-inf, inf){% endif %}"
        type: interval
        check: solve(x + shape >= h, x) if kind == 3 else solve(x^2 >= 0, x)
        solution: |
          {% if kind == 3 %}The graph starts at $x = {{ start }}$ and goes right without end{% else %}The graph goes left and
          right without end{% endif %}: ${{ answer }}$.
        solution.es: |
          {% if kind == 3 %}La gráfica empieza en $x = {{ start }}$ y sigue sin fin a la derecha{% else %}La gráfica sigue
          sin fin a la izquierda y a la derecha{% endif %}: ${{ answer }}$.
        mistakes:
          - answer: solve(s * x >= s * tip, x)
            feedback: Read the domain from left to right, on the $x$-axis.
            feedback.es: Lee el dominio de izquierda a derecha, en el eje $x$.
          - answer: interval(-5, 5)
            feedback: An arrow means that the graph goes on past the grid.
            feedback.es: Una flecha indica que la gráfica sigue fuera de la cuadrícula.
      range:
        key: y {% if s > 0 %}>={% else %}<={% endif %} {{ tip }}
        check: solve(s * y >= min([s * subs(f, x, z) for z in -5..5]), y)
        solution: |
          The {% if s > 0 %}lowest{% else %}highest{% endif %} point has $y = {{ tip }}$, and the graph goes {% if s > 0 %}up{% else %}down{% endif %} without
          end: ${{ answer }}$.
        solution.es: |
          El punto más {% if s > 0 %}bajo{% else %}alto{% endif %} tiene $y = {{ tip }}$, y la gráfica {% if s > 0 %}sube{% else %}baja{% endif %} sin
          fin: ${{ answer }}$.
        mistakes:
          - answer: interval(-inf, inf, '()')
            feedback: The graph never goes {% if s > 0 %}below{% else %}above{% endif %} its turning point.
            feedback.es: La gráfica nunca pasa por {% if s > 0 %}debajo{% else %}encima{% endif %} de su vértice.
          - answer: solve(s * y > s * tip, y)
            feedback: The turning point is on the graph, so include its height.
            feedback.es: El vértice está en la gráfica, así que incluye su altura.
