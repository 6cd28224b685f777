id: recursive-sequences
title: Recursive sequences
title.es: Sucesiones recursivas
skills: [recursive-sequences]

instruction: Use each recursive rule.
instruction.es: Usa cada regla recursiva.
hint: Work out the terms in order. In the rule, $a_{n-1}$ is the term just before $a_n$.
hint.es: Calcula los términos en orden. En la regla, $a_{n-1}$ es el término justo antes de $a_n$.

tiers:
  easy:
    params: {a: 1..7, r: 2..3, d: [-5..-1, 1..6], m: 3..5}
    let:
      term(k): a if k == 1 else r * term(k - 1) + d
      terms: "[term(k) for k in 1..m]"
    require: r * a + d > a
    ask: |
      $a_1 = {{ a }}$, $a_n = {{ r }}a_{n-1} + {{ d }}$\
      Find $a_{ {{ m }} }$.
    ask.es: |
      $a_1 = {{ a }}$, $a_n = {{ r }}a_{n-1} + {{ d }}$\
      Halla $a_{ {{ m }} }$.
    answer: term(m)
    check: a * r^(m - 1) + d * (r^(m - 1) - 1) / (r - 1)
    solution: |
      First, $a_2 = {{ r }}({{ a }}) + {{ d }} = {{ terms[1] }}$. Going on, the terms are ${{ terms | join(sep=", ") }}$. So
      $a_{ {{ m }} } = {{ answer }}$.
    solution.es: |
      Primero, $a_2 = {{ r }}({{ a }}) + {{ d }} = {{ terms[1] }}$. Al seguir, los términos son
      ${{ terms | join(sep=", ") }}$. Así, $a_{ {{ m }} } = {{ answer }}$.
    mistakes:
      - answer: term(m + 1)
        feedback: That is one term too far. The given term is already $a_1$.
        feedback.es: Te pasaste por un término. El término dado ya es $a_1$.
      - answer: r * (m - 1) + d
        feedback: Use the previous term, and not its position.
        feedback.es: Usa el término anterior, y no su posición.
  medium:
    params: {a: [-3..-1, 1..5], b: 1..6, p: 1..3, q: [-2, -1, 1, 2], m: 5..6}
    let:
      term(k): a if k == 1 else b if k == 2 else p * term(k - 1) + q * term(k - 2)
      terms: "[term(k) for k in 1..m]"
    require: len(unique(terms)) >= m - 1
    ask: |
      $a_1 = {{ a }}$, $a_2 = {{ b }}$,\
      $a_n = {{ p }}a_{n-1} + {{ q }}a_{n-2}$\
      Find $a_{ {{ m }} }$.
    ask.es: |
      $a_1 = {{ a }}$, $a_2 = {{ b }}$,\
      $a_n = {{ p }}a_{n-1} + {{ q }}a_{n-2}$\
      Halla $a_{ {{ m }} }$.
    answer: term(m)
    check: dot(matrix([[p, q], [1, 0]])^(m - 2) * vector([b, a]), [1, 0])
    solution: |
      Each term uses the two before it: $a_3 = {{ p * b }} + {{ q * a }} = {{ terms[2] }}$. Going on, the terms are
      ${{ terms | join(sep=", ") }}$. So $a_{ {{ m }} } = {{ answer }}$.
    solution.es: |
      Cada término usa los dos anteriores: $a_3 = {{ p * b }} + {{ q * a }} = {{ terms[2] }}$. Al seguir, los términos son
      ${{ terms | join(sep=", ") }}$. Así, $a_{ {{ m }} } = {{ answer }}$.
    mistakes:
      - answer: term(m + 1)
        feedback: That is one term too far. The first two terms are given.
        feedback.es: Te pasaste por un término. Los dos primeros ya están dados.
      - answer: term(m - 1)
        feedback: That is $a_{ {{ m - 1 }} }$. Use the rule once more.
        feedback.es: Ese es $a_{ {{ m - 1 }} }$. Usa la regla una vez más.
  hard:
    params: {a: [-9..-2, 2..12], d: [-6..-2, 2..7], kind: 1..2}
    cases: {first: kind == 1, second: kind == 2}
    let:
      term(k): a if k == 1 else term(k - 1) + d if kind == 1 else d * term(k - 1)
    require: a != d
    ask: |
      $a_1 = {{ a }}$, $a_n = {% if kind == 1 %}a_{n-1} + {{ d }}{% else %}{{ d }}a_{n-1}{% endif %}$\
      Write $a_n$ in terms of $n$.
    ask.es: |
      $a_1 = {{ a }}$, $a_n = {% if kind == 1 %}a_{n-1} + {{ d }}{% else %}{{ d }}a_{n-1}{% endif %}$\
      Escribe $a_n$ en función de $n$.
    key: a_n = {% if kind == 1 %}{{ d }}n + {{ a - d }}{% else %}{{ a }} * {{ d }}^(n - 1){% endif %}
    form: any
    check: formula(a_n == (term(4) + (n - 4) * d if kind == 1 else term(4) * d^(n - 4)))
    solution: |
      {% if kind == 1 %}Each step adds ${{ d }}$, and there are $n - 1$ steps:
      $a_n = {{ a }} + {{ d }}(n - 1) = {{ d }}n + {{ a - d }}$.{% else %}Each step multiplies by ${{ d }}$, and there are
      $n - 1$ steps: $a_n = {{ a }} \cdot {{ d }}^{n - 1}$.{% endif %}
    solution.es: |
      {% if kind == 1 %}Cada paso suma ${{ d }}$, y hay $n - 1$ pasos:
      $a_n = {{ a }} + {{ d }}(n - 1) = {{ d }}n + {{ a - d }}$.{% else %}Cada paso multiplica por ${{ d }}$, y hay $n - 1$
      pasos: $a_n = {{ a }} \cdot {{ d }}^{n - 1}$.{% endif %}
    mistakes:
      - answer: formula(a_n == (a + d * n if kind == 1 else a * d^n))
        feedback: |
          Try $n = 1$: it must give the first term. There are $n - 1$ steps.
        feedback.es: |
          Prueba con $n = 1$: debe dar el primer término. Hay $n - 1$ pasos.
      - answer: formula(a_n == (a * d^(n - 1) if kind == 1 else a + d * (n - 1)))
        feedback: Does the rule add or multiply at each step?
        feedback.es: ¿La regla suma o multiplica en cada paso?
