format: 1
id: parcels-in-pairs
title: Three parcels
topics: [algebra, systems, short]
level: 1.5
minutes: 4

params:
  red: 4..18
  blue: 4..18
  green: 4..18

let:
  rb: red + blue
  bg: blue + green
  rg: red + green
  twice: rb + bg + rg
  total: twice / 2

require:
  - min(abs(red - blue), abs(blue - green), abs(red - green)) >= 2
  - rb % 2 == 0

ask: |
  Three parcels are weighed two at a time. The red and blue parcels weigh {{ rb }} kg together, the
  blue and green parcels {{ bg }} kg, and the red and green parcels {{ rg }} kg. How many kilograms
  does the red parcel weigh?
answer: total - bg
check: "[w for w in 1..rb if (rb - w) + (rg - w) == bg][0]"
plausible: 0 < given < min(rb, rg)
unit: kg
space: 3cm
hint: If you add the three results, how many times is each parcel counted?
insight: The three weighings together count every parcel exactly twice.
solution: |
  Each parcel is in two of the weighings. So ${{ rb }} + {{ bg }} + {{ rg }} = {{ twice }}$ kg is
  twice the weight of all three, and together they weigh {{ total }} kg. The blue and green parcels
  make up {{ bg }} kg of that, so the red parcel weighs ${{ total }} - {{ bg }} = {{ answer }}$ kg.
mistakes:
  - answer: rb / 2
    feedback: That splits {{ rb }} kg evenly, but the red and blue parcels need not weigh the same.
  - answer: twice - bg
    feedback: Adding the three weighings counts each parcel twice. Halve that sum first.
  - answer: total
    feedback: That is the weight of all three parcels. Now take away the blue and green ones.
