// SPDX-License-Identifier: MIT
#include "app/services/flows/log_source.h"

#include "core/base/text.h"

#include <zlib.h>

#include <system_error>

namespace netdojo::flows {
namespace {

using namespace std::string_view_literals;

constexpr unsigned kPieceBytes = 256 * 1024;
/// Logs shrink to a tenth or a fiftieth. Far beyond that, a stream is not a log.
constexpr std::uint64_t kMostExpansion = 300;
constexpr std::uint64_t kUncheckedBytes = 32'000'000;

gzFile openStream(const Path& file)
{
#ifdef _WIN32
    return gzopen_w(file.c_str(), "rb");
#else
    return gzopen(file.c_str(), "rb");
#endif
}

void refuseUnlessText(std::string_view start)
{
    const auto startsWithAny = [&](std::initializer_list<std::string_view> marks) {
        return std::ranges::any_of(marks, [&](std::string_view mark) { return start.starts_with(mark); });
    };
    if (startsWithAny(
            {"\xd4\xc3\xb2\xa1", "\xa1\xb2\xc3\xd4", "\x4d\x3c\xb2\xa1", "\xa1\xb2\x3c\x4d", "\x0a\x0d\x0d\x0a"})) {
        throw InputError(tr(
            "This is a packet capture. Turn it into flows first, for example with \"zeek -r FILE\", and import conn.log."));
    }
    if (startsWithAny({"PK\x03\x04", "\xd0\xcf\x11\xe0"})) {
        throw InputError(tr(
            "This is a spreadsheet or a zip archive. Save the sheet as CSV, or unpack the archive, and import that."));
    }
    if (startsWithAny({"\xff\xfe", "\xfe\xff"})) {
        throw InputError(tr("This is UTF-16 text. Save it as UTF-8 and import that."));
    }
    if (start.substr(0, 4096).find("\0"sv) != std::string_view::npos) {
        throw InputError(tr("This is not a text file. Export the flows as CSV or JSON lines and import that."));
    }
    if (start.find_first_not_of(" \t\r\n") == std::string_view::npos && start.size() < kPieceBytes) {
        throw InputError(tr("The file is empty. Check that it was written and copied whole."));
    }
}

} // namespace

InputError lineTooLong()
{
    InputError error(tr(
        "A line is longer than the limit of {} MB. Check that this is a flow log with a flow per line, and that no quote is left open.",
        kLongestLine / 1'000'000));
    return error;
}

InputError cutOffFile()
{
    InputError error(tr("The file is cut off in the middle of a row. Copy it again, or remove its last line."));
    return error;
}

LogSource::LogSource(const Path& file) : m_stream(nullptr, gzclose), m_buffer(kPieceBytes, '\0')
{
    if (!isFile(file)) {
        throw InputError(tr("There is no such file."));
    }
    m_stream.reset(openStream(file));
    if (!m_stream) {
        throw InputError(tr("Cannot read the file: {}.", std::generic_category().message(errno)));
    }
    advance();
    m_piece.remove_prefix(m_piece.starts_with("\xef\xbb\xbf") ? 3 : 0);
    refuseUnlessText(m_piece);
    if (m_textBytes == kPieceBytes && m_piece.find_first_of("\r\n") == std::string_view::npos) {
        throw InputError(
            tr("The first line is longer than the limit of {} kB. Check that this is a flow log with a flow per line.",
               kPieceBytes / 1024));
    }
}

void LogSource::advance()
{
    const int count = gzread(m_stream.get(), m_buffer.data(), kPieceBytes);
    int error = Z_OK;
    gzerror(m_stream.get(), &error);
    if (error == Z_ERRNO) {
        throw InputError(tr("Cannot read the file: {}.", std::generic_category().message(errno)));
    }
    if (error != Z_OK || count < 0) {
        throw InputError(tr("The gzip stream is cut off or damaged. Copy the file again."));
    }
    m_piece = std::string_view(m_buffer).substr(0, static_cast<std::size_t>(count));
    m_textBytes += m_piece.size();
    if (m_textBytes > kUncheckedBytes && m_textBytes > kMostExpansion * bytesRead()) {
        throw InputError(tr(
            "The gzip stream unpacks to more than the limit of {} times its size. If it really is a log, unpack it first.",
            kMostExpansion));
    }
}

std::uint64_t LogSource::bytesRead() const
{
    return static_cast<std::uint64_t>(gzoffset(m_stream.get()));
}

} // namespace netdojo::flows
