format: 1
id: open-box-volume
title: A box from a sheet
topics: [geometry, solids, volume, short]
level: 1.4
minutes: 3

params:
  long: 12..24
  wide: 9..18
  cut: 2..5

require:
  - long >= wide + 2
  - floor_wide >= 3
  - floor_wide <= 10
  - 8 * cut >= long

let:
  floor_long: long - 2 * cut
  floor_wide: wide - 2 * cut

statement: |
  A rectangular sheet of cardboard is {{ long }} cm by {{ wide }} cm. A square of side {{ cut }} cm
  is cut from each corner, and the flaps are folded straight up to make an open box.

figure:
  alt: >-
    A sheet {{ long }} cm by {{ wide }} cm, with a shaded square of side {{ cut }} cm in each corner
    and dashed fold lines between the squares.
  draw:
    - polygon: ["[x, y]", "[x + cut, y]", "[x + cut, y + cut]", "[x, y + cut]"]
      for:
        x: "[0, long - cut]"
        y: "[0, wide - cut]"
      style: shaded
    - polygon: ["[0, 0]", "[long, 0]", "[long, wide]", "[0, wide]"]
      sides: ["{{ long }} cm", "", "", "{{ wide }} cm"]
    - polygon: ["[cut, cut]", "[long - cut, cut]", "[long - cut, wide - cut]", "[cut, wide - cut]"]
      style: dashed
    - text: "{{ cut }} cm"
      at: "[long, wide - cut / 2]"
      side: right

ask: What is the volume of the box, in cubic centimeters?
answer: floor_long * floor_wide * cut
# Each unit square of the sheet that is not on a flap or a corner carries a column of cubes.
check: >-
  sum(cut for x in 1..long for y in 1..wide
  if min(x, y, long + 1 - x, wide + 1 - y) > cut)
plausible: given > 0
unit: cm³
space: 2cm
hint: Find the length and width of the dashed rectangle. How tall is each flap?
insight: Each side of the sheet loses a square at both ends, and the square's side is the height.
solution: |
  The base of the box is the dashed rectangle. Each side of the sheet loses {{ cut }} cm at both
  ends, so the base is ${{ long }} - 2 \times {{ cut }} = {{ floor_long }}$ cm long and
  ${{ wide }} - 2 \times {{ cut }} = {{ floor_wide }}$ cm wide. The flaps stand {{ cut }} cm tall.
  The volume is ${{ floor_long }} \times {{ floor_wide }} \times {{ cut }} = {{ answer }}$ cm³.
mistakes:
  - answer: (long - cut) * (wide - cut) * cut
    feedback: A square is cut from both ends of each side, so subtract its side twice.
  - answer: long * wide - 4 * cut^2
    feedback: That is the area of the cardboard that is left. The question asks for the volume.
  - answer: floor_long * floor_wide
    feedback: That is the area of the base. Multiply it by the height of the box.
