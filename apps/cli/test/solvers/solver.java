// Says whether acwing-844's maze has a route, by a recursion as deep as the maze is large.
// Like many that are handed in, it is in a package, and its file is not named as its public class is.
package edu.example;

import java.io.*;

class Tiles {
  public static class Kind {
    static final int FLOOR = 0;
  }
}

public class MazeSolver {
  static int height, width;
  static boolean[][] isOpen;

  static boolean reaches(int r, int c) {
    if (r < 0 || r >= height || c < 0 || c >= width || !isOpen[r][c]) return false;
    isOpen[r][c] = false;
    if (r == height - 1 && c == width - 1) return true;
    return reaches(r, c - 1) || reaches(r, c + 1) || reaches(r + 1, c) || reaches(r - 1, c);
  }

  static int next(StreamTokenizer in) throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  public static void main(String[] arguments) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    height = next(in);
    width = next(in);
    isOpen = new boolean[height][width];
    for (int i = 0; i < height * width; i++) isOpen[i / width][i % width] = next(in) == Tiles.Kind.FLOOR;
    System.out.println(reaches(0, 0) ? "有解" : "无解");
  }
}
