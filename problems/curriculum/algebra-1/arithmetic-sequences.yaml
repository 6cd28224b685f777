id: arithmetic-sequences
title: Arithmetic sequences
title.es: Sucesiones aritméticas
skills: [arithmetic-sequences]

instruction: Each sequence is arithmetic, and its first term is $a_1$.
instruction.es: Cada sucesión es aritmética y su primer término es $a_1$.
hint: Find the common difference $d$. From $a_1$ to $a_n$ there are $n - 1$ steps.
hint.es: Halla la diferencia común $d$. De $a_1$ a $a_n$ hay $n - 1$ pasos.
let: {terms: "[a + d * z for z in 0..3]"}

tiers:
  easy:
    params: {a: 1..20, d: 2..9, m: [8..12, 15, 20, 25]}
    ask: |
      ${{ terms | join(sep=", ") }}, \ldots$\
      Find $a_{ {{ m }} }$.
    ask.es: |
      ${{ terms | join(sep=", ") }}, \ldots$\
      Halla $a_{ {{ m }} }$.
    answer: a + (m - 1) * d
    check: terms[3] + sum([terms[1] - terms[0] for z in 5..m])
    solution: The common difference is {{ d }}. So $a_{ {{ m }} } = {{ a }} + {{ m - 1 }} \cdot {{ d }} = {{ answer }}$.
    solution.es: La diferencia común es {{ d }}. Así, $a_{ {{ m }} } = {{ a }} + {{ m - 1 }} \cdot {{ d }} = {{ answer }}$.
    mistakes:
      - answer: a + m * d
        feedback: From the first term to term {{ m }} there are only {{ m - 1 }} steps.
        feedback.es: Del primer término al término {{ m }} hay solo {{ m - 1 }} pasos.
      - answer: (m - 1) * d
        feedback: Add the first term.
        feedback.es: Suma el primer término.
  medium:
    params: {a: [-15..-1, 1..25], d: [-9..-2, 2..9]}
    require: a != d and (a < 0 or d < 0)
    ask: |
      ${{ terms | join(sep=", ") }}, \ldots$\
      Write $a_n$ in terms of $n$.
    ask.es: |
      ${{ terms | join(sep=", ") }}, \ldots$\
      Escribe $a_n$ en función de $n$.
    key: a_n = {{ d }}n + {{ a - d }}
    form: any
    check: formula(a_n == terms[3] + (n - 4) * (terms[1] - terms[0]))
    solution: The common difference is ${{ d }}$. So $a_n = {{ a }} + {{ d }}(n - 1) = {{ d }}n + {{ a - d }}$.
    solution.es: La diferencia común es ${{ d }}$. Así, $a_n = {{ a }} + {{ d }}(n - 1) = {{ d }}n + {{ a - d }}$.
    mistakes:
      - key: a_n = {{ a }} + {{ d }}n
        feedback: |
          Try $n = 1$: it must give the first term. Use $n - 1$ steps.
        feedback.es: |
          Prueba con $n = 1$: debe dar el primer término. Usa $n - 1$ pasos.
      - key: a_n = {{ a }} - {{ d }}(n - 1)
        feedback: The common difference is a term minus the one before it. Check its sign.
        feedback.es: La diferencia común es un término menos el anterior. Revisa su signo.
  hard:
    params: {a: -20..30, d: [-8..-2, 2..9], i: 3..7, gap: 3..8, m: [1, 20, 25, 30, 40, 50]}
    let: {j: i + gap, u: a + (i - 1) * d, v: u + gap * d}
    ask: |
      $a_{ {{ i }} } = {{ u }}$ and $a_{ {{ j }} } = {{ v }}$\
      Find $a_{ {{ m }} }$.
    ask.es: |
      $a_{ {{ i }} } = {{ u }}$ y $a_{ {{ j }} } = {{ v }}$\
      Halla $a_{ {{ m }} }$.
    answer: a + (m - 1) * d
    check: v + (m - j) * slope([i, u], [j, v])
    solution: |
      The terms are {{ gap }} steps apart, so $d = ({{ v }} - {{ u }}) \div {{ gap }} = {{ d }}$. Then
      $a_{ {{ m }} } = {{ u }} + ({{ m }} - {{ i }})({{ d }}) = {{ answer }}$.
    solution.es: |
      Los términos están a {{ gap }} pasos, así que $d = ({{ v }} - {{ u }}) \div {{ gap }} = {{ d }}$. Luego
      $a_{ {{ m }} } = {{ u }} + ({{ m }} - {{ i }})({{ d }}) = {{ answer }}$.
    mistakes:
      - answer: u + (m - 1) * d
        feedback: The value ${{ u }}$ is term {{ i }}, and not the first term.
        feedback.es: El valor ${{ u }}$ es el término {{ i }}, y no el primero.
      - answer: u + (m - i) * (v - u)
        feedback: Divide the change between the given terms by the {{ gap }} steps to find $d$.
        feedback.es: Divide el cambio entre los términos dados entre los {{ gap }} pasos para hallar $d$.
