# The listing is never written out.
id: steps
params: {n: 1..100000}
cases: {rare: n % 60 == 0, common: n % 60 != 0}
answer: n
require: ["len(tuples(1..8, 5)) > 0"]
