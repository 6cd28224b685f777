id: mass-volume-word-problems
title: Mass and liquid volume word problems
title.es: Problemas de masa y capacidad
skills: [mass-volume-word-problems]
drill: 12

instruction: Solve each problem.
instruction.es: Resuelve cada problema.
params: {story: 0..3}
cases: {first: story == 0, second: story == 1, third: story == 2, fourth: story == 3}
unit: "{{ measure }}"
hint: Sketch the story. Are amounts put together, taken away, or in equal groups?
hint.es: Dibuja la historia. ¿Las cantidades se juntan, se quitan o forman grupos iguales?

tiers:
  easy:
    params: {x: "range(110, 195, 5)", y: "range(25, 95, 5)", who: "names if story in [1, 2] else ['']"}
    let:
      a: x if story < 3 else x // 5 + 10
      b: y if story < 3 else y // 5
      adds: story < 2
      measure: "['grams', 'milliliters', 'liters', 'kilograms'][story]"
    ask: |
      {% if story == 0 %}An apple has a mass of {{ a }} grams, and a plum has a mass of {{ b }} grams. What is their total
      mass?
      {% elif story == 1 %}{{ who }} mixes {{ a }} milliliters of water with {{ b }} milliliters of juice. How much drink is
      that?
      {% elif story == 2 %}A barrel has {{ a }} liters of water. {{ who }} uses {{ b }} liters. How much water is left?
      {% else %}A big dog has a mass of {{ a }} kilograms, and a small one {{ b }} kilograms. How much heavier is the big
      dog?{% endif %}
    ask.es: |
      {% if story == 0 %}Una manzana tiene una masa de {{ a }} gramos y una ciruela, de {{ b }} gramos. ¿Cuál es la masa
      total?
      {% elif story == 1 %}{{ who }} mezcla {{ a }} mililitros de agua con {{ b }} mililitros de jugo. ¿Cuánta bebida
      obtiene?
      {% elif story == 2 %}Un barril tiene {{ a }} litros de agua. {{ who }} usa {{ b }} litros. ¿Cuánta agua queda?
      {% else %}Un perro grande tiene una masa de {{ a }} kilogramos y uno pequeño, de {{ b }}. ¿Cuánto más pesa el
      grande?{% endif %}
    answer: a + b if adds else a - b
    check: len(1 - b..a) if adds else len(b + 1..a)
    solution: |
      {% if adds %}The amounts are put together, so add: ${{ a }} + {{ b }} = {{ answer }}$ {{ measure }}.
      {% else %}Subtract to find the difference: ${{ a }} - {{ b }} = {{ answer }}$ {{ measure }}.{% endif %}
    solution.es: |
      {% if adds %}Las cantidades se juntan, así que suma: ${{ a }} + {{ b }} = {{ answer }}$ {{ measure }}.
      {% else %}Resta para hallar la diferencia: ${{ a }} - {{ b }} = {{ answer }}$ {{ measure }}.{% endif %}
    mistakes:
      - answer: a + b
        feedback: The answer must be less than {{ a }}. Subtract.
        feedback.es: La respuesta debe ser menor que {{ a }}. Resta.
      - answer: a - b
        feedback: The two amounts are put together. Add.
        feedback.es: Las dos cantidades se juntan. Suma.
      - answer: a + b - 10 if adds else a - b + 10
        feedback: Check your regrouping in the tens.
        feedback.es: Revisa cómo reagrupaste las decenas.
  medium:
    params: {a: 3..9, b: 3..9, who: "names if story in [1, 3] else ['']"}
    let: {total: a * b, measure: "['grams', 'liters', 'kilograms', 'liters'][story]"}
    require: a != b
    ask: |
      {% if story == 0 %}One marble has a mass of {{ b }} grams. What is the mass of {{ a }} of these marbles?
      {% elif story == 1 %}{{ who }} fills a fish tank with {{ a }} full buckets. Each bucket holds {{ b }} liters. How much
      water is that?
      {% elif story == 2 %}A cook divides {{ total }} kilograms of rice equally into {{ a }} bags. What is the mass of the
      rice in each bag?
      {% else %}{{ who }} pours {{ total }} liters of lemonade equally into {{ a }} coolers. How much is in each
      cooler?{% endif %}
    ask.es: |
      {% if story == 0 %}Una canica tiene una masa de {{ b }} gramos. ¿Cuál es la masa de {{ a }} canicas iguales?
      {% elif story == 1 %}{{ who }} llena una pecera con {{ a }} baldes de {{ b }} litros cada uno. ¿Cuánta agua usa?
      {% elif story == 2 %}Un cocinero reparte {{ total }} kilogramos de arroz por igual en {{ a }} bolsas. ¿Cuánto arroz hay
      en cada una?
      {% else %}{{ who }} reparte {{ total }} litros de limonada por igual en {{ a }} recipientes. ¿Cuánto hay en cada
      uno?{% endif %}
    answer: total if story < 2 else b
    check: sum(repeat(b, a)) if story < 2 else total / a
    solution: |
      {% if story < 2 %}There are {{ a }} equal amounts, so multiply: ${{ a }} \times {{ b }} = {{ total }}$ {{ measure }}.
      {% else %}The total is split equally, so divide: ${{ total }} \div {{ a }} = {{ b }}$ {{ measure }}.{% endif %}
    solution.es: |
      {% if story < 2 %}Hay {{ a }} cantidades iguales, así que multiplica: ${{ a }} \times {{ b }} = {{ total }}$
      {{ measure }}.
      {% else %}El total se reparte por igual, así que divide: ${{ total }} \div {{ a }} = {{ b }}$ {{ measure }}.{% endif %}
    mistakes:
      - answer: a + b if story < 2 else total - a
        feedback: The story has equal groups, so multiply or divide.
        feedback.es: La historia tiene grupos iguales, así que multiplica o divide.
      - answer: total - b if story < 2 else b + 1
        feedback: Check your multiplication fact.
        feedback.es: Revisa tu tabla de multiplicar.
  hard:
    params: {a: 3..6, b: "range(20, 90, 10)", rest: "range(25, 275, 25)", who: "names if story in [0, 2] else ['']"}
    let: {used: a * b, total: used + rest, measure: "['milliliters', 'grams', 'grams', 'liters'][story]"}
    require: rest != b and rest != used
    ask: |
      {% if story == 0 %}A jug has {{ total }} milliliters of milk. {{ who }} pours {{ b }} milliliters into each of {{ a }}
      cups. How much is left?
      {% elif story == 1 %}A baker has {{ total }} grams of flour, and uses {{ b }} grams for each of {{ a }} rolls. How much
      flour is left?
      {% elif story == 2 %}An empty basket has a mass of {{ rest }} grams. {{ who }} puts in {{ a }} limes of {{ b }} grams
      each. What is the total mass?
      {% else %}A pond has {{ rest }} liters of water. A hose adds {{ b }} liters a minute for {{ a }} minutes. How much
      water is in it now?{% endif %}
    ask.es: |
      {% if story == 0 %}Una jarra tiene {{ total }} mililitros de leche. {{ who }} sirve {{ a }} tazas de {{ b }}
      mililitros. ¿Cuánta leche queda?
      {% elif story == 1 %}Un panadero tiene {{ total }} gramos de harina. Hace {{ a }} panes con {{ b }} gramos cada uno.
      ¿Cuánta harina queda?
      {% elif story == 2 %}Una canasta vacía tiene una masa de {{ rest }} gramos. {{ who }} le pone {{ a }} limones de
      {{ b }} gramos cada uno. ¿Cuál es la masa total?
      {% else %}Un estanque tiene {{ rest }} litros de agua. Una manguera agrega {{ b }} litros por minuto durante {{ a }}
      minutos. ¿Cuánta agua hay ahora?{% endif %}
    answer: rest if story < 2 else total
    check: total - sum(repeat(b, a)) if story < 2 else rest + sum(repeat(b, a))
    solution: |
      Multiply first: ${{ a }} \times {{ b }} = {{ used }}$. Then {% if story < 2 %}subtract:
      ${{ total }} - {{ used }} = {{ rest }}${% else %}add: ${{ rest }} + {{ used }} = {{ total }}${% endif %} {{ measure }}.
    solution.es: |
      Primero multiplica: ${{ a }} \times {{ b }} = {{ used }}$. Luego {% if story < 2 %}resta:
      ${{ total }} - {{ used }} = {{ rest }}${% else %}suma: ${{ rest }} + {{ used }} = {{ total }}${% endif %}
      {{ measure }}.
    mistakes:
      - answer: used
        feedback: That is the first step. Now use the amount at the start.
        feedback.es: Ese es el primer paso. Ahora usa la cantidad del principio.
      - answer: total - b if story < 2 else rest + b
        feedback: The amount of {{ b }} {{ measure }} is there {{ a }} times, not once.
        feedback.es: La cantidad de {{ b }} {{ measure }} se repite {{ a }} veces.
