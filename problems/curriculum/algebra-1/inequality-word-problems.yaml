id: inequality-word-problems
title: Inequality word problems
title.es: Problemas con desigualdades
skills: [inequality-word-problems]
drill: 12

instruction: Write an inequality, and use it to answer the question.
instruction.es: Escribe una desigualdad y úsala para responder la pregunta.
params: {story: 1..3, who: names}
cases: {first: story == 1, second: story == 2, third: story == 3}
hint: Write the total in terms of $x$, and compare it with the limit. Then think about which whole numbers work.
hint.es: Escribe el total en función de $x$ y compáralo con el límite. Luego piensa qué números enteros sirven.
answer: n

tiers:
  easy:
    params: {fee: 4..15, rate: 3..9, n: 4..12, extra: 1..8}
    let: {limit: fee + rate * n + extra}
    require: extra < rate and fee != rate
    ask: |
      {% if story == 1 %}
      A fair charges \${{ fee }} to enter and \${{ rate }} per ride. {{ who }} can spend at most \${{ limit }}. What is the
      greatest number of rides {{ who.they }} can take?
      {% elif story == 2 %}
      {{ who }} loads {{ rate }} kg bricks into a crate that weighs {{ fee }} kg empty. It may weigh no more than {{ limit }} kg in
      all. At most how many bricks can it hold?
      {% else %}
      Posters cost \${{ rate }} each, plus \${{ fee }} to ship the order. {{ who }} has \${{ limit }}. At most how many
      posters can {{ who.they }} order?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      Una feria cobra \${{ fee }} por entrar y \${{ rate }} por juego. {{ who }} puede gastar como máximo \${{ limit }}. ¿A
      cuántos juegos puede subir como máximo?
      {% elif story == 2 %}
      {{ who }} pone bloques de {{ rate }} kg en una caja que vacía pesa {{ fee }} kg. No puede pasar de {{ limit }} kg en
      total. ¿Cuántos bloques puede llevar como máximo?
      {% else %}
      Cada cartel cuesta \${{ rate }}, más \${{ fee }} por el envío del pedido. {{ who }} tiene \${{ limit }}. ¿Cuántos
      carteles puede pedir como máximo?
      {% endif %}
    check: max([x for x in 0..40 if fee + rate * x <= limit])
    solution: |
      The inequality is ${{ rate }}x + {{ fee }} \le {{ limit }}$, so ${{ rate }}x \le {{ limit - fee }}$. Since
      ${{ limit - fee }} \div {{ rate }}$ is between {{ n }} and {{ n + 1 }}, the greatest whole number that works is
      {{ n }}.
    solution.es: |
      La desigualdad es ${{ rate }}x + {{ fee }} \le {{ limit }}$, así que ${{ rate }}x \le {{ limit - fee }}$. Como
      ${{ limit - fee }} \div {{ rate }}$ está entre {{ n }} y {{ n + 1 }}, el mayor número entero que sirve es {{ n }}.
    mistakes:
      - answer: n + 1
        feedback: That goes over the limit. Round down here.
        feedback.es: Eso supera el límite. Aquí hay que redondear hacia abajo.
      - answer: floor(limit / rate)
        feedback: Take away the fixed amount, {{ fee }}, first.
        feedback.es: Resta primero la cantidad fija, {{ fee }}.
  medium:
    params: {start: "range(20, 90, 5)", rate: [6, 8, 12, 15, 18, 25], goal: "range(150, 400, 10)"}
    let: {n: ceil((goal - start) / rate)}
    require: (goal - start) % rate != 0 and n <= 25
    ask: |
      {% if story == 1 %}
      {{ who }} has \${{ start }} and saves \${{ rate }} each week. What is the least number of whole weeks until
      {{ who.they }} has at least \${{ goal }}?
      {% elif story == 2 %}
      {{ who }}'s club has raised \${{ start }} and earns \${{ rate }} for each car it washes. It needs at least \${{ goal }}. At least
      how many cars must it wash?
      {% else %}
      {{ who }} has {{ start }} points and wins {{ rate }} more for each puzzle. A badge takes at least {{ goal }} points. At
      least how many more puzzles must {{ who.they }} solve?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      {{ who }} tiene \${{ start }} y ahorra \${{ rate }} cada semana. ¿Cuántas semanas completas necesita como mínimo para
      tener al menos \${{ goal }}?
      {% elif story == 2 %}
      El club de {{ who }} ha reunido \${{ start }} y gana \${{ rate }} por cada auto que lava. Necesita al menos \${{ goal }}. ¿Cuántos
      autos debe lavar como mínimo?
      {% else %}
      {{ who }} tiene {{ start }} puntos y gana {{ rate }} más por cada acertijo. Una insignia requiere al menos {{ goal }}
      puntos. ¿Cuántos acertijos más debe resolver como mínimo?
      {% endif %}
    check: first(x for x in 0..70 if start + rate * x >= goal)
    solution: |
      The inequality is ${{ rate }}x + {{ start }} \ge {{ goal }}$, so ${{ rate }}x \ge {{ goal - start }}$. Since
      ${{ goal - start }} \div {{ rate }}$ is between {{ n - 1 }} and {{ n }}, the least whole number that works is {{ n }}.
    solution.es: |
      La desigualdad es ${{ rate }}x + {{ start }} \ge {{ goal }}$, así que ${{ rate }}x \ge {{ goal - start }}$. Como
      ${{ goal - start }} \div {{ rate }}$ está entre {{ n - 1 }} y {{ n }}, el menor número entero que sirve es {{ n }}.
    mistakes:
      - answer: n - 1
        feedback: That falls short of the goal. Round up here.
        feedback.es: Eso no alcanza la meta. Aquí hay que redondear hacia arriba.
      - answer: ceil(goal / rate)
        feedback: Count the {{ start }} that is there at the start.
        feedback.es: Ten en cuenta los {{ start }} que ya hay al inicio.
  hard:
    params: {low: 3..8, gap: 2..6, base: "range(10, 30, 5)", tie: 5..15}
    let: {high: low + gap, fee: base + gap * tie, n: tie + 1}
    ask: |
      {% if story == 1 %}
      {{ who }} compares gyms. Gym A charges \${{ fee }} plus \${{ low }} per visit. Gym B charges \${{ base }} plus \${{ high }} per visit. What is
      the least number of visits for which A costs less?
      {% elif story == 2 %}
      {{ who }} orders shirts. Shop A charges \${{ fee }} plus \${{ low }} each. Shop B charges \${{ base }} plus \${{ high }} each. What is
      the least number of shirts for which A is cheaper?
      {% else %}
      {{ who }} has {{ base }} stamps and adds {{ high }} each month. A friend has {{ fee }} and adds {{ low }} each month.
      After how many whole months will {{ who }} first have more?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      {{ who }} compara gimnasios. El A cobra \${{ fee }} más \${{ low }} por visita. El B cobra \${{ base }} más \${{ high }} por visita. ¿Cuál
      es el menor número de visitas con el que A cuesta menos que B?
      {% elif story == 2 %}
      {{ who }} encarga camisetas. El taller A cobra \${{ fee }} más \${{ low }} cada una. El B cobra \${{ base }} más \${{ high }} cada
      una. ¿Cuál es el menor número de camisetas con el que A es más barato?
      {% else %}
      {{ who }} tiene {{ base }} estampillas y agrega {{ high }} cada mes. Un amigo tiene {{ fee }} y agrega {{ low }} cada
      mes. ¿Tras cuántos meses completos tendrá {{ who }} más por primera vez?
      {% endif %}
    check: first(x for x in 0..40 if fee + low * x < base + high * x)
    solution: |
      The inequality is ${{ high }}x + {{ base }} > {{ low }}x + {{ fee }}$. So ${{ gap }}x > {{ fee - base }}$, and
      $x > {{ tie }}$. The least whole number that works is {{ n }}.
    solution.es: |
      La desigualdad es ${{ high }}x + {{ base }} > {{ low }}x + {{ fee }}$. Así, ${{ gap }}x > {{ fee - base }}$ y
      $x > {{ tie }}$. El menor número entero que sirve es {{ n }}.
    mistakes:
      - answer: tie
        feedback: At {{ tie }} the two amounts are equal.
        feedback.es: Con {{ tie }}, las dos cantidades son iguales.
      - answer: floor(fee / gap) + 1
        feedback: Include both starting amounts in the inequality.
        feedback.es: Incluye las dos cantidades iniciales en la desigualdad.
