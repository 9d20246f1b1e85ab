// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/error.h"
#include "core/base/files.h"

#include <memory>

struct gzFile_s;

namespace netdojo::flows {

/// The longest line, and so the most that is held of a row.
constexpr std::size_t kLongestLine = 1'000'000;

InputError lineTooLong();
InputError cutOffFile();

/// The text of a log, gzipped or not, a piece at a time. Anything that is not text is refused with what to do.
class LogSource
{
public:
    explicit LogSource(const Path& file);

    /// The piece in hand: at first the start of the file, without a byte order mark. Empty at the end.
    std::string_view piece() const { return m_piece; }
    void advance();
    /// Of the file on the disk.
    std::uint64_t bytesRead() const;

private:
    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> m_stream;
    std::string m_buffer;
    std::string_view m_piece;
    std::uint64_t m_textBytes = 0;
};

} // namespace netdojo::flows
