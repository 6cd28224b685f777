id: two-way-tables
title: Two-way tables
title.es: Tablas de doble entrada
skills: [two-way-tables]
drill: 10

instruction: Each table shows a survey of students. Each student chose one option.
instruction.es: Cada tabla muestra una encuesta. Cada estudiante eligió una opción.
params: {topic: 0..3, j: 0..1, k: 0..1}
let:
  options: "[['soccer', 'tennis'], ['art', 'music'], ['pizza', 'tacos'], ['tea', 'juice']][topic]"
  option: options[k]
  group: "['A', 'B'][j]"
  cell: cells[j][k]
  row: sum(cells[j])
  col: cells[0][k] + cells[1][k]
  total: sum(flatten(cells))
  rows: "[[['A', 'B'][v]] + cells[v] for v in 0..1]"
statement: >-
  {% set heads = [["School", "Soccer", "Tennis"], ["School", "Art", "Music"], ["School", "Pizza", "Tacos"], ["School", "Tea", "Juice"]] %}{{ rows | table(head=heads[topic]) }}
statement.es: >-
  {% set heads = [["Escuela", "Fútbol", "Tenis"], ["Escuela", "Arte", "Música"], ["Escuela", "Pizza", "Tacos"], ["Escuela", "Té", "Jugo"]] %}{{ rows | table(head=heads[topic]) }}

tiers:
  easy:
    params: {counts: {pick: 4, from: 6..35}, whole: [true, false]}
    let: {cells: "[slice(counts, 0, 2), slice(counts, 2)]", other: "cells[j][1 - k] if whole else cells[1 - j][k]"}
    cases: {row: whole, column: not whole}
    ask: >-
      {% if whole %}How many students in school {{ group }} were surveyed?{% else %}How many students in all chose
      {{ option }}?{% endif %}
    ask.es: >-
      {% if whole %}¿A cuántos estudiantes de la escuela {{ group }} se encuestó?{% else %}¿Cuántos estudiantes en total
      eligieron {{ option }}?{% endif %}
    answer: row if whole else col
    check: total - (sum(cells[1 - j]) if whole else cells[0][1 - k] + cells[1][1 - k])
    hint: Decide whether the question is about a row or a column.
    hint.es: Decide si la pregunta trata de una fila o de una columna.
    solution: >-
      Two cells count these students. Add along the {% if whole %}row{% else %}column{% endif %}: ${{ cell }} + {{ other }}
      = {{ answer }}$.
    solution.es: >-
      Dos casillas cuentan a estos estudiantes. Suma la {% if whole %}fila{% else %}columna{% endif %}: ${{ cell }} +
      {{ other }} = {{ answer }}$.
    mistakes:
      - when: given in [cell, other]
        feedback: That is only one cell. Two cells count these students.
        feedback.es: Esa es una sola casilla. Dos casillas cuentan a estos estudiantes.
      - answer: total
        feedback: That counts everyone in the survey.
        feedback.es: Eso cuenta a todos los encuestados.
  medium:
    params: {size: [50, 200], shares: {pick: 3, from: "range(14, 28, 2)"}}
    let:
      counts: "[s * size / 100 for s in shares + [100 - sum(shares)]]"
      cells: "[slice(counts, 0, 2), slice(counts, 2)]"
    ask: What percent of all the students are in school {{ group }} and chose {{ option }}?
    ask.es: ¿Qué porcentaje de todos los estudiantes es de la escuela {{ group }} y eligió {{ option }}?
    answer: 100 * cell / total
    unit: "%"
    check: (shares + [100 - sum(shares)])[2 * j + k]
    hint: The whole is everyone in the table.
    hint.es: El total son todos los estudiantes de la tabla.
    solution: >-
      The four cells add up to {{ total }}, and {{ cell }} students fit both conditions. So the share is
      $\frac{ {{ cell }} }{ {{ total }} } = {{ answer }}\%$.
    solution.es: >-
      Las cuatro casillas suman {{ total }}, y {{ cell }} estudiantes cumplen ambas condiciones. La proporción es
      $\frac{ {{ cell }} }{ {{ total }} } = {{ answer }}\%$.
    mistakes:
      - answer: cell
        feedback: That is a count. Divide it by the total.
        feedback.es: Eso es una cantidad. Divídela entre el total.
      - when: abs(given - 100 * cell / row) < 1
        feedback: Divide by all the students, and not by one school.
        feedback.es: Divide entre todos los estudiantes, no entre los de una escuela.
  hard:
    params: {base: [20, 25, 40, 50], share: "range(20, 80, 5)", rest: {pick: 2, from: 8..32}, by_row: [true, false]}
    let:
      n: base * share / 100
      cells: >-
        [[n if [u, v] == [j, k] else rest[0] if u != j and v != k else base - n if (u == j) == by_row else rest[1] for v in
        0..1] for u in 0..1]
    require: is_integer(n) and row != col
    cases: {row: by_row, column: not by_row}
    ask: >-
      {% if by_row %}Of the students in school {{ group }}, what percent chose {{ option }}?{% else %}Of the students who
      chose {{ option }}, what percent are in school {{ group }}?{% endif %}
    ask.es: >-
      {% if by_row %}De los estudiantes de la escuela {{ group }}, ¿qué porcentaje eligió {{ option }}?{% else %}De quienes
      eligieron {{ option }}, ¿qué porcentaje es de la escuela {{ group }}?{% endif %}
    answer: share
    unit: "%"
    check: 100 * cell / (row if by_row else col)
    hint: The whole is just one row or one column. Which?
    hint.es: El total es una sola fila o una sola columna. ¿Cuál?
    solution: >-
      That {% if by_row %}row{% else %}column{% endif %} has {{ base }} students, and {{ cell }} of them fit. So the share
      is $\frac{ {{ cell }} }{ {{ base }} } = {{ share }}\%$.
    solution.es: >-
      Esa {% if by_row %}fila{% else %}columna{% endif %} tiene {{ base }} estudiantes, y {{ cell }} cumplen la condición.
      La proporción es $\frac{ {{ cell }} }{ {{ base }} } = {{ share }}\%$.
    mistakes:
      - when: abs(given - 100 * cell / total) < 1
        feedback: Divide by the group that is named, and not by all the students.
        feedback.es: Divide entre el grupo que se nombra, no entre todos los estudiantes.
      - when: abs(given - 100 * cell / (col if by_row else row)) < 1
        feedback: Divide by the total of the {% if by_row %}row{% else %}column{% endif %}.
        feedback.es: Divide entre el total de la {% if by_row %}fila{% else %}columna{% endif %}.

words.es: {soccer: fútbol, tennis: tenis, art: arte, music: música, pizza: pizza, tacos: tacos, tea: té, juice: jugo}
