#pragma once

#include <stdexcept>

namespace meatslicer::storage {

/// A file cannot be read or written. `what()` is one line for a person: the file, the place and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The system refused, which says nothing against the file's contents. It may work when tried again.
class SystemError : public Error {
public:
    using Error::Error;
};

/// The file comes from a later release, so it must be left as it is.
class NewerFormat : public Error {
public:
    using Error::Error;
};

} // namespace meatslicer::storage
