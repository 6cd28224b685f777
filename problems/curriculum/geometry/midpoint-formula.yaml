id: midpoint-formula
title: Midpoints and partitioning segments
title.es: Punto medio y división de un segmento
skills: [midpoint-formula]

params: {x1: -9..9, y1: -9..9}
type: list

tiers:
  easy:
    instruction: Find the midpoint of the segment with these endpoints.
    instruction.es: Halla el punto medio del segmento que tiene estos extremos.
    params: {x1: 0..9, dx: 1..5, dy: [-4..-1, 1..5]}
    let: {x2: x1 + 2 * dx, y2: y1 + 2 * dy}
    require: abs(y2) <= 12
    ask: $({{ x1 }}, {{ y1 }})$ and $({{ x2 }}, {{ y2 }})$
    ask.es: $({{ x1 }}, {{ y1 }})$ y $({{ x2 }}, {{ y2 }})$
    answer: "[x1 + dx, y1 + dy]"
    check: midpoint([x1, y1], [x2, y2])
    hint: Average the $x$-coordinates, and then the $y$-coordinates.
    hint.es: Promedia las coordenadas $x$ y luego las coordenadas $y$.
    solution: |
      Average each pair of coordinates:
      $\left(\frac{ {{ x1 }} + {{ x2 }} }{2}, \frac{ {{ y1 }} + {{ y2 }} }{2}\right) = ({{ x1 + dx }}, {{ y1 + dy }})$.
    solution.es: |
      Promedia cada par de coordenadas:
      $\left(\frac{ {{ x1 }} + {{ x2 }} }{2}, \frac{ {{ y1 }} + {{ y2 }} }{2}\right) = ({{ x1 + dx }}, {{ y1 + dy }})$.
    mistakes:
      - answer: "[dx, dy]"
        feedback: Add the coordinates before you halve them. Do not subtract.
        feedback.es: Suma las coordenadas antes de dividir entre 2. No las restes.
      - answer: "[x1 + x2, y1 + y2]"
        feedback: Divide each sum by 2.
        feedback.es: Divide cada suma entre 2.
  medium:
    instruction: $M$ is the midpoint of $\overline{AB}$. Find the coordinates of $B$.
    instruction.es: $M$ es el punto medio de $\overline{AB}$. Halla las coordenadas de $B$.
    params: {mx: -7..7, my: -7..7}
    let: {x2: 2 * mx - x1, y2: 2 * my - y1}
    require: mx != x1 and my != y1
    ask: $A({{ x1 }}, {{ y1 }})$, $M({{ mx }}, {{ my }})$
    answer: "[x2, y2]"
    aliases: ["B({{ x2 }}, {{ y2 }})", "B({{ x2 }},{{ y2 }})"]
    check: "[first(t for t in -25..25 if (x1 + t) / 2 == mx), first(t for t in -25..25 if (y1 + t) / 2 == my)]"
    hint: The step from $M$ to $B$ is the same as the step from $A$ to $M$.
    hint.es: El desplazamiento de $M$ a $B$ es igual al de $A$ a $M$.
    solution: |
      From $A$ to $M$, $x$ changes by ${{ mx - x1 }}$ and $y$ by ${{ my - y1 }}$. The same step from $M$ gives
      $B({{ x2 }}, {{ y2 }})$.
    solution.es: |
      De $A$ a $M$, $x$ cambia en ${{ mx - x1 }}$ y $y$ en ${{ my - y1 }}$. El mismo desplazamiento desde $M$ da
      $B({{ x2 }}, {{ y2 }})$.
    mistakes:
      - answer: midpoint([x1, y1], [mx, my])
        feedback: That is halfway from $A$ to $M$. But $M$ is the midpoint, and $B$ lies beyond it.
        feedback.es: Eso está a mitad de camino de $A$ a $M$. Pero $M$ es el punto medio y $B$ está más allá.
      - answer: "[2 * x1 - mx, 2 * y1 - my]"
        feedback: You went the wrong way. Go from $A$ to $M$, and keep going.
        feedback.es: Fuiste en sentido contrario. Ve de $A$ a $M$ y sigue avanzando.
  hard:
    instruction: |
      Find the point $Q$ on $\overline{AB}$ that divides it in the given ratio $AQ : QB$.
    instruction.es: |
      Halla el punto $Q$ de $\overline{AB}$ que lo divide en la razón $AQ : QB$ dada.
    params: {m: 1..5, n: 1..5, dx: [-3..-1, 1..3], dy: [-3..-1, 1..3]}
    let: {parts: m + n, x2: x1 + parts * dx, y2: y1 + parts * dy, px: x1 + m * dx, py: y1 + m * dy}
    require: gcd(m, n) == 1 and m != n and abs(x2) <= 15 and abs(y2) <= 15 and [px, py] != [m, n]
    ask: "$A({{ x1 }}, {{ y1 }})$, $B({{ x2 }}, {{ y2 }})$; ${{ m }} : {{ n }}$"
    answer: "[px, py]"
    aliases: ["Q({{ px }}, {{ py }})", "Q({{ px }},{{ py }})"]
    check: "[(n * x1 + m * x2) / parts, (n * y1 + m * y2) / parts]"
    hint: Add the numbers in the ratio. What fraction of the way from $A$ to $B$ is $Q$?
    hint.es: Suma los números de la razón. ¿A qué fracción del camino de $A$ a $B$ está $Q$?
    solution: |
      $Q$ is $\frac{ {{ m }} }{ {{ parts }} }$ of the way from $A$ to $B$. The whole change is ${{ x2 - x1 }}$ in $x$ and
      ${{ y2 - y1 }}$ in $y$, so add ${{ m * dx }}$ and ${{ m * dy }}$ to the coordinates of $A$: $Q({{ px }}, {{ py }})$.
    solution.es: |
      $Q$ está a $\frac{ {{ m }} }{ {{ parts }} }$ del camino de $A$ a $B$. El cambio total es ${{ x2 - x1 }}$ en $x$ y
      ${{ y2 - y1 }}$ en $y$, así que suma ${{ m * dx }}$ y ${{ m * dy }}$ a las coordenadas de $A$: $Q({{ px }}, {{ py }})$.
    mistakes:
      - answer: "[x1 + n * dx, y1 + n * dy]"
        feedback: "That divides it in the ratio ${{ n }} : {{ m }}$. Start from $A$."
        feedback.es: "Ese punto lo divide en la razón ${{ n }} : {{ m }}$. Empieza desde $A$."
      - answer: "[x1 + m / n * parts * dx, y1 + m / n * parts * dy]"
        feedback: There are {{ parts }} equal parts in all, so use $\frac{ {{ m }} }{ {{ parts }} }$.
        feedback.es: Hay {{ parts }} partes iguales en total, así que usa $\frac{ {{ m }} }{ {{ parts }} }$.
