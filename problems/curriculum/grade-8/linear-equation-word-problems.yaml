id: linear-equation-word-problems
title: Linear equation word problems
title.es: Problemas con ecuaciones lineales
skills: [linear-equation-word-problems]
drill: 12

instruction: Write an equation, and solve it.
instruction.es: Escribe una ecuación y resuélvela.
hint: Call one unknown amount $x$, and write the others in terms of it. Which two amounts are equal?
hint.es: Llama $x$ a una cantidad desconocida y escribe las demás en función de ella. ¿Qué dos cantidades son iguales?

tiers:
  easy:
    params: {n: 8..45, k: 2..3, step: [1, 2], last: [true, false]}
    let: {extra: step * k * (k - 1) / 2, total: k * n + extra, top: n + step * (k - 1), odd: n % 2 == 1}
    ask: >-
      The sum of {{ k | words }} consecutive {% if step == 2 %}{% if odd %}odd{% else %}even{% endif %} {% endif %}integers
      is {{ total }}. What is the
      {% if k == 2 %}{% if last %}greater{% else %}smaller{% endif %}{% elif last %}greatest{% else %}least{% endif %} of
      them?
    ask.es: >-
      La suma de {{ k | words }} enteros {% if step == 2 %}{% if odd %}impares{% else %}pares{% endif %}
      {% endif %}consecutivos es {{ total }}. ¿Cuál es el {% if last %}mayor{% else %}menor{% endif %}?
    answer: top if last else n
    check: total / k + (1 if last else -1) * step * (k - 1) / 2
    solution: >-
      If the least is $x$, then $x + (x + {{ step }}){% if k == 3 %} + (x + {{ 2 * step }}){% endif %} = {{ total }}$. So
      ${{ k }}x = {{ total - extra }}$, and $x = {{ n }}$. The least is {{ n }} and the greatest is {{ top }}.
    solution.es: >-
      Si el menor es $x$, entonces $x + (x + {{ step }}){% if k == 3 %} + (x + {{ 2 * step }}){% endif %} = {{ total }}$.
      Así, ${{ k }}x = {{ total - extra }}$ y $x = {{ n }}$. El menor es {{ n }} y el mayor es {{ top }}.
    mistakes:
      - answer: n if last else top
        feedback: That is one of the integers, but not the one asked for.
        feedback.es: Ese es uno de los enteros, pero no el que se pide.
      - answer: total / k
        feedback: That is their mean. The integers are not all equal.
        feedback.es: Ese es su promedio. Los enteros no son todos iguales.
  medium:
    params: {story: 1..3, low: 3..12, gap: 2..6, fee: "range(10, 40, 5)", n: 3..12}
    let: {high: low + gap, big: fee + gap * n}
    cases: {gyms: story == 1, tanks: story == 2, savings: story == 3}
    ask: >-
      {% if story == 1 %}One pool charges \${{ big }} to join and \${{ low }} a month. Another charges \${{ fee }} to join
      and \${{ high }} a month. After how many months is the total cost the same?{% elif story == 2 %}One tank holds
      {{ big }} liters and gains {{ low }} liters a minute. Another holds {{ fee }} liters and gains {{ high }} liters a
      minute. After how many minutes do they hold the same amount?{% else %}Ana has \${{ big }} and saves \${{ low }} a
      week. Ben has \${{ fee }} and saves \${{ high }} a week. After how many weeks do they have the same amount?{% endif %}
    ask.es: >-
      {% if story == 1 %}Una piscina cobra \${{ big }} de inscripción y \${{ low }} al mes. Otra cobra \${{ fee }} de
      inscripción y \${{ high }} al mes. ¿Tras cuántos meses es igual el costo total?{% elif story == 2 %}Un tanque tiene
      {{ big }} litros y recibe {{ low }} litros por minuto. Otro tiene {{ fee }} litros y recibe {{ high }} por minuto. ¿Tras
      cuántos minutos tienen la misma cantidad?{% else %}Ana tiene \${{ big }} y ahorra \${{ low }} por semana. Beto
      tiene \${{ fee }} y ahorra \${{ high }} por semana. ¿Tras cuántas semanas tienen la misma cantidad?{% endif %}
    answer: n
    check: first(x for x in 1..30 if big + low * x == fee + high * x)
    solution: >-
      Set the totals equal: ${{ big }} + {{ low }}x = {{ fee }} + {{ high }}x$. Then ${{ big - fee }} = {{ gap }}x$, so $x =
      {{ n }}$.
    solution.es: >-
      Iguala los totales: ${{ big }} + {{ low }}x = {{ fee }} + {{ high }}x$. Entonces ${{ big - fee }} = {{ gap }}x$, así
      que $x = {{ n }}$.
    mistakes:
      - answer: big + low * n
        feedback: That is the total when they are equal. The question asks how long it takes.
        feedback.es: Ese es el total cuando son iguales. Se pregunta cuánto tiempo pasa.
      - answer: (big + fee) / gap
        feedback: Subtract {{ fee }} from both sides. Do not add it.
        feedback.es: Resta {{ fee }} en ambos lados. No lo sumes.
  hard:
    params: {who: names, n: 6..15, k: 3..6, j: 2..3, kin: [aunt, uncle, neighbor, coach]}
    let: {years: (k - j) * n / (j - 1)}
    require: is_integer(years) and 1 < years <= 24 and years != n and 24 <= k * n <= 72
    ask: >-
      {{ who }}'s {{ kin }} is {{ k }} times as old as {{ who }}. In {{ years }} years, the {{ kin }} will be
      {% if j == 2 %}twice{% else %}{{ j }} times{% endif %} as old as {{ who }}. How old is {{ who }} now?
    ask.es: >-
      {{ kin | capitalize }} de {{ who }} tiene {{ k }} veces la edad de {{ who }}. Dentro de {{ years }} años tendrá
      {% if j == 2 %}el doble de{% else %}{{ j }} veces{% endif %} la edad de {{ who }}. ¿Qué edad tiene {{ who }} ahora?
    answer: n
    unit: years old
    check: first(x for x in 1..40 if k * x + years == j * (x + years))
    solution: >-
      If {{ who }} is $x$ now, then ${{ k }}x + {{ years }} = {{ j }}(x + {{ years }})$. So ${{ k }}x + {{ years }} =
      {{ j }}x + {{ j * years }}$, and $x = {{ n }}$.
    solution.es: >-
      Si {{ who }} tiene $x$ años, ${{ k }}x + {{ years }} = {{ j }}(x + {{ years }})$. Así, ${{ k }}x + {{ years }} =
      {{ j }}x + {{ j * years }}$ y $x = {{ n }}$.
    mistakes:
      - answer: k * n
        feedback: That is the age of the older person.
        feedback.es: Esa es la edad de la persona mayor.
      - answer: j * years / (k - j)
        feedback: Both people get {{ years }} years older.
        feedback.es: Las dos personas cumplen {{ years }} años más.

words.es: {years old: años, aunt: la tía, uncle: el tío, neighbor: la vecina, coach: la entrenadora}
