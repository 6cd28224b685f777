format: 1
id: beetle-visits-crumbs
title: A beetle on a polygon
topics: [counting, probability, expected-value, random-walks, three-digit]
level: 4.7
minutes: 14

params:
  kind: [home, three]
  n: [12, 15, 16, 18, 20]
  a: 1..4
  b: 2..6
  step: 2..5

let:
  middle: a + step
  far: n - b
  marks: "[a, far] if kind == 'home' else [a, middle, far]"
  span: a + b
  gap: far - middle
  both(u, v): u * v + (u + v) * (n - u - v)
  across: span * (n - span)
  near_first: b / span
  far_first: a / span
  then_near: across + b * (n - b) if kind == 'home' else both(step, span)
  then_far: across + a * (n - a) if kind == 'home' else both(gap, span)
  later: near_first * then_near + far_first * then_far
  result: a * b + later

models:
  walk:
    state: [spot, left]
    end: len(left) == 0 and (kind == 'three' or spot == 0)
    moves:
      crawl:
        for: {way: [-1, 1]}
        set:
          spot: (spot + way) % n
          left: "[x for x in left if x != (spot + way) % n]"

require:
  - a < b and gap >= 2 and (kind == 'three' or step == 2)
  - is_integer(result)
cases:
  home: kind == 'home'
  three: kind == 'three'

ask: |
  The vertices of a polygon are numbered 1 to {{ n }} in order, and there is a crumb at each of the
  vertices {{ marks | list }}. A beetle starts at vertex {{ n }}. Every minute it crawls to one of
  the two neighboring vertices, each with probability $\frac{1}{2}$ and independently of its earlier
  moves, and it picks up any crumb that it finds there. What is the expected number of minutes until
  {% if kind == "home" %}the beetle is first back at vertex {{ n }} with both crumbs{% else %}the
  beetle has all three crumbs{% endif %}?
answer: result
check: expected_cost(walk(0, marks))
type: integer
unit: minutes
space: 5cm

hint: How long does a random walk take to get $u$ steps to one side or $v$ steps to the other?
insight: >-
  Each stage is a walk between two targets, which takes the product of the two distances on average.
solution: |
  Take a walk that stops $u$ steps to one side of its start or $v$ steps to the other. The chance of
  stopping at the first target is the mean of its values at the two neighbors, so it is linear in
  the position and equals $\frac{v}{u + v}$. The expected time is 1 more than the mean of its values
  at the neighbors, and $uv$ is the function that does this and is 0 at the targets. In particular,
  reaching a vertex $d$ steps away on the polygon takes $d({{ n }} - d)$ minutes on average.

  The first crumb takes ${{ a }} \cdot {{ b }} = {{ a * b }}$ minutes on average. It is at vertex
  {{ a }} with probability ${{ near_first }}$, and otherwise at vertex {{ far }}.
  {% if kind == "home" %}
  The other crumb is {{ span }} steps away in one direction and {{ n - span }} in the other, which
  takes ${{ span }} \cdot {{ n - span }} =
  {{ across }}$ minutes. The way home then takes ${{ b }} \cdot {{ n - b }}$ minutes from vertex
  {{ far }}, or ${{ a }} \cdot {{ n - a }}$ from vertex {{ a }}. So the rest of the trip averages
  {{ then_near }} minutes in the first case and {{ then_far }} in the second.
  {% else %}
  From vertex {{ a }} the other crumbs are {{ step }} and {{ span }} steps away in opposite
  directions. Reaching one of them and then the other takes ${{ step }} \cdot {{ span }} + {{ step + span }} \cdot
  {{ n - step - span }} = {{ then_near }}$ minutes. From vertex {{ far }} they are {{ gap }} and
  {{ span }} steps away, and take ${{ gap }} \cdot {{ span }} + {{ gap + span }} \cdot
  {{ n - gap - span }} = {{ then_far }}$.
  {% endif %}
  The expected total is
  $${{ a * b }} + {{ near_first }} \cdot {{ then_near }} + {{ far_first }} \cdot {{ then_far }} =
  {{ answer }}.$$

mistakes:
  - answer: round(a * b + (then_near + then_far) / 2)
    feedback: The nearer crumb is more likely to be picked up first.
  - answer: round(a * b + far_first * then_near + near_first * then_far)
    feedback: The two probabilities for the first crumb are the wrong way around.
  - answer: later
    feedback: That leaves out the time to the first crumb.
  - answer: >-
      a * (n - a) + (across + b * (n - b) if kind == 'home' else step * (n - step) + gap * (n -
      gap))
    feedback: That fixes the order of the crumbs. The beetle picks up whichever it reaches first.
