format: 1
id: missing-end-digits
title: Two missing digits
topics: [number-theory, divisibility, digits, short]
level: 1.9
minutes: 5

params:
  middle: range(103, 989, 13)
  small: [4, 5]

let:
  divisor: 9 * small
  known: sum(digits(middle))
  lasts: "[b for b in 0..9 if (10 * middle + b) % small == 0]"
  first_for(b): 9 - (known + b) % 9
  firsts: "[first_for(b) for b in lasts]"
  rows: "[[b, known + b, first_for(b), 10000 * first_for(b) + 10 * middle + b] for b in lasts]"

ask: |
  The five-digit number $A{{ middle }}B$ is divisible by {{ divisor }}. The letters $A$ and $B$
  stand for digits, which may be equal, and $A$ is not 0. What is the sum of all the possible values
  of $A$?
answer: sum(firsts)
check: sum(a for a in 1..9 if any((10000 * a + 10 * middle + b) % divisor == 0 for b in 0..9))
plausible: is_integer(given) and 1 <= given <= 45
space: 3cm
hint: Split {{ divisor }} into two factors that have easy divisibility tests. Find $B$ first.
insight: The test for {{ small }} limits the last digit, and the test for 9 then fixes the first.

solution: |
  Since ${{ divisor }} = {{ small }} \times 9$, and {{ small }} and 9 share no factor but 1, a
  number is divisible by {{ divisor }} exactly when it is divisible by both.
  {% if small == 4 %}
  For 4, the last two digits must form a multiple of 4,
  {% else %}
  For 5, the number must end in 0 or 5,
  {% endif %}
  so $B$ is {{ lasts | list(last="or") }}. For 9, the digits must add up to a multiple of 9. For
  each $B$, just one $A$ from 1 to 9 does that:
  {{ rows | table(head=["$B$", "Digit sum without $A$", "$A$", "Number"]) }}
  The possible values of $A$ add up to ${{ firsts | join(sep=" + ") }} = {{ answer }}$.

mistakes:
  - answer: firsts[0]
    feedback: That is one value of $A$. The last digit has more than one possible value.
  - answer: firsts[-1]
    feedback: That is one value of $A$. Try every last digit that passes the test for {{ small }}.
  - answer: sum(lasts)
    feedback: That adds the possible values of $B$. Use each of them to find a value of $A$.
  - answer: sum(a for a in 1..9 if any((a + known + b) % 3 == 0 for b in lasts))
    feedback: The digit sum must be a multiple of 9. A multiple of 3 is not enough.
