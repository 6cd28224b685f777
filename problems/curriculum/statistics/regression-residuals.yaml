id: regression-residuals
title: Regression lines and residuals
title.es: Rectas de regresión y residuos
skills: [regression-residuals]
drill: 12

params:
  story: 1..3
  m: "[[2.5, 3.2, 3.5, 4.2], [-1.2, -1.4, -1.5, -1.8], [1.6, 2.4, 2.8, 3.5]][story - 1]"
  b: "[48..58, 24..36, 5..15][story - 1]"
  at: 2..9
let:
  fit: b + m * at
  what: >-
    ['a test score from hours of study', 'the price of a car in thousands of dollars from its age in years', 'the height of
    a plant in cm from its age in weeks'][story - 1]
cases: {one: story == 1, two: story == 2, three: story == 3}

tiers:
  easy:
    ask: The line $\hat{y} = {{ b }} + {{ m }}x$ predicts {{ what }}. Find $\hat{y}$ for $x = {{ at }}$.
    ask.es: La recta $\hat{y} = {{ b }} + {{ m }}x$ predice {{ what }}. Halla $\hat{y}$ para $x = {{ at }}$.
    answer: fit
    check: b + sum(repeat(m, at))
    hint: The symbol $\hat{y}$ is the value that the line predicts.
    hint.es: El símbolo $\hat{y}$ es el valor que predice la recta.
    solution: Put $x = {{ at }}$ into the equation. Then $\hat{y} = {{ b }} + {{ m }} \cdot {{ at }} = {{ fit }}$.
    solution.es: Sustituye $x = {{ at }}$ en la ecuación. Entonces $\hat{y} = {{ b }} + {{ m }} \cdot {{ at }} = {{ fit }}$.
    mistakes:
      - answer: (b + m) * at
        feedback: Only the slope is multiplied by $x$.
        feedback.es: Solo la pendiente se multiplica por $x$.
      - answer: m * at
        feedback: Add the intercept too.
        feedback.es: Suma también el intercepto.
  medium:
    params: {off: [-4..-1, 1..4]}
    let: {seen: round(fit) + off, residual: seen - fit}
    ask: The line $\hat{y} = {{ b }} + {{ m }}x$ predicts {{ what }}. Find the residual of the point $({{ at }}, {{ seen }})$.
    ask.es: La recta $\hat{y} = {{ b }} + {{ m }}x$ predice {{ what }}. Halla el residuo del punto $({{ at }}, {{ seen }})$.
    answer: residual
    check: first(v for v in solve(b + m * at + x == seen, x))
    hint: A residual is how far the point is above the line.
    hint.es: El residuo indica cuánto está el punto por encima de la recta.
    solution: >-
      The prediction is ${{ b }} + {{ m }} \cdot {{ at }} = {{ fit }}$. The residual is observed minus predicted:
      ${{ seen }} - {{ fit }} = {{ residual }}$.
    solution.es: >-
      La predicción es ${{ b }} + {{ m }} \cdot {{ at }} = {{ fit }}$. El residuo es lo observado menos lo predicho:
      ${{ seen }} - {{ fit }} = {{ residual }}$.
    mistakes:
      - answer: -residual
        feedback: "Subtract in the other order: observed minus predicted."
        feedback.es: "Resta en el otro orden: observado menos predicho."
      - answer: fit
        feedback: That is the prediction. Compare it with the observed value.
        feedback.es: Esa es la predicción. Compárala con el valor observado.
  hard:
    params:
      m: [0]
      b: [0]
      at: 8..20
      r: [-0.9, -0.8, -0.6, -0.5, 0.4, 0.6, 0.7, 0.8, 0.9]
      sx: 2..5
      mean_y: range(50, 90, 2)
    let: {sy: sx * (story + 1), tilt: r * (story + 1), start: mean_y - tilt * at}
    require: start != 0
    ask: >-
      Write the least-squares line, in the form $y = a + bx$, for $\bar{x} = {{ at }}$, $s_x = {{ sx }}$, $\bar{y} =
      {{ mean_y }}$, $s_y = {{ sy }}$ and $r = {{ r }}$.
    ask.es: >-
      Escribe la recta de mínimos cuadrados, en la forma $y = a + bx$, si $\bar{x} = {{ at }}$, $s_x = {{ sx }}$, $\bar{y} =
      {{ mean_y }}$, $s_y = {{ sy }}$ y $r = {{ r }}$.
    key: y = {{ start }} + {{ tilt }}x
    form: slope-intercept
    check: formula((y - mean_y) / sy == r * (x - at) / sx)
    hint: Find the slope from $r$ and the two spreads. The line passes through $(\bar{x}, \bar{y})$.
    hint.es: Halla la pendiente con $r$ y las dos desviaciones. La recta pasa por $(\bar{x}, \bar{y})$.
    solution: >-
      The slope is $b = r \cdot \frac{s_y}{s_x} = {{ r }} \cdot \frac{ {{ sy }} }{ {{ sx }} } = {{ tilt }}$. The intercept
      is $a = {{ mean_y }} - {{ tilt }} \cdot {{ at }} = {{ start }}$. So $y = {{ start }} + {{ tilt }}x$.
    solution.es: >-
      La pendiente es $b = r \cdot \frac{s_y}{s_x} = {{ r }} \cdot \frac{ {{ sy }} }{ {{ sx }} } = {{ tilt }}$. El
      intercepto es $a = {{ mean_y }} - {{ tilt }} \cdot {{ at }} = {{ start }}$. Así, $y = {{ start }} + {{ tilt }}x$.
    mistakes:
      - answer: formula(y == mean_y + tilt * x)
        feedback: The intercept is $\bar{y} - b\bar{x}$, and not $\bar{y}$.
        feedback.es: El intercepto es $\bar{y} - b\bar{x}$, no $\bar{y}$.
      - answer: formula(y == mean_y + r * (x - at))
        feedback: The slope is not $r$. Multiply $r$ by $s_y / s_x$.
        feedback.es: La pendiente no es $r$. Multiplica $r$ por $s_y / s_x$.

words.es:
  a test score from hours of study: la nota de un examen según las horas de estudio
  the price of a car in thousands of dollars from its age in years: el precio de un auto en miles de dólares según sus años
  the height of a plant in cm from its age in weeks: la altura de una planta en cm según sus semanas
