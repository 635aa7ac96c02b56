/* A solver for every exercise, which shares nothing with Bearings. Usage: solver EXERCISE [MISTAKE] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 1000, SMALL_QUEUE = 1000 };

static const char *exercise, *mistake;
static int height, width, start, goal;
static char wall[SIDE * SIDE];
static int seen[SIDE * SIDE], parent[SIDE * SIDE], queue[SIDE * SIDE], route[SIDE * SIDE];

static int is(const char *name) { return strcmp(exercise, name) == 0; }
static int makes(const char *name) { return strcmp(mistake, name) == 0; }

static int number(void) {
  int value;
  if (scanf("%d", &value) != 1) exit(3);
  return value;
}

static int place(void) {
  int row = number() - 1;
  return row * width + number() - 1;
}

static void read_maze(void) {
  height = is("poj-3984") ? 5 : number();
  width = is("poj-3984") || is("acwing-1076") || is("luogu-p1746") ? height : number();
  if (makes("swapped-sides")) {
    int first = height;
    height = width;
    width = first;
  }
  goal = height * width - 1;
  if (is("abc007-c")) start = place(), goal = place();
  char solid = is("baekjoon-2178") ? '0' : '1';
  for (int cell = 0; cell < height * width; cell++) {
    int symbol;
    do symbol = getchar(); while (symbol == ' ' || symbol == '\n');
    wall[cell] = symbol == solid || symbol == '#';
    if (symbol == 'A') start = cell;
    if (symbol == 'B') goal = cell;
  }
  if (is("luogu-p1746")) start = place(), goal = place();
}

/* Right, down, left, up. -1 is a wall or the outside. */
static int step(int cell, int direction) {
  int row = cell / width + (direction == 1) - (direction == 3);
  int column = cell % width + (direction == 0) - (direction == 2);
  if (row < 0 || row >= height || column < 0 || column >= width) return -1;
  return wall[row * width + column] && !makes("no-walls") ? -1 : row * width + column;
}

static void breadth_first(void) {
  int head = 0, tail = 0;
  for (queue[tail++] = start; head < tail; head++) {
    for (int direction = 0; direction < (makes("two-directions") ? 2 : 4); direction++) {
      int next = step(queue[head], direction);
      if (next < 0 || seen[next]) continue;
      if (makes("small-queue") && tail == SMALL_QUEUE) abort();
      seen[next] = 1;
      parent[next] = queue[head];
      queue[tail++] = next;
    }
  }
}

static void depth_first(void) {
  for (int cell = start; !seen[goal];) {
    int next = -1;
    for (int direction = 0; direction < 4 && (next < 0 || seen[next]); direction++) next = step(cell, direction);
    if (next >= 0 && !seen[next]) seen[next] = 1, parent[next] = cell, cell = next;
    else if (cell == start) return;
    else cell = parent[cell];
  }
}

int main(int count, char **arguments) {
  exercise = arguments[1];
  mistake = count > 2 ? arguments[2] : "";
  read_maze();
  seen[start] = 1;
  if (makes("depth-first")) depth_first();
  else breadth_first();
  if (!seen[goal]) {
    while (makes("endless")) continue;
    puts(is("cses-1193") ? "NO" : "-1");
    return 0;
  }

  int moves = 0;
  for (int cell = goal; cell != start; cell = parent[cell]) route[moves++] = cell;
  route[moves] = start;
  if (is("cses-1193")) {
    printf("YES\n%d\n", moves);
    for (int i = moves; i > 0; i--) {
      int down = route[i - 1] / width - route[i] / width;
      putchar(down > 0 ? 'D' : down < 0 ? 'U' : route[i - 1] > route[i] ? 'R' : 'L');
    }
    putchar('\n');
  } else if (is("poj-3984") || is("acwing-1076")) {
    for (int i = moves; i >= 0; i--) printf(is("poj-3984") ? "(%d, %d)\n" : "%d %d\n", route[i] / width, route[i] % width);
  } else {
    printf("%d\n", moves + (is("baekjoon-2178") || is("openjudge-3752") || makes("cells")));
  }
  return 0;
}
