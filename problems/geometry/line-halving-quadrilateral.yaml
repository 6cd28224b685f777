format: 1
id: line-halving-quadrilateral
title: A fair split
topics: [geometry, coordinates, area, short]
level: 3.2
minutes: 7

params:
  ax: [6, 8, 9, 10, 12]
  bx: 4..10
  by: [4, 6, 8]
  cx: 1..3
  cy: 3..6

require:
  - bx != ax and by != cy
  - cross(O, B, C) > 0 and cross(A, B, C) >= 8
  - 1/2 < t < 9/10
  - denominator(py) <= 4
  - denominator(py / px) <= 25

let:
  O: "[0, 0]"
  A: "[ax, 0]"
  B: "[bx, by]"
  C: "[cx, cy]"
  cross(U, V, W): (V[0] - U[0]) * (W[1] - U[1]) - (V[1] - U[1]) * (W[0] - U[0])
  lower: ax * by / 2
  upper: cross(O, B, C) / 2
  half: (lower + upper) / 2
  py: 2 * half / ax
  t: py / by
  px: ax + t * (bx - ax)
  # The parallel to OB through the midpoint of AC meets AB on the halving line.
  M: "[(ax + cx) / 2, cy / 2]"
  met: "[M[k] + B[k] * cross(A, B, M) / cross(A, B, O) for k in 0..1]"

statement: |
  Quadrilateral $OABC$ has vertices $O(0, 0)$, $A({{ ax }}, 0)$, $B({{ bx }}, {{ by }})$ and
  $C({{ cx }}, {{ cy }})$. A line through $O$ divides it into two parts of equal area.

figure:
  alt: Quadrilateral OABC in the first quadrant, with O at the origin and A on the x-axis.
  draw:
    - polygon: [O, A, B, C]
      style: shaded
    - {line: ["[-1, 0]", "[max(ax, bx) + 2, 0]"], style: arrow}
    - {line: ["[0, -1]", "[0, max(by, cy) + 2]"], style: arrow}
    - {text: x, at: "[max(ax, bx) + 2, 0]", side: right}
    - {text: "y", at: "[0, max(by, cy) + 2]", side: above}
    - {point: O, label: O, side: below-left}
    - {point: A, label: A, side: below}
    - {point: B, label: B, side: above-right}
    - {point: C, label: C, side: above}

ask: What is the slope of this line?
direction: Express your answer as an integer or a common fraction.
answer: py / px
check: met[1] / met[0]
plausible: 0 < given < cy / cx
space: 5cm
hint: Find the whole area, and use diagonal $OB$ to decide which side the line crosses.
insight: One part is a triangle with its base on the $x$-axis, so its area fixes its height.
solution: |
  Diagonal $OB$ splits the quadrilateral into triangle $OAB$, with area
  $\frac{1}{2} \cdot {{ ax }} \cdot {{ by }} = {{ lower }}$, and triangle $OBC$, with area
  $\frac{1}{2}({{ bx }} \cdot {{ cy }} - {{ by }} \cdot {{ cx }}) = {{ upper }}$. Half of the total
  is ${{ half }}$. Triangle $OAB$ has more than this, so the line crosses side $AB$, at a point
  $P(x, y)$.

  Triangle $OAP$ has base {{ ax }} and area ${{ half }}$, so its height is $y = {{ py }}$. Then $P$
  is ${{ py }} \div {{ by }} = {{ t }}$ of the way from $A$ to $B$, and
  $x = {{ ax }} + {{ t }} \cdot ({{ bx }} - {{ ax }}) = {{ px }}$. The slope is
  ${{ py }} \div {{ px }} = {{ answer }}$.
mistakes:
  - answer: by / bx
    feedback: That is the slope of diagonal $OB$, whose two triangles have different areas.
  - answer: px / py
    feedback: Slope is the change in $y$ divided by the change in $x$, not the other way around.
  - answer: by / (ax + bx)
    feedback: The line to the midpoint of $AB$ halves triangle $OAB$, not the whole quadrilateral.
  - answer: py / ax
    feedback: Side $AB$ is not vertical, so the crossing point is not directly above $A$.
