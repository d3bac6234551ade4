#pragma once

// The standard streams, where systems differ.

#include <cstdio>
#include <string_view>

namespace furnish {

/// Makes the streams carry bytes as they are, and a closed or full one fail a write without ending the program.
void set_up_streams();

/// Whether a person reads the stream, on a terminal that understands escape sequences.
bool is_terminal(std::FILE* stream);

/// False, with errno set, when it fails. EPIPE means that the reader has gone.
bool put_text(std::FILE* stream, std::string_view utf8);
bool flush_stream(std::FILE* stream);

}  // namespace furnish
