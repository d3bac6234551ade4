#pragma once

// `furnish import`: drafts a database from a folder of models, or adds the folder's new models to one.

#include <map>
#include <optional>

#include "assets/load/mesh_cache.hpp"
#include "formats/files.hpp"
#include "kits/names.hpp"

namespace furnish {

struct ImportOptions {
  std::string folder;
  std::string database;                   ///< the file to make or add to; mesh paths are relative to it
  std::optional<double> scale;            ///< else that of the folder's models in the database, else a guess
  std::vector<std::string> vocabularies;  ///< files laid over the stock vocabulary
  std::string style;  ///< a stock style's name or a file; else the database's, else the one that the kit speaks for
  FileSource source;  ///< of the database's files, where no bytes mean a new one; else the disk
};

struct ImportReport {
  double scale = 1;
  std::string scale_basis;  ///< completes "scale 0.8, ..."
  std::string style;
  std::map<std::string, Words> doubts;   ///< names of models, by why the guess may be wrong
  std::map<std::string, Words> added;    ///< names of models, by the thing that each was taken for
  std::map<std::string, Words> skipped;  ///< names of models, by the reason
  std::map<std::string, Words> guesses;  ///< names of models, by what was unusual about them
  std::vector<Diagnostic> failures;      ///< one for each file that did not load
  Words room_types;                      ///< that the database offers now
  Words idle;                            ///< names of the added models that no room has a place for
  std::size_t parts = 0, plants = 0, pieces = 0, locations = 0;  ///< added
  std::size_t known = 0, spare_files = 0;                        ///< models imported before; further formats of models
  Warnings warnings;
};

struct ImportPlan {
  std::string text;      ///< the whole database file
  bool changed = false;  ///< false when the file has nothing to gain, and should be left alone
  ImportReport report;
};

/// Writes nothing. Throws InputError, also when a new database would hold nothing.
ImportPlan plan_import(const ImportOptions& options, MeshCache& meshes);

/// What was guessed and what was skipped, in lines for a person to read.
std::string import_summary(const ImportReport& report);

}  // namespace furnish
