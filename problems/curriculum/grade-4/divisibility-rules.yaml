id: divisibility-rules
title: Divisibility rules
title.es: Criterios de divisibilidad
skills: [divisibility-rules]

let:
  passes(n, d): >-
    digits(n)[-1] % d == 0 if d in [2, 5, 10] else n % 100 % 4 == 0 if d == 4 else sum(digits(n)) % d == 0 if d != 6 else
    passes(n, 2) and passes(n, 3)
hint: For 2, 5 and 10, look at the last digit. For 3 and 9, add the digits. For 6, test both 2 and 3.
hint.es: Para 2, 5 y 10, mira la última cifra. Para 3 y 9, suma las cifras. Para 6, prueba con 2 y con 3.

tiers:
  easy:
    instruction: Use a divisibility rule. Write yes or no.
    instruction.es: Usa un criterio de divisibilidad. Escribe sí o no.
    params: {d: [2, 5, 10], k: 12..99, off: "[0, 1] if d == 2 else [0, 0, 2, 3] if d == 5 else [0, 5]"}
    let: {n: d * k + off, good: "passes(n, d)", last: n % 10}
    cases: {two: d == 2, five: d == 5, ten: d == 10}
    ask: Is {{ n }} divisible by {{ d }}?
    ask.es: ¿Es {{ n }} divisible entre {{ d }}?
    answer: good
    check: n % d == 0
    solution: >-
      A number is divisible by {{ d }} when it ends in {% if d == 2 %}0, 2, 4, 6 or 8{% elif d == 5 %}0 or 5{% else %}0{%
      endif %}. {{ n }} ends in {{ last }}, so the answer is {% if good %}yes{% else %}no{% endif %}.
    solution.es: >-
      Un número es divisible entre {{ d }} si termina en {% if d == 2 %}0, 2, 4, 6 u 8{% elif d == 5 %}0 o 5{% else %}0{%
      endif %}. {{ n }} termina en {{ last }}, así que la respuesta es {% if good %}sí{% else %}no{% endif %}.
    mistakes:
      - answer: not good
        feedback: Only the last digit matters for {{ d }}.
        feedback.es: Para el {{ d }} solo importa la última cifra.
  medium:
    instruction: Which of 2, 3, 5, 6, 9 and 10 is each number divisible by? List all that work.
    instruction.es: ¿Entre cuáles de 2, 3, 5, 6, 9 y 10 es divisible cada número? Escribe todos los que sirvan.
    params: {m: [6, 9, 10, 15, 18, 30, 45], k: 17..99}
    let: {n: m * k, last: n % 10, total: sum(digits(n)), found: "[d for d in [2, 3, 5, 6, 9, 10] if passes(n, d)]"}
    ask: "{{ n | grouped }}"
    answer: set(found)
    check: intersection(set(divisors(n)), [2, 3, 5, 6, 9, 10])
    solution: >-
      The last digit is {{ last }}, which decides 2, 5 and 10. The digits add to {{ total }}, which decides 3 and 9. For 6,
      both 2 and 3 must work. The number is divisible by {{ found | list }}.
    solution.es: >-
      La última cifra es {{ last }}, y eso decide 2, 5 y 10. Las cifras suman {{ total }}, y eso decide 3 y 9. Para 6 deben
      servir 2 y 3. El número es divisible entre {{ found | list }}.
    mistakes:
      - answer: set([d for d in found if d != 6])
        feedback: A number that is divisible by 2 and by 3 is divisible by 6 too.
        feedback.es: Un número divisible entre 2 y entre 3 también lo es entre 6.
      - answer: set(found + [9])
        feedback: For 9, the sum of the digits must be a multiple of 9.
        feedback.es: Para 9, la suma de las cifras debe ser múltiplo de 9.
  hard:
    instruction: Find the greatest digit that can go in the box.
    instruction.es: Halla la mayor cifra que puede ir en el recuadro.
    params: {d: [3, 4, 6, 9], front: 11..98, end: "[2, 4, 6, 8] if d % 2 == 0 else 1..9"}
    let:
      fits: "[k for k in 0..9 if passes(100 * front + 10 * k + end, d)]"
      known: sum(digits(front)) + end
    cases: {three: d == 3, four: d == 4, six: d == 6, nine: d == 9}
    ask: ${{ front }}\square{{ end }}$ is divisible by {{ d }}.
    ask.es: ${{ front }}\square{{ end }}$ es divisible entre {{ d }}.
    answer: max(fits)
    check: first(k for k in reversed(0..9) if (100 * front + 10 * k + end) % d == 0)
    hint: For 3, 6 and 9, add the digits. For 4, look at the last two digits.
    hint.es: Para 3, 6 y 9, suma las cifras. Para 4, mira las dos últimas cifras.
    solution: >-
      {% if d == 4 %}The last two digits must make a multiple of 4.{% else %}{% if d == 6 %}The number is even. {% endif %}The
      known digits add to {{ known }}, and the whole sum must be a multiple of {% if d == 9 %}9{% else %}3{% endif %}.{% endif
      %} The box can hold {{ fits | list(last="or") }}, so the answer is {{ answer }}.
    solution.es: >-
      {% if d == 4 %}Las dos últimas cifras deben formar un múltiplo de 4.{% else %}{% if d == 6 %}El número es par. {% endif
      %}Las cifras conocidas suman {{ known }}, y la suma total debe ser múltiplo de {% if d == 9 %}9{% else %}3{% endif %}.{%
      endif %} Cifras posibles: {{ fits | list }}. La respuesta es {{ answer }}.
    mistakes:
      - when: given in fits
        feedback: That digit works, but a greater one does too.
        feedback.es: Esa cifra sirve, pero también sirve una mayor.
      - answer: d
        feedback: Writing {{ d }} in the box does not make a multiple of {{ d }}. Use the rule.
        feedback.es: Escribir {{ d }} en el recuadro no da un múltiplo de {{ d }}. Usa el criterio.
