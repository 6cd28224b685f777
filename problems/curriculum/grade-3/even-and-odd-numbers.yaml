id: even-and-odd-numbers
title: Even and odd numbers
title.es: Números pares e impares
skills: [even-and-odd-numbers]

let:
  kind(n): "'even' if digits(n)[-1] in [0, 2, 4, 6, 8] else 'odd'"
hint: Look at the ones digit. Can it be split into pairs with none left over?
hint.es: Mira la cifra de las unidades. ¿Puedes formar parejas sin que sobre nada?

tiers:
  easy:
    instruction: Write even or odd.
    instruction.es: Escribe par o impar.
    params: {n: 10..99}
    let: {ones: n % 10}
    ask: "{{ n }}"
    answer: kind(n)
    check: "'even' if 2 * (n // 2) == n else 'odd'"
    solution: Even numbers end in 0, 2, 4, 6 or 8. {{ n }} ends in {{ ones }}, so it is {{ answer }}.
    solution.es: Los números pares terminan en 0, 2, 4, 6 u 8. {{ n }} termina en {{ ones }}, así que es {{ answer }}.
    mistakes:
      - answer: kind(n + 1)
        feedback: Only the ones digit matters.
        feedback.es: Solo importa la cifra de las unidades.
  medium:
    instruction: Write all the numbers that are asked for, with commas between them.
    instruction.es: Escribe todos los números que se piden, separados por comas.
    params: {low: 21..190, want: [even, odd]}
    let: {high: low + 7, found: "[n for n in low..high if kind(n) == want and low < n < high]", start: "found[0]"}
    ask: The {{ want }} numbers greater than {{ low }} and less than {{ high }}
    ask.es: Los números {{ want }}es mayores que {{ low }} y menores que {{ high }}
    answer: set(found)
    check: set([n for n in low + 1..low + 6 if n % 2 == (0 if want == 'even' else 1)])
    solution: >-
      The first {{ want }} number after {{ low }} is {{ start }}. Count by twos and stop before {{ high }}: {{ found | join
      }}.
    solution.es: >-
      El primer número {{ want }} después de {{ low }} es {{ start }}. Cuenta de dos en dos y para antes de {{ high }}: {{
      found | join }}.
    mistakes:
      - answer: set([n for n in low..high if kind(n) == want])
        feedback: Leave out {{ low }} and {{ high }}.
        feedback.es: No incluyas {{ low }} ni {{ high }}.
      - answer: set([n for n in low + 1..low + 6 if kind(n) != want])
        feedback: Even numbers end in 0, 2, 4, 6 or 8. Odd numbers end in 1, 3, 5, 7 or 9.
        feedback.es: Los pares terminan en 0, 2, 4, 6 u 8. Los impares terminan en 1, 3, 5, 7 o 9.
  hard:
    instruction: Is the result even or odd? Decide without working it out.
    instruction.es: ¿El resultado es par o impar? Decide sin calcularlo.
    params: {op: 0..2, a: "13..99 if op == 2 else 301..699", b: "[3, 4, 5, 7, 8, 9] if op == 2 else 101..299"}
    let: {one: kind(a), two: kind(b), value: "[a + b, a - b, a * b][op]"}
    ask: ${{ a }} {% if op == 0 %}+{% elif op == 1 %}-{% else %}\times{% endif %} {{ b }}$
    answer: ('even' if one == two else 'odd') if op < 2 else 'even' if 'even' in [one, two] else 'odd'
    check: kind(value)
    hint: Try the same thing with small even and odd numbers.
    hint.es: Prueba lo mismo con números pares e impares pequeños.
    solution: >-
      {{ a }} is {{ one }} and {{ b }} is {{ two }}. {% if op == 2 %}A product is odd only when both factors are odd.{% else
      %}A sum or difference is odd only when one number is even and the other is odd.{% endif %} The result is {{ answer }}.
    solution.es: >-
      {{ a }} es {{ one }} y {{ b }} es {{ two }}. {% if op == 2 %}Un producto solo es impar si ambos factores son impares.{%
      else %}Una suma o resta solo es impar si un número es par y el otro es impar.{% endif %} El resultado es {{ answer }}.
    mistakes:
      - answer: kind(value + 1)
        feedback: Think about what the ones digit of the result will be.
        feedback.es: Piensa cuál será la cifra de las unidades del resultado.

words.es: {even: par, odd: impar}
