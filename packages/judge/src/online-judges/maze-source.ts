import { routeSymbol } from "../answers/answer.ts";
import type { Task } from "../task.ts";

/** Users' text as a C++ literal. Octal escapes keep quotes, line ends and trigraphs from meaning anything. */
function literal(text: string): string {
  const octal = (character: string): string =>
    encodeURIComponent(character).replace(
      /%(..)/g,
      (_, hex) => `\\${Number.parseInt(hex, 16).toString(8).padStart(3, "0")}`,
    );
  return `"${text.replace(/[^ -~]|["\\?]/gu, (character) => (character === "\n" ? "\\n" : octal(character)))}"`;
}

function constantsOf(task: Task): string {
  const { layout, tiles, sizes, border } = task;
  const texts = {
    FORM: layout.text,
    ...{ WALL: tiles.wall, FLOOR: tiles.floor, START: tiles.ends?.[0] ?? "", GOAL: tiles.ends?.[1] ?? "" },
    ...{ SEPARATOR: tiles.separator, ROUTE: routeSymbol(task) },
    ...{ ANSWER: task.answer, ANSWER_AFTER: task.answerAfter ?? "", NONE: task.none ?? "" },
    STEP: layout.exercise?.step ?? "{r} {c}",
  };
  const numbers = {
    ...{ BASE: layout.base, BORDER: border, ANY_ROUTE: +task.anyRoute },
    NEEDS_COUNT: +(layout.exercise?.answer === "letters"),
    ...{ LEAST_HEIGHT: sizes.least.height + 2 * border, MOST_HEIGHT: sizes.most.height + 2 * border },
    ...{ LEAST_WIDTH: sizes.least.width + 2 * border, MOST_WIDTH: sizes.most.width + 2 * border },
  };
  return [
    ...Object.entries(texts).map(([name, text]) => `const string ${name} = ${literal(text)};`),
    ...Object.entries(numbers).map(([name, number]) => `const int ${name} = ${number};`),
  ].join("\n");
}

/** The beginning of each C++ program in a package: it reads the task's input, and searches the maze. */
export const mazeSource = (task: Task): string => String.raw`// Written by Bearings. It needs only C++11.
#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// The exercise. An empty NONE means that every maze has a route.
${constantsOf(task)}

// A tile is row * width + column. The directions are in the order of LETTERS.
const string LETTERS = "UDLR";
struct Maze {
  int height = 0, width = 0, start = -1, goal = -1;
  vector<char> isWall;

  // Each of these two gives -1 outside the maze.
  int tileAt(long long row, long long column) const {
    return row < 0 || row >= height || column < 0 || column >= width ? -1 : row * width + column;
  }
  int beside(int tile, int way) const {
    return tileAt(tile / width + (way == 1) - (way == 0), tile % width + (way == 3) - (way == 2));
  }

  // By breadth-first search: the fewest moves from each tile to the goal, or -1.
  vector<int> movesToGoal() const {
    vector<int> moves(isWall.size(), -1), queue(1, goal);
    moves[goal] = 0;
    for (size_t head = 0; head < queue.size(); head++) {
      for (int way = 0; way < 4; way++) {
        int next = beside(queue[head], way);
        if (next < 0 || isWall[next] || moves[next] >= 0) continue;
        moves[next] = moves[queue[head]] + 1;
        queue.push_back(next);
      }
    }
    return moves;
  }
};

vector<string> linesOf(istream &in) {
  vector<string> lines;
  for (string line; getline(in, line); lines.push_back(line)) {
    if (!line.empty() && line.back() == '\r') line.pop_back();
  }
  return lines;
}

// The symbols of a row: its fields if something separates them, or else its UTF-8 characters.
vector<string> symbolsOf(string row) {
  vector<string> symbols;
  if (SEPARATOR == "") {
    for (char byte : row) {
      if ((byte & 0xC0) == 0x80 && !symbols.empty()) symbols.back() += byte;
      else symbols.push_back(string(1, byte));
    }
    return symbols;
  }
  replace(row.begin(), row.end(), SEPARATOR[0], ' ');
  istringstream fields(row);
  for (string field; fields >> field;) symbols.push_back(field);
  return symbols;
}

// Matches a line against a form such as "{h} {w}", and keeps its numbers by name.
bool readNumbers(const string &form, const string &line, map<string, int> &numbers) {
  size_t at = 0;
  for (size_t index = 0; index < form.size(); index++) {
    size_t close = form[index] == '{' ? form.find('}', index) : string::npos;
    if (close == string::npos) {
      if (at == line.size() || line[at++] != form[index]) return false;
      continue;
    }
    size_t first = at;
    while (at < line.size() && isdigit((unsigned char)line[at])) at++;
    if (at == first || at > first + 8) return false;
    numbers[form.substr(index + 1, close - index - 1)] = atoi(line.c_str() + first);
    index = close;
  }
  return at == line.size();
}

// False if the input is not just as FORM and the sizes say.
bool readMaze(istream &in, Maze &maze) {
  istringstream formText(FORM);
  vector<string> form = linesOf(formText), lines = linesOf(in);
  size_t block = 0;
  while (form[block].find("{grid}") == string::npos && form[block].find("{walls}") == string::npos) block++;
  if (lines.size() + 1 < form.size()) return false;
  size_t count = lines.size() + 1 - form.size();
  map<string, int> numbers;
  for (size_t line = 0; line < form.size(); line++) {
    if (line != block && !readNumbers(form[line], lines[line < block ? line : line + count - 1], numbers)) return false;
  }
  auto stated = [&](const string &name, int otherwise) { return numbers.count(name) ? numbers[name] : otherwise; };

  bool isGrid = form[block].find("{grid}") != string::npos;
  maze.height = stated("h", stated("n", count));
  maze.width = stated("w", stated("n", count == 0 ? 0 : symbolsOf(lines[block]).size()));
  if (maze.height < LEAST_HEIGHT || maze.height > MOST_HEIGHT) return false;
  if (maze.width < LEAST_WIDTH || maze.width > MOST_WIDTH) return false;
  if ((int)count != (isGrid ? maze.height : stated("k", count))) return false;
  maze.isWall.assign(maze.height * maze.width, 0);
  maze.start = maze.tileAt(stated("sr", BORDER + BASE) - BASE, stated("sc", BORDER + BASE) - BASE);
  int far = BASE - 1 - BORDER;
  maze.goal = maze.tileAt(stated("gr", maze.height + far) - BASE, stated("gc", maze.width + far) - BASE);

  for (size_t row = 0; row < count; row++) {
    const string &line = lines[block + row];
    if (!isGrid) {
      int tile = readNumbers("{r} {c}", line, numbers) ? maze.tileAt(numbers["r"] - BASE, numbers["c"] - BASE) : -1;
      if (tile < 0) return false;
      maze.isWall[tile] = 1;
      continue;
    }
    vector<string> symbols = symbolsOf(line);
    if ((int)symbols.size() != maze.width) return false;
    for (int column = 0, tile = row * maze.width; column < maze.width; column++, tile++) {
      if (symbols[column] == WALL) maze.isWall[tile] = 1;
      else if (symbols[column] == START) maze.start = tile;
      else if (symbols[column] == GOAL) maze.goal = tile;
      else if (symbols[column] != FLOOR) return false;
    }
  }
  return maze.start >= 0 && maze.goal >= 0 && !maze.isWall[maze.start] && !maze.isWall[maze.goal];
}
`;

