id: scale-drawings
title: Scale drawings and maps
title.es: Dibujos a escala y mapas
skills: [scale-drawings]
drill: 14

instruction: Use the scale to answer each question.
instruction.es: Usa la escala para responder cada pregunta.
params: {s: 0..2}
hint: The scale tells how much real length goes with each length on the drawing.
hint.es: La escala indica cuánta longitud real corresponde a cada longitud del dibujo.

tiers:
  easy:
    params: {k: [3, 4, 5, 6, 8, 12, 15], n: 2..9}
    let: {u: "['km', 'feet', 'm'][s]"}
    cases: {first: s == 0, second: s == 1, third: s == 2}
    ask: |
      {% if s == 0 %}On a map, 1 cm stands for {{ k }} km. Two towns are {{ n }} cm apart on it. How far apart are they really?
      {% elif s == 1 %}On a plan, 1 inch stands for {{ k }} feet. A wall is {{ n }} inches long on the plan.
      How long is the real wall?
      {% else %}On a model, 1 cm stands for {{ k }} m. A bridge is {{ n }} cm long on it.
      How long is the real bridge?{% endif %}
    ask.es: |
      {% if s == 0 %}En un mapa, 1 cm representa {{ k }} km. Dos pueblos están a {{ n }} cm en él. ¿Cuál es la distancia real?
      {% elif s == 1 %}En un plano, 1 pulgada representa {{ k }} pies. Un muro mide {{ n }} pulgadas en él.
      ¿Cuánto mide en realidad?
      {% else %}En una maqueta, 1 cm representa {{ k }} m. Un puente mide {{ n }} cm en ella.
      ¿Cuánto mide en realidad?{% endif %}
    answer: k * n
    unit: "{{ u }}"
    check: first(x for x in 1..140 if x / k == n)
    solution: |
      Multiply the measured length by the scale: ${{ n }} \times {{ k }} = {{ answer }}$.
    solution.es: |
      Multiplica la longitud medida por la escala: ${{ n }} \times {{ k }} = {{ answer }}$.
    mistakes:
      - answer: n / k
        feedback: Each unit that you measure stands for {{ k }} real ones, so multiply.
        feedback.es: Cada unidad medida representa {{ k }} reales, así que multiplica.
      - answer: n + k
        feedback: A scale multiplies lengths. It does not add to them.
        feedback.es: Una escala multiplica las longitudes. No les suma nada.
  medium:
    params: {a: 2..4, b: [5, 15, 25, 35], k: 2..9}
    let: {real: b * k, drawn: a * k}
    cases: {first: s == 0, second: s == 1, third: s == 2}
    ask: |
      {% if s == 0 %}A map's scale is {{ a }} cm to {{ b }} km. How long on the map is a road of {{ real }} km?
      {% elif s == 1 %}A park plan's scale is {{ a }} cm to {{ b }} m. How long on the plan is a path of {{ real }} m?
      {% else %}A model's scale is {{ a }} cm to {{ b }} m. How long is the model of a ship of {{ real }} m?{% endif %}
    ask.es: |
      {% if s == 0 %}La escala de un mapa es de {{ a }} cm por {{ b }} km. ¿Cuánto mide en él un camino de {{ real }} km?
      {% elif s == 1 %}La escala del plano de un parque es de {{ a }} cm por {{ b }} m.
      ¿Cuánto mide en él un sendero de {{ real }} m?
      {% else %}La escala de una maqueta es de {{ a }} cm por {{ b }} m. ¿Cuánto mide la maqueta de un barco de {{ real }}
      m?{% endif %}
    answer: drawn
    unit: cm
    check: real / (b / a)
    solution: |
      The real length is ${{ real }} \div {{ b }} = {{ k }}$ times the length in the scale.
      So it is shown as ${{ k }} \times {{ a }} = {{ answer }}$ cm.
    solution.es: |
      La longitud real es ${{ real }} \div {{ b }} = {{ k }}$ veces la de la escala.
      Así, se representa con ${{ k }} \times {{ a }} = {{ answer }}$ cm.
    mistakes:
      - answer: k
        feedback: Each {{ b }} of real length is shown as {{ a }} cm, not as 1 cm.
        feedback.es: Cada {{ b }} de longitud real se representa con {{ a }} cm, no con 1 cm.
      - answer: real * b / a
        feedback: The length given is the real one. Work back to the smaller length.
        feedback.es: La longitud dada es la real. Halla la longitud reducida.
  hard:
    params: {k: 2..6, w: 2..6, l: w + 1..9}
    cases: {garden: s == 0, hall: s == 1, patio: s == 2}
    ask: |
      {% if s == 0 %}A rectangular garden{% elif s == 1 %}A rectangular hall{% else %}A rectangular patio{% endif %} is {{ l }}
      cm by {{ w }} cm on a plan where 1 cm stands for {{ k }} m. What is its real area?
    ask.es: |
      {% if s == 0 %}Un jardín{% elif s == 1 %}Un salón{% else %}Un patio{% endif %} rectangular mide {{ l }} cm por {{ w }} cm
      en un plano donde 1 cm representa {{ k }} m. ¿Cuál es su área real?
    answer: (l * k) * (w * k)
    unit: m²
    check: l * w * k^2
    solution: |
      The real sides are ${{ l }} \times {{ k }} = {{ l * k }}$ m and ${{ w }} \times {{ k }} = {{ w * k }}$ m.
      The area is ${{ l * k }} \times {{ w * k }} = {{ answer }}$ m².
    solution.es: |
      Los lados reales miden ${{ l }} \times {{ k }} = {{ l * k }}$ m y ${{ w }} \times {{ k }} = {{ w * k }}$ m.
      El área es ${{ l * k }} \times {{ w * k }} = {{ answer }}$ m².
    mistakes:
      - answer: l * w * k
        feedback: Scale both sides before you multiply them.
        feedback.es: Aplica la escala a ambos lados antes de multiplicarlos.
      - answer: l * w
        feedback: That is the area on the plan. Find the real sides first.
        feedback.es: Esa es el área en el plano. Halla primero los lados reales.
