id: three-digit-subtraction
title: Three-digit subtraction
title.es: Restas de tres cifras
skills: [three-digit-subtraction]

instruction: Subtract.
instruction.es: Resta.
let:
  top: digits(a)
  bottom: digits(b)
  first_trade: 1 if top[2] < bottom[2] else 0
  second_trade: 1 if top[1] - first_trade < bottom[1] else 0
  ones: top[2] + 10 * first_trade
  tens: top[1] - first_trade + 10 * second_trade
  hundreds: top[0] - second_trade
require: a - b > 20
ask: '{{ [a, b] | column(sign="-") }}'
answer: a - b
check: from_digits([hundreds - bottom[0], tens - bottom[1], ones - bottom[2]])
hint: Start with the ones. If the top digit is too small, trade 1 from the next place for 10.
hint.es: Empieza por las unidades. Si el dígito de arriba no alcanza, cambia 1 del lugar siguiente por 10.
solution: |
  {% if second_trade == 1 %}Trade 1 hundred for 10 tens. {% endif %}{% if first_trade == 1 %}Trade 1 ten for 10 ones.
  {% endif %}
  Ones: ${{ ones }} - {{ bottom[2] }} = {{ ones - bottom[2] }}$. Tens:
  ${{ tens }} - {{ bottom[1] }} = {{ tens - bottom[1] }}$.
  Hundreds: ${{ hundreds }} - {{ bottom[0] }} = {{ hundreds - bottom[0] }}$. The difference is {{ answer }}.
solution.es: |
  {% if second_trade == 1 %}Cambia 1 centena por 10 decenas. {% endif %}{% if first_trade == 1 %}Cambia 1 decena por 10
  unidades. {% endif %}
  Unidades: ${{ ones }} - {{ bottom[2] }} = {{ ones - bottom[2] }}$. Decenas:
  ${{ tens }} - {{ bottom[1] }} = {{ tens - bottom[1] }}$.
  Centenas: ${{ hundreds }} - {{ bottom[0] }} = {{ hundreds - bottom[0] }}$. La diferencia es {{ answer }}.
mistakes:
  - answer: from_digits([abs(x - y) for x, y in zip(top, bottom)])
    feedback: Take the bottom digit from the top one. If the top one is smaller, regroup.
    feedback.es: Resta el dígito de abajo al de arriba. Si el de arriba es menor, reagrupa.
  - answer: from_digits([(x - y) % 10 for x, y in zip(top, bottom)])
    feedback: The place that you trade from has 1 less afterward.
    feedback.es: Al lugar del que tomas prestado le queda 1 menos.
  - answer: a + b
    feedback: That is the sum. The sign asks for the difference.
    feedback.es: Esa es la suma. El signo pide la diferencia.
  - answer: a - b - 10
    feedback: Check the tens. Take 1 from them only when the ones need a trade.
    feedback.es: Revisa las decenas. Quítales 1 solo si las unidades lo necesitan.

tiers:
  easy:
    params: {a: 235..999, b: 101..a - 100}
    require: first_trade + second_trade == 0
  medium:
    params: {a: 235..999, b: 101..a - 50}
    require: first_trade + second_trade == 1
  hard:
    params: {h: 3..9, t: [0, 0, 0, 0, 1..4], u: 0..6, b: 111..100 * h - 21}
    let: {a: 100 * h + 10 * t + u}
    require: first_trade + second_trade == 2
