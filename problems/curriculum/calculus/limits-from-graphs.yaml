id: limits-from-graphs
title: Limits from graphs
title.es: Límites a partir de gráficas
skills: [limits-from-graphs]
drill: 9

instruction: Use the graph of $f$.
instruction.es: Usa la gráfica de $f$.
params: {a: [-2, 1, 2], L: -3..3, v: -3..3, y0: -3..3, y1: -3..3}
let: {left: formula(L + (L - y0) / (a + 4) * (x - a)), right: formula(R + (y1 - R) / (4 - a) * (x - a))}
figure:
  alt: |-
    Two segments, from $(-4, {{ y0 }})$ to $({{ a }}, {{ L }})$ and from $({{ a }}, {{ R }})$ to $(4, {{ y1 }})$. At $x = {{ a }}$
    the only solid dot is at height {{ v }}.
  alt.es: |-
    Dos segmentos, de $(-4, {{ y0 }})$ a $({{ a }}, {{ L }})$ y de $({{ a }}, {{ R }})$ a $(4, {{ y1 }})$. En $x = {{ a }}$,
    el único punto relleno está a la altura {{ v }}.
  draw:
    - {axes: [[-4, 4], [-4, 4]], style: ruled}
    - {line: [[-4, y0], [a, L]], style: thick}
    - {line: [[a, R], [4, y1]], style: thick}
    - {point: [a, p], for: {p: "[k for k in [L, R] if k != v]"}, style: white}
    - {point: [a, v]}

tiers:
  easy:
    let: {R: L}
    require: v != L
    ask: $\displaystyle\lim_{x \to {{ a }} } f(x) = ___$
    answer: L
    check: limit(right, x, a)
    hint: Follow the graph toward $x = {{ a }}$, and see what height it approaches.
    hint.es: Sigue la gráfica hacia $x = {{ a }}$ y observa a qué altura se acerca.
    solution: |
      From both sides, the graph approaches the open dot at $({{ a }}, {{ L }})$. The limit is ${{ L }}$, even though
      $f({{ a }}) = {{ v }}$.
    solution.es: |
      Por ambos lados, la gráfica se acerca al punto hueco $({{ a }}, {{ L }})$. El límite es ${{ L }}$, aunque
      $f({{ a }}) = {{ v }}$.
    mistakes:
      - answer: v
        feedback: That is $f({{ a }})$. A limit depends only on nearby points.
        feedback.es: Ese es $f({{ a }})$. Un límite depende solo de los puntos cercanos.
      - answer: a
        feedback: Give the height that the graph approaches, not the value of $x$.
        feedback.es: Da la altura a la que se acerca la gráfica, no el valor de $x$.
  medium:
    params: {R: -3..3, side: [left, right]}
    require: abs(L - R) > 1
    ask: |-
      $\displaystyle\lim_{x \to {% if a < 0 %}-{% endif %}{{ calc(expr="abs(a)") }}^{% if side == "left" %}-{% else %}+{% endif %} }
      f(x) = ___$
    answer: L if side == 'left' else R
    check: limit(left if side == 'left' else right, x, a)
    hint: Follow the graph toward $x = {{ a }}$, and see what height it approaches.
    hint.es: Sigue la gráfica hacia $x = {{ a }}$ y observa a qué altura se acerca.
    solution: |
      Use only the piece to the {% if side == "left" %}left{% else %}right{% endif %} of $x = {{ a }}$. It approaches
      the height ${{ answer }}$.
    solution.es: |
      Usa solo el tramo a la {% if side == "left" %}izquierda{% else %}derecha{% endif %} de $x = {{ a }}$. Se acerca a
      la altura ${{ answer }}$.
    mistakes:
      - answer: R if side == 'left' else L
        feedback: A raised $-$ means from the left, and a raised $+$ means from the right.
        feedback.es: El superíndice $-$ indica por la izquierda, y el $+$, por la derecha.
      - answer: v
        feedback: That is $f({{ a }})$. A limit depends only on nearby points.
        feedback.es: Ese es $f({{ a }})$. Un límite depende solo de los puntos cercanos.
  hard:
    params: {same: [0, 1], R: "[L] if same == 1 else -3..3"}
    require: same == 1 or abs(R - L) > 1
    cases: {jump: same == 0, joined: same == 1}
    space: 2mm
    parts:
      below:
        ask: $\lim_{x \to {% if a < 0 %}-{% endif %}{{ calc(expr="abs(a)") }}^-} f(x) = ___$
        answer: L
        check: limit(left, x, a)
        hint: Follow the graph toward $x = {{ a }}$, and see what height it approaches.
        hint.es: Sigue la gráfica hacia $x = {{ a }}$ y observa a qué altura se acerca.
        solution: The left piece approaches the height ${{ L }}$.
        solution.es: El tramo izquierdo se acerca a la altura ${{ L }}$.
        mistakes:
          - answer: R
            feedback: That is the limit from the right.
            feedback.es: Ese es el límite por la derecha.
          - answer: v
            feedback: That is $f({{ a }})$. A limit depends only on nearby points.
            feedback.es: Ese es $f({{ a }})$. Un límite depende solo de los puntos cercanos.
      exists:
        ask: Does $\lim_{x \to {{ a }} } f(x)$ exist?
        ask.es: ¿Existe $\lim_{x \to {{ a }} } f(x)$?
        answer: same == 1
        aliases:
          - "{% if same == 1 %}it exists{% else %}does not exist{% endif %}"
          - "{% if same == 1 %}exists{% else %}DNE{% endif %}"
          - "{% if same == 1 %}existe{% else %}no existe{% endif %}"
          - "{% if same == 1 %}sí existe{% else %}no, no existe{% endif %}"
        check: limit(left, x, a) == limit(right, x, a)
        solution: |
          The limit from the left is ${{ L }}$, and from the right it is ${{ R }}$.
          {% if same == 1 %}They agree, so the limit exists.{% else %}They differ, so the limit does not
          exist.{% endif %}
        solution.es: |
          El límite por la izquierda es ${{ L }}$, y por la derecha es ${{ R }}$.
          {% if same == 1 %}Coinciden, así que el límite existe.{% else %}No coinciden, así que el límite no
          existe.{% endif %}
        mistakes:
          - answer: same != 1
            feedback: Compare the two one-sided limits. The value $f({{ a }})$ does not matter.
            feedback.es: Compara los dos límites laterales. El valor $f({{ a }})$ no importa.
