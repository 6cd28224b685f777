format: 1
id: spinner-total-until
title: The total of all the spins
topics: [counting, probability, expected-value, short, three-digit]
level: 3.6
minutes: 7

params:
  kind: [thrice, run, rise]
  n: 5..25
  k: 2..20

let:
  p: (n - k) / n
  q: k / n
  spins: 3 / p if kind == 'thrice' else (1 / p + 1 / p^2 if kind == 'run' else 1 / p + 1 / q)
  average: (n + 1) / 2
  result: spins * average
  goal: 3 if kind == 'thrice' else 2

models:
  wheel:
    state: [stage]
    end: stage == goal
    moves:
      low:
        for: {face: 1..k}
        set: {stage: "stage if kind == 'thrice' else (0 if kind == 'run' else 1)"}
        cost: face
      high:
        for: {face: k + 1..n}
        set: {stage: "0 if kind == 'rise' and stage == 0 else stage + 1"}
        cost: face

require:
  - k <= n - 2
  - is_integer(result) and result <= 999
cases:
  thrice: kind == 'thrice'
  run: kind == 'run'
  rise: kind == 'rise'

ask: |
  A fair spinner shows the integers 1 to {{ n }}. Yuki spins it until
  {% if kind == "thrice" %}
  three of her spins have each been greater than {{ k }}.
  {% elif kind == "run" %}
  two spins in a row are each greater than {{ k }}.
  {% else %}
  a spin of at most {{ k }} is followed immediately by a spin greater than {{ k }}.
  {% endif %}
  What is the expected value of the sum of all her spins?
answer: result
check: expected_cost(wheel(0))
type: integer
plausible: given > (3 * (k + 1) if kind == 'thrice' else k + 2)
space: 5cm

hint: Find the expected number of spins first.
insight: >-
  Whether a spin takes place is settled before it is made, so each spin adds the usual average.
solution: |
  A spin is greater than {{ k }} with probability ${{ p }}$, so the wait for such a spin averages
  ${{ calc(expr="1 / p") }}$ spins.
  {% if kind == "thrice" %}
  Three such waits average ${{ spins }}$ spins.
  {% elif kind == "run" %}
  After that wait, one more spin either ends the game or sends Yuki back to the start. So the
  expected number of spins satisfies $E = {{ calc(expr="1 / p") }} + 1 + {{ q }} \cdot E$, and $E =
  {{ spins }}$.
  {% else %}
  Yuki waits for a spin of at most {{ k }}, which averages ${{ calc(expr="1 / q") }}$ spins, and
  then for a greater one. Together these average ${{ spins }}$ spins.
  {% endif %}

  Whether a spin takes place depends only on the earlier spins, so each spin that takes place
  averages ${{ average }}$. The expected sum is ${{ spins }} \cdot {{ average }} = {{ answer }}$.

mistakes:
  - answer: round(spins)
    feedback: That is about the expected number of spins. The question asks for their sum.
  - answer: round((spins - 1) * average + (k + 1 + n) / 2)
    feedback: The last spin is high, but then the earlier ones are lower than usual on average.
  - answer: >-
      round(average * (1 / p if kind == 'thrice' else (1 / p^2 if kind == 'run' else 1 / p + 1)))
    feedback: That uses too small a number of spins. Work out the whole wait.
  - answer: round(spins * n / 2)
    feedback: The numbers from 1 to {{ n }} average ${{ average }}$.
