#pragma once

// The files being edited, their history, and how they stand to the disk.

#include "document/snapshot.hpp"
#include "document/stored_file.hpp"
#include "maps/recognise.hpp"

namespace furnish::editor {

Value empty_database();

/// What saving now would destroy, as paths.
struct SaveRisks {
  std::vector<std::string> changed_on_disk, dropping_comments;
  [[nodiscard]] bool any() const { return !changed_on_disk.empty() || !dropping_comments.empty(); }
};

/// A file with unsaved edits, and the text that they were made to.
struct UnsavedFile {
  std::string path;
  std::optional<std::string> stored;
  Value value;
};

class Document {
 public:
  /// A path with no file starts a new one. Throws InputError for a file that is no database, or no layout or map.
  Document(const std::string& database, const std::string& layout, const MapOptions& options = {});
  /// Takes up unsaved work, as one step of history where the files allow it.
  Document(const std::string& database, const std::string& layout, const std::vector<UnsavedFile>& unsaved);

  [[nodiscard]] const Snapshot& now() const { return now_; }
  /// Rises with every change of `now`.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  /// One step of history, unless nothing changes.
  void apply(std::string label, Snapshot next);
  /// Changes the result of the last step, and makes no step of its own.
  void amend(Snapshot next) { become(std::move(next)); }
  /// Like `apply`, but all calls until `end_drag` make one step.
  void drag(std::string label, Snapshot next);
  void end_drag();
  /// Leaves no trace of the drag.
  void cancel_drag();
  [[nodiscard]] bool dragging() const { return drag_start_.has_value(); }
  /// `now`, without the drag that is under way.
  [[nodiscard]] const Snapshot& settled() const { return drag_start_ ? drag_start_->snapshot : now_; }

  /// Empty when there is no such step.
  [[nodiscard]] std::string undo_label() const { return undo_.empty() ? "" : undo_.back().label; }
  [[nodiscard]] std::string redo_label() const { return redo_.empty() ? "" : redo_.back().label; }
  void undo() { step(undo_, redo_); }
  void redo() { step(redo_, undo_); }

  /// Another tool's map becomes a layout with a name of its own, so that saving never overwrites the map.
  /// For a map, returns what was understood of it and what looks wrong.
  std::string open_layout(const std::string& path, const MapOptions& options = {});
  /// When what was last opened is a map: the last layout that was saved from it before, if any.
  [[nodiscard]] const std::string& earlier_work() const { return earlier_work_; }
  /// The user has agreed to lose what the path holds, so saving over it is no risk.
  void will_replace(const std::string& path);

  [[nodiscard]] bool modified(const std::string& path) const;
  [[nodiscard]] bool modified() const { return !unsaved_paths().empty(); }
  [[nodiscard]] std::vector<std::string> unsaved_paths() const;
  [[nodiscard]] std::vector<UnsavedFile> unsaved() const;
  [[nodiscard]] SaveRisks save_risks() const;
  /// Writes each modified file. Throws SystemError for those that failed, which stay modified.
  void save();

  /// Why included files are missing from the snapshot.
  [[nodiscard]] std::vector<Diagnostic> read_errors() const;
  /// Reloads, as one step, the files that changed on disk and have no edits, and returns their paths.
  /// The other changed files become `conflicts`.
  std::vector<std::string> look_at_disk();
  /// By path: what the disk now holds.
  [[nodiscard]] const std::map<std::string, StoredFile>& conflicts() const { return conflicts_; }
  /// Ends a conflict with the disk's version, which undo takes back; or with the editor's, which is then unsaved.
  void resolve(const std::string& path, bool take_disk);

 private:
  struct HistoryStep {
    std::string label;
    Snapshot snapshot;
  };

  void become(Snapshot next);
  void step(std::vector<HistoryStep>& from, std::vector<HistoryStep>& to);
  std::pair<std::string, Value> read_layout_file(const std::string& path, const MapOptions& options,
                                                 std::string& account);

  Snapshot now_;
  std::string earlier_work_;
  std::uint64_t revision_ = 0;
  std::vector<HistoryStep> undo_, redo_;
  std::optional<HistoryStep> drag_start_;
  std::map<std::string, StoredFile> stored_, conflicts_;
};

}  // namespace furnish::editor
