format: 1
id: library-meeting
title: Meeting at the library
topics: [counting, probability, geometric-probability, short]
level: 3.2
minutes: 8

params:
  span: [40, 50, 60, 90, 120]
  a: range(5, 60, 5)
  b: range(5, 60, 5)

require:
  - a < b and 3 * b <= 2 * span
  - span <= 60 or (a % 10 == 0 and b % 10 == 0)

let:
  late: span - a
  early: span - b
  doubled: late^2 + early^2
  missed: doubled / 2
  # In squares of 5 minutes, each edge of the region runs along a diagonal.
  share(d): 1 if -b < d < a else 1/2 if d == a or d == -b else 0

ask: |
  Ivy and Jon arrive at a library at independent, uniformly random times in the {{ span }} minutes
  after it opens. Ivy stays for {{ a }} minutes and Jon stays for {{ b }} minutes. What is the
  probability that they are in the library together at some moment?
direction: Express your answer as a common fraction in lowest terms.
answer: 1 - missed / span^2
check: mean(share(y - x) for x in range(5, span, 5) for y in range(5, span, 5))
plausible: 0 < given < 1
form: lowest-terms
space: 5cm

hint: Plot the two arrival times as one point in a square. Where do they miss each other?
insight: The pairs of times at which they miss each other fill two corners of a square.
solution: |
  Let Ivy arrive $x$ minutes and Jon $y$ minutes after the opening. The point $(x, y)$ is uniform in
  a square of side {{ span }}, so probabilities are shares of its area. They miss each other when
  $y > x + {{ a }}$ or $x > y + {{ b }}$. These regions are right triangles in opposite corners, one
  with both legs {{ late }} and one with both legs {{ early }}. So the probability of meeting is
  $$1 - \frac{ {{ late }}^2 + {{ early }}^2 }{2 \cdot {{ span }}^2}
  = 1 - \frac{{ doubled }}{{ 2 * span * span }} = {{ answer }}.$$

mistakes:
  - answer: missed / span^2
    feedback: That is the probability that they miss each other.
  - answer: 1 - late * early / span^2
    feedback: The two ways to miss are separate triangles. Find each area and add them.
  - answer: 1 - (late / span)^2
    feedback: That has both staying {{ a }} minutes, but Jon stays longer.
