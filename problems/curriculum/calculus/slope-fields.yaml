id: slope-fields
title: Slope fields
title.es: Campos de pendientes
skills: [slope-fields]
drill: 6

let:
  at(u, v): subs(F, [x, y], [u, v])
  # Half of a segment with slope m, of nearly the same length whatever the slope.
  half(m): "[size / (1 + abs(m) * 0.6), size * m / (1 + abs(m) * 0.6)]"
  segment(u, v, d): "[[u - d[0], v - d[1]], [u + d[0], v + d[1]]]"
  size: 0.4
figure:
  alt: >-
    A slope field. At $(1, 2)$ the slope is {{ calc(expr="subs(F, [x, y], [1, 2])") }}, and at $(-2, 1)$ it is {{
    calc(expr="subs(F, [x, y], [-2, 1])") }}.
  alt.es: >-
    Un campo de pendientes. En $(1, 2)$ la pendiente es {{ calc(expr="subs(F, [x, y], [1, 2])") }}, y en $(-2, 1)$ es {{
    calc(expr="subs(F, [x, y], [-2, 1])") }}.
  width: 4.1cm
  draw:
    - {axes: [[-4, 4], [-4, 4]], step: 2}
    - {line: "segment(u, v, half(at(u, v)))", for: {u: -3..3, v: -3..3}}

