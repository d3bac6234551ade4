#include "render/fonts.hpp"

#include <cstdlib>
#include <map>
#include <vector>

#include "formats/paths.hpp"
#include "model/tags.hpp"

namespace furnish {
namespace {

std::vector<std::string> font_folders() {
  std::vector<std::string> folders{"/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts",
                                   "/Library/Fonts"};
  for (const auto& [variable, below] :
       {std::pair{"WINDIR", "Fonts"}, std::pair{"LOCALAPPDATA", "Microsoft/Windows/Fonts"},
        std::pair{"HOME", ".local/share/fonts"}, std::pair{"HOME", "Library/Fonts"}}) {
    if (const char* folder = std::getenv(variable)) folders.push_back(joined_path(folder, below));
  }
  if (const std::string stock = stock_folder(); !stock.empty()) folders.push_back(joined_path(stock, "fonts"));
  return folders;
}

std::map<std::string, std::string> fonts_by_name() {
  std::map<std::string, std::string> found;
  for (const std::string& folder : font_folders()) {
    std::error_code failure;
    for (std::filesystem::recursive_directory_iterator at(native_path(folder), failure), end; !failure && at != end;
         at.increment(failure)) {
      std::error_code broken_link;
      if (at->is_regular_file(broken_link))
        found.emplace(lower_case(path_text(at->path().filename())), path_text(at->path()));
    }
  }
  return found;
}

}  // namespace

std::string first_installed_font(std::initializer_list<std::string_view> names) {
  static const auto kFonts = fonts_by_name();
  for (const std::string_view name : names) {
    if (const auto found = kFonts.find(lower_case(name)); found != kFonts.end()) return found->second;
  }
  return {};
}

std::string installed_wide_font() {
  return first_installed_font({"NotoSansCJK-Regular.ttc", "NotoSansCJKjp-Regular.otf", "wqy-microhei.ttc",
                               "wqy-zenhei.ttc", "DroidSansFallbackFull.ttf", "msyh.ttc", "YuGothR.ttc", "meiryo.ttc",
                               "msgothic.ttc", "Hiragino Sans GB.ttc"});
}

}  // namespace furnish
