#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "kernel/large/one_solution.hpp"
#include "kernel/notation/reading.hpp"
#include "kernel/notation/square_name.hpp"
#include "kernel/notation/writing.hpp"
#include "kernel/solver/solver.hpp"

namespace queens {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// The boards as FEN, with a ? for each doubt and the words of each fault or error.
std::string read(const std::string& text, const ReadOptions& options = {}) {
  const Result<Reading> reading = read_positions(text, options);
  if (!reading) return reading.error().message;
  std::string found;
  for (std::size_t i = 0; i < reading->boards.size(); ++i) {
    const WrittenBoard board = reading->boards[i];
    found += found.empty() ? "" : " ";
    found += board.fault.empty() ? write_fen(board.position) : "(" + english(board.fault) + ")";
  }
  for (const Question& question : reading->questions) found += question.doubt.empty() ? "" : "?";
  return found;
}

ReadOptions sized(int size) {
  ReadOptions options;
  options.size = size;
  return options;
}

void expect_all(const std::vector<std::string>& texts, const std::string& expected, int size = 0) {
  for (const std::string& text : texts) EXPECT_EQ(read(text, sized(size)), expected) << text;
}

constexpr const char* kFour = "1Q2/3Q/Q3/2Q1";
constexpr const char* kBothFours = "1Q2/3Q/Q3/2Q1 2Q1/Q3/3Q/1Q2";
constexpr const char* kEight = "Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4";

TEST(Reading, ATableOfOnePair) { expect_all({"row,col\n0,1", "x,y\n1,0"}, "1Q2/4/4/4", 4); }

TEST(Reading, Lists) {
  expect_all({"1 5 8 6 3 7 2 4",
              "[0, 4, 7, 5, 2, 6, 1, 3]",
              "15863724",
              "04752613",
              "  1: 1,5,8,6,3,7,2,4\r\n",
              "1. 1 5 8 6 3 7 2 4.",
              "1) (1, 5, 8, 6, 3, 7, 2, 4)",
              "#1 1 5 8 6 3 7 2 4",
              "[1] 1 5 8 6 3 7 2 4",
              "1;5;8;6;3;7;2;4;",
              "1-5-8-6-3-7-2-4",
              "1 - 5 - 8 - 6 - 3 - 7 - 2 - 4",
              "- 1 5 8 6 3 7 2 4",
              "1.5.8.6.3.7.2.4",
              "1\t5\t8\t6\t3\t7\t2\t4",
              "1.0,5.0,8.0,6.0,3.0,7.0,2.0,4.0",
              "1/5/8/6/3/7/2/4",
              "\uFEFF\"1\",\"5\",\"8\",\"6\",\"3\",\"7\",\"2\",\"4\"",
              "1\u00A05 8 6 3 7 2 4",
              "1\n5\n8\n6\n3\n7\n2\n4\n",
              "[\n 1,\n 5,\n 8,\n 6,\n 3,\n 7,\n 2,\n 4\n]",
              "1 5 8 6\n3 7 2 4",
              "8\n1 5 8 6 3 7 2 4",
              "board = array([0, 4, 7, 5, 2, 6, 1, 3])",
              "Solution 1 1 5 8 6 3 7 2 4",
              "Solution 1 - 1 5 8 6 3 7 2 4",
              "Solution 1: 15863724",
              "Solution #1 [1, 5, 8, 6, 3, 7, 2, 4] found in 3 ms",
              "1 5 8 6 3 7 2 4 // first",
              "q1=1 q2=5 q3=8 q4=6 q5=3 q6=7 q7=2 q8=4",
              "| 1 | 5 | 8 | 6 | 3 | 7 | 2 | 4 |",
              "q1,q2,q3,q4,q5,q6,q7,q8\n1,5,8,6,3,7,2,4",
              "```\n1 5 8 6 3 7 2 4\n```",
              "{\"n\": 8, \"queens\": [1, 5, 8, 6, 3, 7, 2, 4]}",
              "\x1b[32m1 5 8 6 3 7 2 4\x1b[0m",
              "Lösung 1: 1 5 8 6 3 7 2 4\nZeit: 0.03 s\n2024-01-15 12:30"},
             kEight);
  expect_all(
      {"[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]", "2 4 1 3", "1302", "2, 4, 1 and 3",
       "２，４，１，３", "2E+00,4,1,3", "1.000e+00 3.000e+00 0.000e+00 2.000e+00"},
      kFour);
}

TEST(Reading, ListsOfSomeRows) {
  expect_all({"2 4", "2 4 _ _", "2 4 . .", "2 4 ..."}, "1Q2/3Q/4/4", 4);
  expect_all({"[-1, 3, 0, -1]", "[None, 3, 0, None]", "? 4 1 ?", "- 4 1 -"}, "4/3Q/Q3/4");
  EXPECT_EQ(read("1.0e+01", sized(10)), read("j10", sized(10)));
  EXPECT_EQ(read("2,4,,3"), "1Q2/3Q/4/2Q1");
  EXPECT_EQ(read("2 4 0 0"), "1Q2/3Q/4/4");
  EXPECT_EQ(read("1 3 0 0 0"), "Q4/2Q2/5/5/5?");
}

TEST(Reading, SquaresAndFen) {
  expect_all({"a8 b2 c4 d1 e7 f5 g3 h6", "Qa8, Qb2, Qc4, Qd1, Qe7, Qf5, Qg3, Qh6",
              "A8\nB2\nC4\nD1\nE7\nF5\nG3\nH6", "a8b2c4d1e7f5g3h6",
              "a8 b2 c4 d1 e7 f5 g3 h6 (found in 3 ms)", "a8 b2 c4 d1\ne7 f5 g3 h6",
              "Queens on ♛a8, ♛b2, ♛c4, ♛d1, ♛e7, ♛f5, ♛g3 and ♛h6.",
              std::string(kEight) + " w - - 0 1", "[FEN \"" + std::string(kEight) + " w - - 0 1\"]",
              "https://example.org/editor/" + std::string(kEight) + "_w_-_-_0_1"},
             kEight);
  expect_all({"b4 d5 #c3", "Queens: d5, b4\nBlocked: c3"}, "8/8/8/3Q4/1Q6/2#5/8/8", 8);
  EXPECT_EQ(read("n = 8\nb4 d5"), "8/8/8/3Q4/1Q6/8/8/8");
  EXPECT_EQ(read("n = 8\nb4 d5", sized(8)), "8/8/8/3Q4/1Q6/8/8/8");
  EXPECT_THAT(read("n = 8\nb4 d5", sized(10)), HasSubstr("is 8 by 8, not 10 by 10"));
  EXPECT_EQ(read("5x5: a1"), "5/5/5/5/Q4");
  EXPECT_EQ(read("Q9/2Q7/5Q4/7Q2/9Q/4Q5/8Q1/1Q8/3Q6/6Q3"), read("1 3 6 8 10 5 9 2 4 7"));
}

TEST(Reading, Pairs) {
  expect_all(
      {"(0, 1) (1, 3) (2, 0) (3, 2)",
       "[[1,2],[2,4],[3,1],[4,3]]",
       "0 1\n1 3\n2 0\n3 2",
       "0.0,1.0\n1.0,3.0\n2.0,0.0\n3.0,2.0",
       "name,row,col\nfirst,0,1\nsecond,1,3\nthird,2,0\nlast,3,2",
       "row,col\n3,2\n0,1\n1,3\n2,0",
       "x,y\n1,0\n3,1\n0,2\n2,3",
       "1,2 2,4 3,1 4,3",
       "1,2;2,4;3,1;4,3",
       "[1-2, 2-4, 3-1, 4-3]",
       "[0][1] [1][3] [2][0] [3][2]",
       "Queen 1 -> 2\nQueen 2 -> 4\nQueen 3 -> 1\nQueen 4 -> 3",
       "{0: 1, 1: 3, 2: 0, 3: 2}",
       "r1c2 r2c4 r3c1 r4c3",
       "0: 1\n1: 3\n2: 0\n3: 2",
       "Row 1: 2\nRow 2: 4\nRow 3: 1\nRow 4: 3",
       "Queen 1: (0, 1)\nQueen 2: (1, 3)\nQueen 3: (2, 0)\nQueen 4: (3, 2)",
       "Queen 1 at column 2, row 1\nQueen 2 at column 4, row 2\nc1r3\nc3r4",
       "[{\"row\":0,\"col\":1},{\"row\":1,\"col\":3},{\"row\":2,\"col\":0},{\"row\":3,\"col\":2}]",
       "queen,row,col\n1,0,1\n2,1,3\n3,2,0\n4,3,2"},
      kFour);
  EXPECT_EQ(read("(0, 2)", sized(4)), "2Q1/4/4/4");
}

TEST(Reading, Grids) {
  expect_all(
      {R"([".Q..","...Q","Q...","..Q."])",
       "[“.Q..”, “...Q”, “Q...”, “..Q.”]",
       "Solution 1\n\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n\n",
       ".Q..\n\n...Q\n\nQ...\n\n..Q.",
       ("+---+---+---+---+\n|   | Q |   |   |\n+---+---+---+---+\n|   |   |   | Q |\n"
        "+---+---+---+---+\n| Q |   |   |   |\n+---+---+---+---+\n|   |   | Q |   |\n"
        "+---+---+---+---+\n"),
       "┌─┬─┬─┬─┐\n│ │♕│ │ │\n│ │ │ │♕│\n│♕│ │ │ │\n│ │ │♕│ │\n└─┴─┴─┴─┘",
       "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
       "0100\r0001\r1000\r0010",
       "0100000110000010",
       "X Q X X\nX X X Q\nQ X X X\nX X Q X\n",
       "* Q * *\n* * * Q\nQ * * *\n* * Q *",
       "·♛··\n···♛\n♛···\n··♛·\n",
       "⬜👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜",
       "-----\n-q--\n---q\nq---\n--q-\n-----",
       "----\n.Q..\n...Q\nQ...\n..Q.\n----",
       "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
       "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]",
       "[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
       "[' ', 'Q', ' ', ' ']\n[' ', ' ', ' ', 'Q']\n['Q', ' ', ' ', ' ']\n[' ', ' ', 'Q', ' ']",
       "False True False False\nFalse False False True\nTrue False False False\n0 0 1 0",
       "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
       ",Q,,\n,,,Q\nQ,,,\n,,Q,\n,,,\n",
       "\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t",
       ",0,1,0,0,\n,0,0,0,1,\n,1,0,0,0,\n,0,0,1,0,",
       "  a b c d\n4 . Q . . 4\n3 . . . Q 3\n2 Q . . . 2\n1 . . Q . 1\n  a b c d",
       "   0  1  2  3\n0  0  1  0  0\n1  0  0  0  1\n2  1  0  0  0\n3  0  0  1  0",
       ("| | a | b | c | d |\n|---|---|---|---|---|\n|4| |Q| | |\n|3| | | |Q|\n|2|Q| | | |\n|1| | "
        "|Q| |"),
       "|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|",
       ".Q.. ...Q Q... ..Q.",
       "-- Q1 -- --\n-- -- -- Q2\nQ3 -- -- --\n-- -- Q4 --",
       "1.\n> . Q . .\n> . . . Q\n> Q . . .\n> . . Q .",
       ".Q../...Q/Q.../..Q.",
       "Row 1: .Q..\nRow 2: ...Q\nRow 3: Q...\nRow 4: ..Q.",
       "# A 4x4 board\n4\n.Q..\n...Q\nQ...\n..Q."},
      kFour);
}

TEST(Reading, WhatAMarkMeans) {
  expect_all({".x..\n....\n....\n....\n", ".#..\n....\n....\n....", "1#2/4/4/4"}, "1#2/4/4/4");
  EXPECT_EQ(read("Qx..\n....\n..*.\n...."), "Q#2/4/2#1/4");
  EXPECT_EQ(read(".#..\n...#\n#...\n..#."), "1#2/3#/#3/2#1");
  EXPECT_EQ(read("..*.\n....\n....\n....\n"), "2Q1/4/4/4?");
  expect_all(
      {". X . .\n. . . X\nX . . .\n. . X .\n", "OXOO\nOOOX\nXOOO\nOOXO", "□■□□\n□□□■\n■□□□\n□□■□"},
      std::string(kFour) + "?");
  ReadOptions options;
  options.mark = 0;
  EXPECT_EQ(read("..*.\n....\n....\n....\n", options), "2#1/4/4/4");
}

TEST(Reading, ManyBoards) {
  expect_all(
      {R"([[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]])",
       ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
       "--- 1 ---\n.Q..\n...Q\nQ...\n..Q.\n#2\n..Q.\nQ...\n...Q\n.Q..\n====\nTotal: 2",
       "2 4 1 3\n3 1 4 2\n2\n", "2413\n3142\nFound 2 solutions", "2413 3142",
       "[[1, 3, 0, 2], [2, 0, 3, 1]]", "[2 4 1 3; 3 1 4 2]", "id,a,b,c,d\n1,2,4,1,3\n2,3,1,4,2",
       "q2,q1,q4,q3,id\n2,4,1,3,1\n3,1,4,2,2", "   0  1  2  3\n0  1  3  0  2\n1  2  0  3  1",
       "2\n4\n1\n3\n\n3\n1\n4\n2", R"([{"id":1,"queens":[2,4,1,3]},{"id":2,"queens":[3,1,4,2]}])",
       "b4 d3 a2 c1\nc4 a3 d2 b1", "1Q2/3Q/Q3/2Q1 w - - 0 1\n2Q1/Q3/3Q/1Q2 w - - 0 1",
       "[[(0,1),(1,3),(2,0),(3,2)],[(0,2),(1,0),(2,3),(3,1)]]",
       "Solution 1\n0 1\n1 3\n2 0\n3 2\nSolution 2\n0 2\n1 0\n2 3\n3 1"},
      kBothFours);
  EXPECT_EQ(read("2 4 1 3\n3 1 9 2\n2 4 1\n3 1 4 2"),
            "1Q2/3Q/Q3/2Q1 (9 is off the board, which is 4 by 4) 1Q2/3Q/Q3/4 2Q1/Q3/3Q/1Q2");
  const auto reading = read_positions("All of them\n[\n2,\n4,1,3]\n\n[3,1,4,2]\nTotal: 2");
  ASSERT_TRUE(reading);
  EXPECT_EQ(reading->boards.line(1), 6);
  EXPECT_THAT(reading->first_skipped, ElementsAre(1, 7));
}

TEST(Reading, WordsBetweenTwoNumbersAreOnlyLabels) {
  for (const std::string pattern :
       {"fila R, columna C", "columna C, fila R", "Zeile R: Spalte L", "rivi R, sarake L",
        "строка R, столбец C", "第R行第C列", "R행 C열", "الصف R، العمود C", "R. satır C. sütun",
        "board[R][C] = 1", "(R,C)   1", "R) C"}) {
    std::string text;
    for (int row = 0; const char column : std::string("2413")) {
      std::string line = pattern;
      std::ranges::replace(line, 'R', static_cast<char>('1' + row++));
      std::ranges::replace(line, 'C', column);
      std::ranges::replace(line, 'L', static_cast<char>(column - '1' + 'a'));
      text += line + '\n';
    }
    EXPECT_EQ(read(text), kFour) << text;
  }
  EXPECT_EQ(read("صف ١ عمود ٢\nصف ٢ عمود ٤\nصف ٣ عمود ١\nصف ٤ عمود ٣"), kFour);
  EXPECT_THAT(read("step 1 costs 2\nstep 2 costs 1\nstep 3 costs 1\nstep 4 costs 1"),
              HasSubstr("No position"));
}

ReadOptions for_answers(int size = 0) {
  ReadOptions options = sized(size);
  options.answers = true;
  options.max_size = 1000;
  return options;
}

TEST(Reading, TheQueenIsTheMarkThatEachRowHasOnce) {
  for (const char* const text :
       {". D . .\n. . . D\nD . . .\n. . D .", "-Ф--\n---Ф\nФ---\n--Ф-",
        "口后口口\n口口口后\n后口口口\n口口后口", "X O X X\nX X X O\nO X X X\nX X O X",
        "x X x x\nx x x X\nX x x x\nx x X x", ". 0 . .\n. . . 1\n2 . . .\n. . 3 .",
        " Q\n   Q\nQ\n  Q", "1   *\n2       *\n3 *\n4     *",
        "######\n#.Q..#\n#...Q#\n#Q...#\n#..Q.#\n######"}) {
    EXPECT_EQ(read(text, for_answers()), kFour) << text;
  }
  EXPECT_THAT(read("1 0 1 1\n1 1 1 0\n0 1 1 1\n1 1 0 1", for_answers()),
              HasSubstr("may be 0 or 1"));
}

TEST(Reading, BoardsSideBySide) {
  expect_all({".Q.. ..Q.\n...Q Q...\nQ... ...Q\n..Q. .Q..",
              ". Q . .  . . Q .\n. . . Q  Q . . .\nQ . . .  . . . Q\n. . Q .  . Q . .",
              "0 1 0 0\t0 0 1 0\n0 0 0 1\t1 0 0 0\n1 0 0 0\t0 0 0 1\n0 0 1 0\t0 1 0 0",
              ".Q.. ...Q Q... ..Q.\n..Q. Q... ...Q .Q.."},
             kBothFours);
  const std::string line = ".Q.. ...Q Q... ..Q.\n";
  EXPECT_THAT(read(line + line + line + line), HasSubstr("side by side, or one on each line"));
}

TEST(Reading, AnEndOfAListIsLeftOutOnlyIfThatMakesSense) {
  const std::string slots = "[0, 1, 3, 5, 2, 4]\n[0, 1, 4, 2, 5, 3]\n[0, 2, 4, 1, 3, 5]";
  EXPECT_THAT(read(slots), HasSubstr("Give the size"));
  EXPECT_EQ(read(slots, sized(5)), read("1 3 5 2 4\n1 4 2 5 3\n2 4 1 3 5"));
  EXPECT_THAT(read("1 2 4 1 3\n2 3 1 4 2\n3 1 4 2 3\n4 1 5 2 3"), HasSubstr("Give the size"));
  EXPECT_THAT(read("1 3 5 2 4\n2 4 1 3 3\n3 1 4 4 5", sized(4)), HasSubstr("too many"));
  EXPECT_EQ(read("cost=9 2 4 1 3\ncost=7 3 1 4 2", sized(4)), kBothFours);
}

TEST(Reading, ALogMayEndInAnotherNotation) {
  const std::string log = "Population size: 20\nStep 1: [0, 0, 3, 1]\nStep 2: [2, 0, 3, 3]\n";
  const std::string boards = "Q3/Q3/3Q/1Q2 2Q1/Q3/3Q/3Q " + std::string(kFour);
  EXPECT_EQ(read("Step 1: 3\nStep 2: 2\nStep 3: 2\nStep 4: 1\nStep 5: 0\n(0,1) (1,3) (2,0) (3,2)"),
            kFour);
  ReadOptions options = for_answers();
  EXPECT_EQ(read(log + ".Q..\n...Q\nQ...\n..Q.", options), boards + "?");
  options.last_only = true;
  EXPECT_EQ(read(log + ".Q..\n...Q\nQ...\n..Q.", options), boards);
  EXPECT_EQ(read(log + "b4 d3 a2 c1", options), boards);
  EXPECT_EQ(read(log + "(0, 1) (1, 3) (2, 0) (3, 2)", options), boards);
  EXPECT_THAT(read(log + "Answer: [2, 4, 1, 3]", options), testing::EndsWith(kFour));
  EXPECT_EQ(read(log + "Step 3: [1, 3, 0, 2]\nClashes: [0, 0, 0, 0]", options),
            boards + " Q3/Q3/Q3/Q3?");
}

// As FEN, which write_fen() gives only up to kMaxSize.
std::string large_fen(const std::vector<int>& columns) {
  std::string fen;
  for (const int column : columns) {
    fen += std::to_string(column) + 'Q' + std::to_string(columns.size() - 1 - column) + '/';
  }
  return fen;
}

TEST(Reading, BoardsOfAnySize) {
  for (const int size : {33, 1000}) {
    const std::vector<int> columns = repaired_solution(size, 1)->columns;
    std::vector<Square> queens;
    std::string list, lines, wrapped, pairs, grid;
    for (int row = 0; const int column : columns) {
      queens.push_back({row++, column});
      list += ' ' + std::to_string(column + 1);
      lines += std::to_string(column) + '\n';
      wrapped += std::to_string(column) + (row % 20 == 0 ? '\n' : ' ');
      pairs += std::to_string(row) + ',' + std::to_string(column + 1) + '\n';
      if (size < 100)
        grid += std::string(column, '.') + 'Q' + std::string(size - 1 - column, '.') + '\n';
    }
    for (const std::string& text :
         {"Solution 1" + list, std::to_string(size) + '\n' + lines + "72 steps",
          '[' + wrapped + ']', pairs + "Steps: 1,234", grid.empty() ? list : grid,
          large_fen(columns)}) {
      const Result<Reading> reading = read_position(text, for_answers());
      ASSERT_TRUE(reading) << text.substr(0, 80) << reading.error().message;
      EXPECT_EQ(reading->size, size) << text.substr(0, 80);
      EXPECT_TRUE(reading->boards[0].position.queens == queens) << text.substr(0, 80);
      EXPECT_THAT(read(text), HasSubstr("larger than the limit of 32 by 32"));
    }
    EXPECT_THAT(read(list + list, for_answers()),
                HasSubstr(size == 33 ? "none is above 33" : "limit of 1000"));
  }
}

TEST(Reading, RefusesWhatItCannotTellApart) {
  EXPECT_THAT(read("0 1 1 3 2 0 3 2"), HasSubstr("none is above 3"));
  EXPECT_THAT(read("Step 1: 2\nStep 2: 1\nStep 3: 1\nStep 4: 1"), HasSubstr("Give the size"));
  EXPECT_THAT(read("n=4\n2 4 1 3\nn=5\n1 3 5 2 4"), HasSubstr("several sizes"));
  EXPECT_THAT(read("1 5 8\nand then\n6 3 7\nand then\n2 4", sized(8)), HasSubstr("parts of one"));
  EXPECT_THAT(read("Tried 3, 4 times in 12 runs of 7 steps on 2 cores", sized(8)),
              HasSubstr("Line 1"));
}

TEST(Reading, OptionsSettleDoubts) {
  ReadOptions options = sized(8);
  EXPECT_EQ(read("2 4 6", options), "1Q6/3Q4/5Q2/8/8/8/8/8?");
  options.origin = 0;
  EXPECT_EQ(read("2 4 6", options), "2Q5/4Q3/6Q1/8/8/8/8/8");
  options.order = 1;
  EXPECT_EQ(read("2 4 6", options), "8/8/Q7/8/1Q6/8/2Q5/8");
  ReadOptions fallback;
  fallback.fallback_size = 5;
  EXPECT_EQ(read("a1", fallback), "5/5/5/5/Q4");
  EXPECT_EQ(read("2 4 1 3", fallback), kFour);
}

TEST(Reading, ErrorsNameTheLineAndTheCause) {
  EXPECT_EQ(read("a1\nj9", sized(8)), "Line 2: j9 is off the board, which is 8 by 8.");
  EXPECT_EQ(read("a1 a1", sized(8)), "Line 1: a1 is named twice.");
  EXPECT_EQ(read(".Q..\n...Q\nQ..\n..Q.\n"), "Line 3: row 3 has 3 squares, the others 4.");
  const std::vector<std::pair<std::string, std::string>> cases = {
      {".Q..\n...Q\nQ...", "Line 1: the grid has 3 rows of 4 squares"},
      {".Q..\n..Z.\nQ...\n..Q.", "Line 2: \"Z\" is not"},
      {"Go\n3 l 4 2", "Line 2: the numbers are not written as one list"},
      {"2 4 1.5 3", "Line 1: \"1.5\" is not"},
      {"2 4 -3 1", "Line 1: \"-3\" is not"},
      {"row,col\n0,1\n1,\n2,0\n3,2", "Line 3: a row and a column were expected"},
      {" Q\n  Q\nQ\n  Q", "empty squares need a symbol"},
      {"2 4 6", "give the size"},
      {"b4 d5", "Give the size"},
      {"b4 d5 zz9 c1", "\"zz9\" is not a square"},
      {"(0,1) (1,3,2) (2,0) (3,2)", "a row and a column were expected"},
      {"1Q2/3Q/Q4/2Q1", "row 3, \"Q4\", does not have 4 squares"},
      {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "other than a queen"},
      {std::string(33, 'Q'), "larger than the limit of 32 by 32"},
      {"", "No position"},
      {"hello world", "No position"},
      {std::string("2\0 \0", 4), "UTF-8"},
      {std::string(kMaxTextBytes + 1, '.'), "100 MB"}};
  for (const auto& [text, cause] : cases) EXPECT_THAT(read(text), HasSubstr(cause));
  EXPECT_THAT(read(".Q..\n...Q\nQ...\n..Q.", sized(8)), HasSubstr("should be 8 by 8"));
}

Position random_position(std::mt19937& random, int size) {
  Position position{size, {}, {}};
  const unsigned queens = random() % 3 == 0 ? random() % 101 : random() % 8;
  const unsigned blocked = random() % 2 == 0 ? random() % 101 : 0;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      if (random() % 100 < queens) {
        position.queens.push_back({row, column});
      } else if (random() % 100 < blocked) {
        position.blocked[row] |= column_bit(column);
      }
    }
  }
  return position;
}

