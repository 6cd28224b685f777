id: parametric-equations
title: Parametric equations
title.es: Ecuaciones paramétricas
skills: [parametric-equations]

tiers:
  easy:
    params: {a: [-3, -2, 2..4], b: [-5..-1, 1..5], c: [-6..-1, 1..6], time: [-3..-1, 2..4]}
    let: {px: a * time + b, py: time^2 + c}
    instruction: Find the point $(x, y)$ at the given value of $t$.
    instruction.es: Halla el punto $(x, y)$ para el valor dado de $t$.
    ask: $x = {{ tidy(expr="a*t + b") }},\ y = {{ tidy(expr="t^2 + c") }};\ t = {{ time }}$
    answer: "[px, py]"
    check: "[subs(a*t + b, t, time), subs(t*t + c, t, time)]"
    hint: Put the value of $t$ into both equations.
    hint.es: Sustituye el valor de $t$ en las dos ecuaciones.
    solution: |
      $x = {{ show(expr="a * time + b") }} = {{ px }}$ and $y = {{ show(expr="time^2 + c") }} = {{ py }}$. The point is
      $({{ px }}, {{ py }})$.
    solution.es: |
      $x = {{ show(expr="a * time + b") }} = {{ px }}$ y $y = {{ show(expr="time^2 + c") }} = {{ py }}$. El punto es
      $({{ px }}, {{ py }})$.
    mistakes:
      - answer: "[py, px]"
        feedback: Write $x$ first.
        feedback.es: Escribe primero $x$.
      - answer: "[px, c - time^2]"
        feedback: A square is never negative.
        feedback.es: Un cuadrado nunca es negativo.
  medium:
    params: {a: [-3..-1, 1..4], b: [-5..-1, 1..5], c: [-6..-1, 1..6], n: 1..2}
    let: {f: formula(a * t^n + c), g: formula(a * (x - b)^n + c)}
    require: c != a * b
    instruction: Eliminate $t$ to write an equation in $x$ and $y$.
    instruction.es: Elimina $t$ para escribir una ecuación en $x$ y $y$.
    ask: $x = t + {{ b }},\ y = {{ f }}$
    answer: formula(y == expand(g))
    check: formula(y == subs(f, t, x - b))
    hint: Solve one equation for $t$, and substitute into the other.
    hint.es: Despeja $t$ en una ecuación y sustitúyela en la otra.
    solution: The first equation gives $t = {{ tidy(expr="x - b") }}$. So $y = {{ g }}$, that is, ${{ answer }}$.
    solution.es: La primera ecuación da $t = {{ tidy(expr="x - b") }}$. Entonces $y = {{ g }}$, es decir, ${{ answer }}$.
    mistakes:
      - answer: formula(y == a * (x + b)^n + c)
        feedback: Check the sign when you solve for $t$.
        feedback.es: Revisa el signo al despejar $t$.
      - answer: formula(y == a * x^n + c)
        feedback: $t$ is not the same as $x$. Solve for $t$ first.
        feedback.es: $t$ no es lo mismo que $x$. Primero despeja $t$.
  hard:
    params: {a: 2..6, b: 2..6, h: [-4..-1, 1..4], k: -4..4}
    let: {u: formula(x - h), v: formula(y - k), A: a^2, B: b^2}
    instruction: Eliminate $t$ to write an equation in $x$ and $y$.
    instruction.es: Elimina $t$ para escribir una ecuación en $x$ y $y$.
    ask: $x = {{ tidy(expr="h + a*cos(t)") }},\ y = {{ tidy(expr="k + b*sin(t)") }}$
    answer: formula(u^2 / A + v^2 / B == 1)
    check: formula((b*x - b*h)^2 + (a*y - a*k)^2 == (a*b)^2)
    hint: Solve for $\cos t$ and $\sin t$, and use an identity that links them.
    hint.es: Despeja $\cos t$ y $\sin t$, y usa una identidad que los relacione.
    solution: |
      $\cos t = \frac{ {{ u }} }{ {{ a }} }$ and $\sin t = \frac{ {{ v }} }{ {{ b }} }$. Since $\cos^2 t + \sin^2 t = 1$,
      ${{ answer }}$.
    solution.es: |
      $\cos t = \frac{ {{ u }} }{ {{ a }} }$ y $\sin t = \frac{ {{ v }} }{ {{ b }} }$. Como $\cos^2 t + \sin^2 t = 1$,
      ${{ answer }}$.
    mistakes:
      - answer: formula(u^2 / a + v^2 / b == 1)
        feedback: Square the denominators too.
        feedback.es: Eleva al cuadrado también los denominadores.
      - answer: formula((x + h)^2 / A + (y + k)^2 / B == 1)
        feedback: |
          Check the signs: the center is $({{ h }}, {{ k }})$.
        feedback.es: |
          Revisa los signos: el centro es $({{ h }}, {{ k }})$.
