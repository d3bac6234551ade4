#include "inspection/audit.hpp"
#include "model/error.hpp"

namespace furnish {

std::string describe(const Fault& fault) {
  std::string text = fault.room.empty() ? "" : "room " + in_quotes(fault.room) + ": ";
  text.append(name_of(fault.kind)).append(": ");
  if (!fault.entity.empty()) text += in_quotes(fault.entity) + " ";
  return text + fault.detail + (fault.pinned ? " (pinned)" : "");
}

}  // namespace furnish
