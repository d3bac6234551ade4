// Dialogs::browse. Dear ImGui has no file dialog, and a system one would be another dependency.

#include <algorithm>
#include <memory>
#include <set>
#include <utility>

#include "document/stored_file.hpp"
#include "formats/paths.hpp"
#include "model/error.hpp"
#include "model/lists.hpp"
#include "model/tags.hpp"
#include "widgets/controls.hpp"
#include "widgets/desktop.hpp"
#include "widgets/dialogs.hpp"

namespace furnish::editor {
namespace {

class FileBrowser {
 public:
  explicit FileBrowser(FileRequest request) : request_(std::move(request)) {
    const std::string start = absolute_path(request_.start);
    enter(is(Mode::kSave) ? folder_of(start) : start);
    if (is(Mode::kSave)) name_ = file_name(start);
    first_folder_ = folder_;
  }

  bool draw() {
    draw_places();
    bool submit = draw_list();
    if (request_.options) request_.options();
    if (ImGui::IsWindowAppearing() || std::exchange(refocus_, false)) focus_next_box();
    const char* hint = is(Mode::kSave) ? "A name, or a whole path" : "Type to narrow the list, or give a whole path";
    submit |=
        text_box("name", name_, hint, -1, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (!error_.empty()) wrapped(error_, color::kRed);
    const std::string verb = !replacing_.empty() && replacing_ == typed_path() ? "Replace" : request_.verb;
    const int given = dialog_buttons({verb, "Cancel"}, is(Mode::kFolder) || !name_.empty() || !chosen_.empty());
    return given == 1 || ((given == 0 || submit) && finish(given == 0));
  }

 private:
  using Mode = FileRequest::Mode;
  struct Item {
    bool file;
    std::string lower, name;
    auto operator<=>(const Item&) const = default;
  };

  [[nodiscard]] bool is(Mode mode) const { return request_.mode == mode; }

  [[nodiscard]] std::string typed_path() const {
    return joined_path(folder_, name_.starts_with("~/") ? home_folder() + name_.substr(1) : name_);
  }

  void enter(const std::string& folder) {
    folder_ = typed_folder_ = folder;
    items_.clear();
    chosen_.clear();
    if (!is(Mode::kSave)) name_.clear();
    const auto [paths, failure] = list_folder(folder_);
    for (const std::string& path : paths) {
      const std::string name = file_name(path);
      const bool file = !is_folder(path);
      if (!name.starts_with('.') && (!file || request_.shows(name))) items_.push_back({file, normal_tag(name), name});
    }
    std::ranges::sort(items_);
    error_ = failure ? folder_ + ": " + failure.message() : "";
  }

  void draw_places() {
    if (button("↑ Up", "The folder that holds this one")) enter(joined_path(folder_, ".."));
    ImGui::SameLine();
    if (button("Home")) enter(home_folder());
    ImGui::SameLine();
    if (button("Start", first_folder_)) enter(first_folder_);
    ImGui::SameLine();
    for (const std::string& root : drive_roots()) {
      if (button(root.substr(0, 2), "This drive")) enter(root);
      ImGui::SameLine();
    }
    if (text_box("folder", typed_folder_, "", -1, ImGuiInputTextFlags_EnterReturnsTrue)) {
      enter(joined_path(folder_, typed_folder_));
    }
  }

  void choose(const std::vector<const Item*>& shown, int row) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool many = is(Mode::kOpenMany);
    if (!many || !io.KeyCtrl) chosen_.clear();
    if (!many || !io.KeyShift || anchor_ >= static_cast<int>(shown.size())) anchor_ = row;
    for (int i = std::min(anchor_, row); i <= std::max(anchor_, row); ++i) {
      if (shown[i]->file && !chosen_.insert(shown[i]->name).second && anchor_ == row) chosen_.erase(shown[i]->name);
    }
    if (is(Mode::kSave)) name_ = shown[row]->name;
  }

  /// True for a double click on a file.
  bool draw_list() {
    std::vector<const Item*> shown;
    const std::string wanted =
        is(Mode::kSave) || name_.find_first_of("/\\") != std::string::npos ? "" : normal_tag(name_);
    for (const Item& item : items_) {
      if (item.lower.find(wanted) != std::string::npos) shown.push_back(&item);
    }
    bool opened = false;
    std::string into;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, color::kPanel);
    begin_pane(folder_.c_str(), {0, std::min(em(20), ImGui::GetIO().DisplaySize.y - em(16))});
    ImGui::PopStyleColor();
    if (shown.empty()) text("Nothing here.", color::kDim);
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(shown.size())); clipper.Step();) {
      for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
        const Item& item = *shown[row];
        const ImU32 tint = !item.file ? color::kAccent : is(Mode::kFolder) ? color::kDim : color::kText;
        const bool clicked = text_row(item.file ? item.name : item.name + "/", chosen_.contains(item.name), tint);
        if (clicked && !item.file) into = item.name;
        if (!item.file || is(Mode::kFolder)) continue;
        if (clicked) choose(shown, row);
        opened |= ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0) && chosen_.contains(item.name);
      }
    }
    ImGui::EndChild();
    if (is(Mode::kOpenMany))
      text(counted(chosen_.size(), "file") + " chosen. Ctrl and Shift choose several.", color::kDim);
    if (!into.empty()) enter(joined_path(folder_, into));
    return opened;
  }

  std::vector<std::string> chosen_paths() {
    if (is(Mode::kSave)) {
      const std::string suggested = file_name(request_.start);
      if (file_name(name_).find('.') == std::string::npos) name_ += suggested.substr(suggested.rfind('.'));
      if (is_on_disk(typed_path()) && std::exchange(replacing_, typed_path()) != typed_path()) {
        throw InputError(file_name(typed_path()) + " exists. Replace it?");
      }
      return {typed_path()};
    }
    if (!chosen_.empty())
      return transformed(chosen_, [&](const std::string& name) { return joined_path(folder_, name); });
    if (is(Mode::kFolder) ? !is_folder(typed_path()) : !is_on_disk(typed_path())) {
      throw InputError(typed_path() + " does not exist.");
    }
    return {typed_path()};
  }

  bool finish(bool by_button) {
    refocus_ = true;
    if (chosen_.empty() && is_folder(typed_path()) && !(is(Mode::kFolder) && (by_button || name_.empty()))) {
      enter(typed_path());
      name_ = is(Mode::kSave) ? file_name(request_.start) : "";
      return false;
    }
    try {
      request_.accept(chosen_paths());
      return true;
    } catch (const std::runtime_error& refusal) {
      error_ = refusal.what();
      return false;
    }
  }

  FileRequest request_;
  std::string first_folder_, folder_, typed_folder_, name_, error_, replacing_;
  std::vector<Item> items_;
  std::set<std::string> chosen_;
  int anchor_ = 0;
  bool refocus_ = false;
};

}  // namespace

void Dialogs::browse(FileRequest request) {
  std::string heading = request.title;
  show(std::move(heading), 42,
       [browser = std::make_shared<FileBrowser>(std::move(request))] { return browser->draw(); });
}

}  // namespace furnish::editor
