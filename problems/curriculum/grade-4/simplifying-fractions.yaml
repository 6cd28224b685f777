id: simplifying-fractions
title: Simplifying fractions
title.es: Simplificar fracciones
skills: [simplifying-fractions]

instruction: Write each fraction in simplest form.
instruction.es: Escribe cada fracción en su mínima expresión.
params: {d: 2..6, n: "[x for x in 1..d - 1 if gcd(x, d) == 1]", k: [2, 3, 5]}
let: {top: n * k, bottom: d * k, value: n / d}
ask: $\frac{{ top }}{{ bottom }}$
key: "{{ value | mixed }}"
check: (top // gcd(top, bottom)) / (bottom // gcd(top, bottom))
form: lowest-terms
hint: Find the greatest number that divides both the numerator and the denominator.
hint.es: Busca el mayor número que divide al numerador y al denominador.
solution: |
  The greatest common factor of {{ top }} and {{ bottom }} is {{ k }}. Divide both by it:
  $\frac{ {{ top }} \div {{ k }} }{ {{ bottom }} \div {{ k }} } = \frac{{ n }}{{ d }}{% if n > d %} = {{ value | mixed }}{% endif %}$.
solution.es: |
  El máximo común divisor de {{ top }} y {{ bottom }} es {{ k }}. Divide ambos entre él:
  $\frac{ {{ top }} \div {{ k }} }{ {{ bottom }} \div {{ k }} } = \frac{{ n }}{{ d }}{% if n > d %} = {{ value | mixed }}{% endif %}$.
mistakes:
  - answer: n / bottom
    feedback: Divide the denominator by the same number as the numerator.
    feedback.es: Divide el denominador entre el mismo número que el numerador.
  - answer: top / d
    feedback: Divide the numerator by the same number as the denominator.
    feedback.es: Divide el numerador entre el mismo número que el denominador.

tiers:
  easy:
    require: bottom <= 30
  medium:
    params: {d: 3..9, k: [4, 6, 8, 9, 10]}
    require: bottom <= 60
  hard:
    params: {d: 2..9, n: "[x for x in 2..2 * d if gcd(x, d) == 1]", k: [7, 11, 12, 14, 15, 16]}
    require: max(top, bottom) in 48..100
