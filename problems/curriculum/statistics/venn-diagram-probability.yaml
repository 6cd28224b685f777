id: venn-diagram-probability
title: Probability with Venn diagrams
title.es: Probabilidad con diagramas de Venn
skills: [venn-diagram-probability]
drill: 12

instruction: Each diagram counts students, and one student is chosen at random. Give each probability as a fraction.
instruction.es: Cada diagrama cuenta estudiantes, y se elige uno al azar. Da cada probabilidad como fracción.
params: {counts: {pick: 4, from: 2..18}}
let: {a: "counts[0]", both: "counts[1]", b: "counts[2]", out: "counts[3]", total: sum(counts), inside: total - out, good: sum(regions)}
figure:
  alt: >-
    A Venn diagram: {{ a }} in A only, {{ both }} in both, {{ b }} in B only and {{ out }} in neither.
  alt.es: >-
    Un diagrama de Venn: {{ a }} solo en A, {{ both }} en ambos, {{ b }} solo en B y {{ out }} en ninguno.
  width: 4.2cm
  draw:
    - {polygon: [[-2.3, -1.35], [2.3, -1.35], [2.3, 1.35], [-2.3, 1.35]]}
    - {circle: "[c, 0]", radius: 1.1, for: {c: [-0.6, 0.6]}}
    - {text: A, at: [-1.8, 0.95]}
    - {text: B, at: [1.8, 0.95]}
    - {text: "{{ counts[k] }}", at: "[[-1.1, 0], [0, 0], [1.1, 0], [1.9, -1]][k]", for: {k: 0..3}}
answer: good / total
hint: Find the regions that fit. The students outside both circles are part of the whole group.
hint.es: Busca las regiones que cumplen la condición. Quienes están fuera de ambos círculos son parte del grupo.
solution: >-
  There are ${{ counts | join(sep=" + ") }} = {{ total }}$ students. The event has ${% if regions | length > 1 %}{{ regions |
  join(sep=" + ") }} = {% endif %}{{ good }}$ of them. The probability is ${{ answer }}$.
solution.es: >-
  Hay ${{ counts | join(sep=" + ") }} = {{ total }}$ estudiantes. El evento incluye a ${% if regions | length > 1 %}{{ regions
  | join(sep=" + ") }} = {% endif %}{{ good }}$. La probabilidad es ${{ answer }}$.
mistakes:
  - answer: good / inside
    feedback: The students outside both circles count in the total too.
    feedback.es: Quienes están fuera de ambos círculos también cuentan en el total.

tiers:
  easy:
    params: {kind: 0..2}
    let: {regions: "[[a, both], [both, b], [both]][kind]"}
    ask: $P({% if kind == 0 %}A{% elif kind == 1 %}B{% else %}A \cap B{% endif %})$
    check: 1 - [b + out, a + out, a + b + out][kind] / total
    mistakes:
      - answer: >-
          [a, b, inside][kind] / total
        feedback: The overlap belongs to both circles, and it is the only region that does.
        feedback.es: La parte común pertenece a ambos círculos, y es la única región así.
  medium:
    params: {kind: 0..4}
    let: {regions: "[[a, both, b], [b, out], [out], [a], [a, b, out]][kind]"}
    ask: >-
      $P({% if kind == 0 %}A \cup B{% elif kind == 1 %}\text{not } A{% elif kind == 2 %}\text{neither } A \text{ nor } B{%
      elif kind == 3 %}A \text{ but not } B{% else %}\text{not both } A \text{ and } B{% endif %})$
    ask.es: >-
      $P({% if kind == 0 %}A \cup B{% elif kind == 1 %}\text{no } A{% elif kind == 2 %}\text{ni } A \text{ ni } B{% elif kind
      == 3 %}A \text{ pero no } B{% else %}\text{no } A \text{ y } B \text{ a la vez}{% endif %})$
    check: 1 - [out, a + both, a + both + b, both + b + out, both][kind] / total
    mistakes:
      - answer: 1 - good / total
        feedback: That is the probability of the opposite event.
        feedback.es: Esa es la probabilidad del evento contrario.
      - answer: >-
          [a + b, b, a + b + out, a + both, out][kind] / total
        feedback: Go through the four regions, and test each one against the event.
        feedback.es: Recorre las cuatro regiones y comprueba si cada una cumple el evento.
  hard:
    params: {kind: 0..3}
    let: {regions: "[[both], [both], [a], [b]][kind]", other: "[b, a, out, out][kind]", group: good + other}
    ask: >-
      $P({% if kind == 0 %}A \mid B{% elif kind == 1 %}B \mid A{% elif kind == 2 %}A \mid \text{not } B{% else %}B \mid
      \text{not } A{% endif %})$
    ask.es: >-
      $P({% if kind == 0 %}A \mid B{% elif kind == 1 %}B \mid A{% elif kind == 2 %}A \mid \text{no } B{% else %}B \mid
      \text{no } A{% endif %})$
    answer: good / group
    check: (good / total) / (1 - [a + out, b + out, b + both, a + both][kind] / total)
    hint: Keep only the students who fit the condition after the bar.
    hint.es: Quédate solo con quienes cumplen la condición que sigue a la barra.
    solution: >-
      The condition leaves ${{ good }} + {{ other }} = {{ group }}$ students. Of those, {{ good }} fit the event. The
      probability is ${{ answer }}$.
    solution.es: >-
      La condición deja ${{ good }} + {{ other }} = {{ group }}$ estudiantes. De ellos, {{ good }} cumplen el evento. La
      probabilidad es ${{ answer }}$.
    mistakes:
      - when: given in [good / total, good / inside]
        feedback: Divide only by the number who fit the condition.
        feedback.es: Divide solo entre el número de quienes cumplen la condición.
      - answer: good / [a + both, b + both, a + both, b + both][kind]
        feedback: The condition is the event after the bar.
        feedback.es: La condición es el evento que sigue a la barra.
