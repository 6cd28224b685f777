"""The card solitaire as one would write it in Python: the least cost, and the ways to pay it."""

import sys
from functools import cache


@cache
def best(r: int, w: int, b: int) -> tuple[int, int]:
    options = []
    if r:
        cost, ways = best(r - 1, w, b)
        options.append((cost + 3 * b, ways))
    if w:
        cost, ways = best(r, w - 1, b)
        options.append((cost + 2 * r, ways))
    if b:
        cost, ways = best(r, w, b - 1)
        options.append((cost + w, ways))
    if not options:
        return 0, 1
    least = min(cost for cost, _ in options)
    return least, sum(ways for cost, ways in options if cost == least)


cards = int(sys.argv[1])
sys.setrecursionlimit(10 * cards + 1000)
print(list(best(cards, cards, cards)))
