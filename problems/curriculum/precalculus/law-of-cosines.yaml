id: law-of-cosines
title: The law of cosines
title.es: La ley de cosenos
skills: [law-of-cosines]
drill: 15

instruction: Find $x$. Round only the answer, to the nearest tenth.
instruction.es: Halla $x$. Redondea solo la respuesta, a la décima más cercana.
params: {a: 8..24, b: a // 2 + 1..a - 1}
let: {A: "[0, 0]", B: "[a, 0]", C: "polar(b, round(t, 1))", square: a^2 + b^2 - 2 * a * b * cos(radians(t))}
require: round(value - 0.008, 1) == round(value + 0.008, 1)
answer: value
places: 1

tiers:
  easy:
    params: {t: [38..80, 100..125]}
    let: {value: sqrt(square)}
    figure:
      alt: A triangle with sides of {{ a }} and {{ b }}, and an angle of {{ t }} degrees between them. The third side is x.
      alt.es: Un triángulo con lados de {{ a }} y {{ b }} y un ángulo de {{ t }} grados entre ellos. El tercer lado mide x.
      draw:
        - {polygon: [A, B, C], sides: ["{{ a }}", x, "{{ b }}"]}
        - {angle: [B, A, C], label: '${{ t }}^\circ$'}
    check: distance(B, [b * cos(radians(t)), b * sin(radians(t))])
    hint: Use $c^2 = a^2 + b^2 - 2ab \cos C$, where $C$ is the angle between $a$ and $b$.
    hint.es: Usa $c^2 = a^2 + b^2 - 2ab \cos C$, donde $C$ es el ángulo entre $a$ y $b$.
    solution: |
      $x^2 = {{ a }}^2 + {{ b }}^2 - 2({{ a }})({{ b }}) \cos {{ t }}^\circ \approx {{ square | places(n=2) }}$. So
      $x \approx {{ value | places(n=1) }}$.
    solution.es: |
      $x^2 = {{ a }}^2 + {{ b }}^2 - 2({{ a }})({{ b }}) \cos {{ t }}^\circ \approx {{ square | places(n=2) }}$. Así,
      $x \approx {{ value | places(n=1) }}$.
    mistakes:
      - answer: square
        feedback: That is $x^2$. Take the square root.
        feedback.es: Eso es $x^2$. Saca la raíz cuadrada.
      - answer: sqrt(2 * (a^2 + b^2) - square)
        feedback: Subtract the cosine term, and watch the sign of the cosine.
        feedback.es: Resta el término del coseno y fíjate en el signo del coseno.
  medium:
    params: {c: 2 * a // 3..a + b - 2}
    let: {ratio: (a^2 + b^2 - c^2) / (2 * a * b), t: degrees(acos(ratio)), value: t}
    require: ratio != 0 and ratio > -0.6 and ratio < 0.8 and c != a and c != b
    figure:
      alt: A triangle with sides of {{ a }}, {{ b }} and {{ c }}. Angle x is opposite the side of {{ c }}.
      alt.es: Un triángulo con lados de {{ a }}, {{ b }} y {{ c }}. El ángulo x se opone al lado de {{ c }}.
      draw:
        - {polygon: [A, B, C], sides: ["{{ a }}", "{{ c }}", "{{ b }}"]}
        - {angle: [B, A, C], label: '$x^\circ$'}
    check: 2 * degrees(asin(sqrt((c + a - b) * (c - a + b) / (4 * a * b))))
    hint: Start the law of cosines with the side that is opposite the angle.
    hint.es: Empieza la ley de cosenos con el lado opuesto al ángulo.
    solution: |
      ${{ c }}^2 = {{ a }}^2 + {{ b }}^2 - 2({{ a }})({{ b }}) \cos x^\circ$, so $\cos x^\circ = {{ ratio }}$. Then
      $x \approx {{ value | places(n=1) }}$.
    solution.es: |
      ${{ c }}^2 = {{ a }}^2 + {{ b }}^2 - 2({{ a }})({{ b }}) \cos x^\circ$, así que $\cos x^\circ = {{ ratio }}$. Entonces
      $x \approx {{ value | places(n=1) }}$.
    mistakes:
      - answer: 180 - t
        feedback: Check the sign. Subtract the square of the opposite side from the other two.
        feedback.es: Revisa el signo. Resta el cuadrado del lado opuesto de los otros dos.
      - answer: degrees(acos((a^2 + c^2 - b^2) / (2 * a * c)))
        feedback: That is another angle. The side opposite $x$ is {{ c }}.
        feedback.es: Ese es otro ángulo. El lado opuesto a $x$ mide {{ c }}.
  hard:
    params: {t: [50..80, 100..112]}
    let: {c: sqrt(square), ratio: b * sin(radians(t)) / c, value: degrees(asin(ratio))}
    require: value > 26
    figure:
      alt: |
        A triangle with sides of {{ a }} and {{ b }}, and an angle of {{ t }} degrees between them. Angle x is opposite the
        side of {{ b }}.
      alt.es: |
        Un triángulo con lados de {{ a }} y {{ b }} y un ángulo de {{ t }} grados entre ellos. El ángulo x se opone al lado
        de {{ b }}.
      draw:
        - {polygon: [A, B, C], sides: ["{{ a }}", "", "{{ b }}"]}
        - {angle: [B, A, C], label: '${{ t }}^\circ$'}
        - {angle: [A, B, C], label: '$x^\circ$'}
    check: degrees(atan(b * sin(radians(t)) / (a - b * cos(radians(t)))))
    hint: Find the third side first, and keep all of its digits.
    hint.es: Halla primero el tercer lado y conserva todas sus cifras.
    solution: |
      The third side is
      $c = \sqrt{ {{ a }}^2 + {{ b }}^2 - 2({{ a }})({{ b }}) \cos {{ t }}^\circ} \approx {{ c | places(n=3) }}$. Then
      $\sin x^\circ = \frac{ {{ b }} \sin {{ t }}^\circ}{c} \approx {{ ratio | places(n=4) }}$. The angle does not face the
      longest side, so it is acute: $x \approx {{ value | places(n=1) }}$.
    solution.es: |
      El tercer lado es
      $c = \sqrt{ {{ a }}^2 + {{ b }}^2 - 2({{ a }})({{ b }}) \cos {{ t }}^\circ} \approx {{ c | places(n=3) }}$. Entonces
      $\operatorname{sen} x^\circ = \frac{ {{ b }} \operatorname{sen} {{ t }}^\circ}{c} \approx {{ ratio | places(n=4) }}$.
      El ángulo no se opone al lado mayor, así que es agudo: $x \approx {{ value | places(n=1) }}$.
    mistakes:
      - answer: c
        feedback: That is the third side. Use it to find the angle.
        feedback.es: Ese es el tercer lado. Úsalo para hallar el ángulo.
      - answer: 180 - t - value
        feedback: That is the third angle. The side opposite $x$ is {{ b }}.
        feedback.es: Ese es el tercer ángulo. El lado opuesto a $x$ mide {{ b }}.
