// SPDX-License-Identifier: MIT
#include "app/services/history/packing.h"

#include <zstd.h>

#include <memory>
#include <utility>

namespace netdojo {
namespace {

constexpr std::size_t kMostUnpackedBytes = 2'000'000'000;
/// Rows are transposed in blocks that stay in the cache.
constexpr std::size_t kBlockRows = 256;

/// Calls `move` with a byte's offset among the items and its offset among the planes.
template <class Move>
void transpose(std::size_t count, std::size_t width, std::size_t stride, Move move)
{
    for (std::size_t block = 0; block < count; block += kBlockRows) {
        const std::size_t end = std::min(count, block + kBlockRows);
        for (std::size_t byte = 0; byte < width; ++byte) {
            for (std::size_t row = block; row < end; ++row) {
                move((row * stride) + byte, (byte * count) + row);
            }
        }
    }
}

} // namespace

InputError damagedRun()
{
    InputError error(tr("The stored run is damaged."));
    return error;
}

void Packer::planes(const void* first, std::size_t count, std::size_t width, std::size_t stride)
{
    m_bytes.resize(m_bytes.size() + (count * width));
    transpose(count, width, stride,
              [items = static_cast<const char*>(first), out = m_bytes.data() + m_bytes.size() - (count * width)](
                  std::size_t item, std::size_t plane) { out[plane] = items[item]; });
}

std::string Packer::compressed() const
{
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string result(ZSTD_compressBound(m_bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(context.get(), result.data(), result.size(), m_bytes.data(), m_bytes.size());
    if (ZSTD_isError(size)) {
        throw std::runtime_error(ZSTD_getErrorName(size));
    }
    result.resize(size);
    return result;
}

Unpacker::Unpacker(std::string_view compressed)
{
    const auto size = ZSTD_getFrameContentSize(compressed.data(), compressed.size());
    if (size > kMostUnpackedBytes) {
        throw damagedRun();
    }
    m_bytes.resize(size);
    if (ZSTD_decompress(m_bytes.data(), size, compressed.data(), compressed.size()) != size) {
        throw damagedRun();
    }
}

std::size_t Unpacker::readLength()
{
    std::uint64_t count = 0;
    value(count);
    if (count > m_bytes.size() - m_position) {
        throw damagedRun();
    }
    return count;
}

std::string_view Unpacker::take(std::size_t size)
{
    if (size > m_bytes.size() - m_position) {
        throw damagedRun();
    }
    return std::string_view(m_bytes).substr(std::exchange(m_position, m_position + size), size);
}

void Unpacker::planes(void* first, std::size_t count, std::size_t width, std::size_t stride, bool areFlags)
{
    const std::string_view bytes = take(count * width);
    if (areFlags && bytes.find_first_not_of(std::string_view("\0\1", 2)) != std::string_view::npos) {
        throw damagedRun();
    }
    transpose(count, width, stride,
              [items = static_cast<char*>(first), in = bytes.data()](std::size_t item, std::size_t plane) {
                  items[item] = in[plane];
              });
}

} // namespace netdojo
