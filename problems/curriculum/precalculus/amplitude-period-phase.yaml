id: amplitude-period-phase
title: Amplitude, period and phase shift
title.es: Amplitud, periodo y desfase
skills: [amplitude-period-phase]
drill: 6

instruction: Give exact values, in radians where needed. A shift to the left is negative.
instruction.es: Da valores exactos, en radianes si corresponde. Un desfase a la izquierda es negativo.
space: 2mm
params: {wave: [sin, cos]}
let:
  f: formula(a * sin(inner) + d) if wave == 'sin' else formula(a * cos(inner) + d)
  inner: formula(b * x - b * c)
  values: "[subs(f, x, c + k * pi / (2 * b)) for k in 0..3]"
statement: $y = {{ f }}$
parts:
  amplitude:
    ask: |-
      Amplitude: ___
    ask.es: |-
      Amplitud: ___
    answer: abs(a)
    check: (max(values) - min(values)) / 2
    hint: The amplitude is the distance from the midline to a peak.
    hint.es: La amplitud es la distancia de la línea media a un máximo.
    solution: |
      The values run from ${{ calc(expr="d - abs(a)") }}$ to ${{ calc(expr="d + abs(a)") }}$. The amplitude is half that
      distance: ${{ answer }}$.
    solution.es: |
      Los valores van de ${{ calc(expr="d - abs(a)") }}$ a ${{ calc(expr="d + abs(a)") }}$. La amplitud es la mitad de
      esa distancia: ${{ answer }}$.
    mistakes:
      - answer: -abs(a)
        feedback: An amplitude is a distance, so it is positive.
        feedback.es: La amplitud es una distancia, así que es positiva.
      - answer: 2 * abs(a)
        feedback: The amplitude is half the distance from lowest to highest.
        feedback.es: La amplitud es la mitad de la distancia del mínimo al máximo.
  period:
    ask: |-
      Period: ___
    ask.es: |-
      Periodo: ___
    answer: 2 * pi / b
    check: first(p for p in [k * pi / 6 for k in [2, 3, 4, 6, 12, 24, 36]] if subs(inner, x, p) - subs(inner, x, 0) == 2 * pi)
    solution: |
      Divide $2\pi$ by the coefficient of $x$: $2\pi \div {{ b }} = {{ answer }}$.
    solution.es: |
      Divide $2\pi$ entre el coeficiente de $x$: $2\pi \div {{ b }} = {{ answer }}$.
    mistakes:
      - answer: 2 * pi * b
        feedback: Divide $2\pi$ by the coefficient of $x$; do not multiply.
        feedback.es: Divide $2\pi$ entre el coeficiente de $x$; no multipliques.
      - answer: pi / b
        feedback: The period is one whole cycle, from a peak to the next peak.
        feedback.es: El periodo es un ciclo completo, de un máximo al siguiente.

tiers:
  easy:
    params: {a: [-5..-2, 2..7], b: [2, 3, 4, 6, 1/2, 1/3]}
    let: {c: 0, d: 0}
  medium:
    params: {a: [-2, -1, 1, 2, 3], b: [1/2, 1, 2], d: [-1, 0, 1]}
    let: {c: 0}
    statement:
    figure:
      alt: A wave between $y = {{ calc(expr="d - abs(a)") }}$ and $y = {{ calc(expr="d + abs(a)") }}$, drawn from 0 to $4\pi$.
      alt.es: Una onda entre $y = {{ calc(expr="d - abs(a)") }}$ y $y = {{ calc(expr="d + abs(a)") }}$, dibujada de 0 a $4\pi$.
      draw:
        - {axes: [[0, 4*pi], [-4, 4]], step: [pi, 1], style: ruled}
        - {graph: f}
    parts:
      period:
        solution: One whole cycle runs from $x = 0$ to $x = {{ answer }}$.
        solution.es: Un ciclo completo va de $x = 0$ a $x = {{ answer }}$.
  hard:
    params: {a: [-4..-2, 2..5], b: 2..4, s: [1/2, 1/3, 2/3, 1/4, -1/2, -1/3, -2/3, -1/4], d: [-4..-1, 1..4]}
    let: {c: s * pi / b}
    statement: $$y = {{ f }}$$
    parts:
      shift:
        ask: |-
          Phase shift: ___
        ask.es: |-
          Desfase: ___
        answer: c
        check: -subs(inner, x, 0) / diff(inner, x)
        solution: |
          Solve ${{ inner }} = 0$: $x = {{ c }}$.
        solution.es: |
          Resuelve ${{ inner }} = 0$: $x = {{ c }}$.
        mistakes:
          - answer: -c
            feedback: Subtracting inside the function shifts the graph to the right.
            feedback.es: Restar dentro de la función desplaza la gráfica a la derecha.
          - answer: b * c
            feedback: Factor out the coefficient of $x$ first.
            feedback.es: Primero saca como factor el coeficiente de $x$.
      midline:
        ask: |-
          Midline: $y = ___$
        ask.es: |-
          Línea media: $y = ___$
        answer: d
        check: mean(values)
        solution: |
          The constant added at the end gives the midline: $y = {{ d }}$.
        solution.es: |
          La constante que se suma al final da la línea media: $y = {{ d }}$.
