format: 1
id: three-hats-sum
title: Three numbered hats
topics: [games, logic, three-digit]
level: 5.1
minutes: 18

params:
  small: [7, 9, 11, 13]
  big: [100, 124, 150, 173, 201, 250, 313, 400]
  order: 0..5

let:
  hats: permutations([small, big, small + big])[order]
  holder(s): argmax(s)
  down(s): replace(s, holder(s), median(s) - min(s))
  chain(s): "[s] if max(s) == 2 else chain(down(s)) + [s]"
  path: chain(hats)
  who: "[holder(s) for s in path]"
  last: len(path) - 1
  turn(j): who[0] + 1 if j == 0 else turn(j - 1) + (who[j] - who[j - 1]) % 3
  marks: "[j for j in 0..last if j == 0 or j == last or who[j + 1] != who[j - 1]]"
  rows: "[[j] + path[j] + [turn(j)] for j in marks]"
  rival(s, p): >-
    replace(s, p, abs(s[(p + 1) % 3] - s[(p + 2) % 3]) if 2 * s[p] == sum(s) else sum(s) - s[p])
  own(p, t): t + 1 + (p - t) % 3
  knows(s, p, ups): >-
    p + 1 if rival(s, p)[p] == 0 else (own(p, ends(rival(s, p), ups)) if rival(s, p)[p] < s[p] else
    (own(p, ends(rival(s, p), ups - 1)) if ups > 0 else 9999))
  ends(s, ups): min(knows(s, p, ups) for p in 0..2)

require:
  - gcd(small, big) == 1 and len(marks) >= 3

ask: |
  Ada, Bram and Chen each wear a hat with a positive integer on it. Each sees the other two numbers
  but not their own, and all are told that one of the numbers is the sum of the other two. In the
  order Ada, Bram, Chen, Ada, Bram, Chen, and so on, they answer aloud the question "Do you know
  your number?" It is common knowledge that all three are truthful and reason perfectly. Ada's
  number is {{ hats[0] }}, Bram's is {{ hats[1] }} and Chen's is {{ hats[2] }}. How many answers are
  given, up to and including the first "Yes"?
answer: turn(last)
check: ends(hats, 1)
type: integer
unit: answers
space: 5cm

hint: Each person has two candidates, a sum and a difference. When can one of them be ruled out?
insight: >-
  The person with the sum knows once the game with the difference in its place would have ended.
solution: |
  Each person's number is the sum or the difference of the two that they see. Someone who sees equal
  numbers knows at their first turn. Otherwise a person knows only when the other candidate would
  already have led to a "Yes".

  To *reduce* a triple, replace its largest number by the difference of the other two. By induction
  on the turns, the first "Yes" comes from the holder of the largest number, at their first turn
  after the reduced triple would have ended. The other two cannot be earlier, because the triples
  that they must rule out reduce to the true one, and so end later than it does.

  Reducing the given triple {{ last }} times leads to $({{ path[0] | join(sep=", ") }})$, which ends
  at answer {{ who[0] + 1 }}. Now undo the reductions. A step adds 1 answer if the largest number
  passes to the next speaker, and 2 if it passes to the previous one. While one number stays fixed,
  the other two people alternate, so every two steps add 3 answers. The table shows the ends of
  these stretches.

  {{ rows | table(head=["Steps undone", "Ada", "Bram", "Chen", "Answers"]) }}

  So {{ answer }} answers are given.

mistakes:
  - answer: last + 1
    feedback: That counts the triples in the chain. A step can take two answers.
  - answer: 3 * last + who[last] + 1
    feedback: A step of the reasoning takes one or two answers, not a whole round.
  - answer: turn(last) - 1
    feedback: The "Yes" counts as an answer too.
  - answer: turn(last) + 3
    feedback: The chain stops as soon as two numbers are equal, because 0 is not allowed.