/** An input validator in the Kattis format, which exits with 42 for a valid input. */
export const INPUT_VALIDATOR = `
int main() {
  Maze maze;
  return readMaze(cin, maze) && (NONE != "" || maze.movesToGoal()[maze.start] >= 0) ? 42 : 43;
}
`;

/** A right solution. */
export const SOLUTION = String.raw`
int main() {
  Maze maze;
  if (!readMaze(cin, maze)) return 1;
  vector<int> moves = maze.movesToGoal(), route(1, maze.start);
  if (ANSWER_AFTER != "") cout << ANSWER_AFTER << "\n";
  if (moves[maze.start] < 0) {
    cout << NONE << "\n";
    return 0;
  }
  string letters;
  for (int tile = maze.start; tile != maze.goal; route.push_back(tile)) {
    int way = 0;
    while (maze.beside(tile, way) < 0 || moves[maze.beside(tile, way)] != moves[tile] - 1) way++;
    letters += LETTERS[way];
    tile = maze.beside(tile, way);
  }

  if (ANSWER == "moves") cout << letters.size() << "\n";
  if (ANSWER == "cells") cout << route.size() << "\n";
  if (ANSWER == "yesno") cout << "YES\n";
  if (ANSWER == "letters") cout << "YES\n" << letters.size() << "\n" << letters << "\n";
  if (ANSWER == "path") {
    for (int tile : route) {
      string step = STEP;
      step.replace(step.find("{r}"), 3, to_string(tile / maze.width + BASE));
      cout << step.replace(step.find("{c}"), 3, to_string(tile % maze.width + BASE)) << "\n";
    }
  }
  if (ANSWER == "grid") {
    vector<const string *> symbols;
    for (char isWall : maze.isWall) symbols.push_back(isWall ? &WALL : &FLOOR);
    for (int tile : route) symbols[tile] = &ROUTE;
    if (START != "") symbols[maze.start] = &START, symbols[maze.goal] = &GOAL;
    for (size_t tile = 0; tile < symbols.size(); tile++) {
      cout << *symbols[tile] << ((tile + 1) % maze.width == 0 ? "\n" : SEPARATOR);
    }
  }
}
`;
