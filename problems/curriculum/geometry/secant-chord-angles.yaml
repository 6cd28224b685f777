id: secant-chord-angles
title: Angles formed by chords and secants
title.es: Ángulos formados por cuerdas y secantes
skills: [secant-chord-angles]
drill: 12

instruction: Find $x$. A measure beside a thick arc belongs to that arc. Lines that look tangent are tangent.
instruction.es: Halla $x$. La medida junto a un arco grueso es la de ese arco. Las rectas que parecen tangentes lo son.
let: {O: "[0, 0]"}

tiers:
  easy:
    params: {t: 60..84, back: [true, false]}
    let: {span: 2 * t, T: "[0, -1]", V: "polar(1, span - 90)"}
    figure:
      alt: |
        A tangent and a chord make an angle of {% if back %}{{ t }}{% else %}x{% endif %} degrees. The arc inside it is
        {% if back %}x{% else %}{{ span }}{% endif %} degrees.
      alt.es: |
        Una tangente y una cuerda forman un ángulo de {% if back %}{{ t }}{% else %}x{% endif %} grados. El arco que abarca
        mide {% if back %}x{% else %}{{ span }}{% endif %} grados.
      width: 3.7cm
      draw:
        - {circle: O, radius: 1}
        - {line: [[-1, -1], [1.3, -1]]}
        - {line: [T, V]}
        - {arc: O, radius: 1, from: -90, to: span - 90, style: thick}
        - {angle: [[1, -1], T, V]}
        - {text: '${% if back %}{{ t }}{% else %}x{% endif %}^\circ$', at: ["polar(0.8, t / 2 + 11)[0]", "polar(0.8, t / 2 + 11)[1] - 1"]}
        - {text: '${% if back %}x{% else %}{{ span }}{% endif %}^\circ$', at: "polar(1.33, t - 75)"}
    answer: span if back else t
    check: round(degrees(acos(dot(T, V)))) if back else 90 - (180 - span) / 2
    hint: The vertex is on the circle, as it is for an inscribed angle.
    hint.es: El vértice está en la circunferencia, como en un ángulo inscrito.
    solution: |
      The angle between a tangent and a chord is half of its arc, so
      $x = {% if back %}2({{ t }}){% else %}{{ span }} \div 2{% endif %} = {{ answer }}$.
    solution.es: |
      El ángulo entre una tangente y una cuerda es la mitad de su arco, así que
      $x = {% if back %}2({{ t }}){% else %}{{ span }} \div 2{% endif %} = {{ answer }}$.
    mistakes:
      - answer: t if back else span
        feedback: Only an angle at the center equals its arc.
        feedback.es: Solo un ángulo con vértice en el centro es igual a su arco.
      - answer: t / 2 if back else 2 * span
        feedback: The angle is the smaller of the two.
        feedback.es: El ángulo es el menor de los dos.
  medium:
    params: {m: 40..62, n: 20..38, back: [true, false]}
    let:
      t: m + n
      A: polar(1, m)
      B: polar(1, -m)
      C: polar(1, 180 + n)
      D: polar(1, 180 - n)
      P: intersection(A, C, B, D)
    require: t != 90
    figure:
      alt: |
        Two chords cross at {% if back %}{{ t }}{% else %}x{% endif %} degrees, between arcs of {{ 2 * m }} and
        {% if back %}x{% else %}{{ 2 * n }}{% endif %} degrees.
      alt.es: |
        Dos cuerdas se cortan con un ángulo de {% if back %}{{ t }}{% else %}x{% endif %} grados, entre arcos de {{ 2 * m }}
        y {% if back %}x{% else %}{{ 2 * n }}{% endif %} grados.
      width: 3.6cm
      draw:
        - {circle: O, radius: 1}
        - {line: L, for: {L: "[[A, C], [B, D]]"}}
        - {arc: O, radius: 1, from: -m, to: m, style: thick}
        - {arc: O, radius: 1, from: 180 - n, to: 180 + n, style: thick}
        - {angle: [A, P, B], label: '${% if back %}{{ t }}{% else %}x{% endif %}^\circ$'}
        - {text: '${{ 2 * m }}^\circ$', at: [1.35, 0]}
        - {text: '${% if back %}x{% else %}{{ 2 * n }}{% endif %}^\circ$', at: [-1.28, 0]}
    answer: 2 * n if back else t
    check: 2 * (t - m) if back else round(2 * degrees(atan(slope(C, A))))
    hint: The vertex is inside the circle, so use the sum of the two arcs.
    hint.es: El vértice está dentro de la circunferencia, así que usa la suma de los dos arcos.
    solution: |
      The angle is half the sum of the arcs:
      ${% if back %}{{ t }}{% else %}x{% endif %} = \frac{ {{ 2 * m }} + {% if back %}x{% else %}{{ 2 * n }}{% endif %} }{2}$.
      So $x = {{ answer }}$.
    solution.es: |
      El ángulo es la mitad de la suma de los arcos:
      ${% if back %}{{ t }}{% else %}x{% endif %} = \frac{ {{ 2 * m }} + {% if back %}x{% else %}{{ 2 * n }}{% endif %} }{2}$.
      Así, $x = {{ answer }}$.
    mistakes:
      - answer: m + t / 2 if back else m - n
        feedback: The angle is half the sum of the two arcs.
        feedback.es: El ángulo es la mitad de la suma de los dos arcos.
      - answer: t if back else 2 * m
        feedback: The vertex is not the center, so the angle does not equal either arc.
        feedback.es: El vértice no es el centro, así que el ángulo no es igual a ninguno de los arcos.
  hard:
    params: {m: 54..72, n: 19..29, back: [true, false]}
    let:
      t: m - n
      A: polar(1, 180 - m)
      B: polar(1, 180 + m)
      P: intersection(A, polar(1, n), B, polar(1, -n))
    require: t >= 32 and m != 2 * n
    figure:
      alt: |
        Two secants meet outside a circle at {% if back %}{{ t }}{% else %}x{% endif %} degrees. They cut off arcs of
        {% if back %}x{% else %}{{ 2 * m }}{% endif %} and {{ 2 * n }} degrees.
      alt.es: |
        Dos secantes se cortan fuera de la circunferencia con un ángulo de {% if back %}{{ t }}{% else %}x{% endif %} grados.
        Abarcan arcos de {% if back %}x{% else %}{{ 2 * m }}{% endif %} y {{ 2 * n }} grados.
      width: 4.6cm
      draw:
        - {circle: O, radius: 1}
        - {line: [A, P, B]}
        - {arc: O, radius: 1, from: -n, to: n, style: thick}
        - {arc: O, radius: 1, from: 180 - m, to: 180 + m, style: thick}
        - {angle: [A, P, B]}
        - {text: '${% if back %}{{ t }}{% else %}x{% endif %}^\circ$', at: ["P[0] + 0.28", 0]}
        - {text: '${{ 2 * n }}^\circ$', at: [0.68, 0]}
        - {text: '${% if back %}x{% else %}{{ 2 * m }}{% endif %}^\circ$', at: [-1.36, 0]}
    answer: 2 * m if back else t
    check: 2 * (t + n) if back else round(2 * degrees(atan(slope(B, P))))
    hint: The vertex is outside the circle, so use the difference of the two arcs.
    hint.es: El vértice está fuera de la circunferencia, así que usa la diferencia de los dos arcos.
    solution: |
      The angle is half the difference of the arcs:
      ${% if back %}{{ t }}{% else %}x{% endif %} = \frac{ {% if back %}x{% else %}{{ 2 * m }}{% endif %} - {{ 2 * n }} }{2}$.
      So $x = {{ answer }}$.
    solution.es: |
      El ángulo es la mitad de la diferencia de los arcos:
      ${% if back %}{{ t }}{% else %}x{% endif %} = \frac{ {% if back %}x{% else %}{{ 2 * m }}{% endif %} - {{ 2 * n }} }{2}$.
      Así, $x = {{ answer }}$.
    mistakes:
      - answer: abs(2 * t - 2 * n) if back else m + n
        feedback: For a vertex outside the circle, subtract the near arc from the far one.
        feedback.es: Con el vértice fuera de la circunferencia, resta el arco cercano del lejano.
      - answer: t + 2 * n if back else 2 * t
        feedback: The angle is only half of the difference.
        feedback.es: El ángulo es solo la mitad de la diferencia.
