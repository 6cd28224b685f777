# One problem for each kind of value.
title: From remainders to integrals
seed: 13
problems:
  - id: remainder
    params: {n: 200..900, d: 3..9}
    let: {q: n // d, r: n % d}
    ask: Divide {{ n }} by {{ d }}. Give the remainder too.
    key: "{{ q }} R {{ r }}"
  - id: arrival
    params: {h: 9..11, m: "range(5, 55, 5)", lasts: "range(65, 140, 5)"}
    let: {leaves: "time(h, m, 'am')"}
    ask: A train leaves at {{ leaves }} and takes {{ lasts }} minutes. When does it arrive?
    answer: leaves + lasts
  - id: shares
    params: {a: 1..9, b: 2..15, k: 2..6}
    require: gcd(a, b) == 1
    let: {cats: k * a, dogs: k * b}
    ask: A shelter has {{ cats }} cats and {{ dogs }} dogs. Simplify the ratio of cats to dogs.
    key: "{{ cats }}:{{ dogs }}"
    form: lowest-terms
  - id: price
    params: {each: [0.75, 2.10, 1.35], n: 3..9}
    ask: One pen costs \${{ each }}. What do {{ n }} pens cost?
    answer: each * n
    unit: $
  - id: place-value
    params: {n: 1011..9899}
    ask: Write {{ n }} in expanded form.
    answer: n
    form: expanded
  - id: mixed
    params: {w: 1..6, top: [1, 3], n: 1..4}
    let: {sum: w + n}
    ask: Add ${{ w }}\frac{ {{ top }} }{4} + {{ n }}$.
    key: "{{ sum }} {{ top }}/4"
  - id: base
    params: {n: 30..120}
    ask: Write {{ n }} in base 5.
    answer: numeral(n, 5)
  - id: inequality
    params: {a: 2..6, edge: -5..5, b: 1..9}
    let: {c: b - a * edge}
    ask: Solve ${{ b }} - {{ a }}x < {{ c }}$.
    key: x > {{ edge }}
    mistakes:
      - {key: "x < {{ edge }}", feedback: Dividing by a negative number turns the sign round.}
  - id: line
    params: {m: [-3..-1, 2..4], b: [-6..-1, 1..6]}
    let: {y1: m + b}
    ask: A line has slope ${{ m }}$ and passes through $(1, {{ y1 }})$. Find its equation.
    key: y = {{ m }}x + {{ b }}
    form: slope-intercept
  - id: system
    params: {p: -4..5, q: 1..6}
    let: {s: p + q, t: p - 2 * q}
    ask: Solve $x + y = {{ s }}$ and $x - 2y = {{ t }}$.
    key: x = {{ p }}, y = {{ q }}
  - id: powers
    params: {a: [4, 10, 14], b: [6, 18], m: 2..5, n: 3..6}
    variables: {x: 1..6, y: 1..6}
    let: {f: -a * x^m * y / (b * x * y^n)}
    ask: Simplify ${{ f }}$.
    answer: f
    form: simplified
  - id: factoring
    params: {a: 1..6, b: -7..-1}
    variables: {x: -9..9}
    let: {f: expand(2 * (x + a) * (x + b))}
    ask: Factor ${{ f }}$.
    answer: f
    form: factored
  - id: complex-roots
    params: {a: 1..4, b: 1..5}
    let: {f: expand((x - a)^2 + b^2)}
    ask: Solve ${{ f }} = 0$.
    answer: solve_complex(f, x)
  - id: cosine
    params: {angle: [30, 45, 120, 135, 150, 210, 225]}
    ask: Find $\cos {{ angle }}^\circ$ exactly.
    answer: cos(radians(angle))
  - id: doubling
    params: {n: [5, 7, 11, 13, 20]}
    ask: Solve $2^t = {{ n }}$ to three significant figures.
    answer: log(n, 2)
    significant: 3
  - id: work
    params: {force: [26, 52, 65], d: [25, 40, 50]}
    let: {joules: force * d}
    ask: A force of {{ force }} N moves a crate {{ d }} m. How much work is done?
    key: "{{ joules }} J"
  - id: inverse
    params: {a: 2..5, b: 1..4}
    let: {m: "matrix([[a, b], [1, 3]])"}
    ask: Find the inverse of ${{ m }}$.
    answer: inverse(m)
  - id: vector
    params: {a: 2..5, b: -4..-1}
    let: {u: "vector([a, b, 1])"}
    ask: Find $3\mathbf{u} - \langle 1, 1, 1 \rangle$, where $\mathbf{u} = {{ u }}$.
    answer: 3 * u - vector([1, 1, 1])
  - id: slope
    params: {a: 2..5, b: 2..4}
    let: {f: "formula(x^2 * e^(a * x) + sin(b * x))", slope: "diff(f, x)"}
    ask: Differentiate $f(x) = {{ f }}$.
    key: f'(x) = {{ slope }}
  - id: integral
    params: {a: 2..6, b: 1..5}
    let: {f: "formula(a * x^2 + b / x)"}
    ask: Find $\displaystyle\int \left({{ f }}\right) dx$.
    answer: antiderivative(f, x)
  - id: normal
    params: {top: 105..130}
    ask: Scores are normal, with mean 100 and standard deviation 15. What share is below {{ top }}, to four places?
    answer: normal_cdf(top, 100, 15)
    places: 4
