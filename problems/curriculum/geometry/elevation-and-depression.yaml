id: elevation-and-depression
title: Elevation and depression word problems
title.es: Problemas de ángulos de elevación y de depresión
skills: [elevation-and-depression]
drill: 8

instruction: The ground is level. Round each answer to the nearest tenth.
instruction.es: El suelo es horizontal. Redondea cada respuesta a la décima más cercana.
require: round(value - 0.008, 1) == round(value + 0.008, 1)
answer: value
places: 1
unit: m

tiers:
  easy:
    params: {thing: [tree, tower, building, flagpole, cliff], t: 22..36, d: 15..45, cable: [true, false]}
    let: {value: d * (sin(radians(t)) if cable else tan(radians(t))), P: "polar(1, t)"}
    require: t != 30
    ask: |
      {% if cable %}A straight {{ d }} m cable runs from the ground to the top of a {{ thing }}, at an angle of elevation of
      ${{ t }}^\circ$.{% else %}From a point on the ground {{ d }} m from a {{ thing }}, the angle of elevation of its top is
      ${{ t }}^\circ$.{% endif %} How tall is the {{ thing }}?
    ask.es: |
      {% if cable %}Un cable tenso de {{ d }} m va del suelo a lo alto de {{ thing }}, con un ángulo de elevación de
      ${{ t }}^\circ$.{% else %}Desde un punto del suelo a {{ d }} m de {{ thing }}, el ángulo de elevación de su parte más
      alta es de ${{ t }}^\circ$.{% endif %} Halla la altura.
    figure:
      alt: A right triangle with the angle of elevation on the ground.
      alt.es: Un triángulo rectángulo con el ángulo de elevación en el suelo.
      width: 3cm
      draw:
        - {polygon: [[0, 0], ["P[0]", 0], P], sides: ["{% if not cable %}{{ d }} m{% endif %}", h, "{% if cable %}{{ d }} m{% endif %}"]}
        - {angle: [[0, 0], ["P[0]", 0], P]}
        - {angle: [[1, 0], [0, 0], P], label: '${{ t }}^\circ$'}
    check: d * cos(radians(90 - t)) / (1 if cable else cos(radians(t)))
    hint: The height is opposite the angle. Is the known length the hypotenuse, or the adjacent leg?
    hint.es: La altura es el cateto opuesto al ángulo. ¿La longitud conocida es la hipotenusa o el cateto adyacente?
    solution: |
      ${% if cable %}\sin{% else %}\tan{% endif %} {{ t }}^\circ = \frac{h}{ {{ d }} }$, so
      $h = {{ d }} {% if cable %}\sin{% else %}\tan{% endif %} {{ t }}^\circ \approx {{ value | places(n=1) }}$ m.
    solution.es: |
      ${% if cable %}\operatorname{sen}{% else %}\tan{% endif %} {{ t }}^\circ = \frac{h}{ {{ d }} }$, así que
      $h = {{ d }} {% if cable %}\operatorname{sen}{% else %}\tan{% endif %} {{ t }}^\circ \approx {{ value | places(n=1) }}$
      m.
    mistakes:
      - answer: d * (tan(radians(t)) if cable else sin(radians(t)))
        feedback: Use the sine when the hypotenuse is known, and the tangent when the adjacent leg is.
        feedback.es: Usa el seno si conoces la hipotenusa y la tangente si conoces el cateto adyacente.
      - answer: d * (cos(radians(t)) if cable else cot(radians(t)))
        feedback: The height is the leg opposite the angle.
        feedback.es: La altura es el cateto opuesto al ángulo.
  medium:
    params: {thing: [tower, building, cliff], target: [car, tent, bicycle, bench], t: 22..34, h: "range(20, 90, 5)", back: [true, false]}
    let: {d: h / tan(radians(t)), far: round(d), value: degrees(atan(h / far)) if back else d, sign: "'°' if back else 'm'"}
    cases: {distance: not back, angle: back}
    ask: |
      From the top of a {{ thing }} {{ h }} m high, you see a {{ target }} {% if back %}that is {{ far }} m from its foot.
      What is the angle of depression?{% else %}at an angle of depression of ${{ t }}^\circ$. How far is the {{ target }}
      from the foot of the {{ thing }}?{% endif %}
    ask.es: |
      Desde lo alto de {{ thing }} de {{ h }} m, ves {{ target }} {% if back %}que está a {{ far }} m de su base. ¿Cuál es el
      ángulo de depresión?{% else %}con un ángulo de depresión de ${{ t }}^\circ$. ¿A qué distancia de la base
      está?{% endif %}
    figure:
      alt: A line of sight slopes down from a dashed horizontal line to the ground.
      alt.es: Una línea de visión baja desde una horizontal punteada hasta el suelo.
      width: 3.2cm
      draw:
        - {polygon: [[0, 0], [far, 0], [0, h]], sides: ['{% if back %}{{ far }} m{% else %}$d${% endif %}', "", "{{ h }} m"]}
        - {line: [[0, h], [far, h]], style: dashed}
        - {angle: [[far, 0], [0, 0], [0, h]]}
        - {angle: [[far, h], [0, h], [far, 0]], label: '${% if back %}x{% else %}{{ t }}^\circ{% endif %}$'}
    unit: "{{ sign }}"
    check: 90 - degrees(atan(far / h)) if back else h * tan(radians(90 - t))
    hint: The angle of depression equals the angle of elevation from the ground.
    hint.es: El ángulo de depresión es igual al ángulo de elevación desde el suelo.
    solution: |
      The angle at the ground equals the angle of depression. So {% if back %}$\tan x = \frac{ {{ h }} }{ {{ far }} }$, and
      $x \approx {{ value | places(n=1) }}^\circ${% else %}$\tan {{ t }}^\circ = \frac{ {{ h }} }{d}$, and
      $d = \frac{ {{ h }} }{\tan {{ t }}^\circ} \approx {{ value | places(n=1) }}$ m{% endif %}.
    solution.es: |
      El ángulo en el suelo es igual al de depresión. Así, {% if back %}$\tan x = \frac{ {{ h }} }{ {{ far }} }$ y
      $x \approx {{ value | places(n=1) }}^\circ${% else %}$\tan {{ t }}^\circ = \frac{ {{ h }} }{d}$ y
      $d = \frac{ {{ h }} }{\tan {{ t }}^\circ} \approx {{ value | places(n=1) }}$ m{% endif %}.
    mistakes:
      - answer: 90 - value if back else h * tan(radians(t))
        feedback: An angle of depression is measured from the horizontal, and not from the vertical.
        feedback.es: El ángulo de depresión se mide desde la horizontal, y no desde la vertical.
      - answer: degrees(asin(h / far)) if back else h / sin(radians(t))
        feedback: The distance along the ground is a leg, so use the tangent.
        feedback.es: La distancia en el suelo es un cateto, así que usa la tangente.
  hard:
    params: {thing: [tower, building, cliff], s: 20..26, t: 40..55, d: "range(20, 80, 5)"}
    let: {gap: cot(radians(s)) - cot(radians(t)), value: d / gap, foot: "round(value / tan(radians(s)), 2)", top: "[foot, round(value, 2)]"}
    ask: |
      From the ground, the angle of elevation of the top of a {{ thing }} is ${{ s }}^\circ$. From {{ d }} m closer, it is
      ${{ t }}^\circ$. How tall is the {{ thing }}?
    ask.es: |
      Desde el suelo, el ángulo de elevación de lo alto de {{ thing }} es de ${{ s }}^\circ$. Desde {{ d }} m más cerca, es
      de ${{ t }}^\circ$. ¿Qué altura tiene?
    figure:
      alt: Two lines of sight go from the ground to the same top.
      alt.es: Dos líneas de visión van del suelo al mismo punto alto.
      width: 4.2cm
      draw:
        - {polygon: [[0, 0], [d, 0], [foot, 0], top], sides: ["{{ d }} m", "", h, ""]}
        - {line: [[d, 0], top]}
        - {angle: [[foot, 0], [0, 0], top], label: '${{ s }}^\circ$'}
        - {angle: [[foot, 0], [d, 0], top], label: '${{ t }}^\circ$'}
    check: d * sin(radians(s)) * sin(radians(t)) / sin(radians(t - s))
    hint: Write each distance to the foot in terms of $h$. They differ by the distance given.
    hint.es: Escribe cada distancia a la base en función de $h$. Su diferencia es la distancia dada.
    solution: |
      The distances to the foot differ by {{ d }} m, so
      $\frac{h}{\tan {{ s }}^\circ} - \frac{h}{\tan {{ t }}^\circ} = {{ d }}$. Then
      ${{ gap | places(n=4) }}h \approx {{ d }}$, and $h \approx {{ value | places(n=1) }}$ m.
    solution.es: |
      Las distancias a la base difieren en {{ d }} m, así que
      $\frac{h}{\tan {{ s }}^\circ} - \frac{h}{\tan {{ t }}^\circ} = {{ d }}$. Entonces
      ${{ gap | places(n=4) }}h \approx {{ d }}$ y $h \approx {{ value | places(n=1) }}$ m.
    mistakes:
      - answer: d * tan(radians(t))
        feedback: The {{ d }} m lies between the two points, and does not reach the foot.
        feedback.es: Los {{ d }} m están entre los dos puntos y no llegan a la base.
      - answer: foot - d
        feedback: That is the distance from the nearer point to the foot. Now find the height.
        feedback.es: Esa es la distancia del punto más cercano a la base. Ahora halla la altura.

words.es:
  {tree: un árbol, tower: una torre, building: un edificio, flagpole: un mástil, cliff: un acantilado, car: un auto,
  tent: una carpa, bicycle: una bicicleta, bench: una banca}
