#pragma once

// Databases in. Every result has passed model/validate.hpp; every fault throws InputError.

#include "formats/files.hpp"
#include "formats/json/json.hpp"
#include "model/validate.hpp"

namespace furnish {

/// One file of a database.
struct DatabaseFile {
  std::string path;         ///< as the file source was asked for it, and as its entries' `file` gives it
  std::string mesh_folder;  ///< where its `mesh` paths start, seen from Database::mesh_root; "." when there
  bool operator==(const DatabaseFile&) const = default;
};

struct Styling;

struct DatabaseOptions {
  FileSource source;                           ///< empty reads the disk
  std::vector<DatabaseFile>* files = nullptr;  ///< gets each file as it is read, the root first
  Styling* styling = nullptr;                  ///< gets the style, for a caller that applies it to other parts
};

Database read_database(const std::string& path, Warnings& warnings, const DatabaseOptions& options = {});
/// From memory. `path` names it in messages and anchors its includes and meshes; it may be empty.
Database parse_database(std::string bytes, const std::string& path, Warnings& warnings,
                        const DatabaseOptions& options = {});

// One entry, as read_database would read it from `file`: for an editor, which then calls require_unique_ids.

/// `defaults` is that field of the file, or null.
Part read_part(const Json& json, const Json* defaults, const DatabaseFile& file, Warnings& warnings,
               ListIndex index = {});
Plant read_plant(const Json& json, const DatabaseFile& file, Warnings& warnings, ListIndex index = {});
ShellPiece read_shell_piece(const Json& json, const DatabaseFile& file, Warnings& warnings, ListIndex index = {});
RoomType read_room_type(const Json& json, const DatabaseFile& file, Warnings& warnings, ListIndex index = {});
Settings read_settings(const Json& json, std::string_view file, Warnings& warnings);

}  // namespace furnish
