id: arithmetic-series
title: Arithmetic series and sigma notation
title.es: Series aritméticas y notación sigma
skills: [arithmetic-series]

instruction: Find the sum of each arithmetic series.
instruction.es: Halla la suma de cada serie aritmética.
let: {last: a + (n - 1) * d}
answer: n * (a + last) / 2
hint: The sum is the number of terms times the average of the first and last terms.
hint.es: La suma es el número de términos por el promedio del primero y el último.
mistakes:
  - answer: n * (a + last)
    feedback: |
      Divide by 2: use the average of the first and last terms.
    feedback.es: |
      Divide entre 2: usa el promedio del primer y el último término.

tiers:
  easy:
    params: {a: 1..12, d: 2..7, n: [8, 10, 12, 15, 16, 20]}
    ask: ${{ a }} + {{ a + d }} + {{ a + 2 * d }} + \cdots$, with {{ n }} terms
    ask.es: ${{ a }} + {{ a + d }} + {{ a + 2 * d }} + \cdots$, con {{ n }} términos
    check: sum([a + d * z for z in 0..n - 1])
    solution: |
      The last term is ${{ a }} + {{ n - 1 }} \cdot {{ d }} = {{ last }}$. The sum is
      $\dfrac{ {{ n }}({{ a }} + {{ last }})}{2} = {{ answer }}$.
    solution.es: |
      El último término es ${{ a }} + {{ n - 1 }} \cdot {{ d }} = {{ last }}$. La suma es
      $\dfrac{ {{ n }}({{ a }} + {{ last }})}{2} = {{ answer }}$.
    mistakes:
      - answer: n * (a + last + d) / 2
        feedback: The last term is only {{ n - 1 }} steps from the first.
        feedback.es: El último término está a solo {{ n - 1 }} pasos del primero.
  medium:
    params: {k: 2..30, step: 2..9, n: 11..30, s: [1, -1]}
    let: {d: s * step, a: k if s > 0 else k + (n - 1) * step}
    ask: ${{ a }} + {{ a + d }} + {{ a + 2 * d }} + \cdots + {{ last }}$
    check: sum(range(min(a, last), max(a, last), step))
    solution: |
      The difference is ${{ d }}$, so there are $\dfrac{ {{ last }} - {{ a }} }{ {{ d }} } + 1 = {{ n }}$ terms. The sum is
      $\dfrac{ {{ n }}({{ a }} + {{ last }})}{2} = {{ answer }}$.
    solution.es: |
      La diferencia es ${{ d }}$, así que hay $\dfrac{ {{ last }} - {{ a }} }{ {{ d }} } + 1 = {{ n }}$ términos. La suma es
      $\dfrac{ {{ n }}({{ a }} + {{ last }})}{2} = {{ answer }}$.
    mistakes:
      - answer: (n - 1) * (a + last) / 2
        feedback: There is one more term than there are steps.
        feedback.es: Hay un término más que pasos.
  hard:
    params: {d: [-5..-2, 2..7], c: [-9..-1, 1..12], lo: [1, 1, 3..8], hi: [15, 18, 20, 24, 25, 30, 40]}
    let: {a: d * lo + c, n: hi - lo + 1}
    ask: $\displaystyle\sum_{k={{ lo }} }^{ {{ hi }} } ({{ d }}k + {{ c }})$
    check: sum([d * k + c for k in lo..hi])
    solution: |
      There are ${{ hi }} - {{ lo }} + 1 = {{ n }}$ terms, from ${{ a }}$ to ${{ last }}$. The sum is
      $\dfrac{ {{ n }}({{ a }} + {{ last }})}{2} = {{ answer }}$.
    solution.es: |
      Hay ${{ hi }} - {{ lo }} + 1 = {{ n }}$ términos, de ${{ a }}$ a ${{ last }}$. La suma es
      $\dfrac{ {{ n }}({{ a }} + {{ last }})}{2} = {{ answer }}$.
    mistakes:
      - answer: (n - 1) * (a + last) / 2
        feedback: Count both $k = {{ lo }}$ and $k = {{ hi }}$.
        feedback.es: Cuenta tanto $k = {{ lo }}$ como $k = {{ hi }}$.
