#include "workflows/load.hpp"

namespace furnish {

std::size_t room_index(const Layout& layout, std::string_view id) {
  std::vector<std::string_view> ids;
  for (const Room& room : layout.rooms) {
    if (room.id == id) return ids.size();
    ids.push_back(room.id);
  }
  throw InputError(layout.file + ": there is no room " + in_quotes(id) + did_you_mean(id, ids));
}

}  // namespace furnish
