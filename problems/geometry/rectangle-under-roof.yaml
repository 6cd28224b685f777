format: 1
id: rectangle-under-roof
title: A rectangle in a triangle
topics: [geometry, similarity, short]
level: 2.7
minutes: 6

params:
  ratio: 2..4
  tall: 2..12
  height: tall + 2..36

require:
  - is_integer(base)
  - base <= 72
  - height / 4 <= tall <= 2 * height / 3
  - 3 * base >= 2 * height
  - base <= 4 * height

let:
  wide: ratio * tall
  base: wide * height / (height - tall)
  A: "[2 * base / 5, height]"
  B: "[0, 0]"
  C: "[base, 0]"
  left_at(y): A[0] * y / height
  right_at(y): base + (A[0] - base) * y / height
  product: base * height
  slope: ratio * height
  total: base + slope

statement: |
  Triangle $ABC$ has base $BC = {{ base }}$ cm and height {{ height }} cm. Rectangle $PQRS$ has side
  $PQ$ on $BC$, $R$ on $AC$ and $S$ on $AB$, and $PQ = {{ ratio }} \cdot QR$.

figure:
  alt: Triangle ABC with a shaded rectangle PQRS standing on BC. R is on AC and S is on AB.
  draw:
    - polygon:
        - "[left_at(tall), 0]"
        - "[right_at(tall), 0]"
        - "[right_at(tall), tall]"
        - "[left_at(tall), tall]"
      style: shaded
    - polygon: [A, B, C]
      labels: [A, B, C]
    - {point: "[left_at(tall), 0]", label: P, side: below}
    - {point: "[right_at(tall), 0]", label: Q, side: below}
    - {point: "[right_at(tall), tall]", label: R, side: above-right}
    - {point: "[left_at(tall), tall]", label: S, side: above-left}

ask: What is the area of the rectangle, in square centimeters?
answer: wide * tall
check: >-
  [y * (right_at(y) - left_at(y)) for y in 1..height if right_at(y) - left_at(y) == ratio * y][0]
plausible: 0 < given < base * height / 2
unit: cm²
space: 4cm
hint: Compare the small triangle above the rectangle with the whole triangle.
insight: The triangle above the rectangle is similar to the whole triangle.
solution: |
  Let $QR = x$, so that $SR = {{ ratio }}x$. Since $SR$ is parallel to $BC$, triangle $ASR$ is
  similar to triangle $ABC$. Its height is ${{ height }} - x$, so
  $$\frac{ {{ ratio }}x }{ {{ base }} } = \frac{ {{ height }} - x }{ {{ height }} }.$$
  Then ${{ slope }}x = {{ product }} - {{ base }}x$, so ${{ total }}x = {{ product }}$ and
  $x = {{ tall }}$. The area is ${{ wide }} \cdot {{ tall }} = {{ answer }}$ cm².
mistakes:
  - answer: tall
    feedback: That is the length of $QR$. Multiply it by $PQ$ to get the area.
  - answer: tall^2
    feedback: That is the area of a square on $QR$. Side $PQ$ is longer than $QR$.
  - answer: 2 * (wide + tall)
    feedback: That is the perimeter of the rectangle, not its area.
