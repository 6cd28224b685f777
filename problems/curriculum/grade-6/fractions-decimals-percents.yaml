id: fractions-decimals-percents
title: Fractions, decimals and percents
title.es: Fracciones, decimales y porcentajes
skills: [fractions-decimals-percents]

hint: Percent means "out of 100".
hint.es: Por ciento significa «de cada 100».

tiers:
  easy:
    instruction: Write each percent as a decimal.
    instruction.es: Escribe cada porcentaje como decimal.
    params: {p: [2..99, 2..9, 105, 120, 125, 150]}
    ask: ${{ p }}\%$
    answer: 0.01 * p
    check: p / 100
    form: decimal
    solution: ${{ p }}\%$ is {{ p }} hundredths, so it is $\frac{{ p }}{100} = {{ answer }}$.
    solution.es: ${{ p }}\%$ son {{ p }} centésimos, es decir, $\frac{{ p }}{100} = {{ answer }}$.
    mistakes:
      - answer: p / 10
        feedback: Divide by 100. That moves the digits two places.
        feedback.es: Divide entre 100. Las cifras se mueven dos lugares.
      - answer: p
        feedback: A percent counts hundredths. Divide by 100.
        feedback.es: Un porcentaje cuenta centésimos. Divide entre 100.
  medium:
    instruction: Write each number as a percent.
    instruction.es: Escribe cada número como porcentaje.
    params: {way: 1..2, d: [4, 5, 8, 10, 20, 25, 50], n: "[k for k in 1..d + d // 2 if gcd(k, d) == 1]"}
    let: {x: 0.001 * (1000 * n // d), p: 100 * x}
    cases: {fraction: way == 1, decimal: way == 2}
    ask: ${% if way == 1 %}\frac{{ n }}{{ d }}{% else %}{{ x }}{% endif %}$
    answer: p
    check: 100 * n / d
    unit: "%"
    solution: |
      {% if way == 1 %}Divide to get a decimal: ${{ n }} \div {{ d }} = {{ x }}$. {% endif %}Multiply by 100 to count
      hundredths: ${{ x }} = {{ p }}\%$.
    solution.es: |
      {% if way == 1 %}Divide para obtener un decimal: ${{ n }} \div {{ d }} = {{ x }}$. {% endif %}Multiplica por 100 para
      contar los centésimos: ${{ x }} = {{ p }}\%$.
    mistakes:
      - answer: p / 10
        feedback: Multiply the decimal by 100, not by 10.
        feedback.es: Multiplica el decimal por 100, no por 10.
      - answer: n if way == 1 else 10 * p
        feedback: |
          {% if way == 1 %}The numerator is the percent only when the denominator is 100.{% else %}Move the digits just two
          places.{% endif %}
        feedback.es: |
          {% if way == 1 %}El numerador es el porcentaje solo si el denominador es 100.{% else %}Mueve las cifras solo dos
          lugares.{% endif %}
  hard:
    instruction: Write each as a fraction or a mixed number in simplest form.
    instruction.es: Escribe cada uno como fracción o número mixto simplificado.
    params: {way: 1..2, d: [4, 5, 8, 20, 25, 50], n: "[k for k in 1..d + d // 2 if gcd(k, d) == 1]"}
    let: {x: 0.001 * (1000 * n // d), p: 100 * x, bottom: 100 if is_integer(p) else 1000, top: n * bottom // d, value: n / d}
    cases: {percent: way == 1, decimal: way == 2}
    ask: ${% if way == 1 %}{{ p }}\%{% else %}{{ x }}{% endif %}$
    key: "{{ value | mixed }}"
    check: p / 100
    form: lowest-terms
    solution: |
      ${% if way == 1 %}{{ p }}\% = {% endif %}{{ x }} = \frac{{ top }}{{ bottom }}$. Divide both parts by {{ bottom // d }}
      to get ${{ value }}{% if n > d %} = {{ value | mixed }}{% endif %}$.
    solution.es: |
      ${% if way == 1 %}{{ p }}\% = {% endif %}{{ x }} = \frac{{ top }}{{ bottom }}$. Divide las dos partes entre
      {{ bottom // d }} para obtener ${{ value }}{% if n > d %} = {{ value | mixed }}{% endif %}$.
    mistakes:
      - answer: value * 10
        feedback: Check the denominator. Two places are hundredths, and three are thousandths.
        feedback.es: Revisa el denominador. Dos decimales son centésimos y tres son milésimos.
      - answer: 1 / p
        feedback: The number goes over 100, not under 1.
        feedback.es: El número va sobre 100, no debajo de 1.
