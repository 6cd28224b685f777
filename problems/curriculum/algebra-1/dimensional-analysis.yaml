id: dimensional-analysis
title: Dimensional analysis
title.es: Análisis dimensional
skills: [dimensional-analysis]

instruction: Convert. Use 1 mi = 5280 ft, 1 yd = 3 ft, 1 ft = 12 in, 1 gal = 4 qt, 1 qt = 4 cups and 1 lb = 16 oz.
instruction.es: Convierte. Usa 1 mi = 5280 ft, 1 yd = 3 ft, 1 ft = 12 in, 1 gal = 4 qt, 1 qt = 4 tazas y 1 lb = 16 oz.
let: {row: "rows[j]", u: "row[0]", mid: "row[1]", v: "row[2]", f: "row[3]", g: "row[4]", n: "k * row[5]"}
params: {j: 0..5, k: 2..12}
cases: {first: j == 0, second: j == 1, third: j == 2, fourth: j == 3, fifth: j == 4, sixth: j == 5}
ask: |
  {{ n }} {{ u }} = _____ {{ v }}
unit: "{{ v }}"
answer: n * f * g
hint: Multiply by fractions that equal 1, placed so that the units you do not want cancel.
hint.es: Multiplica por fracciones iguales a 1, colocadas de modo que se cancelen las unidades que no quieres.
solution: |
  First convert to {{ mid }}: ${{ n }} \times {{ f }} = {{ calc(expr="n * f") }}$. Then convert to {{ v }}:
  ${{ calc(expr="n * f") }} \times {{ g }} = {{ answer }}$.
solution.es: |
  Primero convierte a {{ mid }}: ${{ n }} \times {{ f }} = {{ calc(expr="n * f") }}$. Luego convierte a {{ v }}:
  ${{ calc(expr="n * f") }} \times {{ g }} = {{ answer }}$.
mistakes:
  - answer: n * f
    feedback: That is the amount in {{ mid }}. One more conversion is needed.
    feedback.es: Esa es la cantidad en {{ mid }}. Falta una conversión.
  - answer: n * f / g
    feedback: One conversion factor is upside down. Check that the units cancel.
    feedback.es: Un factor de conversión está invertido. Revisa que las unidades se cancelen.

tiers:
  easy:
    let:
      rows: "[['yd', 'ft', 'in', 3, 12, 1], ['gal', 'qt', 'cups', 4, 4, 1], ['days', 'h', 'min', 24, 60, 1], ['h', 'min', 's', 60, 60, 1], ['in', 'ft', 'yd', 1/12, 1/3, 36], ['km', 'm', 'cm', 1000, 100, 1]]"
    check: amount(quantity(n, u), v)
  medium:
    let:
      rows: "[['ft/s', 'yd/s', 'yd/min', 1/3, 60, 1], ['qt/min', 'gal/min', 'gal/h', 1/4, 60, 1], ['cm/s', 'm/s', 'm/min', 1/100, 60, 5], ['oz/min', 'lb/min', 'lb/h', 1/16, 60, 4], ['in/s', 'ft/s', 'ft/min', 1/12, 60, 1], ['mL/min', 'L/min', 'L/h', 1/1000, 60, 50]]"
    check: amount(quantity(n, u), v)
  hard:
    let:
      rows: "[['mi/h', 'ft/h', 'ft/s', 5280, 1/3600, 7.5], ['km/h', 'm/h', 'm/s', 1000, 1/3600, 18], ['m/s', 'km/s', 'km/h', 0.001, 3600, 5], ['ft/s', 'ft/h', 'mi/h', 3600, 1/5280, 22], ['yd²', 'ft²', 'in²', 9, 144, 1], ['g/cm³', 'g/m³', 'kg/m³', 1000000, 1/1000, 1]]"
    check: n * 36^2 if u == 'yd²' else n * 100^3 / 1000 if u == 'g/cm³' else amount(quantity(n, u), v)

words.es:
  cups: [tazas, taza]
  days: [días, día]
  ft/s: [ft/s, pies/s, pies por segundo]
  ft/min: [ft/min, pies/min, pies por minuto]
  mi/h: [mi/h, millas/h, millas por hora]
