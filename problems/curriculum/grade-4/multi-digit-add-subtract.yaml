id: multi-digit-add-subtract
title: Multi-digit addition and subtraction
title.es: Sumas y restas de varias cifras
skills: [multi-digit-add-subtract]

instruction: Add or subtract.
instruction.es: Suma o resta.
let:
  pairs: "[[a // 10^k % 10, b // 10^k % 10] for k in reversed(0..len(digits(a)) - 1)]"
  trades: len([k for k in 1..len(pairs) - 1 if not 0 <= a % 10^k + way * (b % 10^k) < 10^k])
  op: "'+' if way > 0 else '-'"
ask: "{{ [a, b] | column(sign=op) }}"
answer: a + way * b
check: sum((z[0] + way * z[1]) * 10^k for k, z in enumerate(reversed(pairs)))
hint: Work from right to left, one place at a time. Regroup where you need to.
hint.es: Trabaja de derecha a izquierda, lugar por lugar. Reagrupa cuando haga falta.
solution: |
  Start with the ones, and regroup in {{ trades | count(of="place") }}.

  {{ [a, b] | column(sign=op, worked=true) }}

  To check, undo it: ${{ answer | grouped }} {% if way > 0 %}-{% else %}+{% endif %} {{ b | grouped }} = {{ a | grouped }}$.
solution.es: |
  Empieza por las unidades y reagrupa {{ trades }} {% if trades == 1 %}vez{% else %}veces{% endif %}.

  {{ [a, b] | column(sign=op, worked=true) }}

  Comprueba con la operación inversa:
  ${{ answer | grouped }} {% if way > 0 %}-{% else %}+{% endif %} {{ b | grouped }} = {{ a | grouped }}$.
mistakes:
  - answer: from_digits([(x + way * y) % 10 for x, y in pairs])
    feedback: When you regroup, the next place to the left changes by 1.
    feedback.es: Al reagrupar, el siguiente lugar a la izquierda cambia en 1.
  - when: way < 0 and given == from_digits([abs(x - y) for x, y in pairs])
    feedback: Take the bottom digit from the top one. If the top one is smaller, regroup.
    feedback.es: Resta el dígito de abajo al de arriba. Si el de arriba es menor, reagrupa.
  - answer: a - way * b
    feedback: Look at the sign again.
    feedback.es: Mira otra vez el signo.

tiers:
  easy:
    params: {way: [-1, 1], a: 3001..6999, b: 1001..2899}
    require: trades == 1
    cases: {sum: way > 0, difference: way < 0}
  medium:
    params: {way: [-1, 1], p: 40..599, q: "11..min(p - 10, 389)", r: 1..999, s: 1..999}
    let: {a: 1000 * p + r, b: 1000 * q + s}
    require: trades >= 2
    cases: {sum: way > 0, difference: way < 0}
  hard:
    params: {p: 3..9, zeros: 4..5, r: [0, 0, 0, 0, 1..6, 10, 20, 30, 100, 200], q: 11..10^(zeros - 3) * (p - 1), s: 101..999}
    let: {way: -1, a: p * 10^zeros + r, b: 1000 * q + s}
    require: trades >= 3
    hint: A zero has nothing to trade. Go left to the first digit that is not 0.
    hint.es: Un cero no tiene nada que prestar. Ve a la izquierda hasta el primer dígito que no sea 0.
