#include "document/snapshot.hpp"

#include <algorithm>

#include "formats/paths.hpp"

namespace furnish::editor {

std::string noun_of(Section section) {
  return std::array{"part", "plant", "room type", "room", "shell piece"}[static_cast<std::size_t>(section)];
}

const Value& Snapshot::at(const Address& address) const {
  static const Value absent;
  const auto found = files.find(address.file);
  return found == files.end() ? absent : found->second.at(address.path);
}

void Snapshot::set(const Address& address, const Value& value) {
  Value& root = files[address.file];
  const Value before = root;
  root = root.with(address.path, value);
  if (!value.is(Value::Kind::kAbsent) || root.identity() == before.identity()) return;
  // A variant's empty list still overrides its part's.
  const bool overrides = std::count(address.path.begin(), address.path.end(), PathStep{"variants"}) > 0 &&
                         address.path.size() > 5 && std::holds_alternative<std::size_t>(address.path.back());
  for (Path holder = address.path; !overrides && holder.size() > 2;) {
    holder.pop_back();
    if (root.at(holder).size() > 0 || std::holds_alternative<std::size_t>(holder.back())) break;
    root = root.with(holder, {});
  }
}

Address Snapshot::append(const Address& list, const Value& item) {
  Address place = list / at(list).as_list().size();
  set(place, item);
  return place;
}

std::vector<std::string> Snapshot::database_files() const {
  std::vector<std::string> found{database};
  for (std::size_t i = 0; i < found.size(); ++i) {
    const Value::List names = at({found[i], {"include"}}).as_list();
    const std::string folder = names.empty() ? "" : folder_of(found[i]);
    for (const Value& name : names) {
      std::string path = path_from(folder, name.text());
      if (!name.text().empty() && std::find(found.begin(), found.end(), path) == found.end())
        found.push_back(std::move(path));
    }
  }
  return found;
}

std::string Snapshot::mesh_folder(const std::string& file) const {
  const std::string& root = at({file, {"mesh_root"}}).text();
  return root.empty() ? folder_of(file) : path_from(folder_of(file), root);
}

std::string path_from(const std::string& folder, std::string written) {
  std::ranges::replace(written, '\\', '/');
  return written.starts_with(kStockPrefix) ? resolved_path(written, {}) : joined_path(folder, written);
}

Entries::Entries(const Snapshot& snapshot, Section section) {
  const std::string key(name_of(section));
  for (const auto& file : section == Section::kRooms ? std::vector{snapshot.layout} : snapshot.database_files()) {
    const Value::List items = snapshot.at({file, {key}}).as_list();
    for (std::size_t i = 0; i < items.size(); ++i) {
      const std::string& id = items[i]["id"].text();
      std::string unique = id;
      for (int copy = 1; unique.empty() || !places_.emplace(unique, entries_.size()).second; ++copy) {
        unique = id + "/" + std::to_string(copy);
      }
      entries_.push_back({std::move(unique), {file, {key, i}}, items[i]});
    }
  }
}

void Entries::lend(const std::string& id, const std::string& file, Value value) {
  if (places_.emplace(id, entries_.size()).second) entries_.push_back({id, {file, {}}, std::move(value), true});
}

void Entries::take_back_lent() {
  for (; !entries_.empty() && entries_.back().lent; entries_.pop_back()) places_.erase(entries_.back().key);
}

const Entry* Entries::find(const std::string& key) const {
  const auto found = places_.find(key);
  return found == places_.end() ? nullptr : &entries_[found->second];
}

}  // namespace furnish::editor
