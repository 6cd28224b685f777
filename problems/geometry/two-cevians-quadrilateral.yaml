format: 1
id: two-cevians-quadrilateral
title: The fourth piece
topics: [geometry, cevians, area-ratios, three-digit, short]
level: 3.3
minutes: 8

params:
  p: 1..5
  q: 1..5
  r: 1..5
  s: 1..5
  scale: 1..3

require:
  - gcd(p, q) == 1 and gcd(r, s) == 1
  - p * s != q * r and p * r != q * s
  - max(p / q, q / p, r / s, s / r) <= 3
  - 30 <= total <= 600

let:
  # Triangles ABP, BCP and CAP have areas in the ratio wc : wa : wb.
  common: gcd([p * r, p * s, q * r])
  wc: p * r / common
  wa: p * s / common
  wb: q * r / common
  parts_in_all: wa + wb + wc
  total: scale * parts_in_all * lcm(denominator(wa * d_share), denominator(wb * e_share))
  d_share: q / (p + q)
  e_share: s / (r + s)
  bcp: total * wa / parts_in_all
  cap: total * wb / parts_in_all
  pdc: bcp * d_share
  pec: cap * e_share
  A: "[4, 7]"
  B: "[0, 0]"
  C: "[10, 0]"
  mix(U, V, t): "[U[k] + t * (V[k] - U[k]) for k in 0..1]"
  cross(U, V, W): (V[0] - U[0]) * (W[1] - U[1]) - (V[1] - U[1]) * (W[0] - U[0])
  D: mix(B, C, p / (p + q))
  E: mix(A, C, r / (r + s))
  P: mix(A, D, cross(B, E, A) / (cross(B, E, A) - cross(B, E, D)))
  # The label of P goes on the bisector of angle APB.
  size(U): round(sqrt(U[0]^2 + U[1]^2), 3)
  toward(U): "[(U[k] - P[k]) / size([U[0] - P[0], U[1] - P[1]]) for k in 0..1]"
  gap: "[toward(A)[k] + toward(B)[k] for k in 0..1]"

statement: |
  Triangle $ABC$ has area {{ total }}. Point $D$ is on side $BC$ with $BD : DC = {{ p }} : {{ q }}$.
  Point $E$ is on side $AC$ with $AE : EC = {{ r }} : {{ s }}$. Segments $AD$ and $BE$ meet at $P$.

figure:
  alt: Triangle ABC with segments AD and BE crossing at P. Quadrilateral PDCE is shaded.
  draw:
    - polygon: [P, D, C, E]
      style: shaded
    - polygon: [A, B, C]
      labels: [A, B, C]
    - line: [A, D]
    - line: [B, E]
    - {point: D, label: D, side: below}
    - {point: E, label: E, side: above-right}
    - point: P
    - {text: P, at: "[P[k] + 0.55 * gap[k] / size(gap) for k in 0..1]"}

ask: What is the area of quadrilateral $PDCE$?
type: integer
answer: pdc + pec
check: total * (cross(P, D, C) + cross(P, C, E)) / cross(A, B, C)
plausible: 0 < given < total
space: 5cm
hint: Draw $PC$, and compare the areas of triangles $ABP$, $BCP$ and $CAP$.
insight: The two ratios on the sides are also ratios of areas of the three triangles around $P$.
solution: |
  Draw $PC$, and write $[XYZ]$ for the area of triangle $XYZ$. Triangles $ABP$ and $CAP$ share the
  base $AP$, and their heights are in the ratio $BD : DC$. So $[ABP] : [CAP] = {{ p }} : {{ q }}$.
  In the same way, $[ABP] : [BCP] = AE : EC = {{ r }} : {{ s }}$. Together these give
  $[ABP] : [BCP] : [CAP] = {{ wc }} : {{ wa }} : {{ wb }}$. The three areas add up to {{ total }},
  so $[BCP] = {{ bcp }}$ and $[CAP] = {{ cap }}$.

  Triangles with the same height have areas in the ratio of their bases. So
  $[PDC] = {{ d_share }} \cdot {{ bcp }} = {{ pdc }}$ and
  $[PEC] = {{ e_share }} \cdot {{ cap }} = {{ pec }}$. The quadrilateral has area
  ${{ pdc }} + {{ pec }} = {{ answer }}$.
mistakes:
  - answer: total - bcp - cap
    feedback: That is the area of triangle $ABP$, on the other side of $P$.
  - answer: bcp + cap
    feedback: That includes triangles $BDP$ and $APE$, which are outside the quadrilateral.
  - answer: pdc
    feedback: That is only triangle $PDC$. Add triangle $PEC$.
