id: point-slope-form
title: Point-slope form
title.es: Forma punto-pendiente
skills: [point-slope-form]

params: {p: [-6..-1, 1..6], q: [-8..-1, 1..8]}
let: {b: q - m * p}
hint: The line with slope $m$ through $(x_1, y_1)$ is $y - y_1 = m(x - x_1)$.
hint.es: La recta con pendiente $m$ que pasa por $(x_1, y_1)$ es $y - y_1 = m(x - x_1)$.
mistakes:
  - answer: formula(y + q == m * (x + p))
    feedback: |
      Subtract the point's coordinates: $y - y_1 = m(x - x_1)$.
    feedback.es: |
      Resta las coordenadas del punto: $y - y_1 = m(x - x_1)$.
  - answer: formula(y - p == m * (x - q))
    feedback: The first coordinate goes with $x$, and the second with $y$.
    feedback.es: La primera coordenada va con $x$, y la segunda con $y$.

tiers:
  easy:
    instruction: Write an equation of each line in point-slope form.
    instruction.es: Escribe una ecuación de cada recta en forma punto-pendiente.
    params: {m: [-5..-2, 2..6]}
    ask: Slope ${{ m }}$, through $({{ p }}, {{ q }})$
    ask.es: Pendiente ${{ m }}$, por $({{ p }}, {{ q }})$
    key: y + {{ -q }} = {{ m }}(x + {{ -p }})
    form: point-slope
    check: formula(y == m * x + b)
    solution: |
      Use $y - y_1 = m(x - x_1)$ with $m = {{ m }}$, $x_1 = {{ p }}$ and $y_1 = {{ q }}$: ${{ answer }}$.
    solution.es: |
      Usa $y - y_1 = m(x - x_1)$ con $m = {{ m }}$, $x_1 = {{ p }}$ y $y_1 = {{ q }}$: ${{ answer }}$.
  medium:
    instruction: Use point-slope form to write each line as $y = mx + b$.
    instruction.es: Usa la forma punto-pendiente para escribir cada recta como $y = mx + b$.
    params: {m: [-4, -3, -2, 2, 3, 1/2, -1/2, 2/3, -2/3, 1/3, 3/4, -3/2, 5/2]}
    require: is_integer(b) and b != 0
    ask: Slope ${{ m }}$, through $({{ p }}, {{ q }})$
    ask.es: Pendiente ${{ m }}$, por $({{ p }}, {{ q }})$
    key: y = {{ m }}x + {{ b }}
    form: slope-intercept
    check: formula(y - q == m * (x - p))
    solution: |
      In point-slope form, $y + {{ -q }} = {{ m }}(x + {{ -p }})$. Distribute:
      $y + {{ -q }} = {{ m }}x + {{ calc(expr="-m * p") }}$. So ${{ answer }}$.
    solution.es: |
      En forma punto-pendiente, $y + {{ -q }} = {{ m }}(x + {{ -p }})$. Distribuye:
      $y + {{ -q }} = {{ m }}x + {{ calc(expr="-m * p") }}$. Así, ${{ answer }}$.
  hard:
    instruction: Use point-slope form to write each line as $y = mx + b$.
    instruction.es: Usa la forma punto-pendiente para escribir cada recta como $y = mx + b$.
    params: {m: [-4, -3, -2, 2, 3, 1/2, -1/2, 2/3, -2/3, 1/3, 3/4, -3/2, 5/2], k: [-2, 1, 2, 3]}
    let: {r: p + k * denominator(m), s: q + k * numerator(m)}
    require: is_integer(b) and b != 0 and r != 0 and abs(r) <= 12 and abs(s) <= 12
    ask: Through $({{ p }}, {{ q }})$ and $({{ r }}, {{ s }})$
    ask.es: Por $({{ p }}, {{ q }})$ y $({{ r }}, {{ s }})$
    key: y = {{ m }}x + {{ b }}
    form: slope-intercept
    check: formula((y - s) * (r - p) == (s - q) * (x - r))
    solution: |
      The slope is $\dfrac{ {{ s }} - {{ q }} }{ {{ r }} - {{ p }} } = {{ m }}$. In point-slope form,
      $y + {{ -q }} = {{ m }}(x + {{ -p }})$. Solve for $y$: ${{ answer }}$.
    solution.es: |
      La pendiente es $\dfrac{ {{ s }} - {{ q }} }{ {{ r }} - {{ p }} } = {{ m }}$. En forma punto-pendiente,
      $y + {{ -q }} = {{ m }}(x + {{ -p }})$. Despeja $y$: ${{ answer }}$.
    mistakes:
      - answer: formula(y - q == (x - p) / m)
        feedback: The slope is the change in $y$ divided by the change in $x$.
        feedback.es: La pendiente es el cambio en $y$ dividido entre el cambio en $x$.
