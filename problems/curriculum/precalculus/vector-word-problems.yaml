id: vector-word-problems
title: Vector word problems
title.es: Problemas con vectores
skills: [vector-word-problems]
drill: 12

instruction: Sketch the vectors. Round only the answer, to the nearest tenth.
instruction.es: Dibuja los vectores. Redondea solo la respuesta, a la décima más cercana.
require: round(value - 0.008, 1) == round(value + 0.008, 1)
answer: value
places: 1

tiers:
  easy:
    params: {who: names, size: 12..32, t: [20..29, 31..44, 46..55], up: [true, false], thing: [ball, sled, wagon, crate]}
    cases: {velocity: ball, force: not ball}
    let: {ball: thing == 'ball', m: size if ball else 5 * size, value: "m * (sin(radians(t)) if up else cos(radians(t)))"}
    ask: |
      {{ who }} {% if ball %}kicks a ball at {{ m }} m/s{% else %}pulls a {{ thing }} with a force of {{ m }} N{% endif %},
      at ${{ t }}^\circ$ above the horizontal. Find the {% if up %}vertical{% else %}horizontal{% endif %} component of the
      {% if ball %}velocity{% else %}force{% endif %}.
    ask.es: |
      {{ who }} {% if ball %}patea un balón a {{ m }} m/s{% else %}tira de {{ thing }} con una fuerza de {{ m }}
      N{% endif %}, a ${{ t }}^\circ$ sobre la horizontal. Halla la componente
      {% if up %}vertical{% else %}horizontal{% endif %} de la {% if ball %}velocidad{% else %}fuerza{% endif %}.
    unit: "{% if ball %}m/s{% else %}N{% endif %}"
    check: sqrt(m^2 - (m * (cos(radians(t)) if up else sin(radians(t))))^2)
    hint: The vector is the hypotenuse of a right triangle, and its components are the legs.
    hint.es: El vector es la hipotenusa de un triángulo rectángulo y sus componentes son los catetos.
    solution: |
      This component is {% if up %}opposite{% else %}adjacent to{% endif %} the angle, so it is
      ${{ m }} {% if up %}\sin{% else %}\cos{% endif %} {{ t }}^\circ \approx {{ value | places(n=1) }}$.
    solution.es: |
      Esta componente es {% if up %}opuesta{% else %}adyacente{% endif %} al ángulo, así que vale
      ${{ m }} {% if up %}\operatorname{sen}{% else %}\cos{% endif %} {{ t }}^\circ \approx {{ value | places(n=1) }}$.
    mistakes:
      - answer: m * (cos(radians(t)) if up else sin(radians(t)))
        feedback: That is the other component.
        feedback.es: Esa es la otra componente.
      - answer: m * (sin(t) if up else cos(t))
        feedback: Set your calculator to degrees.
        feedback.es: Pon la calculadora en grados.
  medium:
    params: {thing: [boat, ferry, canoe], p: 5..14, q: 2..p // 2 + 1, east: [true, false], angle: [true, false]}
    let: {value: degrees(atan(q / p)) if angle else sqrt(p^2 + q^2)}
    cases: {angle: angle, speed: not angle}
    ask: |
      A {{ thing }} heads due north at {{ p }} km/h through water that flows due {% if east %}east{% else %}west{% endif %}
      at {{ q }} km/h. {% if angle %}How many degrees from north is its actual path?{% else %}What is its actual
      speed?{% endif %}
    ask.es: |
      {{ thing | capitalize }} navega con rumbo norte a {{ p }} km/h en agua que fluye hacia el
      {% if east %}este{% else %}oeste{% endif %} a {{ q }} km/h. {% if angle %}¿Cuántos grados se desvía del
      norte?{% else %}¿Cuál es su rapidez real?{% endif %}
    unit: "{% if angle %}°{% else %}km/h{% endif %}"
    check: degrees(acos(p / norm([p, q]))) if angle else abs(q + p * i)
    hint: Add the two velocities tip to tail. They make a right triangle.
    hint.es: Suma las dos velocidades, una a continuación de la otra. Forman un triángulo rectángulo.
    solution: |
      The velocities are the legs of a right triangle. {% if angle %}The angle from north is
      $\tan^{-1}\left(\frac{ {{ q }} }{ {{ p }} }\right) \approx {{ value | places(n=1) }}^\circ$.{% else %}The speed is
      $\sqrt{ {{ p }}^2 + {{ q }}^2} \approx {{ value | places(n=1) }}$ km/h.{% endif %}
    solution.es: |
      Las velocidades son los catetos de un triángulo rectángulo. {% if angle %}El ángulo desde el norte es
      $\tan^{-1}\left(\frac{ {{ q }} }{ {{ p }} }\right) \approx {{ value | places(n=1) }}^\circ$.{% else %}La rapidez es
      $\sqrt{ {{ p }}^2 + {{ q }}^2} \approx {{ value | places(n=1) }}$ km/h.{% endif %}
    mistakes:
      - answer: 90 - value if angle else p + q
        feedback: |
          {% if angle %}That angle is measured from the current, and not from north.{% else %}Speeds simply add only when
          they have the same direction.{% endif %}
        feedback.es: |
          {% if angle %}Ese ángulo se mide desde la corriente, y no desde el norte.{% else %}Las rapideces solo se suman así
          si tienen igual dirección y sentido.{% endif %}
      - answer: degrees(asin(q / p)) if angle else sqrt(p^2 - q^2)
        feedback: The {{ p }} km/h is a leg, and the actual velocity is the hypotenuse.
        feedback.es: Los {{ p }} km/h son un cateto y la velocidad real es la hipotenusa.
  hard:
    params: {plane: [true, false], m: 15..40, n: 4..12, s: "range(10, 170, 10) if plane else [0]",
      t: [30, 40, 50, 70, 80, 110, 130, 140]}
    let:
      p: 10 * m if plane else 5 * m
      q: 5 * n
      wind: s + t
      value: sqrt(p^2 + q^2 + 2 * p * q * cos(radians(t)))
    cases: {wind: plane, forces: not plane}
    ask: |
      {% if plane %}A plane has an airspeed of {{ p }} km/h and a heading of ${{ s }}^\circ$. A wind of {{ q }} km/h blows
      toward ${{ wind }}^\circ$. Both angles are clockwise from north. Find the ground speed.{% else %}Two ropes pull on one
      ring with forces of {{ p }} N and {{ q }} N. The angle between the ropes is ${{ t }}^\circ$. Find the magnitude of the
      resultant force.{% endif %}
    ask.es: |
      {% if plane %}Un avión vuela a {{ p }} km/h respecto del aire, con rumbo de ${{ s }}^\circ$. Un viento de {{ q }} km/h
      sopla hacia ${{ wind }}^\circ$. Los ángulos van en sentido horario desde el norte. Halla la rapidez del avión
      respecto del suelo.{% else %}Dos cuerdas tiran de una argolla con fuerzas de {{ p }} N y {{ q }} N. El ángulo entre ellas es de
      ${{ t }}^\circ$. Halla la magnitud de la fuerza resultante.{% endif %}
    unit: "{% if plane %}km/h{% else %}N{% endif %}"
    check: norm([p * sin(radians(s)) + q * sin(radians(wind)), p * cos(radians(s)) + q * cos(radians(wind))])
    hint: Add the vectors by components, or place them tip to tail and use the law of cosines.
    hint.es: Suma los vectores por componentes, o colócalos uno tras otro y usa la ley de cosenos.
    solution: |
      The directions differ by ${{ t }}^\circ$, so tip to tail the vectors make an angle of ${{ 180 - t }}^\circ$. The
      resultant is
      $\sqrt{ {{ p }}^2 + {{ q }}^2 - 2({{ p }})({{ q }}) \cos {{ 180 - t }}^\circ} \approx {{ value | places(n=1) }}$.
    solution.es: |
      Las direcciones difieren en ${{ t }}^\circ$, así que, uno tras otro, los vectores forman ${{ 180 - t }}^\circ$. La
      resultante es
      $\sqrt{ {{ p }}^2 + {{ q }}^2 - 2({{ p }})({{ q }}) \cos {{ 180 - t }}^\circ} \approx {{ value | places(n=1) }}$.
    mistakes:
      - answer: sqrt(p^2 + q^2 - 2 * p * q * cos(radians(t)))
        feedback: That is the difference of the vectors. The angle inside the triangle is ${{ 180 - t }}^\circ$.
        feedback.es: Esa es la diferencia de los vectores. El ángulo interior del triángulo mide ${{ 180 - t }}^\circ$.
      - answer: p + q
        feedback: Magnitudes simply add only when the directions are the same.
        feedback.es: Las magnitudes solo se suman así si tienen igual dirección y sentido.

words.es: {sled: un trineo, wagon: un carrito, crate: una caja, boat: un bote, ferry: un transbordador, canoe: una canoa}
