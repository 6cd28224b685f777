id: tenths-and-hundredths
title: Tenths and hundredths as decimals
title.es: Décimos y centésimos como decimales
skills: [tenths-and-hundredths]
drill: 18

form: decimal
hint: The first place after the point counts tenths, and the second counts hundredths.
hint.es: El primer lugar después del punto cuenta décimos y el segundo cuenta centésimos.

tiers:
  easy:
    instruction: The large square is one whole. Write the shaded part as a decimal.
    instruction.es: El cuadrado grande es un entero. Escribe la parte sombreada como decimal.
    params: {n: 2..95}
    let: {value: 0.01 * n, cells: "[[k // 10, 9 - k % 10] for k in 0..n - 1]"}
    figure:
      alt: A square of 100 small squares, with {{ n }} shaded.
      alt.es: Un cuadrado de 100 cuadritos, con {{ n }} sombreados.
      width: 2.4cm
      draw: [{grid: [10, 10], shade: cells}]
    answer: value
    check: len(cells) / 100
    solution: Of the 100 small squares, {{ n }} are shaded. That is $\frac{{ n }}{100} = {{ value }}$.
    solution.es: De los 100 cuadritos, {{ n }} están sombreados. Eso es $\frac{{ n }}{100} = {{ value }}$.
    mistakes:
      - answer: n / 10
        feedback: Each small square is one hundredth, not one tenth.
        feedback.es: Cada cuadrito es un centésimo, no un décimo.
      - answer: 1 - value
        feedback: That is the part that is not shaded.
        feedback.es: Esa es la parte sin sombrear.
  medium:
    instruction: Write the decimal at point $A$.
    instruction.es: Escribe el decimal que corresponde al punto $A$.
    params: {step: [0.1, 0.01], start: 0..9, k: 1..9}
    let: {low: 10 * step * start, high: low + 10 * step, value: low + k * step}
    figure:
      alt: A number line from {{ low }} to {{ high }} in 10 equal steps. Point A is at mark number {{ k }} after {{ low }}.
      alt.es: |
        Una recta numérica de {{ low }} a {{ high }} en 10 pasos iguales. El punto A está en la marca número {{ k }} después
        de {{ low }}.
      width: 4.2cm
      draw:
        - {number_line: [low, high], step: step, numbered: [low, high]}
        - {point: [value, 0], label: A, side: above}
    answer: value
    check: high - (10 - k) * (high - low) / 10
    solution: |
      There are 10 equal steps from {{ low }} to {{ high }}, so each is {{ step }}. Point $A$ is at
      ${{ low }} + {{ k }} \times {{ step }} = {{ value }}$.
    solution.es: |
      Hay 10 pasos iguales de {{ low }} a {{ high }}, así que cada uno vale {{ step }}. El punto $A$ está en
      ${{ low }} + {{ k }} \times {{ step }} = {{ value }}$.
    mistakes:
      - answer: value + step
        feedback: Count the spaces after {{ low }}, not the marks.
        feedback.es: Cuenta los espacios después de {{ low }}, no las marcas.
      - answer: low + k * (0.11 - step)
        feedback: Check the size of a step. Ten steps go from {{ low }} to {{ high }}.
        feedback.es: Revisa cuánto vale un paso. Diez pasos van de {{ low }} a {{ high }}.
  hard:
    instruction: Add. Write the sum as a decimal.
    instruction.es: Suma. Escribe el resultado como decimal.
    params: {w: 0..4, a: 1..9, b: 2..69}
    let: {value: w + 0.01 * (10 * a + b)}
    require: [b % 10 != 0, 10 * a + b < 100]
    ask: ${% if w > 0 %}{{ w }}{% endif %} \frac{{ a }}{10} + \frac{{ b }}{100}$
    answer: value
    check: w + a / 10 + b / 100
    solution: |
      Rename $\frac{{ a }}{10}$ as $\frac{{ 10 * a }}{100}$. Then the sum is
      ${% if w > 0 %}{{ w }}{% endif %} \frac{{ 10 * a + b }}{100} = {{ value }}$.
    solution.es: |
      Escribe $\frac{{ a }}{10}$ como $\frac{{ 10 * a }}{100}$. Entonces la suma es
      ${% if w > 0 %}{{ w }}{% endif %} \frac{{ 10 * a + b }}{100} = {{ value }}$.
    mistakes:
      - answer: w + (a + b) / 100
        feedback: Rename the tenths as hundredths before you add.
        feedback.es: Convierte los décimos en centésimos antes de sumar.
      - answer: w + (a + b) / 10
        feedback: The second fraction counts hundredths, not tenths.
        feedback.es: La segunda fracción cuenta centésimos, no décimos.
