// Opening, and history. document_disk.cpp has saving.

#include "document/document.hpp"

#include "document/json_text.hpp"
#include "formats/database/database_reader.hpp"
#include "formats/layout/layout_file.hpp"
#include "formats/paths.hpp"

namespace furnish::editor {
namespace {

bool is_own_layout(const Value& root) {
  return same_word(root["format"].text(), "furnish-layout") ||
         (!root["format"].present() && root["rooms"][0U]["outline"].present());
}

/// A file of another format or a later version is refused whole. Faults further in are for the problems panel.
std::string heading_of(const Value& root, const char* list) {
  return printed_file(Value::object({{"format", root["format"]}, {"version", root["version"]}, {list, Value::list()}}));
}

/// Where the `number`th layout that is made from a map is saved.
std::string layout_path_for(const std::string& map, int number) {
  return joined_path(folder_of(map), file_stem(map)) + (number > 1 ? "-" + std::to_string(number) : "") +
         ".layout.json";
}

}  // namespace

Value empty_database() {
  return Value::object({{"format", "furnish-database"}, {"version", 1}, {"parts", Value::list()}});
}

Document::Document(const std::string& database, const std::string& layout, const MapOptions& options) {
  Snapshot first{absolute_path(database)};
  const StoredFile& root = stored_[first.database] = StoredFile::read(first.database);
  if (is_on_disk(first.database)) {
    if (root.error) throw InputError(*root.error);
    Warnings ignored;
    parse_database(heading_of(root.value, "parts"), first.database, ignored);
  }
  first.files[first.database] = root.value.present() ? root.value : empty_database();
  std::string account;
  auto [path, rooms] = read_layout_file(absolute_path(layout), options, account);
  first.files[path] = std::move(rooms);
  first.layout = std::move(path);
  become(std::move(first));
}

Document::Document(const std::string& database, const std::string& layout, const std::vector<UnsavedFile>& unsaved) {
  Snapshot first{database, layout};
  for (const std::string& path : {database, layout}) {
    first.files[path] = (stored_[path] = StoredFile::read(path)).value;
  }
  for (const UnsavedFile& file : unsaved) {
    // With no stamp, the next look at the disk compares the texts.
    StoredFile& stored = stored_[file.path] = {file.stored};
    try {
      if (file.stored) stored.value = parsed(*file.stored, file.path);
    } catch (const InputError& error) {
      stored.error = error.diagnostic();
    }
    first.files[file.path] = stored.value.present() ? stored.value : file.value;
  }
  // Whatever became of the files that had no edits, the edits must come back.
  if (!first.files[database].present()) first.files[database] = empty_database();
  if (!first.files[layout].present())
    first.files[layout] = Value::object({{"format", "furnish-layout"}, {"version", 1}});
  become(first);
  Snapshot recovered = now_;
  for (const UnsavedFile& file : unsaved) recovered.files[file.path] = file.value;
  apply("Recover unsaved work", std::move(recovered));
}

std::pair<std::string, Value> Document::read_layout_file(const std::string& path, const MapOptions& options,
                                                         std::string& account) {
  Warnings ignored;
  earlier_work_.clear();
  StoredFile file = StoredFile::read(path);
  if (!is_on_disk(path)) {
    stored_[path] = std::move(file);
    return {path, Value::object({{"format", "furnish-layout"}, {"version", 1}, {"rooms", Value::list()}})};
  }
  if (is_own_layout(file.value)) {
    if (file.value["version"].number() > 1) parse_layout(heading_of(file.value, "rooms"), path, ignored);
    return {path, (stored_[path] = std::move(file)).value};
  }
  Warnings warnings;
  const Value converted =
      parsed(layout_text(layout_from_any(read_file(path), path, options, warnings, &account)), path);
  if (!warnings.empty()) account += ". Warning: " + warnings.front().cause;
  if (warnings.size() > 1) account += " (`furnish convert` shows " + std::to_string(warnings.size() - 1) + " more)";
  int number = 1;
  for (; is_on_disk(layout_path_for(path, number)); ++number) earlier_work_ = layout_path_for(path, number);
  const std::string own_path = layout_path_for(path, number);
  stored_[own_path] = {std::nullopt, converted, {}, file_stamp(own_path)};
  return {own_path, converted};
}

std::string Document::open_layout(const std::string& path, const MapOptions& options) {
  std::string account;
  auto [own_path, rooms] = read_layout_file(absolute_path(path), options, account);
  conflicts_.erase(own_path);
  Snapshot next = now_;
  next.files.erase(next.layout);
  next.files[own_path] = std::move(rooms);
  next.layout = std::move(own_path);
  apply("Open " + file_name(path), std::move(next));
  return account;
}

void Document::become(Snapshot next) {
  for (bool grew = true; grew;) {
    grew = false;
    for (const std::string& path : next.database_files()) {
      if (next.files.contains(path)) continue;
      if (!stored_.contains(path)) stored_[path] = StoredFile::read(path);
      if (!stored_[path].value.present()) continue;
      next.files[path] = stored_[path].value;
      grew = true;
    }
  }
  for (const auto& file : next.files) stored_.try_emplace(file.first);
  now_ = std::move(next);
  ++revision_;
}

void Document::apply(std::string label, Snapshot next) {
  end_drag();
  drag(std::move(label), std::move(next));
  end_drag();
}

void Document::drag(std::string label, Snapshot next) {
  if (next == now_) return;
  if (!drag_start_) drag_start_ = {std::move(label), now_};
  become(std::move(next));
}

void Document::end_drag() {
  if (drag_start_ && !(drag_start_->snapshot == now_)) {
    undo_.push_back(std::move(*drag_start_));
    redo_.clear();
  }
  drag_start_.reset();
}

void Document::cancel_drag() {
  if (drag_start_) become(drag_start_->snapshot);
  drag_start_.reset();
}

void Document::step(std::vector<HistoryStep>& from, std::vector<HistoryStep>& to) {
  end_drag();
  if (from.empty()) return;
  to.push_back({from.back().label, now_});
  become(std::move(from.back().snapshot));
  from.pop_back();
}

}  // namespace furnish::editor
