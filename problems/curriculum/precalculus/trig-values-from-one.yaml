id: trig-values-from-one
title: Finding trig values from a point or ratio
title.es: Valores trigonométricos dado un punto o una razón
skills: [trig-values-from-one]

instruction: Give exact values. The angle $\theta$ is in standard position.
instruction.es: Da valores exactos. El ángulo $\theta$ está en posición estándar.
params: {quadrant: 1..4}
let:
  px: u if quadrant in [1, 4] else -u
  py: v if quadrant < 3 else -v
  r: sqrt(u^2 + v^2)
  roman: "['I', 'II', 'III', 'IV'][quadrant - 1]"
  ratios(p, q): "[q / r, p / r, q / p, r / q, r / p, p / q]"
  F: "[formula(sin(theta)), formula(cos(theta)), formula(tan(theta)), formula(csc(theta)), formula(sec(theta)), formula(cot(theta))]"
  wanted: F[k]
  rule: "[formula(y/R), formula(x/R), formula(y/x), formula(R/y), formula(R/x), formula(x/y)][k]"
answer: ratios(px, py)[k]
check: subs(wanted, theta, atan(py / px) + (pi if px < 0 else 0))
hint: Sketch the angle, and find $x$, $y$ and the radius $R$ with $x^2 + y^2 = R^2$.
hint.es: Dibuja el ángulo y halla $x$, $y$ y el radio $R$ con $x^2 + y^2 = R^2$.
solution: |
  The terminal side is in quadrant {{ roman }}. With $x^2 + y^2 = R^2$, take $x = {{ px }}$, $y = {{ py }}$ and $R = {{ r }}$.
  Then ${{ wanted }} = {{ rule }} = {{ answer }}$.
solution.es: |
  El lado terminal está en el cuadrante {{ roman }}. Con $x^2 + y^2 = R^2$, toma $x = {{ px }}$, $y = {{ py }}$ y $R = {{ r }}$.
  Entonces ${{ wanted }} = {{ rule }} = {{ answer }}$.
mistakes:
  - answer: -ratios(px, py)[k]
    feedback: Check the signs of $x$ and $y$ in quadrant {{ roman }}.
    feedback.es: Revisa los signos de $x$ y de $y$ en el cuadrante {{ roman }}.
  - answer: ratios(py, px)[k]
    feedback: You swapped $x$ and $y$.
    feedback.es: Intercambiaste $x$ y $y$.
  - answer: 1 / ratios(px, py)[k]
    feedback: That ratio is upside down.
    feedback.es: Esa razón está invertida.

tiers:
  easy:
    params: {legs: [[3, 4], [4, 3], [5, 12], [12, 5], [8, 15], [15, 8], [6, 8], [7, 24]], k: 0..2}
    let: {u: "legs[0]", v: "legs[1]"}
    ask: The terminal side passes through $({{ px }}, {{ py }})$. Find ${{ wanted }}$.
    ask.es: El lado terminal pasa por $({{ px }}, {{ py }})$. Halla ${{ wanted }}$.
  medium:
    params: {legs: [[3, 4], [4, 3], [5, 12], [12, 5], [8, 15], [15, 8], [24, 7], [7, 24]], j: 0..2, k: 0..2}
    let: {u: "legs[0]", v: "legs[1]", known: "F[j]", ratio: "ratios(px, py)[j]"}
    require: j != k and quadrant > 1
    ask: ${{ known }} = {{ ratio }}$ and $\theta$ is in quadrant {{ roman }}. Find ${{ wanted }}$.
    ask.es: ${{ known }} = {{ ratio }}$ y $\theta$ está en el cuadrante {{ roman }}. Halla ${{ wanted }}$.
  hard:
    params: {hyp: 3..7, leg: 1..hyp - 1, j: [0, 1, 3, 4], k: 0..5}
    let: {v: leg if j % 3 == 0 else sqrt(hyp^2 - leg^2), u: sqrt(hyp^2 - v^2), known: "F[j]", ratio: "ratios(px, py)[j]"}
    require: gcd(hyp, leg) == 1 and hyp != 5 and quadrant > 1 and k != j and k != [3, 4, 5, 0, 1, 2][j]
    ask: |-
      Suppose that ${{ known }} = {{ ratio }}$ and $\tan(\theta) {% if quadrant == 3 %}>{% else %}<{% endif %} 0$. Find
      ${{ wanted }}$.
    ask.es: |-
      Supón que ${{ known }} = {{ ratio }}$ y que $\tan(\theta) {% if quadrant == 3 %}>{% else %}<{% endif %} 0$. Halla
      ${{ wanted }}$.
