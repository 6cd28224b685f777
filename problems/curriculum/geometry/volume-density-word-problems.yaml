id: volume-density-word-problems
title: Volume and density word problems
title.es: Problemas de volumen y densidad
skills: [volume-density-word-problems]
drill: 12

instruction: Solve each problem. Use the $\pi$ key where you need it.
instruction.es: Resuelve cada problema. Usa la tecla $\pi$ cuando la necesites.

tiers:
  easy:
    params:
      stuff: [[pine, 0.5], [oak, 0.7], [glass, 2.5], [aluminum, 2.7], [wax, 0.9], [granite, 2.6]]
      a: 4..10
      b: 2..a - 1
      c: 2..5
      k: 0..2
    require: k < 2 or what == 'pine'
    let:
      what: stuff[0]
      density: stuff[1]
      V: a * b * c
      mass: density * V
      crowd: 15 * c + 5 * b
      people: crowd * a * b * 4
      measure: "['g', 'g/cm³', 'people'][k]"
    cases: {mass: k == 0, density: k == 1, population: k == 2}
    ask: |
      {% if k == 2 %}A rectangular county is {{ 2 * a }} km by {{ 2 * b }} km, and has {{ people | grouped }} people. How
      many people is that for each square kilometer?{% else %}A block of {{ what }} is {{ a }} cm by {{ b }} cm by {{ c }}
      cm. {% if k == 0 %}Its density is {{ density }} g/cm³. Find its mass.{% else %}Its mass is {{ mass }} g. Find its
      density.{% endif %}{% endif %}
    ask.es: |
      {% if k == 2 %}Un municipio rectangular mide {{ 2 * a }} km por {{ 2 * b }} km y tiene {{ people | grouped }}
      habitantes. ¿Cuántos hay por kilómetro cuadrado?{% else %}Un bloque de {{ what }} mide {{ a }} cm por {{ b }} cm por
      {{ c }} cm. {% if k == 0 %}Su densidad es {{ density }} g/cm³. Halla su masa.{% else %}Su masa es {{ mass }} g. Halla
      su densidad.{% endif %}{% endif %}
    answer: "[mass, density, crowd][k]"
    unit: "{{ measure }}"
    check: "[density * a * b * c, mass / a / b / c, people / (2 * a) / (2 * b)][k]"
    hint: Density is the amount in each unit of volume or area. Find that volume or area first.
    hint.es: La densidad es la cantidad por unidad de volumen o de área. Primero halla ese volumen o esa área.
    solution: |
      {% if k == 2 %}The area is ${{ 2 * a }} \cdot {{ 2 * b }} = {{ 4 * a * b }}$ km². So there are
      ${{ people }} \div {{ 4 * a * b }} = {{ crowd }}$ people for each km².{% else %}The volume is
      ${{ a }} \cdot {{ b }} \cdot {{ c }} = {{ V }}$ cm³. {% if k == 0 %}The mass is
      ${{ density }} \cdot {{ V }} = {{ mass }}$ g.{% else %}The density is ${{ mass }} \div {{ V }} = {{ density }}$
      g/cm³.{% endif %}{% endif %}
    solution.es: |
      {% if k == 2 %}El área es ${{ 2 * a }} \cdot {{ 2 * b }} = {{ 4 * a * b }}$ km². Así, hay
      ${{ people }} \div {{ 4 * a * b }} = {{ crowd }}$ habitantes por km².{% else %}El volumen es
      ${{ a }} \cdot {{ b }} \cdot {{ c }} = {{ V }}$ cm³. {% if k == 0 %}La masa es
      ${{ density }} \cdot {{ V }} = {{ mass }}$ g.{% else %}La densidad es ${{ mass }} \div {{ V }} = {{ density }}$
      g/cm³.{% endif %}{% endif %}
    mistakes:
      - answer: "[V, V, 4 * a * b][k]"
        feedback: That is the {% if k == 2 %}area{% else %}volume{% endif %}. One step is left.
        feedback.es: Ese es el valor del {% if k == 2 %}área{% else %}volumen{% endif %}. Falta un paso.
      - answer: "[V / density, mass * V, people / (4 * a + 4 * b)][k]"
        feedback: |
          {% if k == 0 %}Multiply the volume by the density.{% elif k == 1 %}Divide the mass by the volume.{% else %}Divide
          by the area, and not by the perimeter.{% endif %}
        feedback.es: |
          {% if k == 0 %}Multiplica el volumen por la densidad.{% elif k == 1 %}Divide la masa entre el
          volumen.{% else %}Divide entre el área, y no entre el perímetro.{% endif %}
  medium:
    params: {stuff: [[oak, 0.7], [glass, 2.5], [aluminum, 2.7], [wax, 0.9], [steel, 7.8]], r: 2..7, k: 0..2, h: "[1] if k == 1 else 6..15"}
    cases: {cylinder: k == 0, ball: k == 1, cone: k == 2}
    let:
      what: stuff[0]
      density: stuff[1]
      V: pi * r^2 * [h, 4 * r / 3, h / 3][k]
      mass: density * V
    require: round(mass - 0.08) == round(mass + 0.08)
    ask: |
      A solid {% if k == 0 %}cylinder{% elif k == 1 %}ball{% else %}cone{% endif %} of {{ what }} has a diameter of
      {{ 2 * r }} cm{% if k != 1 %} and a height of {{ h }} cm{% endif %}. Its density is {{ density }} g/cm³. Find its mass
      to the nearest gram.
    ask.es: |
      {% if k == 0 %}Un cilindro macizo{% elif k == 1 %}Una bola maciza{% else %}Un cono macizo{% endif %} de {{ what }} mide
      {{ 2 * r }} cm de diámetro{% if k != 1 %} y {{ h }} cm de altura{% endif %}. Su densidad es {{ density }} g/cm³. Halla
      su masa al gramo más cercano.
    answer: mass
    places: 0
    unit: g
    check: density * pi * [integrate(r^2, z, 0, h), integrate(r^2 - z^2, z, -r, r), integrate((r * z / h)^2, z, 0, h)][k]
    hint: Find the radius, then the volume, and then the mass.
    hint.es: Halla el radio, luego el volumen y luego la masa.
    solution: |
      The radius is {{ r }} cm, so the volume is
      ${% if k == 0 %}\pi({{ r }})^2({{ h }}){% elif k == 1 %}\frac{4}{3}\pi({{ r }})^3{% else %}\frac{1}{3}\pi({{ r }})^2({{ h }}){% endif %} \approx {{ V | places(n=2) }}$
      cm³. Multiplying by {{ density }} gives about {{ mass | places(n=0) }} g.
    solution.es: |
      El radio mide {{ r }} cm, así que el volumen es
      ${% if k == 0 %}\pi({{ r }})^2({{ h }}){% elif k == 1 %}\frac{4}{3}\pi({{ r }})^3{% else %}\frac{1}{3}\pi({{ r }})^2({{ h }}){% endif %} \approx {{ V | places(n=2) }}$
      cm³. Al multiplicar por {{ density }} se obtienen unos {{ mass | places(n=0) }} g.
    mistakes:
      - answer: mass * (8 if k == 1 else 4)
        feedback: Halve the diameter to get the radius.
        feedback.es: Divide el diámetro entre 2 para obtener el radio.
      - answer: V / density
        feedback: Multiply the volume by the density.
        feedback.es: Multiplica el volumen por la densidad.
  hard:
    params:
      r: 2..5
      h: 6..14
      dome: [true, false]
      tip: "[r] if dome else 2..4"
      stuff: [[wheat, 0.77], [corn, 0.72], [barley, 0.62], [oats, 0.45]]
    let:
      what: stuff[0]
      density: stuff[1]
      body: pi * r^2 * h
      cap: pi * r^2 * (2 * r if dome else tip) / 3
      total: body + cap
      mass: density * total
    require: round(mass - 0.08) == round(mass + 0.08)
    ask: |
      A silo is a cylinder of radius {{ r }} m and height {{ h }} m, topped by a {% if dome %}hemisphere{% else %}cone
      {{ tip }} m high{% endif %}. It is full of {{ what }}, at {{ density }} metric tons per m³. How many metric tons is
      that, to the nearest one?
    ask.es: |
      Un silo es un cilindro de {{ r }} m de radio y {{ h }} m de altura, con {% if dome %}una semiesfera{% else %}un cono de
      {{ tip }} m de altura{% endif %} encima. Está lleno de {{ what }}, a {{ density }} toneladas por m³. ¿Cuántas toneladas
      hay, al entero más cercano?
    answer: mass
    places: 0
    unit: metric tons
    check: density * pi * (r * r * h + (integrate(r^2 - z^2, z, 0, r) if dome else integrate((r * z / tip)^2, z, 0, tip)))
    hint: Add the volumes of the two parts. They have the same radius.
    hint.es: Suma los volúmenes de las dos partes. Tienen el mismo radio.
    solution: |
      The cylinder holds ${{ body }}$ m³ and the top holds ${{ cap }}$ m³, about {{ total | places(n=2) }} m³ in all.
      Multiplying by {{ density }} gives about {{ mass | places(n=0) }} metric tons.
    solution.es: |
      El cilindro contiene ${{ body }}$ m³ y la parte superior ${{ cap }}$ m³, unos {{ total | places(n=2) }} m³ en total. Al
      multiplicar por {{ density }} se obtienen unas {{ mass | places(n=0) }} toneladas.
    mistakes:
      - answer: total
        feedback: That is the volume. Multiply it by the density.
        feedback.es: Ese es el volumen. Multiplícalo por la densidad.
      - answer: density * (body + cap * (2 if dome else 3))
        feedback: The top is only {% if dome %}half of a sphere{% else %}a third of a cylinder{% endif %}.
        feedback.es: La parte superior es solo {% if dome %}media esfera{% else %}un tercio de un cilindro{% endif %}.

words.es:
  {pine: pino, oak: roble, glass: vidrio, aluminum: aluminio, wax: cera, granite: granito, steel: acero, wheat: trigo,
  corn: maíz, barley: cebada, oats: avena, metric tons: [toneladas, toneladas métricas, t, ton],
  people: [habitantes, personas, hab, hab/km², habitantes por km², habitantes/km², personas por km²]}
