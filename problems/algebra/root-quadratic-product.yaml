format: 1
id: root-quadratic-product
title: A product over the roots
topics: [algebra, complex-numbers, polynomials, precalculus, three-digit, short]
level: 3.7
minutes: 7

params:
  n: 4..5
  factor_of: [[0, 4], [1, 1], [-1, 1], [-2, 2], [2, 2], [0, 2]]
  a: [-3, -1, 2]
  b: [-2, 3, 4]
  c: [-5, 3, 7]

let:
  s: factor_of[0]
  t: factor_of[1]
  w: (-s + sqrt(4 * t - s^2) * i) / 2
  at(z): z^n + a * z^3 + b * z + c
  image: at(w)
  value: re(image)^2 + im(image)^2
  # The eigenvalues of this matrix are the roots.
  M: >-
    matrix([[1 if k == j + 1 else 0 for k in 0..n - 1] for j in 0..n - 2] + [slice([-c, -b, 0, -a, 0], 0, n)])
  I: matrix([[1 if k == j else 0 for k in 1..n] for j in 1..n])

require:
  - 12 <= value <= 999 and im(image) != 0 and re(image) != 0

ask: |
  The polynomial ${{ tidy(expr="x^n + a*x^3 + b*x + c") }}$ has the complex roots
  $r_1, r_2, r_3, r_4{% if n == 5 %}, r_5{% endif %}$. What is
  $$\prod_{k=1}^{{n}} \left(r_k^2{% if s != 0 %} + {{ s }}r_k{% endif %} + {{ t }}\right)?$$
answer: value
check: det(M^2 + s * M + t * I)
type: integer
space: 5cm
hint: Factor the quadratic over the complex numbers.
insight: A product of the numbers $w - r_k$ is just the value of the polynomial at $w$.
solution: |
  Call the polynomial $P(x) = (x - r_1) \cdots (x - r_{{n}})$, and let $w = {{ w }}$. Each factor of
  the product is $(w - r_k)(\overline{w} - r_k)$, so the product is $P(w)P(\overline{w})$. The
  coefficients are real, so this is $|P(w)|^2$. Substituting gives $P(w) = {{ image }}$, and the
  square of its absolute value is {{ answer }}.
mistakes:
  - answer: abs(re(image^2))
    feedback: The two values of the polynomial are conjugates. Their product is a sum of squares.
  - answer: re(at(-w))^2 + im(at(-w))^2
    feedback: Check the signs of the roots of the quadratic.
  - answer: c^2 + t^n
    feedback: That keeps only the first and last terms of each factor. The cross terms matter.
