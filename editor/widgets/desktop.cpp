#include "widgets/desktop.hpp"

#include <cstdio>
#include <cstdlib>

#include "formats/paths.hpp"

#ifdef _WIN32
#include <windows.h>
#endif

namespace furnish::editor {

std::string home_folder() {
  std::error_code ignored;
  for (const char* variable : {"USERPROFILE", "HOME"}) {
    if (const char* home = std::getenv(variable)) return path_text(native_path(home));
  }
  return path_text(std::filesystem::current_path(ignored));
}

std::vector<std::string> drive_roots() {
  std::vector<std::string> roots;
#ifdef _WIN32
  const DWORD drives = GetLogicalDrives();
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if ((drives >> (letter - 'A') & 1U) != 0) roots.push_back({letter, ':', '/'});
  }
#endif
  return roots;
}

void tell_user(const std::string& text, bool failed) {
#ifdef _WIN32
  if (GetFileType(GetStdHandle(failed ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE)) == FILE_TYPE_UNKNOWN) {
    MessageBoxA(nullptr, text.c_str(), "Furnish", failed ? MB_ICONERROR : MB_ICONINFORMATION);
    return;
  }
#endif
  std::fputs(text.c_str(), failed ? stderr : stdout);
}

}  // namespace furnish::editor
