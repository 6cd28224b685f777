format: 1
id: paired-inputs-function
title: An unknown function
topics: [algebra, functional-equations, short]
level: 3.0
minutes: 5

params:
  a: 2..4
  b: 1..10
  t: 2..9
  u: 2..9

let:
  c: t * u
  bt: b * t
  bu: b * u
  factor: a^2 - 1
  top: a * bu - bt
  value: top / factor

require:
  - t != u and u != a * t
  - is_integer(value) and value != 0

ask: |
  A function $f$ satisfies
  $$f(x) + {{ a }}f\left(\frac{{c}}{x}\right) = {{ b }}x$$
  for every nonzero real number $x$. Find $f({{ t }})$.
answer: value
check: "[v for v in -60..120 if (b * t - v) / a + a * v == b * c / t][0]"
space: 4cm
hint: Putting $x = {{ t }}$ brings in a second value of $f$. Which other $x$ involves the same two?
insight: The substitution undoes itself, so two inputs give two equations in the same two unknowns.
solution: |
  Since ${{ t }} \cdot {{ u }} = {{ c }}$, the inputs $x = {{ t }}$ and $x = {{ u }}$ involve the
  same two values of $f$:
  $$f({{ t }}) + {{ a }}f({{ u }}) = {{ bt }}, \qquad f({{ u }}) + {{ a }}f({{ t }}) = {{ bu }}.$$
  To remove $f({{ u }})$, multiply the second equation by {{ a }} and subtract the first. This
  leaves ${{ factor }}f({{ t }}) = {{ top }}$, so $f({{ t }}) = {{ answer }}$.
mistakes:
  - answer: bu - a * value
    feedback: That is $f({{ u }})$, the other unknown in the two equations.
  - answer: -value
    feedback: Check the sign. Subtract the equations in the same order on both sides.
  - answer: bt
    feedback: That is the whole left side at $x = {{ t }}$, which includes ${{ a }}f({{ u }})$.
