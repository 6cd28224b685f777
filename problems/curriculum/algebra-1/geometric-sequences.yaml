id: geometric-sequences
title: Geometric sequences
title.es: Sucesiones geométricas
skills: [geometric-sequences]

instruction: Each sequence is geometric, and its first term is $a_1$.
instruction.es: Cada sucesión es geométrica y su primer término es $a_1$.
hint: Find the common ratio $r$. From $a_1$ to $a_n$ you multiply by it $n - 1$ times.
hint.es: Halla la razón común $r$. De $a_1$ a $a_n$ se multiplica por ella $n - 1$ veces.
let: {terms: "[a * r^z for z in 0..3]"}

tiers:
  easy:
    params: {a: 1..9, r: 2..5, m: 5..8}
    require: a * r^(m - 1) <= 7000
    ask: |
      ${{ terms | join(sep=", ") }}, \ldots$\
      Find $a_{ {{ m }} }$.
    ask.es: |
      ${{ terms | join(sep=", ") }}, \ldots$\
      Halla $a_{ {{ m }} }$.
    answer: a * r^(m - 1)
    check: terms[3] * product([terms[1] / terms[0] for z in 5..m])
    solution: The common ratio is {{ r }}. So $a_{ {{ m }} } = {{ a }} \cdot {{ r }}^{ {{ m - 1 }} } = {{ answer }}$.
    solution.es: La razón común es {{ r }}. Así, $a_{ {{ m }} } = {{ a }} \cdot {{ r }}^{ {{ m - 1 }} } = {{ answer }}$.
    mistakes:
      - answer: a * r^m
        feedback: From the first term to term {{ m }} you multiply only {{ m - 1 }} times.
        feedback.es: Del primer término al término {{ m }} se multiplica solo {{ m - 1 }} veces.
      - answer: terms[3] + (m - 4) * (terms[3] - terms[2])
        feedback: The terms are multiplied by the same number. Their difference keeps changing.
        feedback.es: Los términos se multiplican por el mismo número. Su diferencia va cambiando.
  medium:
    params: {k: [-3, -2, 2..7], r: [2, 3, 4, -2, -3, 1/2, 1/3, -1/2]}
    let: {a: k * denominator(r)^3}
    require: a != r
    ask: |
      ${{ terms | join(sep=", ") }}, \ldots$\
      Write $a_n$ in terms of $n$.
    ask.es: |
      ${{ terms | join(sep=", ") }}, \ldots$\
      Escribe $a_n$ en función de $n$.
    key: a_n = {{ a }} * {{ r }}^(n - 1)
    form: any
    check: formula(a_n == terms[3] * (terms[2] / terms[1])^(n - 4))
    solution: |
      The common ratio is ${{ terms[1] }} \div {{ a }} = {{ r }}$, and the first term is ${{ a }}$. So
      $a_n = {{ a }} \cdot {{ r }}^{n - 1}$.
    solution.es: |
      La razón común es ${{ terms[1] }} \div {{ a }} = {{ r }}$ y el primer término es ${{ a }}$. Así,
      $a_n = {{ a }} \cdot {{ r }}^{n - 1}$.
    mistakes:
      - answer: formula(a_n == a * r^n)
        feedback: |
          Try $n = 1$: it must give the first term. The exponent is $n - 1$.
        feedback.es: |
          Prueba con $n = 1$: debe dar el primer término. El exponente es $n - 1$.
      - answer: formula(a_n == a * (1 / r)^(n - 1))
        feedback: The ratio is a term divided by the one before it.
        feedback.es: La razón es un término dividido entre el anterior.
  hard:
    params: {k: [-5..-1, 1..7], r: [2, 3, -2, -3, 1/2, -1/2], i: 2..4, back: [0, 1]}
    let: {j: i + 3, m: 1 if back == 1 else j + 2, a: k * denominator(r)^(j + 1), u: a * r^(i - 1), v: u * r^3}
    require: abs(a) <= 800 and abs(v) <= 1000
    ask: |
      $a_{ {{ i }} } = {{ u }}$ and $a_{ {{ j }} } = {{ v }}$\
      Find $a_{ {{ m }} }$.
    ask.es: |
      $a_{ {{ i }} } = {{ u }}$ y $a_{ {{ j }} } = {{ v }}$\
      Halla $a_{ {{ m }} }$.
    answer: a * r^(m - 1)
    check: v * root(v / u, 3)^(m - j)
    solution: |
      The terms are 3 steps apart, so $r^3 = {{ v }} \div {{ u }} = {{ calc(expr="v / u") }}$ and $r = {{ r }}$. Then
      $a_{ {{ m }} } = {{ u }} \cdot {{ r }}^{ {{ m - i }} } = {{ answer }}$.
    solution.es: |
      Los términos están a 3 pasos, así que $r^3 = {{ v }} \div {{ u }} = {{ calc(expr="v / u") }}$ y $r = {{ r }}$. Luego
      $a_{ {{ m }} } = {{ u }} \cdot {{ r }}^{ {{ m - i }} } = {{ answer }}$.
    mistakes:
      - answer: u * r^(m - 1)
        feedback: The value ${{ u }}$ is term {{ i }}, and not the first term.
        feedback.es: El valor ${{ u }}$ es el término {{ i }}, y no el primero.
      - answer: a * r^m
        feedback: Count the steps from term {{ i }} again.
        feedback.es: Cuenta otra vez los pasos desde el término {{ i }}.
