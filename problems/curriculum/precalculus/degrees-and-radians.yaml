id: degrees-and-radians
title: Degrees and radians
title.es: Grados y radianes
skills: [degrees-and-radians]

instruction: Convert degrees to radians in terms of $\pi$, and radians to degrees.
instruction.es: Convierte los grados a radianes en términos de $\pi$, y los radianes a grados.
hint: Half a turn is $180^\circ$, and also $\pi$ radians.
hint.es: Media vuelta mide $180^\circ$, y también $\pi$ radianes.

tiers:
  easy:
    params: {d: "unique(range(15, 345, 15) + range(20, 340, 20))"}
    require: d != 180
    ask: ${{ d }}^\circ$
    answer: d * pi / 180
    check: radians(d)
    unit: rad
    solution: |
      Multiply by $\frac{\pi}{180}$ and simplify: ${{ d }} \cdot \frac{\pi}{180} = {{ answer }}$.
    solution.es: |
      Multiplica por $\frac{\pi}{180}$ y simplifica: ${{ d }} \cdot \frac{\pi}{180} = {{ answer }}$.
    mistakes:
      - answer: d / 180
        feedback: The factor $\pi$ is missing.
        feedback.es: Falta el factor $\pi$.
      - answer: d * pi / 360
        feedback: $\pi$ radians is $180^\circ$, not $360^\circ$.
        feedback.es: $\pi$ radianes son $180^\circ$, no $360^\circ$.
  medium:
    params: {n: [-11..-1, 1..17], m: [2, 3, 4, 5, 6, 9, 12]}
    let: {t: n * pi / m}
    require: gcd(n, m) == 1 and abs(n) < 4 * m
    ask: $\displaystyle {{ t }}$
    answer: 180 * n / m
    check: degrees(t)
    unit: °
    solution: |
      Multiply by $\frac{180^\circ}{\pi}$: ${{ t }} \cdot \frac{180^\circ}{\pi} = {{ answer }}^\circ$.
    solution.es: |
      Multiplica por $\frac{180^\circ}{\pi}$: ${{ t }} \cdot \frac{180^\circ}{\pi} = {{ answer }}^\circ$.
    mistakes:
      - answer: 360 * n / m
        feedback: $\pi$ radians is $180^\circ$, not $360^\circ$.
        feedback.es: $\pi$ radianes son $180^\circ$, no $360^\circ$.
      - answer: -180 * n / m
        feedback: Changing the unit does not change the sign.
        feedback.es: El signo no cambia al cambiar de unidad.
  hard:
    params: {t: "[k * 0.1 for k in -45..65 if abs(k) > 1 and k % 10 != 0]"}
    instruction: Convert to degrees. Round to the nearest tenth.
    instruction.es: Convierte a grados. Redondea a la décima más cercana.
    ask: ${{ t }}$ radians
    ask.es: ${{ t }}$ radianes
    answer: t * 180 / pi
    check: degrees(t)
    places: 1
    unit: °
    solution: |
      Multiply by $\frac{180^\circ}{\pi}$: ${{ t }} \cdot \frac{180^\circ}{\pi} \approx
      {{ calc(expr="round(t * 180 / pi, 1)") }}^\circ$.
    solution.es: |
      Multiplica por $\frac{180^\circ}{\pi}$: ${{ t }} \cdot \frac{180^\circ}{\pi} \approx
      {{ calc(expr="round(t * 180 / pi, 1)") }}^\circ$.
    mistakes:
      - answer: t * 180
        feedback: This angle has no $\pi$ to cancel, so you must divide by $\pi$.
        feedback.es: |
          Aquí no hay un $\pi$ que se cancele: debes dividir entre $\pi$.
      - answer: t * 360 / pi
        feedback: $\pi$ radians is $180^\circ$, not $360^\circ$.
        feedback.es: $\pi$ radianes son $180^\circ$, no $360^\circ$.
