#pragma once

// All that is being edited, at one moment: the JSON of a database's files and of a layout.

#include <map>
#include <unordered_map>

#include "document/value.hpp"
#include "model/vocabulary.hpp"

namespace furnish::editor {

/// The lists of things with ids. Each is named as its key in a file.
enum class Section : std::uint8_t { kParts, kPlants, kRoomTypes, kRooms, kShell };
constexpr Names<5> names_of(Section /*unused*/) { return {"parts", "vegetation", "room_types", "rooms", "shell"}; }
inline constexpr std::array kSections{Section::kParts, Section::kPlants, Section::kRoomTypes, Section::kRooms,
                                      Section::kShell};
/// Their entries have meshes, and share their ids.
inline constexpr std::array kModelSections{Section::kParts, Section::kPlants, Section::kShell};
constexpr bool has_models(Section section) { return section != Section::kRoomTypes && section != Section::kRooms; }
std::string noun_of(Section section);

struct Address {
  std::string file;
  Path path;
  bool operator==(const Address&) const = default;
};

inline Address operator/(const Address& address, const PathStep& step) { return {address.file, address.path / step}; }
inline Address operator/(const Address& address, const Path& rest) { return {address.file, address.path / rest}; }

/// Cheap to copy. Paths of files are absolute.
struct Snapshot {
  std::string database, layout;
  std::map<std::string, Value> files;
  bool operator==(const Snapshot&) const = default;

  [[nodiscard]] const Value& at(const Address& address) const;
  /// An absent value erases, and takes with it the objects and lists that this leaves empty inside an entry.
  void set(const Address& address, const Value& value);
  /// Returns where it went.
  Address append(const Address& list, const Value& item);
  /// The root, then what it includes, each once; a file that could not be read is listed too.
  [[nodiscard]] std::vector<std::string> database_files() const;
  /// Where the `mesh` paths of a database file start.
  [[nodiscard]] std::string mesh_folder(const std::string& file) const;
};

/// A path as a file writes it, seen from `folder`; it may name stock data.
std::string path_from(const std::string& folder, std::string written);

/// One part, plant, room type, room or shell piece.
struct Entry {
  std::string key;  ///< its id; made unique when the file repeats an id or has none
  Address address;
  Value value;
  bool lent = false;  ///< by the style: it is in no open file, and `value` holds only what a list shows
};

/// One section's entries, in the files' order.
class Entries {
 public:
  Entries() = default;
  Entries(const Snapshot& snapshot, Section section);

  /// Unless the id is in use.
  void lend(const std::string& id, const std::string& file, Value value);
  void take_back_lent();
  [[nodiscard]] const std::vector<Entry>& all() const { return entries_; }
  [[nodiscard]] const Entry* find(const std::string& key) const;

 private:
  std::vector<Entry> entries_;
  std::unordered_map<std::string, std::size_t> places_;
};

}  // namespace furnish::editor
