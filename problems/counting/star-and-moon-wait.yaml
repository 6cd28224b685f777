format: 1
id: star-and-moon-wait
title: A star and a moon
topics: [counting, probability, expected-value, short]
level: 3.3
minutes: 7

params:
  total: [8, 9, 10, 12, 15, 16, 20]
  stars: 1..5
  moons: 2..6

require:
  - stars < moons
  - stars + moons <= total - 2

models:
  wheel:
    state: [star, moon]
    end: star and moon
    moves:
      hit_star:
        weight: stars
        set:
          star: true
      hit_moon:
        weight: moons
        set:
          moon: true
      blank:
        weight: total - stars - moons
        set:
          star: star

let:
  either: total / (stars + moons)
  star_first: stars / (stars + moons)
  moon_first: 1 - star_first
  for_star: total / stars
  for_moon: total / moons

ask: |
  Of the {{ total }} equally likely sections of a wheel, {{ stars }}
  {{ stars | pluralize(singular="shows", plural="show") }} a star, {{ moons }} show a moon and the
  rest are blank. Lee spins it until a star and a moon have each come up. What is the expected
  number of spins?
direction: Express your answer as an integer or a common fraction.
answer: either + star_first * for_moon + moon_first * for_star
check: expected_cost(wheel(false, false))
plausible: given > 2
unit: spins
space: 4cm

hint: Split the wait in two, at the first spin that is not blank.
insight: Wait for either symbol, and then for the other one; which is left depends on the first.
solution: |
  If each spin succeeds with probability $p$, the expected wait $E$ for a success satisfies
  $E = 1 + (1 - p)E$, so $E = \frac{1}{p}$.

  Since {{ stars + moons }} of the {{ total }} sections have a symbol, the first symbol takes
  ${{ either }}$ spins on average. It is a star with probability ${{ star_first }}$, and then the
  wait for a moon averages ${{ for_moon }}$ more spins. Otherwise it is a moon, and the wait for a
  star averages ${{ for_star }}$ more. So the expected number of spins is
  $${{ either }} + {{ star_first }} \cdot {{ for_moon }} + {{ moon_first }} \cdot {{ for_star }}
  = {{ answer }}.$$

mistakes:
  - answer: for_star + for_moon
    feedback: That waits for a star and only then for a moon. They may come in either order.
  - answer: for_star
    feedback: That is the wait for a star. A moon may not have come up by then.
  - answer: either + (for_star + for_moon) / 2
    feedback: The first symbol is more likely to be a moon than a star.
