#include "bridge.hpp"

#include <cstdlib>
#include <deque>

namespace furnish::web {
namespace {

std::map<int, std::unique_ptr<Held>> all_held;
std::deque<std::string> attachments;

Json release(JsonFields& request) {
  all_held.erase(request.require("handle").integer());
  return nullptr;
}

Operations start() {
  setenv("FURNISH_DATA", "/stock", 1);  // where CMakeLists.txt embeds the databases
  Operations operations{{"release", release}};
  operations.merge(generating_operations());
  operations.merge(world_operations());
  operations.merge(staging_operations());
  return operations;
}

Json failure(std::string_view kind, std::string_view message) { return {{"failure", kind}, {"message", message}}; }

Json reply_to(const char* operation, const char* text) try {
  static const Operations kOperations = start();
  attachments.clear();
  const JsonDocument document = parse_json(text, operation);
  Warnings unheard;
  const JsonScope scope{*document.root, Origin{.file = operation}, unheard};
  JsonFields request{JsonValue(scope)};
  return {{"value", kOperations.at(operation)(request)}};
} catch (const InputError& error) {
  return failure("input", error.what());
} catch (const std::bad_alloc&) {
  return failure("system", "out of memory");
} catch (const std::exception& error) {
  return failure("system", error.what());
}

}  // namespace

int hold(std::unique_ptr<Held> held) {
  static int last = 0;
  all_held.emplace(++last, std::move(held));
  return last;
}

Held& held_at(JsonValue handle) {
  const auto found = all_held.find(handle.integer());
  if (found == all_held.end()) handle.fail("has been disposed of");
  return *found->second;
}

Json attached(std::string bytes) {
  const std::string& kept = attachments.emplace_back(std::move(bytes));
  return {{"address", reinterpret_cast<std::uintptr_t>(kept.data())}, {"size", kept.size()}};
}

}  // namespace furnish::web

/// The reply lasts until the next call.
extern "C" FURNISH_API const char* furnish_web_call(const char* operation, const char* request) {
  static std::string reply;
  reply = furnish::web::reply_to(operation, request).dump(-1, ' ', false, furnish::Json::error_handler_t::replace);
  return reply.c_str();
}
