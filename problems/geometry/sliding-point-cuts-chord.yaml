format: 1
id: sliding-point-cuts-chord
title: Three pieces of a chord
topics: [geometry, circles, invariants, three-digit]
level: 4.9
minutes: 18

params:
  kind: [second, longest]
  k: 8..28 if kind == 'second' else 3..64
  # Each pool has a 0, so that it is never empty.
  whole: >-
    30..56 if kind == 'second' else [0] + [t for t in 24..120 if is_integer(sqrt(k * (k + t)))]
  p: >-
    [0] + [t - k for t in divisors(k * (k + whole)) if k + whole / 8 < t <= k + 2 * whole / 3]
  g: >-
    [0] if kind == 'longest' or p == 0
    else [0] + [t - k for t in divisors(k * (k + whole)) if p + k < t <= k + 2 * whole / 3]

require:
  - p > 0 and (g > 0 or kind == 'longest')
  - r >= whole / 12 and q >= whole / 9 and value >= 7 and value != q and g != p + q
  - kind == 'longest' or g != r and g - p >= whole / 10

cases:
  second: kind == 'second'
  longest: kind == 'longest'

let:
  span: k * (k + whole)
  rest(t): span / (t + k) - k
  r: rest(p)
  q: whole - p - r
  mean_length: sqrt(span)
  value: whole - g - rest(g) if kind == 'second' else whole + 2 * k - 2 * mean_length
  # One such circle. Any other through A and B gives the same answer.
  O: "[whole / 2, whole / 20]"
  again(U, V): >-
    [U[j] + t * (V[j] - U[j]) for t in [2 * sum((O[w] - U[w]) * (V[w] - U[w]) for w in 0..1)
    / sum((V[w] - U[w])^2 for w in 0..1)] for j in 0..1]
  A: "[0, 0]"
  B: "[whole, 0]"
  P: again(A, [4, 5])
  C: again(P, [p, 0])
  D: again(P, [p + q, 0])
  piece(t): intersection(again(C, [t, 0]), D, A, B)[0] - t
  outside(U): "[O[j] + 1.15 * (U[j] - O[j]) for j in 0..1]"

figure:
  alt: A circle with chord AB. Chords PC and PD cross it at E and F.
  width: 3.8cm
  draw:
    - {circle: O, radius: norm(O)}
    - line: [A, B]
    - line: [C, P, D]
    - {text: A, at: outside(A)}
    - {text: B, at: outside(B)}
    - {text: C, at: outside(C)}
    - {text: D, at: outside(D)}
    - {text: P, at: outside(P)}
    - {point: "[p, 0]", label: E, side: above-left}
    - {point: "[p + q, 0]", label: F, side: above-right}

ask: |
  Points $A$, $C$, $D$, $B$ and $P$ lie on a circle in that order. Chords $PC$ and $PD$ cross $AB$
  at $E$ and $F$, with $AE = {{ p }}$, $EF = {{ q }}$ and $FB = {{ r }}$. For a point $Q$ on arc
  $APB$, chords $QC$ and $QD$ cross $AB$ at $G$ and $H$.
  {% if kind == "second" %}
  If $AG = {{ g }}$, what is $GH$?
  {% else %}
  What is the greatest possible length of $GH$?
  {% endif %}
answer: value
check: piece(g) if kind == 'second' else max(piece(t) for t in 1..whole // 2)
plausible: 0 < given < whole - g
type: integer
space: 6cm
hint: Where does the circle through $P$, $E$ and $D$ meet line $AB$ again?
insight: The product of the outer pieces, divided by the middle piece, does not depend on the point.
solution: |
  Let the circle through $P$, $E$ and $D$ meet line $AB$ again at $X$, beyond $B$. Then
  $\angle EXD = \angle CPD$, which stays the same as $P$ moves on its arc, so $X$ is a fixed point.
  The power of $F$ in the two circles gives $AF \cdot FB = PF \cdot FD = EF \cdot FX$. Subtracting
  $EF \cdot FB$ leaves $AE \cdot FB = EF \cdot BX$. So
  $$\frac{AG \cdot HB}{GH} = BX = \frac{ {{ p }} \cdot {{ r }} }{ {{ q }} } = {{ k }}.$$
  {% if kind == "second" %}
  With $GH = x$ we have $HB = {{ whole - g }} - x$. So ${{ g }}({{ whole - g }} - x) = {{ k }}x$,
  and $x = {{ answer }}$.
  {% else %}
  With $u = AG$ and $v = HB$ this is $uv = {{ k }}({{ whole }} - u - v)$, or
  $(u + {{ k }})(v + {{ k }}) = {{ span }}$. The sum $u + v$ is least when both factors are
  {{ mean_length }}, so that $u = v = {{ mean_length - k }}$. Then
  $GH = {{ whole }} - 2 \cdot {{ mean_length - k }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: q
    feedback: The angle at the moving point stays the same, but the piece that it cuts off does not.
  - answer: rest(g) if kind == 'second' else mean_length - k
    feedback: That is $HB$.
  - answer: value + (g if kind == 'second' else mean_length - k)
    feedback: That is $AH$.
