#include "workflows/wording.hpp"

#include <gtest/gtest.h>

namespace furnish {
namespace {

TEST(Wording, Counts) {
  EXPECT_EQ(counted(1, "entity"), "1 entity");
  EXPECT_EQ(counted(1234567, "entity"), "1,234,567 entities");
  EXPECT_EQ(counted(100, "room"), "100 rooms");
}

TEST(Wording, RoundingNeverSaysNeverOrAlways) {
  EXPECT_EQ(percent_text(0, 0), "0%");
  EXPECT_EQ(percent_text(1, 1000), "<1%");
  EXPECT_EQ(percent_text(2, 3), "67%");
  EXPECT_EQ(percent_text(999, 1000), ">99%");
}

TEST(Wording, LongListsAreCut) {
  EXPECT_EQ(quoted_list({"a", "b", "c"}, "or"), R"("a", "b" or "c")");
  EXPECT_EQ(quoted_list({"a", "b", "c", "d"}, "and", 2), R"("a", "b" and 2 more)");
}

}  // namespace
}  // namespace furnish
