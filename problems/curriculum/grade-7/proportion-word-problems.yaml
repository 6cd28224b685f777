id: proportion-word-problems
title: Proportion word problems
title.es: Problemas de proporciones
skills: [proportion-word-problems]
drill: 14

instruction: Write a proportion and solve it. Each rate stays the same.
instruction.es: Escribe una proporción y resuélvela. Cada tasa se mantiene constante.
params: {who: names, s: 0..3}
require: a != c
answer: d
check: b * c / a
hint: Write two ratios that compare the same things in the same order.
hint.es: Escribe dos razones que comparen lo mismo en el mismo orden.
solution: |
  $\frac{ {{ b }} }{ {{ a }} } = \frac{x}{ {{ c }} }$, so ${{ a }}x = {{ calc(expr="b * c") }}$.
  Divide by {{ a }}: $x = {{ d }}$.
solution.es: |
  $\frac{ {{ b }} }{ {{ a }} } = \frac{x}{ {{ c }} }$, así que ${{ a }}x = {{ calc(expr="b * c") }}$.
  Divide entre {{ a }}: $x = {{ d }}$.
mistakes:
  - answer: a * c / b
    feedback: One ratio is upside down. Keep the same units on top.
    feedback.es: Una razón está invertida. Deja las mismas unidades arriba.
  - answer: b + c - a
    feedback: A rate calls for multiplying, not for adding the same amount.
    feedback.es: Con una tasa hay que multiplicar, no sumar la misma cantidad.

tiers:
  easy:
    params: {a: 2..6, c: 3..12, r: 4..15}
    let: {b: a * r, d: c * r}
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}A printer prints {{ b }} pages in {{ a }} minutes. How many pages does it print in {{ c }} minutes?
      {% elif s == 1 %}{{ who }} packs {{ b }} oranges in {{ a }} bags. How many oranges go in {{ c }} bags?
      {% elif s == 2 %}A boat sails {{ b }} miles in {{ a }} hours. How many miles does it sail in {{ c }} hours?
      {% else %}It takes {{ b }} beads to make {{ a }} bracelets. How many beads do {{ c }} bracelets take?{% endif %}
    ask.es: |
      {% if s == 0 %}Una impresora imprime {{ b }} páginas en {{ a }} minutos. ¿Cuántas imprime en {{ c }} minutos?
      {% elif s == 1 %}{{ who }} empaca {{ b }} naranjas en {{ a }} bolsas. ¿Cuántas naranjas van en {{ c }} bolsas?
      {% elif s == 2 %}Un barco navega {{ b }} millas en {{ a }} horas. ¿Cuántas millas navega en {{ c }} horas?
      {% else %}Se usan {{ b }} cuentas para {{ a }} pulseras. ¿Cuántas cuentas se usan para {{ c }} pulseras?{% endif %}
  medium:
    params: {p: 3..9, q: 2..p - 1, j: 2..4, k: 3..9}
    let: {a: p * j, b: q * j, c: p * k, d: q * k}
    require: gcd(p, q) == 1 and k % j != 0
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}A recipe uses {{ b }} cups of juice for {{ a }} servings. How many cups are needed for {{ c }} servings?
      {% elif s == 1 %}{{ who }} makes {{ b }} baskets in every {{ a }} shots. How many baskets is that in {{ c }} shots?
      {% elif s == 2 %}A tree {{ a }} feet tall casts a shadow of {{ b }} feet.
      At the same time, how many feet long is the shadow of a pole {{ c }} feet tall?
      {% else %}A machine cuts {{ a }} keys in {{ b }} minutes. How many minutes does it take to cut {{ c }} keys?{% endif %}
    ask.es: |
      {% if s == 0 %}Una receta lleva {{ b }} tazas de jugo para {{ a }} porciones.
      ¿Cuántas tazas se necesitan para {{ c }} porciones?
      {% elif s == 1 %}{{ who }} encesta {{ b }} de cada {{ a }} tiros. ¿Cuántos encesta en {{ c }} tiros?
      {% elif s == 2 %}Un árbol de {{ a }} pies da una sombra de {{ b }} pies.
      A la misma hora, ¿cuántos pies mide la sombra de un poste de {{ c }} pies?
      {% else %}Una máquina corta {{ a }} llaves en {{ b }} minutos. ¿Cuántos minutos tarda en cortar {{ c }} llaves?{% endif %}
  hard:
    params: {a: [1.5, 2.5, 3.5, 4.5], c: 2..9, t: 11..39}
    let: {r: t * 0.1, b: a * r, d: c * r}
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}{{ who }} pays {{ b | money }} for {{ a }} pounds of grapes. What do {{ c }} pounds cost?
      {% elif s == 1 %}A shop charges {{ b | money }} for {{ a }} yards of ribbon. What do {{ c }} yards cost?
      {% elif s == 2 %}{{ who }} pays {{ b | money }} for {{ a }} liters of juice. What do {{ c }} liters cost?
      {% else %}A store sells {{ a }} meters of cable for {{ b | money }}. What do {{ c }} meters cost?{% endif %}
    ask.es: |
      {% if s == 0 %}{{ who }} paga {{ b | money }} por {{ a }} libras de uvas. ¿Cuánto cuestan {{ c }} libras?
      {% elif s == 1 %}Una tienda cobra {{ b | money }} por {{ a }} yardas de cinta. ¿Cuánto cuestan {{ c }} yardas?
      {% elif s == 2 %}{{ who }} paga {{ b | money }} por {{ a }} litros de jugo. ¿Cuánto cuestan {{ c }} litros?
      {% else %}Una tienda vende {{ a }} metros de cable por {{ b | money }}. ¿Cuánto cuestan {{ c }} metros?{% endif %}
    require: c != 2 * a
    unit: $
