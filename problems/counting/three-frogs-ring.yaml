format: 1
id: three-frogs-ring
title: Three frogs
topics: [counting, probability, expected-value, three-digit, coded]
level: 5.3
minutes: 20

params:
  a: 2..6
  b: a + 1..9
  c: b + 1..14

require:
  - 13 <= n <= 24 and not is_integer(wait)
  - code(wait) <= 999 and code(2 * wait) <= 999

models:
  pond:
    state: [gaps]
    end: gaps[0] == 0
    moves:
      hop:
        for:
          i: 0..2
          j: 0..2
        when: i != j
        set:
          gaps: sorted(replace(replace(gaps, i, gaps[i] + 1), j, gaps[j] - 1))

let:
  n: a + b + c
  wait: 3 * a * b * c / n
  code(x): numerator(x) + denominator(x)

ask: |
  Lily pads numbered 1 to {{ n }} lie in order around a circle. Three frogs start on pads 1,
  {{ 1 + a }} and {{ 1 + a + b }}. Every second, one frog is chosen at random and hops to one of the
  two neighboring pads, also chosen at random. All choices are uniform and independent. The expected
  number of hops until two frogs first share a pad is $\frac{m}{n}$ in lowest terms. Find $m + n$.
answer: code(wait)
check: code(expected_cost(pond([a, b, c])))
type: integer
space: 5cm

hint: Follow the three gaps between the frogs. Which expression in them is 0 just when frogs meet?
insight: On average, every hop lowers the product of the three gaps by the same amount.
solution: |
  Let $x$, $y$ and $z$ be the gaps between the frogs, measured in hops. They start at {{ a }},
  {{ b }} and {{ c }}, and always add up to {{ n }}. A hop adds 1 to one gap and takes 1 from
  another, and the six ways to do so are equally likely. Two frogs meet when $xyz = 0$.

  The two hops that change $x$ and $y$ turn the product into $(x + 1)(y - 1)z$ and
  $(x - 1)(y + 1)z$, whose average is $xyz - z$. The other two pairs give $xyz - x$ and $xyz - y$.
  So on average a hop lowers the product by $\frac{x + y + z}{3} = \frac{{ n }}{3}$.

  Hence $f = \frac{3xyz}{{ n }}$ is 0 when frogs meet, and at any other position it is 1 more than
  its average after a hop. The expected number of hops $E$ obeys the same two rules. (It is finite,
  since from any position the next {{ n }} hops have at least a fixed positive chance to bring a
  meeting.) So before a meeting, $E - f$ equals its own average after a hop. Where it is largest,
  it must then be just as large after every hop, and so on up to a meeting, where it is 0. The same
  holds where it is smallest. Thus $E = f$ everywhere.

  At the start, $E = \frac{3 \cdot {{ a }} \cdot {{ b }} \cdot {{ c }} }{{ n }} = {{ wait }}$, so
  $m + n = {{ answer }}$.

mistakes:
  - answer: code(wait / 3)
    feedback: On average a hop lowers the product of the gaps by only a third of their sum.
  - answer: code(2 * wait)
    feedback: Each pair of gaps is changed by two of the six possible hops, not just one.
  - answer: code(3 * a * (n - a) / 2)
    feedback: That follows only the two closest frogs. The third may meet one of them first.
