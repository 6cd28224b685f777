format: 1
id: strengthen-the-syrup
title: Mixing syrups
topics: [algebra, mixtures, linear-equations, short]
level: 2.1
minutes: 5

params:
  weak: range(5, 30, 5)
  target: range(weak + 5, 50, 5)
  strong: range(target + 5, 70, 5)
  have: [6, 8, 10, 12, 15, 18, 20, 24, 30]

let:
  short: target - weak
  spare: strong - target
  lacking: have * short
  added: lacking / spare

require:
  - is_integer(added) and 2 <= added <= 40
  - short != spare

ask: |
  A cook has {{ have }} kg of a syrup that is {{ weak }}% sugar by weight. How many kilograms of a
  syrup that is {{ strong }}% sugar must be mixed in to make a syrup that is {{ target }}% sugar?
answer: added
check: "[x for x in 1..60 if (have * weak + x * strong) / (have + x) == target][0]"
plausible: given > 0
unit: kg
space: 4cm
hint: Write the weight of sugar in the mixture in two ways.
insight: Mixing adds the weights of sugar, and it adds the total weights too.
solution: |
  Suppose that $x$ kg are added, so the mixture weighs ${{ have }} + x$ kg. Its sugar is the sugar
  of the two syrups together:
  $$\frac{{weak}}{100} \cdot {{ have }} + \frac{{strong}}{100}x
  = \frac{{target}}{100}({{ have }} + x).$$
  Multiply by 100 and gather the terms:
  $({{ strong }} - {{ target }})x = ({{ target }} - {{ weak }}) \cdot {{ have }}$. So
  ${{ spare }}x = {{ lacking }}$, and the cook must add {{ answer }} kg.
mistakes:
  - answer: have + added
    feedback: That is the weight of the whole mixture. How much of it was added?
  - answer: have
    feedback: |
      Equal weights would give a strength halfway between {{ weak }}% and {{ strong }}%, and
      {{ target }}% is not halfway.
  - answer: have * spare / short if have * spare % short == 0 else added
    feedback: |
      The ratio is upside down. The mixture needs more of the syrup whose strength is closer to
      {{ target }}%.
