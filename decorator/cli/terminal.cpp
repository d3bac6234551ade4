#include "cli/terminal.hpp"

#include <cerrno>
#include <csignal>
#include <string>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace furnish {

#ifdef _WIN32

namespace {

/// Null when the stream goes to a file or a pipe.
HANDLE console_of(std::FILE* stream) {
  const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0 ? handle : nullptr;
}

/// A console takes UTF-16 whatever its code page, which is the shell's and must stay as it is.
bool put_on_console(HANDLE console, std::string_view utf8) {
  std::wstring wide(utf8.size(), L'\0');
  const auto size = static_cast<int>(utf8.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size));
  for (DWORD done = 0, written = 0; done < wide.size(); done += written) {
    errno = EIO;
    if (WriteConsoleW(console, &wide[done], static_cast<DWORD>(wide.size()) - done, &written, nullptr) == 0)
      return false;
  }
  return true;
}

/// The C library has no errno for a pipe that is being closed.
bool naming_a_closed_pipe(bool succeeded) {
  const auto cause = _doserrno;
  if (!succeeded && (cause == ERROR_NO_DATA || cause == ERROR_BROKEN_PIPE || cause == ERROR_PIPE_NOT_CONNECTED))
    errno = EPIPE;
  return succeeded;
}

}  // namespace

void set_up_streams() {
  for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
}

bool is_terminal(std::FILE* stream) {
  const HANDLE console = console_of(stream);
  DWORD mode = 0;
  return console != nullptr && GetConsoleMode(console, &mode) != 0 &&
         SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool put_text(std::FILE* stream, std::string_view utf8) {
  if (const HANDLE console = console_of(stream)) return put_on_console(console, utf8);
  return naming_a_closed_pipe(std::fwrite(utf8.data(), 1, utf8.size(), stream) == utf8.size());
}

bool flush_stream(std::FILE* stream) { return naming_a_closed_pipe(std::fflush(stream) == 0); }

#else

void set_up_streams() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool put_text(std::FILE* stream, std::string_view utf8) {
  return std::fwrite(utf8.data(), 1, utf8.size(), stream) == utf8.size();
}

bool flush_stream(std::FILE* stream) { return std::fflush(stream) == 0; }

#endif

}  // namespace furnish