TEST(Writing, ReadsBackOneWay) {
  std::mt19937 random(1850);
  for (int round = 0; round < 800; ++round) {
    const int size = 1 + round % (round < 200 ? kMaxSize : 5);
    const Position position = random_position(random, size);
    for (const std::string& text : {write_grid(position), write_fen(position)}) {
      const Result<Reading> reading = read_position(text);
      ASSERT_TRUE(reading) << text << reading.error().message;
      ASSERT_EQ(reading->boards[0].position, position) << text;
      ASSERT_TRUE(reading->questions.empty()) << text;
    }
  }
}

TEST(Writing, ListsAndSquaresReadBack) {
  std::mt19937 random(1848);
  for (int size = 1; size <= kMaxSize; ++size) {
    Position position{size, {}, {}};
    std::string squares;
    for (int row = 0; row < size; ++row) {
      position.queens.insert(position.queens.begin() + static_cast<int>(random() % (row + 1)),
                             {0, row});
    }
    for (int row = 0; row < size; ++row) {
      position.queens[row].row = row;
      squares += square_name(position.queens[row], size) + " ";
    }
    EXPECT_EQ(read(to_list(solution_of(position.queens))), write_fen(position));
    EXPECT_EQ(read(squares, sized(size)), write_fen(position));
  }
}

}  // namespace
}  // namespace queens
