#pragma once

// From a snapshot's JSON to what placement takes. An entry that is at fault is left out and reported, so that the
// preview goes on while it is being mended; entries that did not change are not read again.

#include <mutex>
#include <unordered_map>

#include "assets/load/mesh_cache.hpp"
#include "document/finding.hpp"
#include "formats/style/style.hpp"
#include "placement/generate.hpp"

namespace furnish::editor {

struct Compiled {
  PreparedDatabase database;
  Layout layout;
  Findings findings;
  Tags roles;  ///< of the database's style

  /// These three go by an id or by `part:variant`. A part's id gives the look of its first variant.
  [[nodiscard]] const Part* part(std::string_view name) const;
  [[nodiscard]] const Look* look(const std::string& name) const;
  [[nodiscard]] const Model* model(const std::string& name) const;
  [[nodiscard]] const RoomType* room_type(const std::string& id) const;
};

DatabaseFile file_of(const Snapshot& snapshot, const std::string& path);

/// One part or plant as the readers see it, without measuring its mesh. Throws InputError.
Part compile_part(const Snapshot& snapshot, const Entry& entry, Warnings& warnings);
Plant compile_plant(const Snapshot& snapshot, const Entry& entry, Warnings& warnings);

/// What a model shows and is placed as when it has no bounds and its mesh does not load.
inline constexpr Box kStandInBounds{{-0.25, 0, -0.25}, {0.25, 0.5, 0.25}};

/// Serves any number of threads, one at a time.
class Compiler {
 public:
  explicit Compiler(MeshCache& meshes) : meshes_(meshes) {}

  std::shared_ptr<const Compiled> compile(const Snapshot& snapshot);
  /// After model files have changed.
  void forget();

 private:
  /// What an entry's meaning depends on in the file round it.
  struct FileContext {
    std::string path, mesh_folder, root_mesh_folder;
    Value defaults;
    bool operator==(const FileContext&) const = default;
  };
  template <class Item>
  struct Read {
    Value value;  ///< held, so that no other value can take its identity
    std::string key;
    FileContext context;
    std::optional<Item> item;
    Findings findings;
  };
  template <class Item>
  using Cache = std::unordered_map<const void*, Read<Item>>;

  template <class Item, class Reader>
  std::vector<Item> read_section(const Snapshot& snapshot, Section section, Cache<Item>& cache, Findings& findings,
                                 Reader reader);
  Database read_database_of(const Snapshot& snapshot, Findings& findings);

  MeshCache& meshes_;
  std::mutex mutex_;
  Snapshot last_snapshot_, headings_;  ///< the second without its entries
  Settings settings_;
  Styling styling_;
  Findings heading_findings_, database_findings_;
  std::shared_ptr<const Compiled> last_;
  Cache<Part> parts_;
  Cache<Plant> plants_;
  Cache<ShellPiece> pieces_;
  Cache<RoomType> room_types_;
  Cache<Room> rooms_;
};

}  // namespace furnish::editor
