// Prints any route through acwing-1076's maze, by a recursion as deep as the route is long.
#include <iostream>
#include <vector>

int side;
std::vector<int> wall;

// It searches from the goal, so that the route is printed from the start as the calls return.
bool leads_to_start(int r, int c) {
  if (r < 0 || r >= side || c < 0 || c >= side || wall[r * side + c]) return false;
  wall[r * side + c] = 1;
  bool found = r + c == 0 || leads_to_start(r, c + 1) || leads_to_start(r, c - 1) || leads_to_start(r - 1, c) ||
               leads_to_start(r + 1, c);
  if (found) std::cout << r << ' ' << c << '\n';
  return found;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin >> side;
  wall.resize(side * side);
  for (int &tile : wall) std::cin >> tile;
  leads_to_start(side - 1, side - 1);
}
