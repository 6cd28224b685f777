id: like-mixed-numbers
title: Mixed numbers with like denominators
title.es: Números mixtos con igual denominador
skills: [like-mixed-numbers]

instruction: Add or subtract. Regroup when you need to.
instruction.es: Suma o resta. Reagrupa cuando sea necesario.
params: {d: [3, 4, 5, 6, 8, 10, 12], a: 1..d - 1, b: 1..d - 1, u: 3..9, v: 1..u - 2, s: [1, -1]}
let: {value: u + s * v + (a + s * b) / d, simpler: "gcd(a + s * b, d) > 1"}
ask: ${{ u }} \frac{{ a }}{{ d }} {% if s == 1 %}+{% else %}-{% endif %} {{ v }} \frac{{ b }}{{ d }}$
key: "{{ value | mixed }}"
check: (u * d + a + s * (v * d + b)) / d
hint: Work with the fractions and the whole numbers separately. One whole is $\frac{{ d }}{{ d }}$.
hint.es: Opera por separado las fracciones y los enteros. Un entero es $\frac{{ d }}{{ d }}$.

tiers:
  easy:
    require: [a + s * b in 1..d - 1, not simpler]
    solution: |
      The whole numbers give {{ u + s * v }}, and the fractions give $\frac{{ a + s * b }}{{ d }}$. Together they make
      ${{ value | mixed }}$.
    solution.es: |
      Los enteros dan {{ u + s * v }} y las fracciones dan $\frac{{ a + s * b }}{{ d }}$. Juntos forman ${{ value | mixed }}$.
    mistakes:
      - answer: u + s * v + (a + s * b) / (2 * d)
        feedback: The denominator stays {{ d }}, because the parts keep their size.
        feedback.es: El denominador sigue siendo {{ d }}, porque las partes conservan su tamaño.
      - answer: u - s * v + (a - s * b) / d
        feedback: Look again at the sign.
        feedback.es: Mira otra vez el signo.
  medium:
    params: {s: [1], v: 1..6}
    require: a + b > d
    solution: |
      The whole numbers make {{ u + v }}. The fractions make $\frac{{ a + b }}{{ d }} = {{ calc(expr="(a + b)/d") | mixed }}$.
      Add these to get ${{ value | mixed }}$.
    solution.es: |
      Los enteros suman {{ u + v }}. Las fracciones suman $\frac{{ a + b }}{{ d }} = {{ calc(expr="(a + b)/d") | mixed }}$.
      Suma ambos resultados para obtener ${{ value | mixed }}$.
    mistakes:
      - answer: value - 1
        feedback: The fractions make one more whole. Add it to the whole numbers.
        feedback.es: Las fracciones forman un entero más. Súmalo a los enteros.
      - answer: u + v + (a + b) / (2 * d)
        feedback: Do not add the denominators.
        feedback.es: No sumes los denominadores.
  hard:
    params: {s: [-1], a: 0..d - 2, b: a + 1..d - 1}
    ask: ${{ u }} {% if a > 0 %}\frac{{ a }}{{ d }}{% endif %} - {{ v }} \frac{{ b }}{{ d }}$
    solution: |
      Trade one whole for $\frac{{ d }}{{ d }}$, so that the first number is ${{ u - 1 }} \frac{{ a + d }}{{ d }}$. Then
      ${{ u - 1 }} \frac{{ a + d }}{{ d }} - {{ v }} \frac{{ b }}{{ d }}
      = {{ u - 1 - v }} \frac{{ a + d - b }}{{ d }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
    solution.es: |
      Cambia un entero por $\frac{{ d }}{{ d }}$, y el primer número queda como ${{ u - 1 }} \frac{{ a + d }}{{ d }}$. Luego,
      ${{ u - 1 }} \frac{{ a + d }}{{ d }} - {{ v }} \frac{{ b }}{{ d }}
      = {{ u - 1 - v }} \frac{{ a + d - b }}{{ d }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
    mistakes:
      - answer: u - v + (b - a) / d
        feedback: You cannot swap the fractions. Trade one whole for {{ d }} parts first.
        feedback.es: No puedes intercambiar las fracciones. Primero cambia un entero por {{ d }} partes.
      - answer: value + 1
        feedback: After you trade a whole for parts, there is one whole fewer.
        feedback.es: Al cambiar un entero por partes, queda un entero menos.
