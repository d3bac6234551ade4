#pragma once

// Unsaved work is copied to a folder of the user's, from where the next editor offers it back after a crash.

#include "document/document.hpp"

namespace furnish::editor {

/// $XDG_STATE_HOME/furnish, or its usual place under the home folder.
std::string state_folder();

struct UnsavedWork {
  std::string database, layout;
  std::vector<UnsavedFile> files;
};

UnsavedWork unsaved_work(const Document& document);

/// One editor's copy. A lock, which the system lifts when the process dies, tells others to leave it alone.
class Autosave {
 public:
  explicit Autosave(const std::string& folder);
  /// The copy stays unless the last `write` had nothing to keep.
  ~Autosave();
  Autosave(const Autosave&) = delete;
  Autosave& operator=(const Autosave&) = delete;

  /// With no files, removes the copy. Throws SystemError.
  void write(const UnsavedWork& work);

 private:
  std::string path_;
  int lock_ = -1;
};

struct AbandonedWork {
  std::string copy;  ///< the autosave's own file
  UnsavedWork work;
};

/// The copies whose editors no longer run, the newest first.
std::vector<AbandonedWork> find_abandoned(const std::string& folder);
void discard_copy(const std::string& copy);

}  // namespace furnish::editor
