
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <vector>

#include "kernel/notation/writing.hpp"
#include "kernel/solver/challenge.hpp"
#include "kernel/solver/hint.hpp"
#include "kernel/solver/solver.hpp"

namespace queens {
namespace {

constexpr std::array kLevels{Level::kEasy, Level::kMedium, Level::kHard};

// The rules of docs/playing.md, word for word, with none of the kernel's reasoning.
class NaivePlayer {
 public:
  explicit NaivePlayer(Position position) : position_(std::move(position)) {}

  std::optional<Level> level() {
    Level hardest = Level::kEasy;
    while (std::ssize(position_.queens) < position_.size) {
      const auto all = lines();
      const auto forced = std::ranges::find(all, 1, &std::vector<Square>::size);
      if (forced != all.end()) {
        position_.queens.push_back(forced->front());
      } else if (cross_one_out(0)) {
        hardest = std::max(hardest, Level::kMedium);
      } else if (cross_one_out(2)) {
        hardest = Level::kHard;
      } else {
        return std::nullopt;
      }
    }
    return hardest;
  }

  // Whether these queens leave the line with no free square.
  bool exhaust(const std::vector<Square>& queens, const OpenLine& line) const {
    NaivePlayer after = *this;
    for (const Square queen : queens) {
      if (!after.is_free(queen)) return false;
      after.position_.queens.push_back(queen);
    }
    const auto squares = after.line(line.is_row, line.index);
    return squares && squares->empty();
  }

 private:
  bool is_free(Square square) const {
    const auto takes = [&](Square queen) { return queen == square || attacks(queen, square); };
    return !contains(position_.blocked[square.row], square.column) &&
           std::ranges::none_of(position_.queens, takes);
  }

  // Its free squares, unless it has a queen.
  std::optional<std::vector<Square>> line(bool is_row, int index) const {
    std::vector<Square> free;
    for (int at = 0; at < position_.size; ++at) {
      const Square square = is_row ? Square{index, at} : Square{at, index};
      if (std::ranges::count(position_.queens, square) != 0) return std::nullopt;
      if (is_free(square)) free.push_back(square);
    }
    return free;
  }

  std::vector<std::vector<Square>> lines() const {
    std::vector<std::vector<Square>> all;
    for (int i = 0; i < 2 * position_.size; ++i) {
      if (const auto free = line(i % 2 == 0, i / 2)) all.push_back(*free);
    }
    return all;
  }

  bool fails(Square queen, int more) const {
    NaivePlayer after = *this;
    after.position_.queens.push_back(queen);
    return std::ranges::any_of(after.lines(), [&](const std::vector<Square>& free) {
      return free.empty() || (more > 0 && free.size() == 1 && after.fails(free[0], more - 1));
    });
  }

  bool cross_one_out(int more) {
    for (int i = 0; i < position_.size * position_.size; ++i) {
      const Square square{i / position_.size, i % position_.size};
      if (!is_free(square) || !fails(square, more)) continue;
      position_.toggle_block(square);
      return true;
    }
    return false;
  }

  Position position_;
};

TEST(Levels, AreWhatAChallengeNeeds) {
  for (int size = 5; size <= 12; ++size) {
    for (const Level level : kLevels) {
      for (std::uint32_t seed = 0; seed < 3; ++seed) {
        const RatedChallenge made = *challenge_at_level(size, level, seed);
        ASSERT_EQ(made.level, level);
        ASSERT_EQ(NaivePlayer(made.position).level(), level) << write_grid(made.position);
        ASSERT_EQ(count_completions(made.position).total, 1);
      }
    }
  }
  EXPECT_EQ(challenge_at_level(4, Level::kHard, 1)->level, Level::kMedium);
  EXPECT_EQ(count_completions(challenge_at_level(32, Level::kHard, 1)->position).total, 1);
  EXPECT_FALSE(challenge_at_level(3, Level::kEasy, 1));
}

TEST(Levels, RateAnyChallengeAsTheRulesDo) {
  std::set<std::optional<Level>> met;
  for (std::uint32_t seed = 0; seed < 120; ++seed) {
    // With a blocked square freed, it may need a harder level, or guessing.
    const int size = 5 + static_cast<int>(seed % 5);
    Position position = challenge_at_level(size, kLevels[seed % 3], seed)->position;
    if (seed % 2 == 0) position.blocked[1] = without_leftmost(position.blocked[1]);
    const std::optional<Rating> rating = rating_of(position);
    const std::optional<Level> level = NaivePlayer(position).level();
    ASSERT_EQ(rating ? std::optional(rating->level) : std::nullopt, level) << write_grid(position);
    met.insert(level);
  }
  EXPECT_EQ(met.size(), 4);
  EXPECT_FALSE(challenge_at_level(3, Level::kEasy, 1));
  EXPECT_FALSE(rating_of({8, {}, {}}));
  EXPECT_FALSE(rating_of({2, {{0, 0}, {1, 1}}, {}}));
}

TEST(Levels, HaveHintsThatAreTrueAndNoHarder) {
  for (const Level level : kLevels) {
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
      Position position = challenge_at_level(8, level, seed)->position;
      Level hardest = Level::kEasy;
      for (Hint hint; (hint = hint_for(position, 0)).kind != Hint::Kind::kSolved;) {
        if (hint.kind == Hint::Kind::kForced) {
          position.queens.push_back(hint.square);
          continue;
        }
        ASSERT_EQ(hint.kind, Hint::Kind::kCrossOut);
        hardest = std::max(hardest, hint.forced.empty() ? Level::kMedium : Level::kHard);
        hint.forced.insert(hint.forced.begin(), hint.square);
        ASSERT_TRUE(NaivePlayer(position).exhaust(hint.forced, hint.line));
        ASSERT_EQ(hint.attacks.size(), std::popcount(hint.line.places));
        position.toggle_block(hint.square);
      }
      EXPECT_EQ(hardest, level);
    }
  }
}

}  // namespace
}  // namespace queens
