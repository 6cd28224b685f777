id: continuity
title: Continuity and discontinuities
title.es: Continuidad y discontinuidades
skills: [continuity]
drill: 14

tiers:
  easy:
    params: {a: -6..6, b: -6..6, c: -5..5}
    let: {bottom: expand((x - a) * (x - b))}
    require: a < b and c != 0
    instruction: List every $x$ at which $f$ is not continuous.
    instruction.es: Escribe todos los valores de $x$ donde $f$ no es continua.
    ask: $f(x) = \dfrac{ {{ tidy(expr="x - c") }} }{ {{ bottom }} }$
    answer: set([a, b])
    check: solve(bottom == 0, x)
    hint: A rational function is continuous wherever it is defined.
    hint.es: Una función racional es continua donde está definida.
    solution: |
      The denominator factors as ${{ calc(expr="factor(bottom)") }}$. It is zero, and $f$ is undefined, at $x = {{ a }}$
      and $x = {{ b }}$.
    solution.es: |
      El denominador se factoriza como ${{ calc(expr="factor(bottom)") }}$. Vale cero, y $f$ no está definida, en $x = {{ a }}$
      y $x = {{ b }}$.
    mistakes:
      - answer: set([-a, -b])
        feedback: Check the signs when you set each factor equal to zero.
        feedback.es: Revisa los signos al igualar cada factor a cero.
      - answer: set([b] if c == a else [a])
        feedback: Each zero of the denominator counts, even if its factor cancels.
        feedback.es: Cada cero del denominador cuenta, aunque su factor se cancele.
  medium:
    params:
      kind: [removable, jump, infinite]
      a: [-5..-1, 1..5]
      b: "[0] if kind == 'jump' else -5..5"
      k: (1..4) if kind == 'jump' else [1, 3] if kind == 'removable' else [1]
    let:
      both: expand((x - a) * (x - b))
      hole: formula((x - a) / both) if k < 3 else formula(both / (x - a))
      f: formula(k * abs(x - a) / (x - a)) if kind == 'jump' else hole if kind == 'removable' else formula((x - b) / both)
      left: limit(f, x, a, 'left')
      right: limit(f, x, a, 'right')
    require: a != b
    cases:
      hole_below: kind == 'removable' and k == 1
      jump_right: kind == 'jump' and a > 0
      asymptote_right: kind == 'infinite' and a > 0
      jump_left: kind == 'jump' and a < 0
      hole_above: kind == 'removable' and k == 3
      asymptote_left: kind == 'infinite' and a < 0
    instruction: Is the discontinuity *removable*, *jump* or *infinite*?
    instruction.es: ¿La discontinuidad es *evitable*, *de salto* o *infinita*?
    ask: $f(x) = \displaystyle {{ f }}$ at $x = {{ a }}$
    ask.es: $f(x) = \displaystyle {{ f }}$ en $x = {{ a }}$
    answer: kind
    check: "'infinite' if left == inf or left == -inf else 'removable' if left == right else 'jump'"
    aliases: {removable: [hole, removable discontinuity], jump: [jump discontinuity], infinite: [vertical asymptote, infinite discontinuity]}
    hint: Find the limit from each side.
    hint.es: Halla el límite por cada lado.
    solution: |
      The limit from the left is ${{ left }}$, and from the right it is ${{ right }}$. So the type of discontinuity is *{{ kind }}*.
    solution.es: |
      El límite por la izquierda es ${{ left }}$, y por la derecha es ${{ right }}$. Así que la discontinuidad es *{{ kind }}*.
    mistakes:
      - answer: "'removable'"
        feedback: It is removable only if both sides have the same finite limit.
        feedback.es: Solo es evitable si ambos lados tienen el mismo límite finito.
      - answer: "'jump'"
        feedback: A jump has two different finite limits.
        feedback.es: En un salto hay dos límites finitos distintos.
      - answer: "'infinite'"
        feedback: A zero denominator is not enough. Simplify, and then take the limits.
        feedback.es: No basta un denominador cero. Simplifica y luego calcula los límites.
  hard:
    params: {a: [-3, -2, -1, 2, 3], root: [-4..-1, 1..5], b: [-6..-1, 1..6], m: [-4..-1, 1..5]}
    let: {c: root * a^2 + b - m * a, value: m * a + c}
    require: abs(c) < 25
    instruction: Find the value of $k$ that makes $f$ continuous.
    instruction.es: Halla el valor de $k$ que hace continua a $f$.
    ask: |-
      $f(x) = \begin{cases} {{ tidy(expr="k*x^2 + b") }}, & x \le {{ a }} \\ {{ tidy(expr="m*x + c") }}, & x > {{ a }} \end{cases}$
    answer: root
    check: first(k for k in -9..9 if k * a^2 + b == limit(m*x + c, x, a))
    hint: The two pieces must meet at $x = {{ a }}$.
    hint.es: Los dos tramos deben unirse en $x = {{ a }}$.
    solution: |
      Set the pieces equal at $x = {{ a }}$: ${{ calc(expr="a^2") }} k + {{ b }} = {{ value }}$. So $k = {{ root }}$.
    solution.es: |
      Iguala los tramos en $x = {{ a }}$: ${{ calc(expr="a^2") }} k + {{ b }} = {{ value }}$. Entonces $k = {{ root }}$.
    mistakes:
      - answer: (value + b) / a^2
        feedback: Check the sign when you move the constant.
        feedback.es: Revisa el signo al pasar la constante.
      - answer: (value - b) / a
        feedback: In the first piece, $x$ is squared.
        feedback.es: En el primer tramo, $x$ está al cuadrado.
words.es: {removable: [evitable, removible], jump: [de salto, salto, salto finito, de salto finito], infinite: [infinita, infinito, asintótica]}
