/* A solver of acwing-844 that reports its steps. Its argument names a mistake to make, or is "grid" to print grids instead. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int h, w, wall[100][100], moves[100][100], queue[10000];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

void show(void) {
  printf("\033[H\033[2J");
  for (int r = 0; r < h; r++, puts(""))
    for (int c = 0; c < w; c++) printf("%s", wall[r][c] ? "##" : moves[r][c] ? ". " : "  ");
  usleep(150000);
}

int main(int count, char **words) {
  const char *mode = count > 1 ? words[1] : "";
  scanf("%d %d", &h, &w);
  for (int i = 0; i < h * w; i++) scanf("%d", &wall[i / w][i % w]);
  int head = 0, tail = 1;
  moves[0][0] = 1;
  while (head < tail) {
    int r = queue[head % 10000] / w, c = queue[head % 10000] % w;
    head++;
    if (!strcmp(mode, "grid")) show();
    else printf("@visit %d %d\n", r, c);
    if (!strcmp(mode, "crash") && head == 3) *(volatile int *)0 = 1;
    while (!strcmp(mode, "hang") && head == 3) continue;
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= h || x < 0 || x >= w || wall[y][x] || (moves[y][x] && strcmp(mode, "unmarked"))) continue;
      moves[y][x] = moves[r][c] + 1;
      queue[tail++ % 10000] = y * w + x;
    }
  }
  printf("%d\n", moves[h - 1][w - 1] - 1);
}
