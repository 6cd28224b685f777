id: comparing-simple-fractions
title: Comparing simple fractions
title.es: Comparar fracciones sencillas
skills: [comparing-simple-fractions]

instruction: Write $<$, $>$ or $=$.
instruction.es: Escribe $<$, $>$ o $=$.
ask: $\dfrac{ {{ a }} }{ {{ b }} } \ ___ \ \dfrac{ {{ c }} }{ {{ d }} }$
let: {symbol: "'<' if a / b < c / d else '>' if a / b > c / d else '='"}
answer: symbol
check: "['<', '=', '>'][sign(a * d - b * c) + 1]"
hint: Think about how many parts each fraction has, and how big the parts are.
hint.es: Piensa en cuántas partes tiene cada fracción y en el tamaño de las partes.

tiers:
  easy:
    params: {b: [3..6, 8], a: 1..b - 1, c: 1..b - 1}
    let: {d: b}
    require: a != c
    figure:
      alt: Two equal bars with {{ b }} parts each. The top one shows {{ a }} shaded and the bottom one {{ c }}.
      alt.es: "Dos barras iguales de {{ b }} partes. Partes sombreadas: {{ a }} arriba y {{ c }} abajo."
      width: 3.2cm
      draw:
        - {fraction_bar: [a, b], at: [0, 1.1]}
        - {fraction_bar: [c, d]}
    solution: |
      The parts are the same size, so compare the numerators: ${{ a }} {{ symbol }} {{ c }}$. So
      $\frac{ {{ a }} }{ {{ b }} } {{ symbol }} \frac{ {{ c }} }{ {{ d }} }$.
    solution.es: |
      Las partes son del mismo tamaño, así que compara los numeradores: ${{ a }} {{ symbol }} {{ c }}$. Así,
      $\frac{ {{ a }} }{ {{ b }} } {{ symbol }} \frac{ {{ c }} }{ {{ d }} }$.
    mistakes:
      - answer: "'>' if a < c else '<'"
        feedback: The open side of the sign faces the fraction with more parts.
        feedback.es: El lado abierto del signo mira hacia la fracción con más partes.
      - answer: "'='"
        feedback: The denominators match, but the numerators do not.
        feedback.es: Los denominadores son iguales, pero los numeradores no.
  medium:
    params: {b: [2..6, 8], d: [2..6, 8], a: "1..min(b, d) - 1"}
    let: {c: a, fewer: "min(b, d)", more: "max(b, d)"}
    require: b != d
    solution: |
      The numerators are the same. A whole cut into {{ fewer }} parts has bigger parts than one cut into {{ more }}. So
      $\frac{ {{ a }} }{ {{ b }} } {{ symbol }} \frac{ {{ c }} }{ {{ d }} }$.
    solution.es: |
      Los numeradores son iguales. Un entero dividido en {{ fewer }} tiene partes más grandes que uno dividido en {{ more }}.
      Así, $\frac{ {{ a }} }{ {{ b }} } {{ symbol }} \frac{ {{ c }} }{ {{ d }} }$.
    mistakes:
      - answer: "'<' if b < d else '>'"
        feedback: A greater denominator means smaller parts.
        feedback.es: Un denominador mayor significa partes más pequeñas.
      - answer: "'='"
        feedback: The numerators match, but the parts are different sizes.
        feedback.es: Los numeradores son iguales, pero las partes son de distinto tamaño.
  hard:
    params: {b: [2, 3, 4, 6, 8], c: 1..3, off: -1..1}
    let: {a: b * c + off, same: b * c, d: 1}
    cases: {less: off < 0, equal: off == 0, greater: off > 0}
    ask: $\dfrac{ {{ a }} }{ {{ b }} } \ ___ \ {{ c }}$
    hint: Write the whole number as a fraction with the same denominator.
    hint.es: Escribe el entero como una fracción con el mismo denominador.
    solution: |
      One whole has {{ b }} parts, so ${{ c }} = \frac{ {{ same }} }{ {{ b }} }$. Since ${{ a }} {{ symbol }} {{ same }}$,
      $\frac{ {{ a }} }{ {{ b }} } {{ symbol }} {{ c }}$.
    solution.es: |
      Un entero tiene {{ b }} partes, así que ${{ c }} = \frac{ {{ same }} }{ {{ b }} }$. Como
      ${{ a }} {{ symbol }} {{ same }}$, $\frac{ {{ a }} }{ {{ b }} } {{ symbol }} {{ c }}$.
    mistakes:
      - answer: "'>'"
        feedback: The numerator counts parts, not wholes. It takes {{ b }} parts to make one whole.
        feedback.es: El numerador cuenta partes, no enteros. Un entero se forma con {{ b }} partes.
      - answer: "'<'"
        feedback: A fraction can be as great as a whole number, or greater.
        feedback.es: Una fracción puede ser igual a un entero, o mayor.
