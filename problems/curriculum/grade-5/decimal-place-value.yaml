id: decimal-place-value
title: Decimal place value
title.es: Valor posicional de los decimales
skills: [decimal-place-value]

hint: After the point come tenths, hundredths and thousandths, in that order.
hint.es: Después del punto van los décimos, los centésimos y los milésimos, en ese orden.

tiers:
  easy:
    instruction: Write the value of the digit as a decimal or a fraction.
    instruction.es: Escribe el valor de la cifra como decimal o como fracción.
    params: {ds: {pick: 5, from: 1..9}, k: 1..3, size: 4..5}
    let:
      x: "0.001 * from_digits(slice(ds, 5 - size), 10)"
      digit: "ds[k + 1]"
      bottom: 10^k
      place: "['tenths', 'hundredths', 'thousandths'][k - 1]"
    ask: The {{ digit }} in {{ x }}
    ask.es: El {{ digit }} en {{ x }}
    answer: digit * 0.1^k
    check: floor(x * 10^k) % 10 / 10^k
    solution: The {{ digit }} is in the {{ place }} place, so its value is $\frac{{ digit }}{{ bottom }} = {{ answer }}$.
    solution.es: El {{ digit }} está en el lugar de los {{ place }}, así que vale $\frac{{ digit }}{{ bottom }} = {{ answer }}$.
    mistakes:
      - answer: digit
        feedback: That is the digit. Its value depends on its place.
        feedback.es: Esa es la cifra. Su valor depende del lugar que ocupa.
      - answer: digit * 10^k
        feedback: "Places after the point are parts of one whole: {{ place }} here."
        feedback.es: "Los lugares después del punto son partes de un entero: aquí, {{ place }}."
  medium:
    instruction: Write each number as a decimal.
    instruction.es: Escribe cada número como decimal.
    params: {w: [2..20, 30, 40, 50], k: 2..3, n: "[x for x in [2, 3, 4, 5, 6, 7, 8, 9] + (12..69) if x % 10 > 1]"}
    let: {place: "'hundredths' if k == 2 else 'thousandths'"}
    cases: {one digit: n < 10, two digits: n > 10}
    ask: "{{ w | spelled }} and {{ n | spelled }} {{ place }}"
    ask.es: "{{ w | spelled }} enteros con {{ n | spelled }} {{ place }}"
    answer: w + n * 0.1^k
    check: (w * 10^k + n) / 10^k
    form: decimal
    solution: |
      The whole number is {{ w }}. The last digit of {{ n }} goes in the {{ place }} place, with zeros in any empty places, so
      the number is {{ answer }}.
    solution.es: |
      La parte entera es {{ w }}. La última cifra de {{ n }} va en el lugar de los {{ place }}, con ceros en los lugares
      vacíos. El número es {{ answer }}.
    mistakes:
      - answer: w + n * 0.1^(k - 1)
        feedback: For {{ place }}, you need {{ k }} places after the point.
        feedback.es: Para los {{ place }} necesitas {{ k }} lugares después del punto.
      - answer: w + n * 0.1^(k + 1)
        feedback: That has one zero too many. The last digit goes in the {{ place }} place.
        feedback.es: Sobra un cero. La última cifra va en el lugar de los {{ place }}.
  hard:
    instruction: Write each number as a decimal.
    instruction.es: Escribe cada número como decimal.
    params: {a: 2..9, b: 1..9, c: 1..9, u: [1, 10], gap: 1..2}
    let: {middle: 10^gap}
    ask: ${{ a }} \times {{ u }} + {{ b }} \times \frac{1}{{ middle }} + {{ c }} \times \frac{1}{1000}$
    answer: a * u + b * 0.1^gap + c * 0.001
    check: (1000 * a * u + b * 1000 / middle + c) / 1000
    form: decimal
    solution: |
      The parts are ${{ a * u }} + {{ calc(expr="b * 0.1^gap") }} + {{ calc(expr="c * 0.001") }}$. A zero holds each empty
      place, so the number is {{ answer }}.
    solution.es: |
      Las partes son ${{ a * u }} + {{ calc(expr="b * 0.1^gap") }} + {{ calc(expr="c * 0.001") }}$. Un cero ocupa cada lugar
      vacío, así que el número es {{ answer }}.
    mistakes:
      - answer: a * u + b / 10 + c / 100
        feedback: One place after the point is empty. Hold it with a zero.
        feedback.es: Un lugar después del punto está vacío. Ocúpalo con un cero.
      - answer: a * u + b / 10^(3 - gap) + c / 1000
        feedback: Check whether the {{ b }} counts tenths or hundredths.
        feedback.es: Revisa si el {{ b }} cuenta décimos o centésimos.

words.es: {tenths: décimos, hundredths: centésimos, thousandths: milésimos}
