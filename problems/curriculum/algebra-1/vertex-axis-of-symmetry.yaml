id: vertex-axis-of-symmetry
title: Vertex and axis of symmetry
title.es: Vértice y eje de simetría
skills: [vertex-axis-of-symmetry]

instruction: Give each parabola's axis of symmetry, as an equation, and its vertex.
instruction.es: Da el eje de simetría de cada parábola, como ecuación, y su vértice.
let: {b: -2 * a * h, c: a * h^2 + k, f: expand(a * x^2 + b * x + c)}
statement: $y = {{ f }}$
parts:
  axis:
    ask: |
      Axis:
    ask.es: |
      Eje:
    key: x = {{ h }}
    check: first(z for z in range(-8, 8, 1/2) if subs(f, x, z - 1) == subs(f, x, z + 1))
    hint: For $y = a(x - h)^2 + k$ the axis is $x = h$. For $y = ax^2 + bx + c$ it is $x = -\frac{b}{2a}$.
    hint.es: Para $y = a(x - h)^2 + k$ el eje es $x = h$. Para $y = ax^2 + bx + c$ es $x = -\frac{b}{2a}$.
    solution: The axis is $x = -\dfrac{b}{2a} = -\dfrac{ {{ b }} }{2({{ a }})} = {{ h }}$.
    solution.es: El eje es $x = -\dfrac{b}{2a} = -\dfrac{ {{ b }} }{2({{ a }})} = {{ h }}$.
    mistakes:
      - answer: -h
        feedback: Check the sign.
        feedback.es: Revisa el signo.
  vertex:
    ask: |
      Vertex:
    ask.es: |
      Vértice:
    key: ({{ h }}, {{ k }})
    type: list
    check: "[h, subs(f, x, h)]"
    hint: The vertex is on the axis of symmetry.
    hint.es: El vértice está sobre el eje de simetría.
    solution: Putting $x = {{ h }}$ into the function gives $y = {{ k }}$. The vertex is $({{ h }}, {{ k }})$.
    solution.es: Al sustituir $x = {{ h }}$ en la función se obtiene $y = {{ k }}$. El vértice es $({{ h }}, {{ k }})$.
    mistakes:
      - answer: "[-h, k]"
        feedback: The $x$-coordinate has the wrong sign.
        feedback.es: La coordenada $x$ tiene el signo equivocado.
      - answer: "[h, c]"
        feedback: That is the value of $y$ at $x = 0$. Use $x = {{ h }}$.
        feedback.es: Ese es el valor de $y$ en $x = 0$. Usa $x = {{ h }}$.

tiers:
  easy:
    params: {a: [-3..-1, 1..3], h: [-7..-1, 1..7], k: [-9..-1, 1..9]}
    statement: $y = {% if a == -1 %}-{% elif a != 1 %}{{ a }}{% endif %}(x + {{ -h }})^2 + {{ k }}$
    parts:
      axis:
        solution: The square is 0 when $x = {{ h }}$, so that line is the axis.
        solution.es: El cuadrado vale 0 cuando $x = {{ h }}$, así que esa recta es el eje.
        mistakes:
          - answer: k
            feedback: The axis comes from the number inside the square.
            feedback.es: El eje sale del número que está dentro del cuadrado.
  medium:
    params: {a: [1, 1, -1], h: [-6..-1, 1..6], k: -9..9}
    parts:
      axis:
        mistakes:
          - answer: 2 * h
            feedback: Divide by $2a$, and not just by $a$.
            feedback.es: Divide entre $2a$, y no solo entre $a$.
  hard:
    params: {a: [-4..-2, 2..4], h: [-4..-1, 1..4, 1/2, -1/2, 3/2, -3/2, 5/2], last: [-9..-1, 1..12]}
    let: {k: last - a * h^2}
    require: is_integer(k) or a % 2 == 0
    parts:
      axis:
        mistakes:
          - answer: -b / 2
            feedback: Divide by $2a$, and not just by 2.
            feedback.es: Divide entre $2a$, y no solo entre 2.
