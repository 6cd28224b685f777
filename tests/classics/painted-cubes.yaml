# Known counts for a cube and for boards. Eight queens have 92 solutions, of which 12 differ.
id: painted-cubes
let:
  parts: "['faces', 'vertices', 'edges']"
  queens(row): >-
    [[]] if row == 0 else
    [q + [c] for q in queens(row - 1) for c in 0..7 if all(d != c and abs(d - c) != row - 1 - r for r, d in enumerate(q))]
  square: board_symmetries(8, 8)
parts:
  rotations:
    answer: "[count_colorings(cube_rotations(part), k) for k in [2, 3] for part in parts]"
    check: "[10, 23, 218, 57, 333, 22815]"
  mirrors:
    answer: "[count_colorings(cube_symmetries(part), 2) for part in parts]"
    check: "[10, 22, 144]"
  dice:
    answer: >-
      [count_colorings_with(cube_rotations('faces'), repeat(1, 6)),
      len(set(canonical(t, cube_rotations('faces')) for t in permutations(1..6) if all(t[f] + t[5 - f] == 7 for f in 0..2)))]
    check: "[30, 2]"
  tetrahedron:
    answer: count_colorings(symmetries([[1, 2, 0, 3], [0, 2, 3, 1]]), 4)
    check: 36
  boards:
    answer: >-
      [count_colorings(board_symmetries(n, n), 2) for n in 1..4] + [count_colorings(board_rotations(n, n), 2) for n in 1..4]
      + [count_colorings(board_symmetries(2, 3), 2), count_colorings(board_rotations(2, 3), 2)]
    check: "[2, 6, 102, 8548, 2, 6, 140, 16456, 24, 36]"
  queens:
    answer: "[len(queens(8)), len(set(canonical([q[i // 8] == i % 8 for i in 0..63], square) for q in queens(8)))]"
    check: "[92, 12]"
