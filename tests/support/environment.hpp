#pragma once

#include <SDL_stdinc.h>

#include <string>

namespace meatslicer::test {

/// Sets one of SDL's environment variables for a while. SDL takes an empty one as unset.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value) : name_(name) {
        const char* before = SDL_getenv(name);
        before_ = before != nullptr ? before : "";
        SDL_setenv(name, value.c_str(), 1);
    }
    ~ScopedVariable() { SDL_setenv(name_, before_.c_str(), 1); }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;

private:
    const char* name_;
    std::string before_;
};

} // namespace meatslicer::test
