#pragma once

#include <filesystem>

namespace meatslicer::storage {

/// The folder of the running program, with symbolic links followed.
std::filesystem::path program_folder();

/// While it lives, the standard streams carry the same UTF-8 bytes on every system. A Windows program with no console
/// of its own borrows that of whoever started it.
class StandardStreams {
public:
    StandardStreams();
    ~StandardStreams();
    StandardStreams(const StandardStreams&) = delete;
    StandardStreams& operator=(const StandardStreams&) = delete;

    /// False when Windows started the program from a shortcut, so that standard error leads nowhere.
    bool has_reader() const { return has_reader_; }

private:
    bool has_reader_ = true;
    [[maybe_unused]] unsigned code_page_before_ = 0;
};

} // namespace meatslicer::storage
