format: 1
id: quiz-pass-bounds
title: How many passed?
topics: [games, logic, optimization, three-digit]
level: 3.9
minutes: 9

params:
  kind: [least, greatest]
  k: 3..4
  a: [23, 34, 46]
  b: [52, 57, 69]
  c: [84, 103, 121]
  d: [141, 150, 163]
  e: [172, 179, 188]

let:
  n: 200
  counts: "[a, b, c, d, e]"
  shown: "[c, e, a, d, b]"
  part(t): sum(slice(counts, 5 - t)) if kind == 'least' else sum(slice(counts, 0, t))
  bound(t): (part(t) - (k - 1) * n) / (t - k + 1) if kind == 'least' else part(t) / (t + k - 5)
  whole(x): ceil(x) if kind == 'least' else floor(x)
  sizes: k..5 if kind == 'least' else 6 - k..5
  size: >-
    argmax(sizes, [bound(t) for t in sizes]) if kind == 'least' else argmin(sizes, [bound(t) for t
    in sizes])
  result: whole(bound(size))
  used: part(size)
  left(p): sum(max(x - p, 0) for x in counts)
  held(p): sum(min(x, p) for x in counts)
  dealt: left(result) if kind == 'least' else held(result)
  possible(p): left(p) <= (k - 1) * (n - p) if kind == 'least' else held(p) >= k * p
  search(yes, no): >-
    yes if abs(yes - no) == 1 else (search((yes + no) // 2, no) if possible((yes + no) // 2) else
    search(yes, (yes + no) // 2))

require:
  - sizes[0] < size < 5 and 15 <= result <= 190 and result != whole(bound(5))
cases:
  least: kind == 'least'
  greatest: kind == 'greatest'

ask: |
  A quiz with five questions was taken by {{ n }} students. Questions 1 to 5 were answered
  correctly by {{ shown | list }} students, respectively. A student passed by answering at least
  {{ k | words }} questions correctly. What is the {{ kind }} possible number of students who
  passed?
answer: result
check: search(n, 0) if kind == 'least' else search(0, n)
type: integer
plausible: 0 < given < n
unit: students
space: 5cm

hint: >-
  Counting all the correct answers gives one bound. Does leaving out a question give a better one?
insight: >-
  Count the correct answers to only some of the questions, since no student can answer one twice.
solution: |
  Say that $p$ students passed.
  {% if kind == "least" %}
  The {{ size | words }} easiest questions got {{ used }} correct answers. Each student who passed
  gave at most {{ size }} of these, and each of the others at most {{ k - 1 }}. So ${{ size }}p +
  {{ k - 1 }}({{ n }} - p) \ge {{ used }}$, and $p \ge {{ answer }}$.

  To reach this, give a group of {{ answer }} students as many of the correct answers to each
  question as they can take. That leaves {{ dealt }} correct answers. Deal these around the other
  {{ n - result }} students in turn, question by question. Nobody gets a question twice, and nobody
  gets more than {{ k - 1 }}, because ${{ dealt }} \le {{ k - 1 }} \cdot {{ n - result }}$. So the
  least number is {{ answer }}.
  {% else %}
  The {{ size | words }} hardest questions got {{ used }} correct answers, and each student who
  passed gave at least {{ size + k - 5 }} of these. So ${{ size + k - 5 }}p \le {{ used }}$, and $p
  \le {{ answer }}$.

  To reach this, take a group of {{ answer }} students. They can use up to {{ answer }} of the
  correct answers to each question, which is {{ dealt }} answers in all. Deal these around the group
  in turn, question by question. Nobody gets a question twice, and everyone gets at least {{ k }},
  because ${{ dealt }} \ge {{ k }} \cdot {{ answer }}$. So the greatest number is {{ answer }}.
  {% endif %}

mistakes:
  - answer: max(whole(bound(5)), 0)
    feedback: |
      That counts the answers to all five questions, but they cannot be shared out so evenly.
  - answer: max(whole(bound(sizes[0])), 0)
    feedback: That bound is true, but counting more of the questions gives a better one.
  - answer: n - result
    feedback: That is the number of students who did not pass.
  - answer: result - 1 if kind == 'least' else result + 1
    feedback: |
      That just breaks the bound from the {{ size | words }}
      {% if kind == "least" %}easiest{% else %}hardest{% endif %} questions.
  - answer: counts[5 - k]
    feedback: The students who passed need not all have answered the same questions.
