#pragma once

// The editor without its window: the document, what is selected, and the threads that keep the preview, the
// problems and the autosave up to date. All of it is for one thread.

#include <deque>

#include "document/autosave.hpp"
#include "document/checks.hpp"
#include "document/database_edits.hpp"
#include "document/worker.hpp"
#include "runtime/scene_queries.hpp"

namespace furnish::editor {

struct EntityId {
  std::string room, entity;  ///< ids, which outlast a regeneration
  bool operator==(const EntityId&) const = default;
};

struct Selection {
  enum class Focus : std::uint8_t { kEntries, kEntities, kSettings };
  Focus focus = Focus::kEntries;
  Section section = Section::kParts;
  Keys keys;
  int variant = -1, location = -1;  ///< of the first selected part
  std::vector<EntityId> entities;
  /// Wishes, which the list and the form clear once they have scrolled there.
  bool reveal_entry = false;
  Path reveal_field;
};

struct Notice {
  std::string text;
  bool failure = false;
};

class EditSession {
 public:
  using Change = std::function<void(Snapshot&)>;

  /// `wake` is called from other threads when `update` has something to do.
  EditSession(Document first, const std::string& autosave_folder, std::function<void()> wake = {});

  Document document;
  Selection selection;
  PreviewRequest request;  ///< its seed follows the layout's
  MeshCache meshes;
  Mailbox mailbox;
  Notice notice;
  bool regenerate_while_dragging = false;

  void open(Document next);
  /// One step of history. An InputError from `change` becomes a notice, and then the result is false.
  bool edit(std::string label, const Change& change);
  void drag(std::string label, const Change& change);
  /// For what is worked out from the preview: `update` runs these in turn, each once the preview shows the last.
  void when_current(std::function<void()> action) { waiting_.push_back(std::move(action)); }
  /// Throws as Document::save does.
  void save();

  /// Takes in finished work and starts what is due. True when something on show may have changed.
  bool update();
  /// Notices files and meshes that changed on disk. True when any had.
  bool look_at_disk();
  /// Whether results are still to come.
  [[nodiscard]] bool busy() const;
  /// Removes the copy that the document was recovered from, once its own autosave holds the work.
  void adopt_copy(std::string copy) { adopted_copy_ = std::move(copy); }
  /// Before a deliberate exit. `update` must not be called again.
  void discard_autosave();

  /// The files', and then those that the style lends.
  const Entries& entries(Section section);
  /// Rises when `entries` may have changed.
  [[nodiscard]] std::uint64_t entries_revision() const { return revision() + databases_; }
  const Tags& tags();
  std::vector<const Entry*> selected();
  void select(Section section, Keys keys);
  void select(const Finding& finding);
  /// Makes it the current room, and its storey the current one.
  void go_to_room(const std::string& id);
  [[nodiscard]] std::vector<EntityRef> selected_entities() const;

  /// Null until the first is ready.
  [[nodiscard]] const std::shared_ptr<const Preview>& preview() const { return preview_; }
  /// Whether the preview shows the document as it is.
  [[nodiscard]] bool preview_is_current() const { return !previewer_.busy() && previewed_ == document.now(); }
  [[nodiscard]] const Findings& findings() const { return findings_; }
  /// Those that the room has drawn or was given; empty until they are known.
  [[nodiscard]] Tags tags_of_room(const std::string& id) const {
    return room_tags_.contains(id) ? room_tags_.at(id) : Tags{};
  }
  [[nodiscard]] std::optional<Severity> gravest(Section section, const std::string& key) const;
  /// Rises with every change to the document, and when another is opened.
  [[nodiscard]] std::uint64_t revision() const { return earlier_revisions_ + document.revision(); }
  [[nodiscard]] std::uint64_t regenerations() const { return regenerations_; }
  /// Rises when model files change.
  [[nodiscard]] std::uint64_t mesh_revision() const { return mesh_revision_; }
  Compiler& compiler() { return compiler_; }
  /// For workers of the panels: shows a job's failure as a notice.
  Worker::Failure failure_notice();

 private:
  struct Index {
    Entries entries;
    std::uint64_t revision = 0, databases = 0;  ///< that it was made for
  };

  void start_preview(const Snapshot& snapshot);
  void start_checks();
  void start_autosave();

  std::uint64_t earlier_revisions_ = 0, tagged_ = 0, autosaved_ = 0, regenerations_ = 0, mesh_revision_ = 0;
  std::uint64_t databases_ = 0;  ///< how many the preview has shown
  std::deque<std::function<void()>> waiting_;
  std::map<std::string, Tags> room_tags_;
  std::array<Index, kSections.size()> indexes_;
  Tags tags_;
  std::string adopted_copy_;
  Snapshot previewed_;
  PreviewRequest requested_;
  std::shared_ptr<const Preview> preview_;
  Findings findings_;
  std::map<std::pair<Section, std::string>, Severity> gravest_;

  Compiler compiler_{meshes};
  Checker checker_{meshes};
  Workspace workspace_;
  Autosave autosave_;
  // Last, so that their jobs end before what they use does.
  Worker previewer_{mailbox, failure_notice()}, checks_{mailbox, failure_notice()}, typer_{mailbox, failure_notice()};
  std::optional<Worker> autosaver_{std::in_place, mailbox, failure_notice()};
};

}  // namespace furnish::editor
