format: 1
id: incenter-on-chord
title: The incenter on a chord
topics: [geometry, circles, triangles, three-digit, short]
level: 4.0
minutes: 10

params:
  kind: [sides, perimeter, radii]
  u: 6..28
  m: 8..30

require:
  - 2 * m <= 3 * u and u <= 2 * m and u != m
  - is_integer(value) and value < 1000 and (2 * m - 1)^2 > least

cases:
  sides: kind == 'sides'
  perimeter: kind == 'perimeter'
  radii: kind == 'radii'

let:
  whole: u + m
  # A triangle exists when BC is less than 2m and its square is at least this.
  least: 4 * m^2 * (1 - (m / whole)^2)
  a: >-
    min([2 * m - 1] + [t for t in 2 * m - 6..2 * m - 1
    if t^2 > least and (kind != 'perimeter' or t * u % m == 0)])
  md: m^2 / whole
  ad: whole - md
  others: a * whole / m
  value: u * (u + 2 * m) if kind == 'sides' else a + others if kind == 'perimeter' else u * m / 2
  # One such triangle, with the midpoint of BC at the origin.
  sag: sqrt(m^2 - a^2 / 4)
  big: m^2 / (2 * sag)
  ay: whole^2 / (2 * big) - sag
  ax: -sqrt(whole^2 - (ay + sag)^2)
  b2: (ax - a / 2)^2 + ay^2
  c2: (ax + a / 2)^2 + ay^2
  bc: sqrt(b2 * c2)
  around: a + sqrt(b2 + c2 + 2 * bc)
  fits: bc * (around - 2 * a) / around == u^2
  A: "[round(ax, 2), round(ay, 2)]"
  B: "[-a / 2, 0]"
  C: "[a / 2, 0]"
  M: "[0, -round(sag, 2)]"
  I: "[A[k] + (M[k] - A[k]) * u / whole for k in 0..1]"

figure:
  alt: Triangle ABC in a circle. Chord AM passes through the incenter I.
  width: 3.4cm
  draw:
    - {circle: "[0, round(big - sag, 2)]", radius: "round(big, 2)"}
    - polygon: [A, B, C]
    - line: [A, M]
    - {point: A, label: A, side: above-left}
    - {point: B, label: B, side: below-left}
    - {point: C, label: C, side: below-right}
    - {point: M, label: M, side: below}
    - {point: I, label: I, side: right}

ask: |
  Triangle $ABC$ has incenter $I$, and ray $AI$ meets its circumcircle again at $M$.
  {% if kind == "perimeter" %}
  If $AI = {{ u }}$, $IM = {{ m }}$ and $BC = {{ a }}$, what is the perimeter of the triangle?
  {% elif kind == "sides" %}
  If $AI = {{ u }}$ and $IM = {{ m }}$, what is the product $AB \cdot AC$?
  {% else %}
  If $AI = {{ u }}$ and $IM = {{ m }}$, what is the product of the triangle's inradius and
  circumradius?
  {% endif %}
answer: value
check: >-
  0 if not fits else bc if kind == 'sides' else around if kind == 'perimeter'
  else big * a * ay / around
plausible: given > (2 * a if kind == 'perimeter' else 0)
type: integer
space: 5cm
hint: Compare $MB$, $MI$ and $MC$.
insight: The midpoint of arc $BC$ is equally far from $B$, $C$ and the incenter.
solution: |
  Angles $MBI$ and $MIB$ both equal half of $\angle A + \angle B$, so $MB = MI = {{ m }}$.
  {% if kind == "radii" %}
  Let the incircle, of radius $r$, touch $AB$ at $F$, and let $MN$ be a diameter of the
  circumcircle, of radius $R$. Triangles $AFI$ and $NBM$ have right angles at $F$ and $B$, and their
  angles at $A$ and $N$ stand on the same arc $BM$. So they are similar, and
  $\frac{r}{AI} = \frac{BM}{2R}$. Hence $rR = \frac{ {{ u }} \cdot {{ m }} }{2} = {{ answer }}$.
  {% else %}
  Likewise $MC = {{ m }}$. Also $AM = {{ whole }}$.
  {% if kind == "perimeter" %}
  Ptolemy's theorem in $ABMC$ gives ${{ m }}(AB + AC) = {{ whole }} \cdot {{ a }}$, so
  $AB + AC = {{ others }}$. The perimeter is ${{ others }} + {{ a }} = {{ answer }}$.
  {% else %}
  Let $AM$ cross $BC$ at $D$. Triangles $MBD$ and $MAB$ are similar, so $MD \cdot MA = MB^2$.
  Triangles $ABD$ and $AMC$ are similar too, so
  $$AB \cdot AC = AD \cdot AM = AM^2 - MD \cdot MA = {{ whole }}^2 - {{ m }}^2 = {{ answer }}.$$
  {% endif %}
  {% endif %}
mistakes:
  - answer: u * whole if kind == 'sides' else others if kind == 'perimeter' else u * m
    feedback: >-
      {% if kind == "sides" %}The similar triangles use the point where $AM$ crosses $BC$, and not
      $I$.{% elif kind == "perimeter" %}That is $AB + AC$. Add $BC$.{% else %}That is the inradius
      times the diameter of the circumcircle.{% endif %}
  - answer: whole^2 if kind == 'sides' else a + 2 * others if kind == 'perimeter' else u * whole / 2
    feedback: >-
      {% if kind == "sides" %}That is $AM^2$, which exceeds the product by $MB^2$.{% elif kind ==
      "perimeter" %}Ptolemy's theorem gives the sum of the two sides, and not their average.{% else
      %}The similar triangles use $BM$, and not $AM$.{% endif %}
  - answer: u * m if kind == 'sides' else a + a * whole / u if kind == 'perimeter' else u * m / 4
    feedback: >-
      {% if kind == "sides" %}That is the product of the two parts of the chord.{% elif kind ==
      "perimeter" %}Chords $MB$ and $MC$ equal $MI$, and not $AI$.{% else %}The diameter is twice the
      radius, so halve only once.{% endif %}
