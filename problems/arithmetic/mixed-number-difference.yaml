format: 1
id: mixed-number-difference
title: Subtracting mixed numbers
topics: [arithmetic, fractions, short]
level: 1.0
minutes: 2

params:
  big: 5..9
  small: 1..big - 2
  f: [1/2, 1/3, 2/3, 1/4, 1/5, 2/5, 1/6, 1/8, 3/8, 3/10, 5/12]
  g: [2/3, 3/4, 3/5, 4/5, 5/6, 5/8, 7/8, 7/10, 7/12]

let:
  p: denominator(f)
  q: denominator(g)
  d: lcm(p, q)
  a: f * d
  b: g * d
  x: big + f
  y: small + g
  lent: big - 1
  topped: a + d
  whole: lent - small
  top: topped - b
  reduces: gcd(top, d) > 1

require:
  - f < g
  - d > max(p, q) and d <= 30

instruction: Subtract.
ask: ${{ x | mixed }} - {{ y | mixed }}$
direction: (Express your answer as a mixed number in lowest terms.)
answer: x - y
check: whole + top / d
plausible: 0 < given < x
form: mixed-number
space: 2cm

hint: Give the fractions the same denominator. Is the first one large enough to subtract from?
insight: When the first fraction is too small, trade one whole for more pieces.

solution: |
  Only pieces of the same size can be subtracted, so use the common denominator {{ d }}:
  ${{ f }} = \frac{{ a }}{{ d }}$ and ${{ g }} = \frac{{ b }}{{ d }}$. The first fraction is the
  smaller one, so trade one of the {{ big }} wholes for $\frac{{ d }}{{ d }}$. Then subtract the
  wholes and the fractions separately:
  $${{ lent }}\frac{{ topped }}{{ d }} - {{ small }}\frac{{ b }}{{ d }}
  {% if reduces %}= {{ whole }}\frac{{ top }}{{ d }} {% endif %}= {{ answer | mixed }}.$$

mistakes:
  - answer: big - small + g - f
    feedback: |
      That takes the first fraction from the second. Keep the order, and trade one whole to make
      the first fraction large enough.
  - answer: x - y + 1
    feedback: After you trade one whole for pieces, only {{ lent }} wholes are left, not {{ big }}.
  - answer: whole + (a + 10 - b) / d
    feedback: One whole is $\frac{{ d }}{{ d }}$, so trading it adds {{ d }} pieces, not 10.
