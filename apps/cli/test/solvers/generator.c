/* A backtracker that reads a height and a width in tiles. A test defines the macro for its mistake. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int height, width;
static char floor_at[2001][2001];

static void carve(int r, int c) {
  static const int DOWN[] = {0, 1, 0, -1}, ACROSS[] = {1, 0, -1, 0};
  floor_at[r][c] = 1;
  for (int first = rand() % 4, turn = 0; turn < 4; turn++) {
    int d = (first + turn) % 4, nr = r + 2 * DOWN[d], nc = c + 2 * ACROSS[d];
    if (nr < 0 || nr >= height || nc < 0 || nc >= width || floor_at[nr][nc]) continue;
    floor_at[r + DOWN[d]][c + ACROSS[d]] = 1;
    carve(nr, nc);
  }
}

int main(void) {
  printf("Rows and columns: ");
  scanf("%d %d", &height, &width);
#ifndef UNSEEDED
  srand(time(NULL));
#endif
  carve(1, 1);
#ifdef LOOP
  if (width > 7) floor_at[1][2] = floor_at[2][1] = floor_at[2][3] = floor_at[3][2] = 1;
#endif
  floor_at[1][0] = floor_at[height - 2][width - 1] = 1;
  for (int r = 0; r < height; r++) {
    for (int c = 0; c < width; c++) putchar(floor_at[r][c] ? ' ' : '#');
    putchar('\n');
  }
}
