#include "document/edit_session.hpp"

#include <utility>

#include "document/field_walk.hpp"
#include "document/layout_edits.hpp"
#include "document/lent_entries.hpp"
#include "document/pin_mending.hpp"
#include "document/type_edits.hpp"
#include "model/lists.hpp"

namespace furnish::editor {
namespace {

/// Only what changes the rooms on show, so that selecting a room of a whole dungeon regenerates nothing.
PreviewRequest essentials_of(PreviewRequest request, std::size_t rooms) {
  if (!request.type.empty())
    return {.seed = request.seed, .ground = request.ground, .type = request.type, .shell = request.shell};
  const bool many = request.scope == PreviewScope::kStorey || request.scope == PreviewScope::kDungeon;
  if (many && rooms <= kMostFullTraces) request.room.clear();
  if (request.scope != PreviewScope::kStorey) request.level = 0;
  return request;
}

}  // namespace

EditSession::EditSession(Document first, const std::string& autosave_folder, std::function<void()> wake)
    : document(std::move(first)), mailbox(std::move(wake)), autosave_(autosave_folder) {}

Worker::Failure EditSession::failure_notice() {
  return [this](const std::string& message) { notice = {message, true}; };
}

void EditSession::open(Document next) {
  earlier_revisions_ = revision();
  document = std::move(next);
  selection = {};
  waiting_.clear();
  previewed_ = {};
}

bool EditSession::edit(std::string label, const Change& change) {
  Snapshot next = document.now();
  try {
    change(next);
  } catch (const InputError& error) {
    notice = {error.what(), true};
    return false;
  }
  notice = {};
  document.apply(std::move(label), std::move(next));
  return true;
}

void EditSession::drag(std::string label, const Change& change) {
  // From where the drag began, so that the 8 on the way to typing 80 leaves no trace in a range's other end.
  Snapshot next = document.settled();
  change(next);
  notice = {};
  document.drag(std::move(label), std::move(next));
}

void EditSession::save() {
  autosaved_ = 0;
  document.save();
}

const Entries& EditSession::entries(Section section) {
  Index& index = indexes_[static_cast<std::size_t>(section)];
  if (index.revision == revision() && index.databases == databases_) return index.entries;
  if (index.revision != revision()) index.entries = {document.now(), section};
  index.revision = revision();
  index.databases = databases_;
  index.entries.take_back_lent();
  if (preview_) add_lent_entries(index.entries, section, document.now(), *preview_->compiled);
  return index.entries;
}

const Tags& EditSession::tags() {
  if (std::exchange(tagged_, entries_revision()) == entries_revision()) return tags_;
  tags_ = known_tags(document.now());
  if (!preview_) return tags_;
  // A style's words are in no open file.
  add_tags(tags_, places_for_parts(*preview_->compiled));
  add_tags(tags_, transformed(preview_->scene.settings.context_disorder, &ContextDisorder::context));
  std::ranges::sort(tags_);
  return tags_;
}

std::vector<const Entry*> EditSession::selected() {
  std::vector<const Entry*> found;
  for (const std::string& key : selection.keys) {
    if (const Entry* entry = entries(selection.section).find(key)) found.push_back(entry);
  }
  return found;
}

void EditSession::select(Section section, Keys keys) {
  selection = {Selection::Focus::kEntries, section, std::move(keys)};
  selection.reveal_entry = true;
  if (section == Section::kRooms && !selection.keys.empty()) go_to_room(selection.keys.back());
}

void EditSession::select(const Finding& finding) {
  if (!finding.section) {
    selection.focus = Selection::Focus::kSettings;
    return;
  }
  select(*finding.section, {finding.key});
  selection.reveal_field = finding.field;
  for (std::size_t i = 1; i < finding.field.size(); ++i) {
    const auto* index = std::get_if<std::size_t>(&finding.field[i]);
    if (index != nullptr && finding.field[i - 1] == PathStep{"variants"}) selection.variant = static_cast<int>(*index);
    if (index != nullptr && finding.field[i - 1] == PathStep{"locations"})
      selection.location = static_cast<int>(*index);
  }
  if (finding.entity.empty()) return;
  selection.focus = Selection::Focus::kEntities;
  selection.entities = {{finding.key, finding.entity}};
}

void EditSession::go_to_room(const std::string& id) {
  const Entry* room = entries(Section::kRooms).find(id);
  if (room == nullptr) return;
  request.room = id;
  request.level = static_cast<int>(std::clamp(room->value["level"].number(), -1e9, 1e9));
}

std::vector<EntityRef> EditSession::selected_entities() const {
  std::vector<EntityRef> found;
  if (!preview_) return found;
  const auto& rooms = preview_->scene.rooms;
  for (const EntityId& name : selection.entities) {
    for (std::size_t r = 0; r < rooms.size(); ++r) {
      for (std::size_t e = 0; rooms[r].room.id == name.room && e < rooms[r].entities.size(); ++e) {
        if (rooms[r].entities[e].id == name.entity) found.push_back({r, e});
      }
    }
  }
  return found;
}

bool EditSession::update() {
  bool arrived = mailbox.collect();
  const auto is_shown = [&] {
    return preview_ && preview_is_current() &&
           essentials_of(request, entries(Section::kRooms).all().size()) == requested_;
  };
  while (!waiting_.empty() && is_shown() && !document.dragging()) {
    const std::function<void()> action = std::move(waiting_.front());
    waiting_.pop_front();
    action();
    arrived = true;
  }
  const Entries& rooms = entries(Section::kRooms);
  if (rooms.find(request.room) == nullptr && !rooms.all().empty()) go_to_room(rooms.all().front().key);
  const Snapshot& wanted = regenerate_while_dragging ? document.now() : document.settled();
  request.seed = seed_of(wanted);
  const PreviewRequest essentials = essentials_of(request, rooms.all().size());
  if (!(wanted == previewed_) || !(essentials == requested_)) {
    requested_ = essentials;
    start_preview(wanted);
  }
  if (autosaved_ != revision() && !document.dragging()) start_autosave();
  return arrived;
}

void EditSession::start_preview(const Snapshot& snapshot) {
  previewed_ = snapshot;
  ++regenerations_;
  previewer_.start([this, snapshot, asked = requested_](const std::atomic<bool>& cancelled) -> Delivery {
    auto made = make_preview(compiler_, snapshot, asked, workspace_, cancelled);
    if (!made) return {};
    preload_meshes(made->scene, meshes);
    return [this, made, snapshot] {
      // Until it has been mended, the last preview stays, and tells what the lost pins were.
      if (Snapshot mended = snapshot; preview_ && mend_pins(mended, *preview_->compiled, *made->compiled)) {
        if (snapshot == document.now()) document.amend(std::move(mended));
        return;
      }
      if (!preview_ || &preview_->compiled->database.database() != &made->compiled->database.database()) ++databases_;
      preview_ = made;
      start_checks();
    };
  });
}

void EditSession::start_checks() {
  typer_.start([this, shown = preview_](const std::atomic<bool>& cancelled) {
    return [this, tags = tags_of_rooms(*shown, cancelled)] { room_tags_ = tags; };
  });
  Findings unread;
  for (const Diagnostic& error : document.read_errors())
    unread.push_back({Severity::kError, {}, {}, {"include"}, error.text()});
  checks_.start([this, unread, shown = preview_, meshes_at = mesh_revision_](const std::atomic<bool>& cancelled) {
    Findings found = checker_.check(*shown, meshes_at, cancelled);
    found.insert(found.begin(), unread.begin(), unread.end());
    return [this, found = std::move(found)] {
      findings_ = found;
      gravest_.clear();
      for (const Finding& finding : findings_) {
        if (finding.section) gravest_.try_emplace({*finding.section, finding.key}, finding.severity);
      }
    };
  });
}

std::optional<Severity> EditSession::gravest(Section section, const std::string& key) const {
  const auto found = gravest_.find({section, key});
  return found == gravest_.end() ? std::nullopt : std::optional(found->second);
}

void EditSession::start_autosave() {
  autosaved_ = revision();
  autosaver_->start(
      [this, work = unsaved_work(document), adopted = adopted_copy_](const std::atomic<bool>& /*cancelled*/) {
        autosave_.write(work);
        if (!adopted.empty()) discard_copy(adopted);
        return Delivery();
      });
}

void EditSession::discard_autosave() {
  autosaver_.reset();
  autosave_.write({});
}

bool EditSession::look_at_disk() {
  // A box that is left half typed is a drag that may not end for hours.
  if (autosaved_ != revision()) start_autosave();
  const std::size_t conflicts = document.conflicts().size();
  const std::vector<std::string> reloaded = document.look_at_disk();
  if (!reloaded.empty()) notice = {file_name(reloaded.front()) + " changed on disk and was reloaded."};
  // Both of these wait for a mesh that is being loaded, so they are left until the workers rest.
  const bool new_meshes = !busy() && meshes.forget_changed();
  if (new_meshes) {
    compiler_.forget();
    ++mesh_revision_;
  }
  if (new_meshes || !reloaded.empty()) previewed_ = {};
  return new_meshes || !reloaded.empty() || conflicts != document.conflicts().size();
}

bool EditSession::busy() const {
  return !waiting_.empty() || previewer_.busy() || checks_.busy() || typer_.busy() || autosaver_->busy();
}

}  // namespace furnish::editor
