id: rounding-decimals
title: Rounding decimals
title.es: Redondear decimales
skills: [rounding-decimals]

instruction: Round each number to the place shown.
instruction.es: Redondea cada número al lugar indicado.
let:
  x: n * 0.1^length
  step: 0.1^k
  low: floor(x / step) * step
  next: floor(x / step * 10) % 10
  place: "['whole number', 'tenth', 'hundredth'][k]"
  rounded: round(x, k)
require: n % 10 != 0
cases: {up: next > 4, down: next < 5}
ask: "{{ x }} to the nearest {{ place }}"
ask.es: "{{ x }} al {{ place }} más cercano"
answer: rounded
check: low + step if x - low >= step / 2 else low
hint: Look at the digit just to the right of the place you are rounding to.
hint.es: Mira la cifra que está justo a la derecha del lugar al que redondeas.
solution: |
  {{ x }} lies between {{ low | places(n=k) }} and {{ calc(expr="low + step") | places(n=k) }}. The next digit is {{ next }},
  which is {% if next > 4 %}5 or more, so round up{% else %}less than 5, so round down{% endif %} to
  {{ rounded | places(n=k) }}.
solution.es: |
  {{ x }} está entre {{ low | places(n=k) }} y {{ calc(expr="low + step") | places(n=k) }}. La cifra siguiente es {{ next }},
  que es {% if next > 4 %}5 o más, así que sube{% else %}menor que 5, así que baja{% endif %} a {{ rounded | places(n=k) }}.
mistakes:
  - answer: low if next > 4 else low + step
    feedback: The next digit is {{ next }}. Round up for 5 or more, and down for less than 5.
    feedback.es: La cifra siguiente es {{ next }}. Sube si es 5 o más, y baja si es menor que 5.
  - answer: round(x, k - 1)
    feedback: That is rounded one place too far to the left.
    feedback.es: Redondeaste un lugar más a la izquierda de lo pedido.

tiers:
  easy:
    params: {length: 1..2, n: 10^length..40 * 10^length}
    let: {k: 0}
  medium:
    params: {k: 1..2, n: 10^k..20 * 10^(k + 1)}
    let: {length: k + 1}
    require: not is_integer(rounded * 10^(k - 1))
  hard:
    params: {k: 1..2, lead: 3..299, digit: [9, 9, 9, 0, 4], tail: 31..99}
    let: {length: 3, n: 1000 * (lead // 10) + 100 * digit + tail if k == 1 else 100 * lead + 10 * digit + tail // 10}
    require: not is_integer(rounded)
    cases: {tenth: k == 1, hundredth up: k == 2 and next > 4, hundredth down: k == 2 and next < 5}
    key: "{{ rounded | places(n=k) }}"
    answer:

words.es: {whole number: entero, tenth: décimo, hundredth: centésimo}
