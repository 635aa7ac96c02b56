"""A solver for acwing-844 that asks for the name of a file, and waits for Enter at the end."""
with open(input("File name: ")) as file:
    height, width, *tiles = map(int, file.read().split())
moves, queue = {(0, 0): 0}, [(0, 0)]
for r, c in queue:
    for nr, nc in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= nr < height and 0 <= nc < width and not tiles[nr * width + nc] and (nr, nc) not in moves:
            moves[nr, nc] = moves[r, c] + 1
            queue.append((nr, nc))
print("最少步数：", moves.get((height - 1, width - 1), "无解"), "已访问：", len(queue))
input("Press Enter to exit")
