format: 1
title: Geometry
instructions: Show your working, and write each answer on its line. Figures need not be to scale.

problems:
  - section: Angles
    space: 1.5cm
    problems:
      - bend-between-parallels
      - crossing-chords-angle
  - section: Lengths, areas and volumes
    space: 2cm
    problems:
      - notched-card-perimeter
      - open-box-volume
      - trapezoid-four-sides
      - rectangle-under-roof
      - tethered-goat
