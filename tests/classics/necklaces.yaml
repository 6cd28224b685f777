# Necklaces and bracelets, by Burnside's lemma, by listing, and by the classical formulas.
id: necklaces
params:
  n: 1..7
  k: 1..3
let:
  necklaces: sum(totient(d) * k ^ (n / d) for d in divisors(n)) / n
  bracelets: necklaces / 2 + (k ^ ((n + 1) / 2) / 2 if n % 2 == 1 else (k + 1) * k ^ (n / 2) / 4)
  groups: "[ring_rotations(n), ring_symmetries(n)]"
parts:
  counted:
    answer: "[count_colorings(group, k) for group in groups]"
    check: "[necklaces, bracelets]"
  listed:
    answer: "[len(t for t in tuples(1..k, n) if is_canonical(t, group)) for group in groups]"
    check: "[necklaces, bracelets]"
  by_counts:
    answer: "[sum(count_colorings_with(group, [c - 1 for c in cs]) for cs in compositions(n + k, k)) for group in groups]"
    check: "[necklaces, bracelets]"
