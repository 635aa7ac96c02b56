"""A recursive backtracker with thin walls. It takes its width and its height in cells as arguments."""
import random
import sys

width, height = map(int, sys.argv[1:3])
across = [["---"] * width for _ in range(height + 1)]
down = [["|"] * (width + 1) for _ in range(height)]
seen = set()


def carve(r, c):
    seen.add((r, c))
    for nr, nc in random.sample([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)], 4):
        if 0 <= nr < height and 0 <= nc < width and (nr, nc) not in seen:
            if nr == r:
                down[r][max(c, nc)] = " "
            else:
                across[max(r, nr)][c] = "   "
            carve(nr, nc)


carve(0, 0)
for r in range(height + 1):
    print("+" + "+".join(across[r]) + "+")
    if r < height:
        print("   ".join(down[r]))
