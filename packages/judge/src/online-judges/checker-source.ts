import type { Task } from "../task.ts";
import { mazeSource } from "./maze-source.ts";

/**
 * A checker in C++ that accepts any shortest route. It is called as the Kattis format says, which Hydro also knows. It
 * sees one run at a time and so cannot learn a program's ways: the output must be the answer, as at any online judge.
 */
export const checkerSource = (task: Task): string => mazeSource(task) + CHECKER;

const CHECKER = String.raw`
// Each check returns what is wrong, or nothing if the answer is right.

string placeOf(const Maze &maze, int tile) {
  return "row " + to_string(tile / maze.width + BASE) + ", column " + to_string(tile % maze.width + BASE);
}

vector<string> wordsOf(string text) {
  for (char &letter : text) letter = toupper((unsigned char)letter);
  istringstream in(text);
  vector<string> words;
  for (string word; in >> word;) words.push_back(word);
  return words;
}

vector<long long> numbersOf(const string &text) {
  vector<long long> numbers;
  for (const char *at = text.c_str(); *at;) {
    char *end = const_cast<char *>(at) + 1;
    // The limit keeps later sums from overflowing.
    if (isdigit((unsigned char)at[*at == '-'])) numbers.push_back(max(strtoll(at, &end, 10), -1000000000LL));
    at = end;
  }
  return numbers;
}

string checkLength(long long moves, int shortest) {
  if (moves == shortest || ANY_ROUTE) return "";
  return "The route has " + to_string(moves) + " moves, but a shortest one has " + to_string(shortest) + ".";
}

string checkRoute(const Maze &maze, const vector<int> &route, int shortest) {
  if (route.empty() || route[0] != maze.start) return "The route does not begin at " + placeOf(maze, maze.start) + ".";
  for (size_t step = 1; step < route.size(); step++) {
    int from = route[step - 1], to = route[step];
    string name = "Step " + to_string(step);
    if (to < 0) return name + " leaves the maze.";
    if (abs(from / maze.width - to / maze.width) + abs(from % maze.width - to % maze.width) != 1) {
      return name + " goes to " + placeOf(maze, to) + ", which is not a neighbour.";
    }
    if (maze.isWall[to]) return name + " goes into the wall at " + placeOf(maze, to) + ".";
  }
  if (route.back() != maze.goal) return "The route does not end at " + placeOf(maze, maze.goal) + ".";
  return checkLength(route.size() - 1, shortest);
}

string checkPath(const Maze &maze, const string &output, int shortest) {
  vector<long long> numbers = numbersOf(output);
  if (numbers.size() % 2 == 1) return "The numbers are not pairs of a row and a column.";
  vector<int> route;
  for (size_t at = 0; at < numbers.size(); at += 2) {
    route.push_back(maze.tileAt(numbers[at] - BASE, numbers[at + 1] - BASE));
  }
  return checkRoute(maze, route, shortest);
}

string checkLetters(const Maze &maze, const string &output, int shortest) {
  vector<string> words = wordsOf(output);
  size_t next = !words.empty() && words[0] == "YES";
  bool hasCount = next < words.size() && isdigit((unsigned char)words[next][0]);
  if (NEEDS_COUNT && !(next == 1 && hasCount)) return "Expected YES and the number of moves.";
  string count = hasCount ? words[next++] : "";
  vector<int> route(1, maze.start);
  for (; next < words.size(); next++) {
    for (char letter : words[next]) {
      if (LETTERS.find(letter) == string::npos) return "Expected only the letters L, R, U and D.";
      route.push_back(route.back() < 0 ? -1 : maze.beside(route.back(), LETTERS.find(letter)));
    }
  }
  if (hasCount && count != to_string(route.size() - 1)) return "The number before the route is not its length.";
  return checkRoute(maze, route, shortest);
}

// The drawing is the last lines of the output. The ends need no mark.
string checkGrid(const Maze &maze, const string &output, int shortest) {
  istringstream in(output);
  vector<string> lines = linesOf(in);
  while ((int)lines.size() > maze.height && lines.back().empty()) lines.pop_back();
  if ((int)lines.size() < maze.height) return "The drawing has too few rows.";
  Maze drawn = maze;
  string mark;
  int moves = maze.start != maze.goal;
  for (int row = 0; row < maze.height; row++) {
    vector<string> symbols = symbolsOf(lines[lines.size() - maze.height + row]);
    while (!symbols.empty() && symbols.back() == " ") symbols.pop_back();
    if (FLOOR == " " && (int)symbols.size() < maze.width) symbols.resize(maze.width, FLOOR);
    if ((int)symbols.size() != maze.width) return "Row " + to_string(row + BASE) + " has the wrong length.";
    for (int column = 0, tile = row * maze.width; column < maze.width; column++, tile++) {
      if ((symbols[column] == WALL) != maze.isWall[tile]) return "The maze is changed at " + placeOf(maze, tile) + ".";
      if (maze.isWall[tile] || tile == maze.start || tile == maze.goal) continue;
      drawn.isWall[tile] = symbols[column] == FLOOR;
      if (drawn.isWall[tile]) continue;
      if (mark != "" && mark != symbols[column]) return "The route is drawn in more than one symbol.";
      mark = symbols[column];
      moves++;
    }
  }
  vector<int> toGoal = drawn.movesToGoal();
  if (toGoal[maze.start] < 0) return "The drawn route does not join the start to the goal.";
  for (int tile = 0; tile < (int)toGoal.size(); tile++) {
    if (drawn.isWall[tile] || tile == maze.start || tile == maze.goal) continue;
    int joined = 0;
    for (int way = 0; way < 4; way++) joined += maze.beside(tile, way) >= 0 && toGoal[maze.beside(tile, way)] >= 0;
    if (joined < 2) return "The mark at " + placeOf(maze, tile) + " is not on the route.";
  }
  return checkLength(moves, shortest);
}

string check(const Maze &maze, string output) {
  // The answer files have no marker, and must pass too.
  size_t marker = ANSWER_AFTER == "" ? string::npos : output.rfind(ANSWER_AFTER);
  if (marker != string::npos) output.erase(0, marker + ANSWER_AFTER.size());
  int shortest = maze.movesToGoal()[maze.start];
  bool saysNone = NONE != "" && wordsOf(output) == wordsOf(NONE);
  if (shortest < 0) return saysNone ? "" : "There is no route, but the program does not say so.";

  if (ANSWER == "moves" || ANSWER == "cells") {
    vector<long long> numbers = numbersOf(output);
    int expected = shortest + (ANSWER == "cells");
    return numbers == vector<long long>(1, expected) ? "" : "Expected the one number " + to_string(expected) + ".";
  }
  if (saysNone) return "The program says that there is no route, but there is one.";
  if (ANSWER == "path") return checkPath(maze, output, shortest);
  if (ANSWER == "letters") return checkLetters(maze, output, shortest);
  if (ANSWER == "grid") return checkGrid(maze, output, shortest);
  return wordsOf(output) == wordsOf("YES") ? "" : "Expected YES.";
}

// Usage: checker INPUT ANSWER FEEDBACK_FOLDER < OUTPUT. It exits with 42 for a right answer, and 43 for a wrong one.
int main(int count, char **arguments) {
  Maze maze;
  ifstream input(count > 3 ? arguments[1] : "");
  if (!readMaze(input, maze)) return 1;
  ios::sync_with_stdio(false);
  string output;
  for (const string &line : linesOf(cin)) {
    bool isReport = false;
    for (string name : {"@visit ", "@add ", "@path ", "@say "}) isReport |= line.compare(0, name.size(), name) == 0;
    if (!isReport) output += line + "\n";
  }
  replace(output.begin(), output.end(), '\0', '?');
  string fault = check(maze, output);
  if (fault == "") return 42;
  ofstream(string(arguments[3]) + "/judgemessage.txt") << fault << "\n";
  return 43;
}
`;
