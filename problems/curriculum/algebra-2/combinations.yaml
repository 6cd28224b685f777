id: combinations
title: Combinations
title.es: Combinaciones
skills: [combinations]
drill: 14

instruction: Find each number of combinations.
instruction.es: Halla cada número de combinaciones.
hint: When order does not matter, use $C(n, r) = \dfrac{n!}{r!\,(n - r)!}$.
hint.es: Cuando el orden no importa, usa $C(n, r) = \dfrac{n!}{r!\,(n - r)!}$.

tiers:
  easy:
    params: {n: 4..10, r: 2..n - 2}
    let: {k: "min(r, n - r)", factors: "[n - z for z in 0..k - 1]"}
    ask: $C({{ n }}, {{ r }})$
    answer: binomial(n, r)
    check: product(factors) / factorial(k)
    solution: |
      Cancel the larger factorial:
      $\dfrac{ {{ n }}!}{ {{ r }}! \cdot {{ n - r }}!} = \dfrac{ {{ factors | join(sep=" \cdot ") }} }{ {{ k }}!} = {{ answer }}$.
    solution.es: |
      Cancela el factorial mayor:
      $\dfrac{ {{ n }}!}{ {{ r }}! \cdot {{ n - r }}!} = \dfrac{ {{ factors | join(sep=" \cdot ") }} }{ {{ k }}!} = {{ answer }}$.
    mistakes:
      - answer: factorial(n) / factorial(n - r)
        feedback: That counts ordered choices. Divide by ${{ r }}!$.
        feedback.es: Eso cuenta elecciones ordenadas. Divide entre ${{ r }}!$.
      - answer: n * r
        feedback: Use the factorial formula. Do not just multiply the two numbers.
        feedback.es: Usa la fórmula con factoriales. No basta multiplicar los dos números.
  medium:
    params: {story: 1..4, n: 7..16, r: "[2] if story == 4 else 3..5"}
    cases: {first: story == 1, second: story == 2, third: story == 3, fourth: story == 4}
    let: {factors: "[n - z for z in 0..r - 1]"}
    ask: |
      {% if story == 1 %}
      How many different committees of {{ r }} can be chosen from {{ n }} students?
      {% elif story == 2 %}
      A pizzeria has {{ n }} toppings. In how many ways can you choose {{ r }} different ones?
      {% elif story == 3 %}
      You may answer any {{ r }} of the {{ n }} questions on a test. How many sets of questions can you choose?
      {% else %}
      Each of {{ n }} teams plays every other team once. How many games are played?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      ¿Cuántos comités distintos de {{ r }} personas se pueden elegir entre {{ n }} estudiantes?
      {% elif story == 2 %}
      Una pizzería tiene {{ n }} ingredientes. ¿De cuántas maneras puedes elegir {{ r }} distintos?
      {% elif story == 3 %}
      Puedes responder {{ r }} cualesquiera de las {{ n }} preguntas de un examen. ¿Cuántos grupos de preguntas puedes
      elegir?
      {% else %}
      En un torneo de {{ n }} equipos, cada uno juega una vez contra cada uno de los demás. ¿Cuántos partidos se juegan?
      {% endif %}
    answer: binomial(n, r)
    check: product(factors) / factorial(r)
    solution: |
      Choose {{ r }} of {{ n }}, in no order:
      $C({{ n }}, {{ r }}) = \dfrac{ {{ factors | join(sep=" \cdot ") }} }{ {{ r }}!} = {{ answer }}$.
    solution.es: |
      Elige {{ r }} de {{ n }}, sin importar el orden:
      $C({{ n }}, {{ r }}) = \dfrac{ {{ factors | join(sep=" \cdot ") }} }{ {{ r }}!} = {{ answer }}$.
    mistakes:
      - answer: product(factors)
        feedback: Order does not matter here, so divide by ${{ r }}!$.
        feedback.es: Aquí el orden no importa, así que divide entre ${{ r }}!$.
      - answer: n * r
        feedback: That does not count the groups. Use $C({{ n }}, {{ r }})$.
        feedback.es: Así no se cuentan los grupos. Usa $C({{ n }}, {{ r }})$.
  hard:
    params: {story: 1..4, m: 5..9, n: 4..8, i: 2..3, j: "2..3 if story <= 2 else [2]"}
    cases: {first: story == 1, second: story == 2, third: story == 3, fourth: story == 4}
    let:
      u: binomial(m, i)
      v: binomial(n, j)
      r: 3 if i == j else 4
      total: binomial(m + n, r)
      without: binomial(n, r)
    require: story <= 2 or n > r
    ask: |
      {% if story == 1 %}
      A panel has {{ i }} of {{ m }} teachers and {{ j }} of {{ n }} students. How many different panels are possible?
      {% elif story == 2 %}
      You pack {{ i }} of your {{ m }} novels and {{ j }} of your {{ n }} comics. In how many ways can you choose them?
      {% elif story == 3 %}
      A team of {{ r }} is chosen from {{ m }} seniors and {{ n }} juniors. How many teams have at least one senior?
      {% else %}
      A shop has {{ m }} different comedies and {{ n }} different dramas. How many sets of {{ r }} of these films have at
      least one comedy?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      Un jurado se forma con {{ i }} de {{ m }} docentes y {{ j }} de {{ n }} estudiantes. ¿Cuántos jurados distintos son
      posibles?
      {% elif story == 2 %}
      Empacas {{ i }} de tus {{ m }} novelas y {{ j }} de tus {{ n }} historietas. ¿De cuántas maneras puedes elegirlas?
      {% elif story == 3 %}
      Se elige un equipo de {{ r }} entre {{ m }} veteranos y {{ n }} novatos. ¿Cuántos equipos tienen al menos un veterano?
      {% else %}
      Una tienda tiene {{ m }} comedias distintas y {{ n }} dramas distintos. ¿Cuántos grupos de {{ r }} de estas películas
      tienen al menos una comedia?
      {% endif %}
    answer: u * v if story <= 2 else total - without
    check: len(combinations(1..m, i)) * len(combinations(1..n, j)) if story <= 2 else sum([binomial(m, z) * binomial(n, r - z) for z in 1..r])
    solution: |
      {% if story <= 2 %}Choose from each group, and multiply:
      $C({{ m }}, {{ i }}) \cdot C({{ n }}, {{ j }}) = {{ u }} \cdot {{ v }} = {{ answer }}$.{% else %}From all the choices,
      take away those with none of the first kind:
      $C({{ m + n }}, {{ r }}) - C({{ n }}, {{ r }}) = {{ total }} - {{ without }} = {{ answer }}$.{% endif %}
    solution.es: |
      {% if story <= 2 %}Elige en cada grupo y multiplica:
      $C({{ m }}, {{ i }}) \cdot C({{ n }}, {{ j }}) = {{ u }} \cdot {{ v }} = {{ answer }}$.{% else %}De todas las
      elecciones, resta las que no tienen ninguno del primer tipo:
      $C({{ m + n }}, {{ r }}) - C({{ n }}, {{ r }}) = {{ total }} - {{ without }} = {{ answer }}$.{% endif %}
    mistakes:
      - answer: binomial(m + n, i + j) if story <= 2 else total
        feedback: That counts every group, including those that break the condition.
        feedback.es: Eso cuenta todos los grupos, incluso los que no cumplen la condición.
      - answer: u + v if story <= 2 else m * binomial(m + n - 1, r - 1)
        feedback: |
          {% if story <= 2 %}Both choices are made, so multiply the counts.{% else %}Picking one of the first kind and then
          the rest counts some groups more than once.{% endif %}
        feedback.es: |
          {% if story <= 2 %}Se hacen las dos elecciones, así que multiplica.{% else %}Elegir uno del primer tipo y luego el
          resto cuenta algunos grupos más de una vez.{% endif %}
