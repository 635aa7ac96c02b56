/* A course project for acwing-844's input. A test defines the macros for its habits and its mistakes. */
#include <stdio.h>
#include <stdlib.h>

static int height, width, wall[100][100], moves[100][100], visits;
static const int DOWN[] = {0, 1, 0, -1}, ACROSS[] = {1, 0, -1, 0};
static FILE *in, *out;

static int is_floor(int r, int c) { return r >= 0 && r < height && c >= 0 && c < width && !wall[r][c]; }

/* From the goal, so that the route can be read off from the start. A tile that is not reached keeps 0. */
static void search(void) {
  static int queue[10000];
  int tail = 0;
  queue[tail++] = height * width - 1;
  moves[height - 1][width - 1] = 1;
  for (int head = 0; head < tail && !moves[0][0]; head++, visits++) {
    int r = queue[head] / width, c = queue[head] % width;
    fprintf(head % 2 ? stdout : stderr, "@visit %d %d\n", r, c);
    for (int d = 0; d < 4; d++) {
      int nr = r + DOWN[d], nc = c + ACROSS[d];
      if (is_floor(nr, nc) && !moves[nr][nc]) moves[nr][nc] = moves[r][c] + 1, queue[tail++] = nr * width + nc;
    }
  }
}

static void draw(void) {
  for (int r = 0, c = 0, step = 0; step < moves[0][0]; step++) {
    int d = 0;
    while (d < 3 && !(is_floor(r + DOWN[d], c + ACROSS[d]) && moves[r + DOWN[d]][c + ACROSS[d]] == moves[r][c] - 1)) d++;
#ifdef GAP
    if (step != 3)
#endif
      wall[r][c] = 2;
    r += DOWN[d], c += ACROSS[d];
  }
  /* In GBK, these are the two columns of a filled square and of a star. */
  const char *symbols[] = {"  ", "\xa1\xf6", "\xa1\xee"};
  for (int r = -1; r <= height; r++) {
    for (int c = -1; c <= width; c++) fputs(symbols[r < 0 || r == height || c < 0 || c == width ? 1 : wall[r][c]], out);
    fputc('\n', out);
  }
}

static void solve(void) {
  printf("Enter 2 sizes and the maze: ");
  if (fscanf(in, "%d %d", &height, &width) != 2) exit(2);
  for (int i = 0; i < height * width; i++) fscanf(in, "%d", &wall[i / width][i % width]);
  search();
  if (!moves[0][0]) {
    /* "No solution", in GBK. */
    fputs("\xce\xde\xbd\xe2\n", out);
    return;
  }
#ifdef DRAWS
  draw();
#else
#ifdef COUNTS_CELLS
  moves[0][0]++;
#endif
  fprintf(out, "Shortest path: %d steps (visited %d cells)\n", moves[0][0] - 1, visits);
#endif
}

#ifdef VOID_MAIN
void main(void) {
#else
int main(void) {
#endif
  in = stdin, out = stdout;
#ifdef FILES
  in = fopen("maze.txt", "r"), out = fopen("result.txt", "w");
  if (in == NULL) puts("Cannot open maze.txt"), exit(1);
#endif
#ifdef MENU
  for (int choice = 1; choice != 0;) {
    printf("1. Solve a maze\n2. Help\n0. Quit\n> ");
    choice = 2;
    scanf("%d", &choice);
    if (choice == 1) solve();
  }
#else
  solve();
#endif
  printf("Press 0 to exit\n");
}
