id: comparing-unlike-fractions
title: Comparing and ordering fractions
title.es: Comparar y ordenar fracciones
skills: [comparing-unlike-fractions]

instruction: Compare. Write $<$, $>$ or $=$.
instruction.es: Compara. Escribe $<$, $>$ o $=$.
let:
  symbol(x, y): "'<' if x < y else '>' if x > y else '='"
hint: Rename the fractions with a common denominator, or compare each with one half.
hint.es: Escribe las fracciones con un denominador común o compara cada una con un medio.

tiers:
  easy:
    params: {b: [2..6, 8, 10, 12], a: "1..min(5, b - 1)", d: [2..6, 8, 10, 12], c: "[a]"}
    require: [b != d, c < d]
    ask: $\frac{{ a }}{{ b }} \; ___ \; \frac{{ c }}{{ d }}$
    answer: symbol(a / b, c / d)
    check: symbol(d, b)
    hint: When a whole is cut into more parts, each part is smaller.
    hint.es: Cuando un entero se divide en más partes, cada parte es más pequeña.
    solution: |
      The numerators are equal, so compare the size of the parts. A whole cut into {{ calc(expr="min(b, d)") }} parts has
      larger parts than one cut into {{ calc(expr="max(b, d)") }}, so
      $\frac{{ a }}{{ b }} {% if b > d %}< {% else %}> {% endif %}\frac{{ c }}{{ d }}$.
    solution.es: |
      Los numeradores son iguales: compara el tamaño de las partes. Un entero dividido en {{ calc(expr="min(b, d)") }} partes
      tiene partes más grandes que uno dividido en {{ calc(expr="max(b, d)") }}, así que
      $\frac{{ a }}{{ b }} {% if b > d %}< {% else %}> {% endif %}\frac{{ c }}{{ d }}$.
    mistakes:
      - answer: symbol(b, d)
        feedback: A greater denominator means smaller parts.
        feedback.es: Un denominador mayor indica partes más pequeñas.
      - answer: "'='"
        feedback: The numbers of parts are equal, but their sizes are not.
        feedback.es: El número de partes es igual, pero su tamaño no.
  medium:
    params: {b: [2..6, 8, 10, 12], a: 1..b - 1, d: [2..6, 8, 10, 12], c: 1..d - 1}
    require: [b != d, a != c, abs(a / b - c / d) <= 1/5, common <= 30]
    cases: {less: left < right, greater: left > right, equal: left == right}
    let: {common: "lcm(b, d)", left: a * common // b, right: c * common // d}
    ask: $\frac{{ a }}{{ b }} \; ___ \; \frac{{ c }}{{ d }}$
    answer: symbol(a / b, c / d)
    check: symbol(left, right)
    solution: |
      With the denominator {{ common }}, the fractions are $\frac{{ left }}{{ common }}$ and $\frac{{ right }}{{ common }}$.
      Compare the numerators: {{ left }} is {% if left < right %}less than{% else %}{% if left > right %}greater
      than{% else %}equal to{% endif %}{% endif %} {{ right }}.
    solution.es: |
      Con el denominador {{ common }}, las fracciones son $\frac{{ left }}{{ common }}$ y $\frac{{ right }}{{ common }}$. Compara
      los numeradores: {{ left }} es {% if left < right %}menor que{% else %}{% if left > right %}mayor que{% else %}igual
      a{% endif %}{% endif %} {{ right }}.
    mistakes:
      - answer: symbol(a, c)
        feedback: The parts have different sizes, so the numerators alone do not decide.
        feedback.es: Las partes tienen distinto tamaño, así que los numeradores solos no deciden.
      - answer: symbol(c / d, a / b)
        feedback: Use a common denominator. The symbol opens toward the greater fraction.
        feedback.es: Usa un denominador común. El signo se abre hacia la fracción mayor.
  hard:
    instruction: Write the fractions from least to greatest, with commas between them.
    instruction.es: Escribe las fracciones de menor a mayor, separadas por comas.
    params:
      parts: [12, 20, 24]
      fs: {pick: 3, from: "[x / parts for x in 2..parts - 1 if denominator(x / parts) <= 12]"}
    let: {order: sorted(fs), lcd: "lcm([denominator(f) for f in fs])", tops: "[f * lcd for f in fs]"}
    require: ["len(unique([denominator(f) for f in fs])) == 3", fs != order]
    ask: ${{ fs[0] }},\ {{ fs[1] }},\ {{ fs[2] }}$
    key: "{{ order[0] }}, {{ order[1] }}, {{ order[2] }}"
    type: list
    check: "[t / lcd for t in 1..lcd if t in tops]"
    solution: |
      With the denominator {{ lcd }}, the fractions are $\frac{{ tops[0] }}{{ lcd }}$, $\frac{{ tops[1] }}{{ lcd }}$ and
      $\frac{{ tops[2] }}{{ lcd }}$. Order them by their numerators: ${{ order[0] }} < {{ order[1] }} < {{ order[2] }}$.
    solution.es: |
      Con el denominador {{ lcd }}, las fracciones son $\frac{{ tops[0] }}{{ lcd }}$, $\frac{{ tops[1] }}{{ lcd }}$ y
      $\frac{{ tops[2] }}{{ lcd }}$. Ordénalas por sus numeradores: ${{ order[0] }} < {{ order[1] }} < {{ order[2] }}$.
    mistakes:
      - answer: reversed(order)
        feedback: That is greatest to least. Start with the least.
        feedback.es: Ese orden es de mayor a menor. Empieza por la menor.
      - answer: "[p[1] for p in sorted([denominator(f), f] for f in fs)]"
        feedback: The denominators alone do not decide. Use a common denominator.
        feedback.es: Los denominadores solos no deciden. Usa un denominador común.