tiers:
  easy:
    instruction: Sketch the slope field at the nine dots, and find the slope at the point named.
    instruction.es: Dibuja el campo de pendientes en los nueve puntos y halla la pendiente en el punto indicado.
    params: {a: [-2, -1, 1, 2], b: [-2, -1, 1, 2], c: [0, 1]}
    let: {F: expand(a * x + b * y + c), size: 0.3, p: 1 - 2 * c, q: -p}
    figure:
      alt: Axes with nine dots, where each coordinate is −1, 0 or 1.
      alt.es: Ejes con nueve puntos, cuyas coordenadas son −1, 0 o 1.
      width: 3.4cm
      draw:
        - {axes: [[-2, 2], [-2, 2]]}
        - {point: [u, v], for: {u: -1..1, v: -1..1}}
        - {line: "segment(u, v, half(at(u, v)))", for: {u: -1..1, v: -1..1}, style: thick, solved: true}
    parts:
      sketch:
        ask: $dy/dx = {{ F }}$
        rubric: Nine short segments, as in the key.
        rubric.es: Nueve segmentos cortos, como en la clave.
        hint: Put the coordinates of each dot into the equation.
        hint.es: Sustituye las coordenadas de cada punto en la ecuación.
        solution: At each dot, work out ${{ F }}$ and draw a short segment with that slope.
        solution.es: En cada punto, calcula ${{ F }}$ y traza un segmento corto con esa pendiente.
      slope:
        ask: >-
          At $({{ p }}, {{ q }})$:
        ask.es: >-
          En $({{ p }}, {{ q }})$:
        answer: a * p + b * q + c
        check: at(p, q)
        solution: With $x = {{ p }}$ and $y = {{ q }}$, ${{ F }}$ is ${{ answer }}$.
        solution.es: Con $x = {{ p }}$ e $y = {{ q }}$, ${{ F }}$ vale ${{ answer }}$.
        mistakes:
          - answer: at(q, p)
            feedback: The first coordinate is $x$ and the second is $y$.
            feedback.es: La primera coordenada es $x$ y la segunda es $y$.
          - answer: at(1, 1)
            feedback: One coordinate is negative. Keep its sign.
            feedback.es: Una coordenada es negativa. Conserva su signo.
  medium:
    instruction: Which formula for $dy/dx$ matches the slope field? Write only its letter.
    instruction.es: ¿Qué fórmula de $dy/dx$ corresponde al campo de pendientes? Escribe solo su letra.
    params: {picks: {pick: 4, from: 0..9}, right: 0..3}
    let:
      rules: >-
        [formula(x), formula(-x), formula(y), formula(-y), formula(x + y), formula(x - y), formula(y - x), formula(x * y),
        formula(-x * y), formula(x^2)]
      options: "[rules[k] for k in picks]"
      F: options[right]
      seen: "[at(1, 2), at(-2, 1)]"
      rule: picks[right]
      typed: "['x', '-x', 'y', '-y', 'x + y', 'x - y', 'y - x', 'xy', '-xy', 'x^2'][rule]"
    aliases: ["{{ typed }}"]
    cases: {one_letter: rule < 4 or rule == 9, sum: 4 <= rule <= 6, product: 7 <= rule <= 8}
    ask: (A) ${{ options[0] }}$, (B) ${{ options[1] }}$, (C) ${{ options[2] }}$, (D) ${{ options[3] }}$
    answer: "['A', 'B', 'C', 'D'][right]"
    check: >-
      ['A', 'B', 'C', 'D'][first(k for k in 0..3 if [subs(options[k], [x, y], P) for P in [[1, 2], [-2, 1]]] == seen)]
    hint: Where are the segments flat? Where do they rise?
    hint.es: ¿Dónde son horizontales los segmentos? ¿Dónde suben?
    solution: >-
      The segments are flat where ${{ F }} = 0$. The slope is ${{ seen[0] }}$ at $(1, 2)$ and ${{ seen[1] }}$ at $(-2, 1)$.
      Only $dy/dx = {{ F }}$ fits, which is {{ answer }}.
    solution.es: >-
      Los segmentos son horizontales donde ${{ F }} = 0$. La pendiente es ${{ seen[0] }}$ en $(1, 2)$ y ${{ seen[1] }}$ en
      $(-2, 1)$. Solo sirve $dy/dx = {{ F }}$, que es {{ answer }}.
    mistakes:
      - when: any(given == ['A', 'B', 'C', 'D'][k] and equivalent(options[k], -F) for k in 0..3)
        feedback: That formula is zero in the right places, but its signs are reversed.
        feedback.es: Esa fórmula se anula en los lugares correctos, pero tiene los signos cambiados.
      - when: given in ['A', 'B', 'C', 'D']
        feedback: That formula is not zero just where the segments are flat, or its signs differ. Test a few points.
        feedback.es: >-
          Esa fórmula no se anula justo donde los segmentos son horizontales, o sus signos no coinciden. Prueba algunos
          puntos.
  hard:
    instruction: Follow the solution curve that starts at the dot. Find the limit of $y$ as $x \to \infty$.
    instruction.es: Sigue la curva solución que empieza en el punto. Halla el límite de $y$ cuando $x \to \infty$.
    params: {low: [-2, -1], high: [1, 2], s: [-1, 1], start: "[k for k in -3..3 if k != low and k != high and (k < high if s > 0 else k > low)]"}
    let: {F: formula(s * (y - low) * (y - high) / 2), stable: low if s > 0 else high, rising: "at(0, start) > 0"}
    figure:
      alt: >-
        A slope field that is flat along y = {{ low }} and y = {{ high }}. The segments between those lines {% if s > 0
        %}fall, and the others rise{% else %}rise, and the others fall{% endif %}.
      alt.es: >-
        Un campo de pendientes horizontal en y = {{ low }} e y = {{ high }}. Los segmentos entre esas rectas {% if s > 0
        %}bajan, y los demás suben{% else %}suben, y los demás bajan{% endif %}.
      width: 4.1cm
      draw:
        - {axes: [[0, 8], [-4, 4]]}
        - {line: "segment(u, v, half(at(u, v)))", for: {u: 1..7, v: -3..3}}
        - {point: [0, start]}
    ask: $y(0) = {{ start }}$
    answer: stable
    check: first(v for v in (start..3 if rising else reversed(-3..start)) if at(0, v) == 0)
    hint: A solution cannot cross a row of flat segments.
    hint.es: Una solución no puede cruzar una fila de segmentos horizontales.
    solution: >-
      The rows of flat segments show the constant solutions $y = {{ low }}$ and $y = {{ high }}$. From $y = {{ start }}$ the
      curve {% if rising %}rises{% else %}falls{% endif %}, so it approaches $y = {{ stable }}$.
    solution.es: >-
      Las filas de segmentos horizontales muestran las soluciones constantes $y = {{ low }}$ e $y = {{ high }}$. Desde $y = {{
      start }}$ la curva {% if rising %}sube{% else %}baja{% endif %}, así que tiende a $y = {{ stable }}$.
    mistakes:
      - answer: low + high - stable
        feedback: Nearby solutions move away from that line as $x$ grows.
        feedback.es: Las soluciones cercanas se alejan de esa recta cuando $x$ crece.
      - answer: start
        feedback: The slope there is not 0, so the curve leaves that height.
        feedback.es: Allí la pendiente no es 0, así que la curva deja esa altura.
