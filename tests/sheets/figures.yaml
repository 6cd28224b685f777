title: Ready-made figures
spread: false
problems:
  - id: parabola
    answer: 1
    tiers: {easy: }
    figure:
      alt: parabola
      draw:
        - {axes: [[-6, 6], [-6, 6]], style: ruled}
        - {graph: 2 * (x - 1)^2 - 4, label: f, style: arrow}
        - {point: [1, -4], label: V}
  - id: sine
    answer: 1
    tiers: {easy: }
    figure:
      alt: sine
      draw:
        - {axes: [[0, 2*pi], [-2, 2]], step: [pi/2, 1], style: ruled}
        - {graph: 2 * sin(x)}
  - id: degrees
    answer: 1
    tiers: {easy: }
    figure:
      alt: degrees
      draw:
        - {axes: [[0, 360], [-1, 1]], step: 90}
        - {graph: sin(radians(x))}
  - id: asymptotes
    answer: 1
    tiers: {easy: }
    figure:
      alt: asymptotes
      draw:
        - {axes: [[-6, 6], [-6, 6]], style: ruled}
        - {graph: 1 / (x - 2) + 1}
        - {graph: [x == 2, y == 1], style: dashed}
  - id: steps
    answer: 1
    tiers: {easy: }
    figure:
      alt: steps
      draw:
        - {axes: [[-4, 4], [-4, 4]], style: ruled}
        - {graph: floor(x), to: 0}
        - {graph: sqrt(x - 1)}
        - {graph: ln(x)}
  - id: half-plane
    answer: 1
    tiers: {easy: }
    figure:
      alt: half-plane
      draw:
        - {axes: [[-6, 6], [-6, 6]], style: ruled}
        - {graph: y < 2 * x + 1}
  - id: system
    answer: 1
    tiers: {easy: }
    figure:
      alt: system
      draw:
        - {axes: [[-6, 6], [-6, 6]], style: ruled}
        - {graph: [x + y >= 1, y > x^2 - 4]}
  - id: conics
    answer: 1
    tiers: {easy: }
    figure:
      alt: conics
      draw:
        - {axes: [[-6, 6], [-6, 6]], style: ruled}
        - {graph: x^2 / 25 + y^2 / 4 == 1}
        - {graph: y^2 / 9 - x^2 / 4 == 1, style: dashed}
  - id: area
    answer: 1
    tiers: {easy: }
    figure:
      alt: area
      draw:
        - {axes: [[-1, 4], [-1, 5]]}
        - {graph: [4 - (x - 1)^2, x / 2], from: 0, to: 2, style: shaded}
  - id: inequality
    answer: 1
    tiers: {easy: }
    figure:
      alt: inequality
      draw:
        - {number_line: [-5, 5]}
        - {graph: -2 < x <= 3}
  - id: rays
    answer: 1
    tiers: {easy: }
    figure:
      alt: rays
      draw:
        - {number_line: [-10, 10]}
        - {graph: abs(x) > 4}
  - id: eighths
    answer: 1
    tiers: {easy: }
    figure:
      alt: eighths
      draw:
        - {number_line: [0, 2], step: 1/4, numbered: [0, 1, 2]}
        - {point: [3/4, 0], label: A}
  - id: bar
    answer: 1
    tiers: {easy: }
    figure:
      alt: bar
      draw:
        - {fraction_bar: [7, 5]}
  - id: circles
    answer: 1
    tiers: {easy: }
    figure:
      alt: circles
      draw:
        - {fraction_circle: [7, 4]}
  - id: array
    answer: 1
    tiers: {easy: }
    figure:
      alt: array
      draw:
        - {array: [4, 7]}
  - id: clock
    answer: 1
    tiers: {easy: }
    figure:
      alt: clock
      draw:
        - {clock: [4, 35]}
  - id: protractor
    answer: 1
    tiers: {easy: }
    figure:
      alt: protractor
      draw:
        - {protractor: 125}
  - id: cuboid
    answer: 1
    tiers: {easy: }
    figure:
      alt: cuboid
      draw:
        - {cuboid: [8, 3, 5], labels: [8 cm, 3 cm, 5 cm]}
  - id: cubes
    answer: 1
    tiers: {easy: }
    figure:
      alt: cubes
      draw:
        - {cuboid: [4, 2, 3], style: ruled}
  - id: prism
    answer: 1
    tiers: {easy: }
    figure:
      alt: prism
      draw:
        - {prism: [[0, 0], [4, 0], [0, 3]], depth: 9, labels: [4 m, 5 m, 3 m, 9 m]}
  - id: pyramid
    answer: 1
    tiers: {easy: }
    figure:
      alt: pyramid
      draw:
        - {pyramid: [6, 4], labels: [6 ft, 4 ft, 5 ft]}
  - id: cylinder
    answer: 1
    tiers: {easy: }
    figure:
      alt: cylinder
      draw:
        - {cylinder: [3, 10], labels: [3 in, 10 in]}
  - id: cone
    answer: 1
    tiers: {easy: }
    figure:
      alt: cone
      draw:
        - {cone: [5, 12], labels: [5 cm, 12 cm, 13 cm]}
  - id: sphere
    answer: 1
    tiers: {easy: }
    figure:
      alt: sphere
      draw:
        - {sphere: 6, labels: ["", 12 m]}
  - id: box-net
    answer: 1
    tiers: {easy: }
    figure:
      alt: box-net
      draw:
        - {cuboid: [8, 3, 5], labels: [8 cm, 3 cm, 5 cm], style: net}
  - id: prism-net
    answer: 1
    tiers: {easy: }
    figure:
      alt: prism-net
      draw:
        - {prism: [[0, 0], [4, 0], [0, 3]], depth: 9, labels: [4 m, 5 m, 3 m, 9 m], style: net}
  - id: pyramid-net
    answer: 1
    tiers: {easy: }
    figure:
      alt: pyramid-net
      draw:
        - {pyramid: [6, 4], labels: [6 ft, "", 5 ft], style: net}
  - id: cylinder-net
    answer: 1
    tiers: {easy: }
    figure:
      alt: cylinder-net
      draw:
        - {cylinder: [3, 10], labels: [3 in, 10 in], style: net}
  - id: cone-net
    answer: 1
    tiers: {easy: }
    figure:
      alt: cone-net
      draw:
        - {cone: [5, 12], labels: [5 cm, "", 13 cm], style: net}
  - id: bars
    answer: 1
    tiers: {easy: }
    figure:
      alt: bars
      draw:
        - {bars: [12, 6, 18, 8], step: 2, labels: [Cats, Dogs, Fish, Birds], sides: [Pet, Number of students]}
  - id: histogram
    answer: 1
    tiers: {easy: }
    figure:
      alt: histogram
      draw:
        - {histogram: [2, 5, 8, 4, 1], from: 50, step: 10, sides: [Score, Students]}
  - id: dots
    answer: 1
    tiers: {easy: }
    figure:
      alt: dots
      draw:
        - {dot_plot: [1, 2, 2, 3, 3, 3, 5, 8], label: Books read}
  - id: boxes
    answer: 1
    tiers: {easy: }
    figure:
      alt: boxes
      draw:
        - {box_plot: [[10, 25, 30, 45, 60], [20, 22, 25, 35, 40, 42, 55]], step: 5, labels: [A, B]}
  - id: scatter
    answer: 1
    tiers: {easy: }
    figure:
      alt: scatter
      draw:
        - {scatter: [[1, 52], [2, 60], [3, 58], [5, 75], [6, 81], [8, 90]], labels: [Hours of study, Test score]}
        - {graph: 5 * x + 48, style: dashed}
  - id: normal
    answer: 1
    tiers: {easy: }
    figure:
      alt: normal
      draw:
        - {normal: [100, 15], from: 85, to: 120}
  - id: marks
    answer: 1
    tiers: {easy: }
    figure:
      alt: marks
      draw:
        - {polygon: [[0, 0], [6, 0], [3, 4]], marks: [0, 1, 1], labels: [A, B, C]}
        - {angle: [[6, 0], [0, 0], [3, 4]], marks: 2}
        - {angle: [[0, 0], [6, 0], [3, 4]], label: "$(2x + 5)^\\circ$"}
  - id: crowd
    answer: 1
    tiers: {easy: }
    figure:
      alt: crowd
      draw:
        - {axes: [[-4, 4], [-4, 4]]}
        - {point: [k / 4, 1], for: {k: 1..4}, label: "$P_{{k}}$"}
  - id: columns
    answer: 1
    ask: |
      {{ [347, 85] | column(sign="-") }} {{ terms | column }} {{ [347, 26] | column(sign="*") }}
      {{ [861, 7] | long_division }} {{ terms | column(worked=true) }} {{ [347, 26] | column(sign="*", worked=true) }}
      {{ [8613, 42] | long_division(worked=true) }} {{ share | long_division(worked=true) }}
    let: {terms: [12.5, 3.75, 8], share: [7.45, 5]}
  - section: Blanks
    problems:
      - {id: blanks, count: 3, params: {a: 2..9}, instruction: Fill in., ask: "$\\dfrac{3}{4} = \\dfrac{___}{ {{ 4 * a }} }$", answer: 3 * a}
      - {id: worded, ask: There are ___ inches in 3 feet., answer: 36}
