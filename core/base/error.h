// SPDX-License-Identifier: MIT
#pragma once

#include <stdexcept>
#include <string>

namespace netdojo {

/// A fault in what the user gave us. The message names the culprit and what would be valid.
class InputError : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

/// Runs `work`, and says where any input fault was found.
template <class Work>
auto within(const std::string& place, Work&& work)
{
    try {
        return std::forward<Work>(work)();
    } catch (const InputError& error) {
        throw InputError(place + ": " + error.what());
    }
}

} // namespace netdojo
