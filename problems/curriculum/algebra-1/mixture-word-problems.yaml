id: mixture-word-problems
title: Mixture word problems
title.es: Problemas de mezclas
skills: [mixture-word-problems]
drill: 12

instruction: Solve each mixture problem.
instruction.es: Resuelve cada problema de mezclas.
params: {story: 1..3}
cases: {first: story == 1, second: story == 2, third: story == 3}
hint: The amounts of the pure ingredient in the two parts add up to the amount in the mixture.
hint.es: Las cantidades del ingrediente puro en las dos partes suman la cantidad que hay en la mezcla.

tiers:
  easy:
    params: {lo: "range(10, 40, 5)", gap: [10, 20, 30, 40, 50], i: 1..9, j: 1..9, k: 2..5}
    let: {hi: lo + gap, p: k * i, q: k * j, n: p + q, mix: (lo * p + hi * q) / n, pure: lo * p + hi * q}
    require: i != j and gcd(i, j) == 1 and is_integer(mix)
    ask: |
      {% if story == 1 %}
      A chemist mixes {{ p }} L of {{ lo }}% acid with {{ q }} L of {{ hi }}% acid. What percent of the mixture is acid?
      {% elif story == 2 %}
      A punch is made from {{ p }} L of a {{ lo }}% juice drink and {{ q }} L of one that is {{ hi }}% juice. What percent of it
      is juice?
      {% else %}
      A smith melts {{ p }} kg of a {{ lo }}% copper alloy with {{ q }} kg of one that is {{ hi }}% copper. What percent of the
      result is copper?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      Una química mezcla {{ p }} L de ácido al {{ lo }}% con {{ q }} L de ácido al {{ hi }}%. ¿Qué porcentaje de la mezcla es
      ácido?
      {% elif story == 2 %}
      Un ponche lleva {{ p }} L de una bebida con {{ lo }}% de jugo y {{ q }} L de otra con {{ hi }}% de jugo. ¿Qué
      porcentaje del ponche es jugo?
      {% else %}
      Se funden {{ p }} kg de una aleación con {{ lo }}% de cobre y {{ q }} kg de otra con {{ hi }}% de cobre. ¿Qué
      porcentaje del resultado es cobre?
      {% endif %}
    answer: mix
    unit: "%"
    check: lo + gap * j / (i + j)
    solution: |
      The pure amount is
      ${{ calc(expr="lo * 0.01") }}({{ p }}) + {{ calc(expr="hi * 0.01") }}({{ q }}) = {{ calc(expr="pure * 0.01") }}$ out of
      {{ n }} in all. That is ${{ calc(expr="pure * 0.01") }} \div {{ n }} = {{ calc(expr="mix * 0.01") }}$, or {{ mix }}%.
    solution.es: |
      La cantidad pura es
      ${{ calc(expr="lo * 0.01") }}({{ p }}) + {{ calc(expr="hi * 0.01") }}({{ q }}) = {{ calc(expr="pure * 0.01") }}$ de un
      total de {{ n }}. Eso es ${{ calc(expr="pure * 0.01") }} \div {{ n }} = {{ calc(expr="mix * 0.01") }}$, es decir,
      {{ mix }}%.
    mistakes:
      - answer: (lo + hi) / 2
        feedback: The amounts are not equal, so the larger one counts for more.
        feedback.es: Las cantidades no son iguales, así que la mayor cuenta más.
      - answer: lo + hi
        feedback: Add the pure amounts, and not the percents.
        feedback.es: Suma las cantidades puras, y no los porcentajes.
  medium:
    params: {lo: "range(10, 40, 5)", gap: [10, 20, 30, 40], i: 1..9, j: 1..9, k: 2..5}
    let: {hi: lo + gap, p: k * i, q: k * j, n: p + q, mix: (lo * p + hi * q) / n}
    require: i != j and gcd(i, j) == 1 and is_integer(mix)
    ask: |
      {% if story == 1 %}
      A lab needs {{ n }} L of {{ mix }}% acid, made from {{ lo }}% acid and {{ hi }}% acid. How many liters of the {{ hi }}%
      acid should it use?
      {% elif story == 2 %}
      A shop blends tea at \${{ lo }} per kg with tea at \${{ hi }} per kg to make {{ n }} kg worth \${{ mix }} per kg. How
      many kilograms of the \${{ hi }} tea does it use?
      {% else %}
      One snack mix is {{ lo }}% nuts and another is {{ hi }}% nuts. How many kilograms of the second go into {{ n }} kg of a
      blend of the two that is {{ mix }}% nuts?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      Un laboratorio necesita {{ n }} L de ácido al {{ mix }}%, hecho con ácido al {{ lo }}% y al {{ hi }}%. ¿Cuántos litros
      del ácido al {{ hi }}% debe usar?
      {% elif story == 2 %}
      Una tienda mezcla té de \${{ lo }} el kg con té de \${{ hi }} el kg para obtener {{ n }} kg de \${{ mix }} el kg.
      ¿Cuántos kilogramos del té de \${{ hi }} usa?
      {% else %}
      Una granola tiene {{ lo }}% de nueces y otra, {{ hi }}%. ¿Cuántos kilogramos de la segunda hay en {{ n }} kg de una
      mezcla de ambas con {{ mix }}% de nueces?
      {% endif %}
    answer: q
    unit: "{% if story == 1 %}L{% else %}kg{% endif %}"
    check: solve([x + y == n, hi * x + lo * y == mix * n], [x, y])[0]
    solution: |
      Call the amount asked for $x$, so that the other is ${{ n }} - x$. Then
      ${{ hi }}x + {{ lo }}({{ n }} - x) = {{ mix }}({{ n }})$. So ${{ gap }}x = {{ gap * q }}$, and $x = {{ q }}$.
    solution.es: |
      Llama $x$ a la cantidad pedida; la otra es ${{ n }} - x$. Entonces
      ${{ hi }}x + {{ lo }}({{ n }} - x) = {{ mix }}({{ n }})$. Así, ${{ gap }}x = {{ gap * q }}$ y $x = {{ q }}$.
    mistakes:
      - answer: p
        feedback: That is the amount of the other ingredient.
        feedback.es: Esa es la cantidad del otro ingrediente.
      - answer: n / 2
        feedback: Equal amounts would give a mixture halfway between {{ lo }} and {{ hi }}.
        feedback.es: Con cantidades iguales, la mezcla quedaría a mitad de camino entre {{ lo }} y {{ hi }}.
  hard:
    params:
      lo: range(20, 60, 5)
      mix: "range(10, lo - 5, 5) if story == 1 else range(lo + 5, 80, 5)"
      p: range(4, 40, 2)
    let: {hi: 0 if story == 1 else 100, q: p * (mix - lo) / (hi - mix)}
    require: q > 1 and q <= 60 and is_integer(q) and q != p
    ask: |
      {% if story == 1 %}
      How many liters of water must be added to {{ p }} L of {{ lo }}% syrup to dilute it to {{ mix }}%?
      {% elif story == 2 %}
      How many liters of pure antifreeze must be added to {{ p }} L of {{ lo }}% antifreeze to make it {{ mix }}%?
      {% else %}
      A cooler holds {{ p }} L of a {{ lo }}% juice drink. How many liters of pure juice must be added to make it {{ mix }}%
      juice?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      ¿Cuántos litros de agua hay que agregar a {{ p }} L de jarabe al {{ lo }}% para diluirlo al {{ mix }}%?
      {% elif story == 2 %}
      ¿Cuántos litros de anticongelante puro hay que agregar a {{ p }} L de anticongelante al {{ lo }}% para que quede al
      {{ mix }}%?
      {% else %}
      Un recipiente tiene {{ p }} L de una bebida con {{ lo }}% de jugo. ¿Cuántos litros de jugo puro hay que agregar para
      que tenga {{ mix }}% de jugo?
      {% endif %}
    answer: q
    unit: L
    check: first(x for x in 1..60 if (lo * p + hi * x) / (p + x) == mix)
    solution: |
      What is added has a strength of {{ hi }}%. With $x$ liters of it,
      ${{ lo }}({{ p }}){% if hi > 0 %} + 100x{% endif %} = {{ mix }}({{ p }} + x)$. So
      ${{ calc(expr="abs(hi - mix)") }}x = {{ calc(expr="p * abs(mix - lo)") }}$, and $x = {{ q }}$.
    solution.es: |
      Lo que se agrega tiene una concentración de {{ hi }}%. Con $x$ litros,
      ${{ lo }}({{ p }}){% if hi > 0 %} + 100x{% endif %} = {{ mix }}({{ p }} + x)$. Así,
      ${{ calc(expr="abs(hi - mix)") }}x = {{ calc(expr="p * abs(mix - lo)") }}$ y $x = {{ q }}$.
    mistakes:
      - answer: p + q
        feedback: That is the final volume. The question asks how much is added.
        feedback.es: Ese es el volumen final. Se pregunta cuánto se agrega.
      - answer: p * abs(mix - lo) / 100
        feedback: The total volume grows too, to ${{ p }} + x$.
        feedback.es: El volumen total también aumenta, a ${{ p }} + x$.
