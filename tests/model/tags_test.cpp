#include <gtest/gtest.h>

#include "model/tag_index.hpp"

namespace furnish::test {
namespace {

Tags numbered_tags(int from, int to) {
  Tags tags;
  for (int number = from; number < to; ++number) tags.push_back("tag" + std::to_string(number));
  return tags;
}

TEST(Tags, LongListsBehaveAsShortOnesDo) {
  for (const int size : {2, 16, 17, 500}) {
    Tags tags = numbered_tags(0, size);
    EXPECT_TRUE(has_all(numbered_tags(0, size + 1), tags));
    EXPECT_FALSE(has_all(tags, numbered_tags(1, size + 1)));
    EXPECT_TRUE(has_any(tags, numbered_tags(size - 1, 2 * size)));
    EXPECT_FALSE(has_any(tags, numbered_tags(size, 2 * size)));
    Tags more = numbered_tags(1, 2 * size);
    more.push_back(more.back());
    add_tags(tags, more);
    EXPECT_EQ(tags, numbered_tags(0, 2 * size));
  }
}

TEST(TagIndex, FindsTheListsThatHoldAllOfAQuery) {
  const std::vector<Tags> lists{numbered_tags(0, 3), numbered_tags(2, 5), {}, numbered_tags(0, 5)};
  TagIndex index;
  for (const Tags& tags : lists) index.add(tags);
  const auto answers = [&](const Tags& query) {
    std::vector<std::uint32_t> found;
    index.append_answers(query, found);
    return found;
  };
  using Numbers = std::vector<std::uint32_t>;
  EXPECT_EQ(answers({}), (Numbers{0, 1, 2, 3}));
  EXPECT_EQ(answers({"tag2"}), (Numbers{0, 1, 3}));
  EXPECT_EQ(answers({"tag2", "tag4"}), (Numbers{1, 3}));
  EXPECT_EQ(answers({"tag0", "tag4"}), Numbers{3});
  EXPECT_EQ(answers({"tag0", "tag9"}), Numbers{});
}

}  // namespace
}  // namespace furnish::test
