id: metric-conversions
title: Converting metric units
title.es: Convertir unidades métricas
skills: [metric-conversions]

instruction: Write the missing number.
instruction.es: Escribe el número que falta.
params: {k: 0..6}
let:
  big: "['m', 'km', 'cm', 'kg', 'L', 'm', 'g'][k]"
  small: "['cm', 'm', 'mm', 'g', 'mL', 'mm', 'mg'][k]"
  zeros: "[2, 3, 1, 3, 3, 3, 3][k]"
  rate: 10^zeros
  total: x * rate
ask: "{{ x }} {{ big }} = _____ {{ small }}"
answer: total
check: amount(quantity(x, big), small)
unit: "{{ small }}"
hint: How many of the smaller unit make one of the larger? Then decide whether to multiply or divide.
hint.es: ¿Cuántas veces cabe la unidad menor en la mayor? Luego decide si multiplicas o divides.
solution: |
  1 {{ big }} is {{ rate | grouped }} {{ small }}, so multiply: ${{ x }} \times {{ rate | grouped }} = {{ total | grouped }}$.
solution.es: |
  1 {{ big }} equivale a {{ rate | grouped }} {{ small }}, así que multiplica:
  ${{ x }} \times {{ rate | grouped }} = {{ total | grouped }}$.

tiers:
  easy:
    params: {x: 2..25}
    mistakes:
      - answer: x / rate
        feedback: A smaller unit needs a greater number. Multiply.
        feedback.es: Con una unidad menor, el número es mayor. Multiplica.
      - answer: x * (1000 if rate == 100 else 100)
        feedback: 1 {{ big }} is {{ rate | grouped }} {{ small }}.
        feedback.es: 1 {{ big }} equivale a {{ rate | grouped }} {{ small }}.
  medium:
    params: {n: 2..199, shift: [0.1, 0.01]}
    let: {x: n * shift}
    require: [n % 10 != 0, is_integer(total)]
    mistakes:
      - answer: x / rate
        feedback: A smaller unit needs a greater number. Multiply.
        feedback.es: Con una unidad menor, el número es mayor. Multiplica.
      - answer: x * (1000 if rate == 100 else 100)
        feedback: 1 {{ big }} is {{ rate | grouped }} {{ small }}.
        feedback.es: 1 {{ big }} equivale a {{ rate | grouped }} {{ small }}.
  hard:
    params: {n: [5..99, 105..195], scale: [1, 10]}
    let: {total: n * scale, x: total * 0.1^zeros}
    require: not is_integer(x)
    ask: "{{ total | grouped }} {{ small }} = _____ {{ big }}"
    answer: x
    check: amount(quantity(total, small), big)
    unit: "{{ big }}"
    solution: |
      It takes {{ rate | grouped }} {{ small }} to make 1 {{ big }}, so divide:
      ${{ total | grouped }} \div {{ rate | grouped }} = {{ x }}$.
    solution.es: |
      Se necesitan {{ rate | grouped }} {{ small }} para formar 1 {{ big }}, así que divide:
      ${{ total | grouped }} \div {{ rate | grouped }} = {{ x }}$.
    mistakes:
      - answer: total * rate
        feedback: A larger unit needs a smaller number. Divide.
        feedback.es: Con una unidad mayor, el número es menor. Divide.
      - answer: total / (1000 if rate == 100 else 100)
        feedback: 1 {{ big }} is {{ rate | grouped }} {{ small }}.
        feedback.es: 1 {{ big }} equivale a {{ rate | grouped }} {{ small }}.
